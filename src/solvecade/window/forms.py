"""The pieces of a screen of settings."""

from pygame import FRect

from solvecade.core.errors import InputError, quote
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.controls import Action
from solvecade.window.toolkit.layout import GAP, centred, columns, cut_right, cut_top, inset
from solvecade.window.toolkit.options import Option
from solvecade.window.toolkit.theme import BODY, HEADING, SMALL
from solvecade.window.toolkit.ui import Ui


def setting_row(ui: Ui, page: FRect, name: str, about: str, width: float) -> FRect:
    """Take a card off the page, and give the place in it for a field."""
    card = cut_top(page, 70, 8)
    ui.card(card)
    inner = inset(card, 20, 14)
    place = centred(cut_right(inner, width, GAP), width, fields.HEIGHT)
    ui.text(name, cut_top(inner, 22, 1), HEADING)
    ui.text(about, inner, SMALL, ui.theme.muted)
    return place


def number_fields(ui: Ui, area: FRect, options: dict[str, Option[str]]) -> None:
    for (name, option), place in zip(options.items(), columns(area, len(options)), strict=True):
        fields.text_field(ui, place, name, option, name)


def number_in(option: Option[str], name: str) -> int:
    text = option.value.strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"the number of {name.lower()} must be a whole number, not {quote(text)}")
    return int(text)


def play_row(ui: Ui, page: FRect, heading: str, words: str, play: Action | None) -> None:
    """With no `play`, the words say why not."""
    card = cut_top(page, 84)
    ui.card(card)
    inner = inset(card, 18, 16)
    button = Button(
        "Play", "play", play or (lambda: None), primary=True, default=True, enabled=bool(play)
    )
    button.draw(ui, cut_right(inner, 170, GAP))
    ui.text(heading, cut_top(inner, 26), HEADING)
    style = BODY if ui.width_of(words) <= inner.w else SMALL
    inner.h += 10
    ui.paragraph(words, inner, style, ui.theme.muted if play else ui.theme.bad)
