"""Which types are wanted: a class, and the filters on it."""

from dataclasses import dataclass, fields
from math import factorial
from numbers import Integral
from typing import Any

from wordconfig.board.misgraph import parse_misgraph
from wordconfig.errors import InputError

MAX_SIZE = 64
MAX_ORDER = 10**15


@dataclass(frozen=True)
class Selection:
    n: int
    r: int
    """Letters in a word."""
    words: int
    connected: bool = False
    self_dual: bool = False
    triangle_free: bool = False
    min_automorphisms: int = 1
    misgraph: str | None = None

    @property
    def degree(self) -> int:
        """Words through a letter."""
        return self.words * self.r // self.n

    @property
    def missed(self) -> int:
        """The letters that a letter shares no word with."""
        return self.n - 1 - self.degree * (self.r - 1)

    @property
    def filters(self) -> dict[str, Any]:
        """The filters in force."""
        chosen = [field for field in fields(self)[3:] if getattr(self, field.name) != field.default]
        return {field.name: getattr(self, field.name) for field in chosen}

    @property
    def possible(self) -> bool:
        """False if counting alone shows that there is no such type."""
        if self.words * self.r % self.n or self.missed < 0 or self.words < 1 + self.r * (self.degree - 1):
            return False
        if (self.r == 1 and self.degree > 1) or (self.self_dual and self.words != self.n):
            return False
        if self.degree == 1 and factorial(self.words) * factorial(self.r) ** self.words < self.min_automorphisms:
            return False  # the words are disjoint, and that is the order of their group
        return self.misgraph is None or all(mask.bit_count() == self.missed for mask in self.misgraph_masks())

    def misgraph_masks(self) -> list[int]:
        """Each letter's neighbours in the wanted misgraph."""
        masks = [0] * self.n
        for a, b in parse_misgraph(self.misgraph or "empty", self.n):
            masks[a] |= 1 << b
            masks[b] |= 1 << a
        return masks


def whole_number(name: str, value: object, most: int) -> int:
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < 1:
        raise InputError(f"{name} must be a positive whole number, not {value!r}")
    if int(value) > most:
        raise InputError(f"{name} is {value}, past the limit of {most:,} for enumeration")
    return int(value)


def selection_of(
    n: int,
    r: int,
    words: int | None,
    connected: bool,
    self_dual: bool,
    triangle_free: bool,
    min_automorphisms: int,
    misgraph: str | None,
) -> Selection:
    """Check a caller's arguments."""
    n, r = whole_number("n", n, MAX_SIZE), whole_number("r", r, MAX_SIZE)
    words = n if words is None else whole_number("the number of words", words, MAX_SIZE)
    order = whole_number("the least number of automorphisms", min_automorphisms, MAX_ORDER)
    if misgraph is not None:
        misgraph = str(misgraph)
        parse_misgraph(misgraph, n)
    return Selection(n, r, words, bool(connected), bool(self_dual), bool(triangle_free), order, misgraph)
