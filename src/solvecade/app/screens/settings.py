"""The settings, and How to play."""

from solvecade.app.catalog import GAMES, find_entry
from solvecade.app.context import AppContext
from solvecade.app.controls import Remark
from solvecade.app.form import Form
from solvecade.app.options import ON_OFF, Option, choices_of
from solvecade.app.screen import (
    Block,
    Card,
    Fields,
    FullScreenSetting,
    Keys,
    Preferences,
    Screen,
    Setting,
    SideBySide,
    Text,
)
from solvecade.app.screens.route import Route, split_address

_ABOUT_THEMES, _THEMES = "The colours of every screen.", choices_of(["dark", "light"])
_WINDOW_THEME = Option("theme", "Theme", "dark", _THEMES, _ABOUT_THEMES)
_PAGE_THEME = Option("theme", "Theme", "device", {"device": "Device's", **_THEMES}, _ABOUT_THEMES)
_SWITCHES = (
    Option("animation", "Animation", True, ON_OFF, "With it off, each move appears at once."),
    Option("sound", "Sound", True, ON_OFF, "A short note for each move, and for a game's end."),
)
_SOLVER = Option(
    "solver", "Solver's help", True, ON_OFF, "With it off, a game has no such buttons or keys."
)
_SITE = Option(
    "site",
    "Site",
    "",
    about="Links that you copy lead to this site, and open for anybody.",
    placeholder="https://example.org/arcade/",
    longest=200,
)
_GENERAL_KEYS = ("Tab", "Go to the next control"), ("Enter", "Use it"), ("Esc", "Go back")


def preferences_of(context: AppContext, is_owner: bool) -> Preferences:
    """A guest gets the defaults."""
    form = _form(context)
    return Preferences(*(form.value(o) if is_owner else o.default for o in form.options))


def _form(context: AppContext) -> Form:
    return Form(context, "", (_PAGE_THEME if context.is_page else _WINDOW_THEME, *_SWITCHES))


class Settings(Route):
    def describe(self) -> Screen:
        context, form = self.context, _form(self.context)
        blocks: list[Block] = []
        if context.is_graphical:
            blocks += (Setting(o.label, o.about, (self.form_field(form, o),)) for o in form.options)
            solver = Setting(_SOLVER.label, _SOLVER.about, (self.form_field(form, _SOLVER),))
            blocks += solver, FullScreenSetting()
        if not context.is_the_site:
            field = self.field(_SITE, context.site_address, context.set_site_address)
            is_wrong = context.site_address.strip() and not context.site_url
            about = "That is not a web address, so it isn't used." if is_wrong else _SITE.about
            blocks.append(Setting(_SITE.label, about, (field,)))
        return Screen(title="Settings", blocks=tuple(blocks))


class Help(Route):
    def describe(self) -> Screen:
        entry = find_entry(split_address(self.address)[1]) or GAMES[0]
        manual, context = entry.type.MANUAL, self.context
        games = Option("game", "Game", GAMES[0].kind, {game.kind: game.title for game in GAMES})
        tabs = self.field(games, entry.kind, lambda kind: setattr(self, "address", f"help/{kind}"))
        paragraphs = [Remark(*rule) for rule in manual.rules.items()]
        if context.is_page and manual.touch:
            paragraphs.append(Remark("By touch", manual.touch))
        keys = [Keys("Moves", tuple(manual.typing.items()))]
        if context.is_graphical:
            general = Keys("Everywhere", _GENERAL_KEYS, is_general=True)
            keys = [Keys("In a game", tuple(manual.keys.items())), general]
        body = SideBySide(Card("", (Text(tuple(paragraphs)),)), Card("", tuple(keys)), True)
        return Screen(title=f"How to play {entry.title}", blocks=(Fields((tabs,)), body))
