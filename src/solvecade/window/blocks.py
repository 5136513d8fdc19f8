"""A screen that is made of blocks: one pass gives each its place, and one function draws it."""

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from solvecade.app import screen as blocks
from solvecade.app.controls import Command, Field
from solvecade.app.messages import SetField
from solvecade.app.screen import Block
from solvecade.app.view import Layout, View
from solvecade.looks.shapes import LOGO
from solvecade.window.boards.kinds import BOARDS
from solvecade.window.chrome import top_bar, way_out
from solvecade.window.host import Host
from solvecade.window.toolkit import fields, sprites
from solvecade.window.toolkit.buttons import HEIGHT, Button, cap_width, draw_row, key_cap
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control, code_of
from solvecade.window.toolkit.layout import (
    GAP,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    shares,
)
from solvecade.window.toolkit.theme import BANNER, BODY, HEADING, LABEL, SMALL, TITLE
from solvecade.window.toolkit.ui import Ui

_PAGE_WIDTH, _SIDEBAR_WIDTH, _TALLEST_CARD = 880, 290, 516
_CARD_MARGIN, _CARD_HEADING = 18, 32
_TEXT_HEADING, _PARAGRAPH_GAP, _KEY_ROW = 27, 13, 25
_LIST_ROW, _TABLE_ROW, _TABLE_FIGURES, _PAGER_GAP = 51, 72, 340, 4


def draw_screen(ui: Ui, host: Host) -> None:
    screen = host.screen
    if any(isinstance(block, blocks.Banner) for block in screen.blocks):
        page = centred(inset(ui.area, 28), 940, 580)
    else:
        page = top_bar(ui, host, screen.title, _tools(host), _PAGE_WIDTH)
    _draw_stack(ui, host, page, screen.blocks)


def _tools(host: Host) -> list[Button]:
    return [host.button(tool) for tool in host.screen.tools]


# The layout pass.


class _Size(NamedTuple):
    """A block that `stretches` takes the room that the others leave, up to its `height`."""

    height: float
    stretches: bool = False
    gap: float = GAP


_SIZES: dict[type, _Size] = {
    blocks.Banner: _Size(68, gap=22),
    blocks.Buttons: _Size(48),
    blocks.Charts: _Size(420, stretches=True),
    blocks.Checklist: _Size(math.inf, stretches=True),
    blocks.Facts: _Size(78),
    blocks.Fields: _Size(fields.HEIGHT, gap=10),
    blocks.FullScreenSetting: _Size(70, gap=8),
    blocks.GameCards: _Size(math.inf, stretches=True),
    blocks.LabelledFields: _Size(fields.LABELLED_HEIGHT, gap=16),
    blocks.LinkCard: _Size(68),
    blocks.Pager: _Size(HEIGHT),
    blocks.Placeholder: _Size(math.inf, stretches=True),
    blocks.Preview: _Size(math.inf, stretches=True),
    blocks.Rows: _Size(math.inf, stretches=True, gap=_PAGER_GAP),
    blocks.Setting: _Size(70, gap=8),
    blocks.Spotlight: _Size(68),
    blocks.Submit: _Size(84),
    blocks.Table: _Size(math.inf, stretches=True, gap=_PAGER_GAP),
}


def _size_of(ui: Ui, block: Block, width: float) -> _Size:
    match block:
        case blocks.Text(paragraphs):
            heights = (
                (_TEXT_HEADING if paragraph.heading else 0) + ui.height_of(paragraph.words, width)
                for paragraph in paragraphs
            )
            # It has room for two lines at least, so that a form stays still as its notes change.
            return _Size(max(42, sum(heights) + _PARAGRAPH_GAP * (len(paragraphs) - 1)))
        case blocks.Keys(_, keys, is_general):
            return _Size(28 + _KEY_ROW * (len(keys) + int(is_general)), gap=14)
        case blocks.Card(heading, inside):
            sizes = [_size_of(ui, part, width - 2 * _CARD_MARGIN) for part in inside]
            height = sum(size.height + size.gap for size in sizes) - sizes[-1].gap
            height += 2 * _CARD_MARGIN + (_CARD_HEADING - 2 if heading else 0)
            return _Size(min(height, _TALLEST_CARD), any(size.stretches for size in sizes))
        case blocks.SideBySide(is_sidebar=True):
            return _Size(_TALLEST_CARD, stretches=True)
        case blocks.SideBySide(left, right):
            return max(_size_of(ui, side, (width - GAP) / 2) for side in (left, right))
    return _SIZES[type(block)]


def _draw_stack(ui: Ui, host: Host, area: FRect, stack: Sequence[Block]) -> None:
    """Draw the blocks from the top of the area down."""
    sizes = [_size_of(ui, block, area.w) for block in stack]
    gaps = sum(size.gap for size in sizes[:-1])
    spare = area.h - gaps - sum(size.height for size in sizes if not size.stretches)
    share = spare / max(1, sum(size.stretches for size in sizes))
    for block, size in zip(stack, sizes, strict=True):
        height = min(size.height, share) if size.stretches else size.height
        _draw(block, ui, host, cut_top(area, height, size.gap))


@functools.singledispatch
def _draw(block: object, ui: Ui, host: Host, area: FRect) -> None:
    raise TypeError(f"the window does not draw {type(block).__name__}")


# Blocks that hold other blocks.


@_draw.register
def _card(block: blocks.Card, ui: Ui, host: Host, area: FRect) -> None:
    """Buttons that come last stay at the foot of the card, however tall it is."""
    inner, stack = ui.card(area, _CARD_MARGIN), block.blocks
    if block.heading:
        ui.text(block.heading, cut_top(inner, _CARD_HEADING - 2).move(0, -7), HEADING)
    has_a_foot = isinstance(stack[-1], blocks.Buttons)
    foot = cut_bottom(inner, _SIZES[blocks.Buttons].height, GAP) if has_a_foot else None
    _draw_stack(ui, host, inner, stack[:-1] if foot else stack)
    if foot:
        _draw(stack[-1], ui, host, foot)


@_draw.register
def _side_by_side(block: blocks.SideBySide, ui: Ui, host: Host, area: FRect) -> None:
    right = cut_right(area, _SIDEBAR_WIDTH if block.is_sidebar else (area.w - GAP) / 2, GAP)
    _draw(block.left, ui, host, area)
    _draw(block.right, ui, host, right)


# Commands.


@_draw.register
def _banner(block: blocks.Banner, ui: Ui, host: Host, area: FRect) -> None:
    draw_row(ui, area.move_to(h=HEIGHT), [*_tools(host), way_out(host)], 8)
    ui.picture(sprites.svg(LOGO, ui.pixels(64)), cut_left(area, 64, 18).center)
    ui.text("Solvecade", cut_top(area, 44), BANNER)
    ui.text(block.tagline, area, BODY, ui.theme.muted)


@_draw.register
def _game_cards(block: blocks.GameCards, ui: Ui, host: Host, area: FRect) -> None:
    for (kind, command), card in zip(block.cards, columns(area, len(block.cards)), strict=True):
        inner = _card_as_a_button(ui, host, card, command)
        ui.paragraph(command.about, cut_bottom(inner, 72), SMALL, ui.theme.muted)
        ui.text(command.label, cut_bottom(inner, 30, 8), HEADING)
        BOARDS[kind].emblem(ui, centred(inner, min(inner.size), min(inner.size)))


@_draw.register
def _link_card(block: blocks.LinkCard, ui: Ui, host: Host, area: FRect) -> None:
    command = block.command
    ui.titled(_card_as_a_button(ui, host, area, command), command.label, command.about)


def _card_as_a_button(ui: Ui, host: Host, area: FRect, command: Command) -> FRect:
    ui.controls.add(Control(command.name, area, functools.partial(host.use, command), default=True))
    ui.ring(command.name, area, 14)
    inner = ui.card(area, 14)
    if ui.is_hovered(command.name) and not ui.controls.by_keyboard:
        ui.box(area, ui.theme.accent, 14, outline=2)
    return inner


@_draw.register
def _buttons(block: blocks.Buttons, ui: Ui, host: Host, area: FRect) -> None:
    for command, place in zip(block.commands, columns(area, len(block.commands)), strict=True):
        host.button(command, default=command.is_primary).draw(ui, place)


@_draw.register
def _checklist(block: blocks.Checklist, ui: Ui, host: Host, area: FRect) -> None:
    height, theme = min(60, (area.h + 6) / len(block.commands)), ui.theme
    for command in block.commands:
        row = cut_top(area, height - 6, 6)
        ui.controls.add(Control(command.name, row, functools.partial(host.use, command)))
        ui.box(row, theme.hover if ui.is_hovered(command.name) else theme.button)
        inner = inset(row, 12, 0)
        icon, colour = ("tick", theme.good) if command.is_on else ("dot", theme.muted)
        ui.icon(icon, cut_left(inner, 18, 8).center, colour)
        ui.text(command.label, inner, LABEL)
        ui.text(command.about, inner, SMALL, theme.muted, Align.RIGHT)


# Forms.


@_draw.register
def _fields(block: blocks.Fields, ui: Ui, host: Host, area: FRect) -> None:
    for field, place in zip(block.fields, columns(area, len(block.fields), 8), strict=True):
        _draw_fields(ui, host, place, [field])


@_draw.register
def _labelled_fields(block: blocks.LabelledFields, ui: Ui, host: Host, area: FRect) -> None:
    widths = [fields.usual_width(ui, group[0]) for group in block.groups]
    for group, place in zip(block.groups, shares(area, widths), strict=True):
        keys = " and ".join(key.capitalize() for key in group[0].keys)
        label = f"{group[0].label}  ·  {keys}" if keys else group[0].label
        _draw_fields(ui, host, fields.labelled(ui, place, label), group)


@_draw.register
def _setting(block: blocks.Setting, ui: Ui, host: Host, area: FRect) -> None:
    width = 440 if len(block.fields[0].choices) > 2 or block.fields[1:] else 300
    _draw_fields(ui, host, _setting_card(ui, area, block.name, block.about, width), block.fields)


@_draw.register
def _full_screen(block: blocks.FullScreenSetting, ui: Ui, host: Host, area: FRect) -> None:
    value = 0 if host.is_full_screen else 1
    switch = Field(name="", label="Full screen", value=value, choices=("On", "Off"))
    place = _setting_card(ui, area, switch.label, "F11 does the same, on any screen.", 300)
    fields.segments(ui, place, switch, lambda choice: host.set_full_screen(choice == 0))


def _setting_card(ui: Ui, area: FRect, name: str, about: str, width: float) -> FRect:
    """Draw the card, and return the place in it for fields of this width."""
    inner = ui.card(area, 20, 14)
    place = centred(cut_right(inner, width, GAP), width, fields.HEIGHT)
    ui.titled(inner, name, about)
    return place


def _draw_fields(ui: Ui, host: Host, area: FRect, group: Sequence[Field]) -> None:
    def set_field(field: Field, value: int | str) -> None:
        host.send(SetField(field.name, value))

    places = shares(area, [fields.usual_width(ui, field) for field in group], 8)
    for field, place in zip(group, places, strict=True):
        fields.draw_field(ui, place, field, functools.partial(set_field, field))


@_draw.register
def _submit(block: blocks.Submit, ui: Ui, host: Host, area: FRect) -> None:
    """Its key gives way to a text field that has the focus, and so is not shown on the button."""
    inner, command, words = ui.card(area, 18, 16), block.command, block.remark.words
    button = replace(host.button(command, default=True), key=None)
    button.draw(ui, cut_right(inner, 170, GAP))
    draw_row(ui, inner, [host.button(other) for other in block.others], 8)
    if command.key and button.enabled:
        ui.controls.shortcuts.setdefault(code_of(command.key), button.action)
    ui.text(block.remark.heading, cut_top(inner, 26), HEADING)
    style = BODY if ui.width_of(words) <= inner.w else SMALL
    inner.h += 10
    ui.paragraph(words, inner, style, ui.theme.bad if command.refusal else ui.theme.muted)


@_draw.register
def _preview(block: blocks.Preview, ui: Ui, host: Host, area: FRect) -> None:
    if block.board:
        view = View(layout=Layout.SOLO, title="", board=block.board)
        BOARDS[block.board.game](host, view, lambda move: False).draw(ui, area)


# Lists.


@_draw.register
def _rows(block: blocks.Rows, ui: Ui, host: Host, area: FRect) -> None:
    _note_how_many_rows_fit(ui, host, area, _LIST_ROW)
    for row in block.rows:
        inner = ui.card(cut_top(area, _LIST_ROW - 5, 5), 6, 5)
        buttons = [host.button(command, default=True) for command in row.commands]
        buttons = [replace(b, label="Copied") if b.name == host.copied else b for b in buttons]
        draw_row(ui, inner, buttons, 6)
        cut_left(inner, 10)
        first_line = cut_top(inner, 19)
        title_width = min(ui.width_of(row.title, LABEL) + 2, first_line.w - 140)
        ui.text(row.title, cut_left(first_line, title_width, 8), LABEL)
        ui.text(row.beside, first_line.move(0, 1), SMALL, ui.theme.muted)
        ui.text(row.below, inner, SMALL, ui.theme.muted)


@_draw.register
def _table(block: blocks.Table, ui: Ui, host: Host, area: FRect) -> None:
    """Whole numbers are larger than other figures, and a zero or a missing figure is faint."""
    (first, *heads), theme = block.heads, ui.theme
    head_row = inset(cut_top(area, 22, 4), 18, 0)
    places = columns(cut_right(head_row, _TABLE_FIGURES), len(heads), 0)
    for head, place in zip(heads, places, strict=True):
        ui.text(head, place, SMALL, theme.muted, Align.CENTRE)
    ui.text(first, head_row, SMALL, theme.muted)
    _note_how_many_rows_fit(ui, host, area, _TABLE_ROW)
    for remark, figures in block.rows:
        inner = ui.card(cut_top(area, _TABLE_ROW - 8, 8), 18, 12)
        places = columns(cut_right(inner, _TABLE_FIGURES, 8), len(figures), 0)
        for figure, place in zip(figures, places, strict=True):
            style = TITLE if figure.isdecimal() else HEADING
            colour = theme.faint if figure in ("0", "-") else None
            ui.text(figure, place, style, colour, Align.CENTRE)
        ui.titled(inner, remark.heading, remark.words)


def _note_how_many_rows_fit(ui: Ui, host: Host, area: FRect, row_height: float) -> None:
    """The count always leaves room for a pager, so that it doesn't change when one appears."""
    has_a_pager = any(isinstance(block, blocks.Pager) for block in host.screen.blocks)
    room = area.h if has_a_pager else area.h - HEIGHT - _PAGER_GAP
    ui.rows_that_fit = max(1, int(room / row_height))


@_draw.register
def _pager(block: blocks.Pager, ui: Ui, host: Host, area: FRect) -> None:
    def turn(up: int) -> None:
        if not (command := block.previous if up > 0 else block.next).refusal:
            host.use(command)

    bar = centred(area, 260, HEIGHT)
    host.button(block.previous).draw(ui, cut_left(bar, 56))
    host.button(block.next).draw(ui, cut_right(bar, 56))
    ui.text(block.label, bar, BODY, ui.theme.muted, Align.CENTRE)
    ui.controls.scroll = turn


@_draw.register
def _spotlight(block: blocks.Spotlight, ui: Ui, host: Host, area: FRect) -> None:
    inner, row = ui.card(area, 14), block.row
    for command in row.commands:
        host.button(command).draw(ui, cut_right(inner, 150, GAP))
    cut_left(inner, 10)
    if row.title:
        ui.titled(inner, row.title, "  ·  ".join(filter(None, (row.beside, row.below))))
    else:
        ui.text(row.below, inner, BODY, ui.theme.muted)


# Text and figures.


@_draw.register
def _text(block: blocks.Text, ui: Ui, host: Host, area: FRect) -> None:
    for paragraph in block.paragraphs:
        if paragraph.heading:
            ui.text(paragraph.heading, cut_top(area, _TEXT_HEADING - 3, 3), HEADING)
        cut_top(area, ui.paragraph(paragraph.words, area, BODY, ui.theme.muted), _PARAGRAPH_GAP)


@_draw.register
def _placeholder(block: blocks.Placeholder, ui: Ui, host: Host, area: FRect) -> None:
    middle = centred(area, 560, 190)
    ui.icon(block.icon, cut_top(middle, 64, 10).center, ui.theme.faint, 56)
    ui.text(block.remark.heading, cut_top(middle, 30, 2), HEADING, align=Align.CENTRE)
    ui.paragraph(block.remark.words, middle, BODY, ui.theme.muted, Align.CENTRE)


@_draw.register
def _keys(block: blocks.Keys, ui: Ui, host: Host, area: FRect) -> None:
    ui.text(block.heading, cut_top(area, 24, 4), HEADING)
    for key, meaning in (*block.keys, ("F11", "Full screen")) if block.is_general else block.keys:
        row = cut_top(area, _KEY_ROW)
        key_cap(ui, key, cut_left(row, 72).move_to(w=cap_width(ui, key)), ui.theme.text)
        ui.text(meaning, row, BODY, ui.theme.muted)


@_draw.register
def _facts(block: blocks.Facts, ui: Ui, host: Host, area: FRect) -> None:
    for fact, card in zip(block.facts, columns(area, len(block.facts)), strict=True):
        inner = ui.card(card, 14, 7)
        ui.text(fact.heading, cut_top(inner, 22, 1), SMALL, ui.theme.muted)
        ui.paragraph(fact.words, inner, LABEL)


@_draw.register
def _charts(block: blocks.Charts, ui: Ui, host: Host, area: FRect) -> None:
    """They are drawn two to a row."""
    rows = math.ceil(len(block.charts) / 2)
    height = (area.h + GAP) / rows - GAP
    cards = [card for _ in range(rows) for card in columns(cut_top(area, height, GAP), 2)]
    for chart, card in zip(block.charts, cards, strict=False):
        _draw_chart(ui, ui.card(card, 18, 12), chart)


def _draw_chart(ui: Ui, area: FRect, chart: blocks.Chart) -> None:
    head, theme = cut_top(area, 30), ui.theme
    ui.text(chart.heading, head, HEADING)
    ui.text(chart.figure, head, TITLE, align=Align.RIGHT)
    cut_top(area, ui.paragraph(chart.words, area, SMALL, theme.muted), 8)
    scale, plot = cut_left(area, 32, 8), inset(area, 4, 8)
    for part in (0, 0.5, 1):
        y, value = plot.bottom - part * plot.h, chart.low + part * (chart.high - chart.low)
        ui.box(FRect(plot.x, y, plot.w, 1), theme.line, 0)
        ui.text(f"{value:g}", scale.move_to(h=16, centery=y), SMALL, theme.muted, Align.RIGHT)
    step, rise = plot.w / max(1, len(chart.points) - 1), plot.h / (chart.high - chart.low)
    heights = (plot.bottom - (value - chart.low) * rise for value in chart.points)
    points = [(plot.x + n * step, y) for n, y in enumerate(heights)]
    for start, end in itertools.pairwise(points):
        ui.line(start, end, theme.focus, 2)
    for point in points if step > 12 else points[-1:]:
        ui.icon("dot", point, theme.focus, 13, filled=True)
