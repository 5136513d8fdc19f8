"""2-SAT: choosing bits, where some pairs of values are forbidden.

A choice is `2 * bit + value`, and a set of choices is an integer with those bits set.
"""


class TwoSat:
    def __init__(self, count: int) -> None:
        self._count = count
        self._implies = [0] * (2 * count)
        self._zeros = (4**count - 1) // 3  # Every bit's choice of 0.

    def forbid(self, one: int, its_value: int, other: int, other_value: int) -> None:
        first, second = 2 * one + its_value, 2 * other + other_value
        self._implies[first] |= 1 << (second ^ 1)
        self._implies[second] |= 1 << (first ^ 1)

    def solve(self) -> list[int] | int:
        """Each bit's value, or else a bit that can have neither.

        A choice whose consequences don't clash touches no other rule, so it never needs undoing.
        """
        chosen = 0
        for bit in range(self._count):
            if not chosen >> 2 * bit & 3:
                chosen = self._follow(2 * bit, chosen) or self._follow(2 * bit + 1, chosen)
                if not chosen:
                    return bit
        return [chosen >> 2 * bit + 1 & 1 for bit in range(self._count)]

    def has_another(self, values: list[int]) -> bool:
        return any(self._follow(2 * bit + 1 - value, 0) for bit, value in enumerate(values))

    def _follow(self, choice: int, chosen: int) -> int:
        """Add a choice and all that it implies, or give 0 if some bit then has both values."""
        new = 1 << choice
        while new:
            chosen |= new
            if chosen & chosen >> 1 & self._zeros:
                return 0
            latest = new.bit_length() - 1
            new = new ^ 1 << latest | self._implies[latest] & ~chosen
        return chosen
