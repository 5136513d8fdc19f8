"""Each type of block as text. A command is shown as the words to type for it."""

import functools
import textwrap
from collections.abc import Iterable

from rich.text import Text

from solvecade.app import screen
from solvecade.app.controls import Command, Field, Remark
from solvecade.core.display import printable
from solvecade.terminal.table import table_parts

_BARS, _MOST_BARS = "▁▂▃▄▅▆▇█", 56


@functools.singledispatch
def text_of(block: screen.Block) -> Text:
    """A block that has no printer, such as a preview or a QR code, is left out."""
    return Text()


def paragraphs(parts: Iterable[Text]) -> Text:
    return Text("\n\n").join(filter(None, parts))


def typed_as(commands: Iterable[Command]) -> Text:
    words = [(c.full_label or c.label).lower() for c in commands if not c.refusal]
    return _plain(f"You can type: {', '.join(words)}." if words else "")


def value_of(field: Field) -> str:
    value = field.choices[field.value].lower() if isinstance(field.value, int) else field.value
    return printable(value or field.placeholder)


@text_of.register
def _banner(block: screen.Banner) -> Text:
    return Text("Solvecade", "bold")


@text_of.register
def _game_cards(block: screen.GameCards) -> Text:
    cards = enumerate((command for _, command in block.cards), 1)
    lines = (f"{number:>3}  {card.label:<16}{card.about}" for number, card in cards)
    return Text("\n".join(textwrap.fill(line, 79, subsequent_indent=" " * 21) for line in lines))


@text_of.register
def _link_card(block: screen.LinkCard) -> Text:
    return _plain(f"{block.command.label}: {block.command.about}")


@text_of.register
def _buttons(block: screen.Buttons) -> Text:
    return typed_as(block.commands)


@text_of.register
def _checklist(block: screen.Checklist) -> Text:
    rows = ([c.name, c.label, c.about, "done" if c.is_on else ""] for c in block.commands)
    return _lines(table_parts(("Type", "For", "", ""), rows))


@text_of.register
def _text(block: screen.Text) -> Text:
    return paragraphs(map(_remark, block.paragraphs))


@text_of.register
def _placeholder(block: screen.Placeholder) -> Text:
    return _remark(block.remark)


@text_of.register
def _fields(block: screen.Fields) -> Text:
    return _plain("   ".join(f"{field.label} [{value_of(field)}]" for field in block.fields))


@text_of.register
def _labelled_fields(block: screen.LabelledFields) -> Text:
    return _lines(_fields(screen.Fields(group)) for group in block.groups)


@text_of.register
def _setting(block: screen.Setting) -> Text:
    return _lines((_remark(Remark(block.name, block.about)), _fields(screen.Fields(block.fields))))


@text_of.register
def _submit(block: screen.Submit) -> Text:
    return typed_as(block.others)


@text_of.register
def _rows(block: screen.Rows) -> Text:
    return _lines(map(_row, block.rows))


@text_of.register
def _spotlight(block: screen.Spotlight) -> Text:
    return _row(block.row) if block.row.title else Text()


@text_of.register
def _table(block: screen.Table) -> Text:
    first, *others = block.heads
    rows = (
        [printable(": ".join(filter(None, (name.heading, name.words)))), *figures]
        for name, figures in block.rows
    )
    return _lines(table_parts((first, *(f">{head}" for head in others)), rows))


@text_of.register
def _pager(block: screen.Pager) -> Text:
    return Text.assemble(f"{block.label}. ", typed_as((block.previous, block.next)))


@text_of.register
def _keys(block: screen.Keys) -> Text:
    return _lines(table_parts((block.heading, ""), block.keys))


@text_of.register
def _charts(block: screen.Charts) -> Text:
    lines = []
    for chart in block.charts:
        lines.append(f"  {chart.heading}: {chart.figure}  {chart.words}")
        if len(chart.points) > 1:
            heights = ((point - chart.low) / (chart.high - chart.low) for point in chart.points)
            bars = "".join(_BARS[round(height * (len(_BARS) - 1))] for height in heights)
            lines.append(f"    {bars[-_MOST_BARS:]}  ({chart.low} to {chart.high})")
    return _lines(map(_plain, lines))


@text_of.register
def _facts(block: screen.Facts) -> Text:
    return _lines(_plain(f"  {fact.heading}: {fact.words}") for fact in block.facts)


@text_of.register
def _card(block: screen.Card) -> Text:
    return _lines((_plain(block.heading, "bold"), *map(text_of, block.blocks)))


@text_of.register
def _side_by_side(block: screen.SideBySide) -> Text:
    return paragraphs((text_of(block.left), text_of(block.right)))


def _row(row: screen.Row) -> Text:
    words = ", ".join(command.name for command in row.commands if not command.refusal)
    first = Text.assemble(_plain(row.title, "bold"), _plain(f"  {row.beside}".rstrip()))
    second = Text("  ").join(
        filter(None, (_plain(row.below), _plain(words and f"({words})", "dim")))
    )
    return _lines((first, second and Text.assemble("  ", second)))


def _remark(remark: Remark) -> Text:
    return _lines((_plain(remark.heading, "bold"), Text(textwrap.fill(printable(remark.words)))))


def _plain(words: str, style: str = "") -> Text:
    """Any words may hold a user's text, so control characters are escaped."""
    return Text(printable(words), style)


def _lines(lines: Iterable[Text]) -> Text:
    return Text("\n").join(filter(None, lines))
