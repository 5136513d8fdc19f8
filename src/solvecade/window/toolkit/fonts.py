"""A line of text as pixels. What our own font lacks is drawn with one of the system's."""

import contextlib
import functools
import importlib.resources
import unicodedata
import warnings

import pygame
import pygame.freetype

from solvecade.core.display import printable

_FOLDER = importlib.resources.files("font_source_sans_pro") / "files"
_REGULAR, _BOLD = (str(_FOLDER / f"SourceSansPro-{name}.ttf") for name in ("Regular", "Semibold"))

_HEIGHT, _BASELINE = 1.8, 1.23
"""In font sizes. They put the middle of a capital in the middle of the picture."""

_SCRIPTS = {"ARABIC": "Arab", "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr"}
_SCRIPTS |= {"GURMUKHI": "Guru", "HEBREW": "Hebr", "KANNADA": "Knda", "KHMER": "Khmr"}
_SCRIPTS |= {"MALAYALAM": "Mlym", "MYANMAR": "Mymr", "ORIYA": "Orya", "SINHALA": "Sinh"}
_SCRIPTS |= {"TAMIL": "Taml", "TELUGU": "Telu", "THAI": "Thai", "TIBETAN": "Tibt"}
"""The ISO 15924 codes of scripts whose letters join or change places."""

_fallback_fonts: list[str] = []
_blocks_with_no_font: set[int] = set()


@functools.lru_cache(maxsize=1024)
def render(text: str, size: int, bold: bool, colour: str) -> pygame.Surface:
    pieces = []
    for path, run in _runs(printable(text), _BOLD if bold else _REGULAR):
        with contextlib.suppress(pygame.error):  # As for a run that has no width.
            pieces.append(_render_run(path, run, size, colour))
    width = sum(piece.width for piece, _ in pieces)
    line, x = pygame.Surface((width, round(size * _HEIGHT)), pygame.SRCALPHA), 0
    for piece, ascent in pieces:
        line.blit(piece, (x, round(size * _BASELINE) - ascent))
        x += piece.width
    return line


@functools.lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool) -> int:
    if text.isascii() and text.isprintable():
        return _font(_BOLD if bold else _REGULAR, size).size(text)[0]
    return render(text, size, bold, "black").width


def forget() -> None:
    """Fonts don't outlive `pygame.quit`."""
    for cache in (_font, _face):
        cache.cache_clear()


def _render_run(path: str, run: str, size: int, colour: str) -> tuple[pygame.Surface, int]:
    font = _font(path, size)
    if path not in (_REGULAR, _BOLD):
        font.set_script(_SCRIPTS.get(unicodedata.name(run[0], "?").split()[0], "Zyyy"))
        leftward = unicodedata.bidirectional(run[0]) in ("R", "AL")
        font.set_direction(pygame.DIRECTION_RTL if leftward else pygame.DIRECTION_LTR)
    picture = font.render(run, True, colour)
    if picture.height > 3 * size:  # A colour emoji font comes in one size.
        return pygame.transform.smoothscale_by(picture, 1.1 * size / picture.height), size * 9 // 10
    return picture, font.get_ascent()


def _runs(text: str, own: str) -> list[tuple[str, str]]:
    """Split the text into runs that one font can draw, each with the path of that font."""
    if text.isascii():
        return [(own, text)]
    runs: list[tuple[str, str]] = []
    for character, following in zip(text, text[1:] + " ", strict=True):
        kind = unicodedata.category(character)
        if (runs and (kind[0] == "M" or kind == "Cf")) or (
            runs and character == " " and _font_for(following, own) == runs[-1][0]
        ):  # It belongs to the letter before it.
            path = runs[-1][0]
        else:
            path = _font_for(character, own)
        if runs and runs[-1][0] == path:
            runs[-1] = path, runs[-1][1] + character
        else:
            runs.append((path, character))
    return runs


@functools.cache
def _font_for(character: str, own: str) -> str:
    """The first font that has the character. If none has, our own is used, and draws a box."""
    for path in (own, *_fallback_fonts):
        if _has(path, character):
            return path
    if ord(character) >> 7 not in _blocks_with_no_font:
        for path in _system_fonts():
            if _has(path, character):
                _fallback_fonts.append(path)
                return path
        _blocks_with_no_font.add(ord(character) >> 7)
    return own


@functools.cache
def _system_fonts() -> list[str]:
    """Those that look most like our own come first."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns if it can't list them.
        names = pygame.font.get_fonts()
    liked = ("noto", "sans", "segoe", "yahei", "gothic")
    names.sort(key=lambda name: ("mono" in name, -sum(word in name for word in liked), name))
    return [path for name in names if (path := pygame.font.match_font(name))]


def _has(path: str, character: str) -> bool:
    # `pygame.font` gives the measures of the box for a missing letter, so it can't tell.
    with contextlib.suppress(OSError, ValueError, pygame.error):
        return _face(path).get_metrics(character)[0] is not None
    return False


@functools.lru_cache(maxsize=8)
def _face(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    face = pygame.freetype.Font(path)
    face.size = 16 if face.scalable else face.get_sizes()[0][3]
    return face


@functools.lru_cache(maxsize=48)
def _font(path: str, size: int) -> pygame.font.Font:
    return pygame.font.Font(path, size)
