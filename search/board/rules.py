"""The rules of a game as one value. Other code asks it questions, and never tests a name.

To add rules, add a row to `NAMED`. The checker keeps its own reading of them, on purpose.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from wordconfig.board.game import MAX_LETTERS, Game, Setup, quoted
from wordconfig.errors import InputError

Outcome = Literal["unknown", "first", "second", "draw"]
OUTCOMES: tuple[Outcome, ...] = ("unknown", "first", "second", "draw")
"""In the order of the kernels' codes."""
FIRST, SECOND = 0, 1
PLAYERS: tuple[Outcome, Outcome] = ("first", "second")
Bias = str | Sequence[int]


class _Usual(str):
    pass


USUAL = _Usual("strong")
"""The default for `rules`. It is "strong" in every way, except that it gives way to a game's own `usual_rules`."""


@dataclass(frozen=True)
class Rules:
    name: str
    aim: str
    """The rules in a sentence."""
    second_has_words: bool
    """A word in second's hand ends the game, as one in first's always does."""
    holder_wins: bool
    """Or else he loses. Where he wins, an extra letter never hurts."""
    full_board: Outcome
    """The outcome if the turns run out and nobody holds a word."""
    bias: tuple[int, int] = (1, 1)
    starter: int = FIRST
    setup: Setup | None = None
    """A game's own turns, starting letters and words for second."""

    def finisher(self, winner: int) -> int:
        """Whose word gives a player the win; and so also who wins by a player's word."""
        return winner if self.holder_wins else 1 - winner

    @property
    def contenders(self) -> frozenset[int]:
        """The players whom a word can give the win."""
        return frozenset({FIRST, SECOND} if self.second_has_words else {self.finisher(FIRST)})

    def words(self, game: Game) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Those that end the game in each player's hand."""
        if not self.second_has_words:
            return game.masks, ()
        return game.masks, tuple(map(game.mask, self.setup.second_words)) if self.setup else game.masks

    def turns(self, letters: int) -> tuple[int, ...]:
        """Who makes each move of a game with so many letters."""
        if self.setup:
            return tuple(map(PLAYERS.index, self.setup.turns))
        starter, other = self.starter, 1 - self.starter
        cycle = (starter,) * self.bias[starter] + (other,) * self.bias[other]
        return (cycle * (letters // len(cycle) + 1))[:letters]

    def allow_tempo(self, turns: Sequence[int]) -> bool:
        """Do threat sequences, pairings and potentials hold? Each needs every move to get exactly one reply."""
        return self.holder_wins and all(turns[turn] != turns[turn + 1] for turn in range(len(turns) - 1))

    def allow_stealing(self, turns: Sequence[int]) -> bool:
        """From the empty board, if both have the same words, would a win for the other player serve the starter?"""
        return self.second_has_words and self.allow_tempo(turns)


NAMED = {
    rules.name: rules
    for rules in (
        Rules("strong", "The first to hold every letter of a word wins.", True, True, "draw"),
        Rules(
            "maker-breaker",
            "The first player wins by holding every letter of a word, and the second by preventing that.",
            False,
            True,
            "second",
        ),
        Rules("misere", "The first to hold every letter of a word loses.", True, False, "draw"),
        Rules(
            "avoider-enforcer",
            "The first player loses by holding every letter of a word, and wins if the board fills without that.",
            False,
            False,
            "first",
        ),
    )
}


def rules_of(game: Game | None, name: str = USUAL, bias: Bias = "1:1", starts: str = "first") -> Rules:
    """The rules that some options ask for, on a game or on any game without a setup."""
    name = game.usual_rules if game and name is USUAL else name
    if name not in NAMED:
        raise InputError(f"there are no rules {quoted(name)}; the rules are {', '.join(NAMED)}")
    if starts not in PLAYERS:
        raise InputError(f"the player who starts must be first or second, not {quoted(starts)}")
    rules = replace(NAMED[name], bias=_bias(bias), starter=SECOND if starts == "second" else FIRST)
    if not (game and game.setup):
        return rules
    if not rules.holder_wins:
        raise InputError(f"a .pg game states its own winning sets, so it cannot be played under {name} rules")
    if rules != NAMED[name]:
        raise InputError("a .pg game states its own turns, so it takes no bias and no other starter")
    if not game.setup.second_words:
        rules = replace(NAMED["maker-breaker"], name=rules.name)
    return replace(rules, setup=game.setup)


def _bias(bias: Bias) -> tuple[int, int]:
    text = ":".join(map(str, bias)) if isinstance(bias, tuple | list) else str(bias)
    match = re.fullmatch(r"\s*([0-9]{1,3})\s*[:,]\s*([0-9]{1,3})\s*", text)
    if not match or not all(1 <= int(part) <= MAX_LETTERS for part in match.groups()):
        raise InputError(f"a bias is two numbers from 1 to {MAX_LETTERS}, such as 2:1, not {quoted(text)}")
    return int(match[1]), int(match[2])
