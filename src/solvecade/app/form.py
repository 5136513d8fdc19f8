"""The choices that a person has made among some options. Each is remembered as it is made."""

import contextlib
from typing import Any

from solvecade.app.context import AppContext
from solvecade.app.options import Chosen, Option
from solvecade.core.errors import InputError


class Form:
    """`prefix` keeps its preferences apart from those of other forms."""

    def __init__(self, context: AppContext, prefix: str, options: tuple[Option, ...]) -> None:
        self._context, self._prefix = context, f"{prefix}." if prefix else ""
        self.options = options
        if context.is_page:
            self.options = tuple(option.without_local_choices() for option in options)
        self._typed: dict[str, Any] = {}
        """The values of options that were typed whole, and so are not made from their parts."""

    @property
    def chosen(self) -> Chosen:
        return {o.name: self.value(o) for whole in self.options for o in (whole, *whole.parts)}

    def value(self, option: Option) -> Any:
        if option.name in self._typed:
            return self._typed[option.name]
        if option.join:
            return option.join(*map(self.value, option.parts))
        return self._context.preference(self._prefix + option.name, option.default, option.choices)

    def set(self, option: Option, value: object) -> None:
        if option.parts:
            self._typed[option.name] = value
        else:
            self._context.set_preference(self._prefix + option.name, value)

    def placeholder(self, option: Option) -> str:
        with contextlib.suppress(InputError):
            placeholder = option.placeholder
            return str(placeholder(self.chosen) if callable(placeholder) else placeholder)
        return ""

    def applies(self, option: Option) -> bool:
        allowed = ((name, v if isinstance(v, tuple) else (v,)) for name, v in option.when.items())
        return all(self.chosen[name] in values for name, values in allowed)

    def shown_parts(self, option: Option) -> list[Option]:
        """What the window and the page show for an option."""
        return list(filter(self.applies, option.parts or [option]))

    def rows(self) -> list[list[Option]]:
        rows: list[list[Option]] = []
        for option in sorted(filter(self.applies, self.options), key=lambda option: option.row):
            if not rows or option.row != rows[-1][0].row or (option.about and not option.parts):
                rows.append([])
            rows[-1].append(option)
        return rows
