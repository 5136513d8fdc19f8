"""A duel's review as one HTML file that needs nothing else.

Each position is a section, and the style sheet shows the one that the address names. So the links
work even where scripts don't, as in a phone's preview. The script only adds the arrow keys.
"""

import html
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from solvecade.app.activities.study import each_position
from solvecade.app.boards import Discs, Mark, Role
from solvecade.app.games.coach import in_colours
from solvecade.app.record import Record
from solvecade.app.tree import Node
from solvecade.app.view import Moment
from solvecade.core.pages import whole_page

_STYLE = """
:root { color-scheme: light dark; font: 17px/1.45 system-ui, sans-serif }
body { max-width: 34rem; margin: auto; padding: 0 1rem 2rem; overflow-wrap: anywhere }
h1 { font-size: 1.4rem; margin-bottom: 0 } h2 { font-size: 1.1rem; margin: .6rem 0 }
section { display: none; min-height: 100vh }
section:target, section:last-of-type { display: block }
section:target ~ section { display: none }
table { width: 100%; max-width: 26rem; table-layout: fixed; border-spacing: 0 }
td { background: #2b55cc; padding: 1% } th { font-size: .8rem }
td b { display: grid; place-items: center; aspect-ratio: 1; border-radius: 50%;
       box-sizing: border-box; background: #fff; color: #111; line-height: 0 }
b.red { background: #e5383f } b.yellow { background: #ffcb2e }
b.last, b.line { border: 4px solid #111 }
b.threat.of-red { border: 4px solid #e5383f } b.threat.of-yellow { border: 4px dashed #e0a400 }
b.plan { background: #ddd }
nav { display: flex; gap: .4rem; max-width: 26rem; margin: .4rem 0 }
nav a { flex: 1; padding: .6rem 0; border: 1px solid; border-radius: .5rem; text-align: center }
nav a:not([href]) { opacity: .35 } .note { border-left: 4px solid; padding-left: .6rem }
"""
_SCRIPT = """
addEventListener("keydown", (event) => {
  const shown = document.querySelector("section:target") ?? document.getElementById("p0");
  const link = shown.querySelector(`[data-key="${event.key}"]`);
  if (link) event.preventDefault();
  link?.click();
});
"""


def review_as_html(
    record: Record[Any], line: Sequence[Node[Any]], moments: Iterable[Moment], ending: str
) -> str:
    """`line` is the game as it was played, and `ending` says how it ended."""
    page = _Page(record, line)
    names = " vs ".join(f"{player.name} ({player.colour})" for player in record.players)
    links = (f"<li>{page.link(line[m.ply], m.words)}</li>" for m in moments)
    overview = f"<p>{page.words(ending)}</p><ul>{''.join(links)}</ul>"
    start, *others = page.sections(f"<h1>{html.escape(names)}</h1>", overview)
    body = f"<main>{''.join([*others, start])}</main>\n<script>{_SCRIPT}</script>"
    return whole_page(names, _STYLE, body)


class _Page:
    def __init__(self, record: Record[Any], line: Sequence[Node[Any]]) -> None:
        self._record, self._line = record, line
        self._positions = [*each_position(line[0])]
        self._ids = {node: f"p{number}" for number, (_, node) in enumerate(self._positions)}
        self._parents = {child: node for _, node in self._positions for child in node.children}

    def sections(self, title: str, overview: str) -> Iterator[str]:
        for moves, node in self._positions:
            parts = title, self._board(node), self._steps(node), *self._remarks(len(moves), node)
            more = "" if moves and node is not self._line[-1] else overview
            yield f'<section id="{self._ids[node]}">{"".join(parts)}{more}</section>\n'

    def words(self, coachs_words: str) -> str:
        return html.escape(in_colours(coachs_words, self._record.players))

    def link(self, node: Node[Any] | None, words: str, key: str = "") -> str:
        target = f' href="#{self._ids[node]}"' if node else ""
        return f'<a{target} data-key="{key}">{self.words(words)}</a>'

    def _steps(self, node: Node[Any]) -> str:
        links = (
            self.link(self._line[0], "Start", "Home"),
            self.link(self._parents.get(node), "Back", "ArrowLeft"),
            self.link(next(iter(node.children), None), "Next", "ArrowRight"),
            self.link(self._line[-1], "End", "End"),
        )
        return f"<nav>{''.join(links)}</nav>"

    def _remarks(self, ply: int, node: Node[Any]) -> Iterator[str]:
        record, describe = self._record, self._record.game.presentation.describe_move
        heading = (
            f"Move {ply}, {record.players[node.seat].name}: {describe(node.step.move).lower()}"
        )
        aside = "" if node in self._line else " (a variation)"
        yield f"<h2>{html.escape(heading + aside if ply else record.game.variant)}</h2>"
        if node.note:
            yield f'<p class="note">{html.escape(node.note)}</p>'
        if judgement := node.judgement:
            verdict, why = judgement.verdict, judgement.refutation
            yield f"<p><b>{verdict.label.capitalize()}:</b> {self.words(verdict.words)}.</p>"
            yield f"<p>{self.words(why.words)}</p>" if why else ""
        if others := [self.link(other, describe(other.step.move)) for other in node.children[1:]]:
            yield f"<p>Variations from here: {', '.join(others)}</p>"

    def _board(self, node: Node[Any]) -> str:
        presentation, why = self._record.game.presentation, node.judgement
        discs = presentation.contents(node.state)
        assert isinstance(discs, Discs)
        marks = presentation.marks(node.state, None)
        marks += why.refutation.marks if why and why.refutation else ()
        rows = (
            "".join(_cell(disc, discs, [m for m in marks if m.at == (x, y)]) for x, disc in cells)
            for y, cells in enumerate(map(enumerate, discs.rows))
        )
        numbers = "".join(f"<th>{x + 1}" for x in range(len(discs.rows[0])))
        return f"<table>{''.join(f'<tr>{row}' for row in rows)}<tr>{numbers}</table>"


def _cell(disc: str, discs: Discs, marks: Sequence[Mark]) -> str:
    def colour(side: str) -> str:
        return "red" if side == discs.red else "yellow"

    classes = [f"{m.role} of-{colour(m.side)}" if m.side else str(m.role) for m in marks]
    if disc != ".":
        return f'<td><b class="{" ".join([colour(disc), *classes])}" title={colour(disc)}></b>'
    number = "".join(mark.label for mark in marks if mark.role in (Role.PLAN, Role.RANK))
    return f'<td><b class="{" ".join(classes)}">{number}</b>'
