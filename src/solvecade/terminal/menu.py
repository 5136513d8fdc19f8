"""The terminal's menu, which asks for each of a game's options."""

import functools
import textwrap

from solvecade.core.errors import InputError, sentence
from solvecade.app.activities.play import Play
from solvecade.app.catalog import GAMES, listing_of
from solvecade.app.form import Form
from solvecade.app.options import Option
from solvecade.app.room import Room
from solvecade.terminal.console import Console

_MOST_IN_A_QUESTION = 4


def set_up(console: Console, room: Room) -> Play:
    lines = (f"{number:>3}  {game.title:<16}{game.blurb}" for number, game in enumerate(GAMES, 1))
    games = "\n".join(textwrap.fill(line, 79, subsequent_indent=" " * 21) for line in lines)
    games += "\n\nPress Enter to take the answer in brackets, or type quit to leave.\n"
    console.say(("Solvecade", "bold"), "\n\n", games)
    option = Option("game", "Game", GAMES[0].kind, {game.kind: game.title for game in GAMES})
    read = functools.partial(option.read, chosen={})
    form = Form(room, listing_of(console.ask_for("Game", option.default, read, games)))
    rules = textwrap.fill(form.manual.in_short)
    console.say("\n", (form.listing.title, "bold"), "\n\n", rules, "\n")
    while True:
        _fill_in(console, form, rules)
        try:
            return form.play()
        except InputError as error:
            console.say(sentence(error))


def _fill_in(console: Console, form: Form, rules: str) -> None:
    listed = None
    for option in filter(form.applies, form.options):
        question, value = option.label, form.value(option)
        if option.notes and option.notes is not listed:
            listed = option.notes
            console.say()
            for number, (choice, words) in enumerate(option.choices.items(), 1):
                console.say((f"{number:>3}  {words:<10}", "bold"), option.notes[choice])
            console.say(option.about, "\n")
        elif 0 < len(option.choices) <= _MOST_IN_A_QUESTION:
            question += f": {option.range_in_words}"
        shown = option.choices.get(value, value).lower() or form.blank(option)
        read = functools.partial(option.read, chosen=form.chosen)
        if (answer := console.ask_for(question, shown, read, option.about or rules)) is not shown:
            form.set(option, answer)
