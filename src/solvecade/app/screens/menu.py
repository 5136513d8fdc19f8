"""The first screen: a card for each game, and the way to everything else."""

from msgspec.structs import replace

from solvecade.app import history
from solvecade.app.catalog import BY_LINK, FRIEND, GAMES, title_of
from solvecade.app.controls import link
from solvecade.app.record import game_from, shown_players
from solvecade.app.screen import (
    Banner,
    Block,
    Buttons,
    GameCards,
    LinkCard,
    Row,
    Rows,
    Screen,
    SideBySide,
    Spotlight,
)
from solvecade.app.screens.pasting import PASTE
from solvecade.app.screens.route import Route
from solvecade.app.storage.types import Invitation
from solvecade.core.errors import InputError

PLACES = [
    link("daily", "Daily", "daily"),
    link("learn", "Learn", "learn"),
    link("scores", "Scores", "scores"),
    link("history", "History", "history"),
    link("settings", "Settings", "settings"),
    link("help", "How to play", "help"),
]

_SERIES_ON_THE_MENU = 2


class Menu(Route):
    def describe(self) -> Screen:
        context = self.context
        cards = tuple(
            (entry.kind, self.command(link(f"new/{entry.kind}", entry.title, about=entry.blurb)))
            for entry in GAMES
        )
        friend = link(f"new/{FRIEND.kind}", FRIEND.title, "friend", "f", FRIEND.blurb)
        by_link = link(f"new/{BY_LINK.kind}", BY_LINK.title, "share", about=BY_LINK.blurb)
        blocks: list[Block] = [Banner("An arcade that plays and solves its own games")]
        blocks.append(GameCards(cards))
        tools = [by_link, friend] if context.open_in_browser else [by_link]
        if context.is_page:
            card = LinkCard(self.command(by_link if context.is_the_site else friend))
            blocks.append(SideBySide(card, self._continue()))
            if invitations := context.store.invitations()[:_SERIES_ON_THE_MENU]:
                blocks.append(series_rows(self, invitations))
            places, tools = [*PLACES, PASTE], []
        else:
            places = PLACES
            blocks.append(self._continue())
        blocks.append(Buttons(tuple(map(self.command, places))))
        return Screen(tools=tuple(map(self.command, tools)), blocks=tuple(blocks), takes_paste=True)

    def _continue(self) -> Spotlight:
        store = self.context.store
        saved = store.last_unfinished()
        command = replace(
            link(f"game/{saved and saved.id}", "Continue", "next", "c"), name="continue"
        )
        command = self.command(command.unless(not saved, "no game has been left unfinished"))
        if not saved:
            return Spotlight(
                Row("", "", "A game that you leave unfinished will wait here.", (command,))
            )
        title, board, status = history.describe(store, saved)
        return Spotlight(Row(title, board, status, (command,)))


def series_rows(route: Route, invitations: list[Invitation]) -> Rows:
    def row_of(invitation: Invitation) -> Row:
        way_in = (route.command(link(f"friend/{invitation.code}", "Open", "friend")),)
        try:
            game = game_from(invitation.kind, invitation.settings)
        except InputError as error:
            return Row(title_of(invitation.kind), history.UNREADABLE, str(error), way_in)
        number = invitation.wins + invitation.losses + invitation.draws + 1
        standing = f"Game {number}" if invitation.guest else "Nobody has joined yet"
        racers = invitation.settings.get("race", {}).get("names")
        names = " vs ".join(racers or (player.name for player in shown_players(game)))
        return Row(names, game.variant, standing, way_in)

    return Rows("Games with friends", tuple(map(row_of, invitations)))
