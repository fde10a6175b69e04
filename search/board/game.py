"""A game: letters, and the words that win."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

Word = tuple[str, ...]
Player = Literal["first", "second"]


@dataclass(frozen=True)
class Setup:
    """What a `.pg` file adds to a game. Black is `first`, whoever starts, and wins with the game's own words."""

    turns: tuple[Player, ...]
    """Who makes each move still to play. Their number is the horizon."""
    second_words: tuple[Word, ...] = ()
    first_holds: tuple[str, ...] = ()
    second_holds: tuple[str, ...] = ()
    openings: tuple[str, ...] = ()
    """The letters allowed at the first turn; any, if empty."""


@dataclass(frozen=True)
class Game:
    """Any set of words over any letters. A letter's place in `letters` is its bit in the kernels."""

    letters: tuple[str, ...]
    words: tuple[Word, ...]
    name: str | None = field(default=None, compare=False)
    setup: Setup | None = None

    @cached_property
    def index(self) -> dict[str, int]:
        return {letter: place for place, letter in enumerate(self.letters)}

    @cached_property
    def masks(self) -> tuple[int, ...]:
        return tuple(map(self.mask, self.words))

    def mask(self, letters: Iterable[str]) -> int:
        index = self.index
        return sum([1 << index[letter] for letter in letters])

    def letters_in(self, mask: int) -> Word:
        return tuple(letter for place, letter in enumerate(self.letters) if mask >> place & 1)
