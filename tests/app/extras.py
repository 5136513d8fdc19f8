"""A fifth game and a new screen, added to the app alone. Each front end's tests use them."""

import functools

from solvecade.app import catalog, routes
from solvecade.app.controls import Command, Remark, link
from solvecade.app.form import Form
from solvecade.app.options import Option, choices_of
from solvecade.app.screen import Card, LabelledFields, Row, Rows, Screen, Submit
from solvecade.app.screens import menu
from solvecade.app.screens.route import Route
from tests.app.stones import STONES

_OPTIONS = (
    Option("wish", "Wish", ""),
    Option("urgency", "Urgency", "soon", choices_of(["soon", "later"])),
)


class Wishes(Route):
    """A form that adds to a list, whose rows can be taken off again."""

    def __init__(self, visitor, address):
        super().__init__(visitor, address)
        self._form, self._wishes = Form(self.context, "wishes", _OPTIONS), []

    def describe(self):
        fields = LabelledFields(tuple((self.form_field(self._form, o),) for o in _OPTIONS))
        add = Command("add", "Add", "return", is_primary=True)
        add = add.unless(not self._form.chosen["wish"], "make a wish first")
        submit = Submit(Remark("A wish", "It goes on the list."), self.command(add, self._add))
        rows = Rows("Wishes", tuple(map(self._row, self._wishes)))
        return Screen(title="Wishes", blocks=(Card("", (fields,)), submit, rows))

    def _add(self):
        self._wishes.append(dict(self._form.chosen))

    def _row(self, wish):
        grant = Command(f"grant {wish['wish']}", "Grant", full_label=f"Grant {wish['wish']}")
        command = self.command(grant, functools.partial(self._wishes.remove, wish))
        return Row(wish["wish"], below=f"Wanted {wish['urgency']}", commands=(command,))


def install():
    """It returns what takes them out again."""
    place = link("wishes", "Wishes")
    catalog.GAMES.append(STONES)
    menu.PLACES.append(place)
    routes.ROUTES["wishes"] = Wishes

    def uninstall():
        catalog.GAMES.remove(STONES)
        menu.PLACES.remove(place)
        del routes.ROUTES["wishes"]

    return uninstall
