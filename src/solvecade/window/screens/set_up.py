"""Any game's options, laid out as a form."""

import functools

import pygame
from pygame import FRect

from solvecade.core.errors import InputError, sentence
from solvecade.app import wording
from solvecade.app.catalog import Listing
from solvecade.app.form import Form
from solvecade.app.options import Option
from solvecade.app.view import View
from solvecade.window.app import App, Screen
from solvecade.window.boards.kinds import BOARDS
from solvecade.window.chrome import setting_row, top_bar
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.layout import GAP, columns, cut_right, cut_top, shares
from solvecade.window.toolkit.theme import BODY, HEADING, LABEL, SMALL
from solvecade.window.toolkit.ui import Ui

_MOST_SEGMENTS, _UNDER_A_PICTURE = 4, 282


class SetUp(Screen):
    """A row of options is a card for each seat, one card with its reason, or labelled fields."""

    def __init__(self, app: App, listing: Listing) -> None:
        super().__init__(app)
        self.form, self._has_a_picture = Form(app.room, listing), False

    def leave(self) -> None:
        self.form.cancel()

    def update(self) -> bool:
        if play := self.form.tick():
            self.app.open(play)
        return bool(play)

    def draw(self, ui: Ui) -> None:
        form = self.form
        paste = functools.partial(self.app.paste, form)
        buttons = [Button(form.manual.paste, "paste", paste, key=pygame.K_v | COMMAND)]
        title = form.title
        page = top_bar(ui, self, title, buttons if form.manual.paste else [])
        try:
            heading, words, _, picture = form.propose()
            is_sound = True
        except InputError as error:
            heading, words, picture, is_sound = wording.UNPLAYABLE, sentence(error), None, False
        self._has_a_picture |= picture is not None
        if self._has_a_picture:
            area = cut_top(page, page.h - _UNDER_A_PICTURE, GAP)
            if picture:
                view = View(game=form.listing.kind, title="", picture=picture, position=0)
                BOARDS[view.game](self.app, view, lambda move: False).draw(ui, area)
        plain = []
        for row in form.rows():
            if row[0].parts and row[0].notes:
                for seat, card in zip(row, columns(cut_top(page, 204, GAP), len(row)), strict=True):
                    self._draw_seat(ui, card, seat)
            elif row[0].about:
                self._draw_setting(ui, page, row)
            else:
                plain.append(row)
        if plain:
            self._draw_plain(ui, cut_top(page, 22 + 76 * len(plain), GAP), plain)
        self._draw_foot(ui, cut_top(page, 84), heading, words, is_sound)

    def _draw_seat(self, ui: Ui, card: FRect, seat: Option) -> None:
        inner, (kind, *details) = ui.card(card, 18, 14), self.form.fields(seat)
        ui.text(seat.label, cut_top(inner, 24, 8), HEADING)
        for row in ([kind], details):
            self._draw_fields(ui, cut_top(inner, fields.HEIGHT, 10), row)
        notes = (part.notes.get(self.form.value(part), "") for part in (kind, *details))
        ui.paragraph("".join(notes), inner, BODY, ui.theme.muted)

    def _draw_setting(self, ui: Ui, page: FRect, row: list[Option]) -> None:
        name = wording.row_in_words(row)
        width = 440 if len(row[0].choices) > 2 else 300
        self._draw_fields(ui, setting_row(ui, page, name, row[0].about, width), row)

    def _draw_plain(self, ui: Ui, card: FRect, rows: list[list[Option]]) -> None:
        inner = ui.card(card, 18)
        for row in rows:
            groups = [self.form.fields(option) for option in row]
            widths = [self._width_of(ui, group[0]) for group in groups]
            places = shares(cut_top(inner, fields.LABELLED_HEIGHT, 16), widths)
            for group, place in zip(groups, places, strict=True):
                label = wording.keys_in_words(group[0])
                self._draw_fields(ui, fields.labelled(ui, place, label), group)

    def _width_of(self, ui: Ui, option: Option) -> float:
        if not 0 < len(option.choices) <= _MOST_SEGMENTS:
            return 146
        return sum(ui.width_of(words, LABEL) + 14 for words in option.choices.values())

    def _draw_fields(self, ui: Ui, area: FRect, options: list[Option]) -> None:
        form, places = self.form, shares(area, [self._width_of(ui, o) for o in options], 8)
        for option, place in zip(options, places, strict=True):
            name, count = option.label, len(option.choices)
            choice = Choice(form.value(option), option.choices, functools.partial(form.set, option))
            if count:
                field = fields.segments if count <= _MOST_SEGMENTS else fields.stepper
                field(ui, place, name, choice)
            else:
                fields.text_field(ui, place, name, choice, form.blank(option), option.longest)
            for key, by in zip(option.keys, (-1, 1), strict=False):
                ui.controls.shortcuts[pygame.key.key_code(key)] = functools.partial(choice.step, by)

    def _draw_foot(self, ui: Ui, card: FRect, heading: str, words: str, is_sound: bool) -> None:
        inner, start = ui.card(card, 18, 16), self.form.start
        button = Button("Play", "play", start, primary=True, default=True, enabled=is_sound)
        button.draw(ui, cut_right(inner, 170, GAP))
        if is_sound:
            ui.controls.shortcuts.setdefault(pygame.K_RETURN, start)
        ui.text(heading, cut_top(inner, 26), HEADING)
        words = wording.MAKING if self.form.is_making else words
        style = BODY if ui.width_of(words) <= inner.w else SMALL
        inner.h += 10
        ui.paragraph(words, inner, style, ui.theme.muted if is_sound else ui.theme.bad)
