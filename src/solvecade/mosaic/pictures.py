"""From a PNG or a JPEG to a grid of colours, whose dark cells are the mines."""

import io
import itertools
import re
import warnings
from collections import Counter
from typing import NamedTuple

from solvecade.core.errors import InputError, describe
from solvecade.mosaic.linear import Rows

ENDINGS = ".png", ".jpg", ".jpeg"
LARGEST_FILE, MOST_PIXELS, LARGEST_SIDE = 50 << 20, 80_000_000, 100
"""The limits on a picture's file and pixels, and on the side of a puzzle that is made from one."""

_THUMBNAIL = 400
_USUAL_SIDE, _LARGEST_PIXEL_ART = 25, 50
_FROM_THE_PAGE = re.compile(rb"P6 ([1-9][0-9]{0,2}) ([1-9][0-9]{0,2}) 255\n")
"""A browser decodes a picture itself, and sends its thumbnail as PPM."""
_WHITE = b"\xff\xff\xff"


class Picture(NamedTuple):
    """`pixels` has three bytes for each, red, green and blue, in reading order."""

    width: int
    height: int
    pixels: bytes

    def size_with_side(self, side: int | None = None) -> tuple[int, int]:
        """The size of its shape whose longer side is this. Pixel art usually keeps its own."""
        longer = max(self.width, self.height)
        scale = (side or (longer if longer <= _LARGEST_PIXEL_ART else _USUAL_SIDE)) / longer
        return max(1, round(self.width * scale)), max(1, round(self.height * scale))

    def fitted(self, width: int, height: int) -> "Picture":
        """It keeps its shape, in the middle of a white grid of that size."""
        if max(width, height) > LARGEST_SIDE:
            limit = f"{LARGEST_SIDE}x{LARGEST_SIDE}"
            raise InputError(f"{width}x{height} is past the limit of {limit} for a picture")
        scale = min(width / self.width, height / self.height)
        across, down = (max(1, round(side * scale)) for side in (self.width, self.height))
        left, top = (width - across) // 2, (height - down) // 2
        columns, rows = _shares(self.width, across), _shares(self.height, down)
        cells = (
            self._mean(columns[x], rows[y]) if 0 <= x < across and 0 <= y < down else _WHITE
            for y in range(-top, height - top)
            for x in range(-left, width - left)
        )
        return Picture(width, height, b"".join(cells))

    @property
    def brightness(self) -> list[int]:
        """Each pixel's, from 0 to 100, with the weights of ITU-R BT.601."""
        channels = (self.pixels[start::3] for start in range(3))
        return [(299 * r + 587 * g + 114 * b) // 2550 for r, g, b in zip(*channels, strict=True)]

    @property
    def best_threshold(self) -> int:
        """By Otsu's method, the one that best parts the pixels into two groups."""
        counts = Counter(self.brightness)

        def spread(threshold: int) -> float:
            dark = sum(count for level, count in counts.items() if level < threshold)
            dark_sum = sum(level * count for level, count in counts.items() if level < threshold)
            return (dark_sum - dark * mean) ** 2 / (dark * (total - dark) or 1)

        total = counts.total()
        mean = sum(level * count for level, count in counts.items()) / total
        return max(sorted(range(1, 101), key=lambda threshold: abs(threshold - 50)), key=spread)

    def mines(self, threshold: int) -> Rows:
        """A pixel is a mine if its brightness is below the threshold."""
        flat = [int(level < threshold) for level in self.brightness]
        return [flat[start : start + self.width] for start in range(0, len(flat), self.width)]

    def _mean(self, columns: range, rows: range) -> bytes:
        starts = (3 * (y * self.width + columns.start) for y in rows)
        part = b"".join(self.pixels[start : start + 3 * len(columns)] for start in starts)
        return bytes(3 * sum(part[channel::3]) // len(part) for channel in range(3))


def check_file_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise InputError(f"that file is past the limit of {LARGEST_FILE >> 20} MiB for a picture")


def read_picture(content: bytes) -> Picture:
    """A thumbnail, turned the way that its camera says. What is transparent becomes white."""
    check_file_size(len(content))
    if header := _FROM_THE_PAGE.match(content):
        picture = Picture(int(header[1]), int(header[2]), content[header.end() :])
        if len(picture.pixels) == 3 * picture.width * picture.height:
            return picture
    from PIL import Image, ImageOps, UnidentifiedImageError

    too_big = InputError(f"that picture is past the limit of {MOST_PIXELS // 10**6} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
            if image.width * image.height > MOST_PIXELS:
                raise too_big
            image.draft("RGB", (2 * _THUMBNAIL, 2 * _THUMBNAIL))
            image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):  # Converting 16 bits would clip them.
            image = image.convert("I").point(lambda level: level / 256)
        image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_big from None
    except UnidentifiedImageError:
        raise InputError("that file is not a PNG or a JPEG") from None
    except (OSError, SyntaxError) as error:
        raise InputError(f"that picture is damaged or cut off ({describe(error)})") from error
    image.thumbnail((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX)
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return Picture(image.width, image.height, on_white.convert("RGB").tobytes())


def _shares(pixels: int, cells: int) -> list[range]:
    """The pixels that each cell of a line covers. Each has at least one."""
    edges = [(2 * pixels * cell + cells) // (2 * cells) for cell in range(cells + 1)]
    if pixels < cells:
        return [range(at := (2 * n + 1) * pixels // (2 * cells), at + 1) for n in range(cells)]
    return [range(start, end) for start, end in itertools.pairwise(edges)]
