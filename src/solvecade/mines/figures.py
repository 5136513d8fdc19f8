"""The figures that players compare."""

from dataclasses import dataclass

from solvecade.mines.field import Field


@dataclass(frozen=True)
class Figures:
    """Of the `three_bv`, the player has `done` so much, and the start had `given` so much. Unless
    the game `has_all_clicks`, its wasted ones weren't kept."""

    three_bv: int
    done: int
    given: int
    clicks: int
    has_all_clicks: bool
    seconds: float

    @classmethod
    def of(cls, field: Field, clicks: int, has_all_clicks: bool, seconds: float) -> "Figures":
        assert field.board
        needed = field.board.fewest_clicks
        given, cleared = (
            sum(own.shown(cell).isdigit() for cell in needed)
            for own in (Field.on(field.board), field)
        )
        return cls(len(needed), cleared - given, given, clicks, has_all_clicks, seconds)

    @property
    def efficiency(self) -> float | None:
        """As a percentage."""
        return 100 * self.done / self.clicks if self.has_all_clicks and self.clicks else None

    @property
    def speed(self) -> float | None:
        """In 3BV a second."""
        return self.done / self.seconds if self.seconds else None

    def in_words(self) -> tuple[str, ...]:
        cleared = self.given + self.done
        return (
            f"Time {self.seconds:.3f} s",
            f"3BV {cleared:,}" + f" of {self.three_bv:,}" * (cleared < self.three_bv),
            "3BV/s -" if self.speed is None else f"3BV/s {self.speed:.2f}",
            f"Clicks {self.clicks:,}",
            *([] if self.efficiency is None else [f"Efficiency {self.efficiency:.0f}%"]),
        )
