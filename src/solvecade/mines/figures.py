"""The figures that players compare."""

from dataclasses import dataclass

from solvecade.mines.field import Field


@dataclass(frozen=True)
class Figures:
    """`three_bv` is the board's 3BV. The starting position had cleared `given` of it, and the
    player has cleared `done`. `has_all_clicks` is false if wasted clicks were not recorded."""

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
        """The 3BV cleared for each click, as a percentage."""
        return 100 * self.done / self.clicks if self.has_all_clicks and self.clicks else None

    @property
    def speed(self) -> float | None:
        """The 3BV cleared each second."""
        return self.done / self.seconds if self.seconds else None

    def in_words(self) -> tuple[str, ...]:
        cleared = self.given + self.done
        of_total = f" of {self.three_bv:,}" if cleared < self.three_bv else ""
        return (
            f"Time {self.seconds:.3f} s",
            f"3BV {cleared:,}{of_total}",
            "3BV/s -" if self.speed is None else f"3BV/s {self.speed:.2f}",
            f"Clicks {self.clicks:,}",
            *([] if self.efficiency is None else [f"Efficiency {self.efficiency:.0f}%"]),
        )
