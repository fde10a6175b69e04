"""A position as bit masks: what the solver is asked about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from wordconfig.board.game import Game, parse_moves, places, quoted, usual_setup
from wordconfig.errors import InputError
from wordconfig.solving.rules import FIRST, PLAYERS, SECOND, check_rules

MAX_LETTERS = 128
MAX_WORDS = 4096


@dataclass(frozen=True, slots=True)
class Position:
    letters: int
    words: tuple[tuple[int, ...], tuple[int, ...]]
    """Those that end the game in each player's hand. Breaker has none."""
    misere: bool
    hands: tuple[int, int]
    turns: tuple[int, ...]
    """Who makes each move still to play. There are none once a word is held."""
    openings: int = 0
    """The letters that the next move is limited to, if it is."""
    winner: int | None = None

    @property
    def free(self) -> int:
        return (1 << self.letters) - 1 & ~(self.hands[FIRST] | self.hands[SECOND])

    @property
    def moves(self) -> list[int]:
        return places(self.openings or self.free) if self.turns else []

    @property
    def alternates(self) -> bool:
        return all(one != other for one, other in pairwise(self.turns))

    @property
    def can_be_stolen(self) -> bool:
        """Any winning strategy of the waiting player would serve the mover, and sooner. So there is none."""
        untouched = self.hands == (0, 0) and not self.openings
        return untouched and not self.misere and self.alternates and {*self.words[FIRST]} == {*self.words[SECOND]}

    def after(self, letter: int) -> "Position":
        mover = self.turns[0]
        hand = self.hands[mover] | 1 << letter
        hands = (hand, self.hands[SECOND]) if mover == FIRST else (self.hands[FIRST], hand)
        if any(word & hand == word for word in self.words[mover]):
            return Position(self.letters, self.words, self.misere, hands, (), 0, mover ^ self.misere)
        return Position(self.letters, self.words, self.misere, hands, self.turns[1:])

    def cut(self, turns: int) -> "Position":
        return replace(self, turns=self.turns[:turns])


def check_solvable(game: Game) -> None:
    if len(game.letters) > MAX_LETTERS:
        raise InputError(f"the game has {len(game.letters)} letters, and the limit for solving is {MAX_LETTERS}")
    if (words := max(len(game.words), len(game.setup.second_words) if game.setup else 0)) > MAX_WORDS:
        raise InputError(f"the game has {words:,} words, and the limit for solving is {MAX_WORDS:,}")


def position_of(game: Game, rules: str, moves: str | Sequence[str] = ()) -> Position:
    check_rules(rules)
    check_solvable(game)
    if game.setup and rules == "misere":
        raise InputError("a .pg game states its own winning sets, so it cannot be played under misere rules")
    setup = game.setup or usual_setup(game)
    words = game.masks, () if rules == "maker-breaker" else tuple(map(game.mask, setup.second_words))
    hands = game.mask(setup.first_holds), game.mask(setup.second_holds)
    turns = tuple(map(PLAYERS.index, setup.turns))
    position = Position(len(game.letters), words, rules == "misere", hands, turns)
    holders = [player for player in (FIRST, SECOND) if any(not word & ~hands[player] for word in words[player])]
    if len(holders) == 2:
        raise InputError("both players hold a winning set before the first move")
    if holders:
        position = replace(position, turns=(), winner=holders[0])
    elif setup.openings and turns:
        openings = game.mask(setup.openings) & position.free
        if not openings:
            raise InputError("none of the allowed first moves is free")
        position = replace(position, openings=0 if openings == position.free else openings)
    for letter in parse_moves(game, moves):
        if not position.turns:
            raise InputError(f"the game has ended before the move {quoted(letter)}")
        if game.index[letter] not in position.moves:
            fault = "is not an allowed first move" if position.free >> game.index[letter] & 1 else "is already held"
            raise InputError(f"the letter {quoted(letter)} {fault}")
        position = position.after(game.index[letter])
    return position
