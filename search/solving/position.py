"""A position as bit masks: what the solver is asked about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordconfig.board.game import Game, parse_moves, places, quoted
from wordconfig.board.rules import FIRST, SECOND, Rules
from wordconfig.errors import InputError


@dataclass(frozen=True, slots=True)
class Position:
    letters: int
    words: tuple[tuple[int, ...], tuple[int, ...]]
    """Those that end the game in each player's hand."""
    rules: Rules
    hands: tuple[int, int]
    turns: tuple[int, ...]
    """Who makes each move still to play. There are none once a word is held."""
    openings: int = 0
    """The letters that the next move is limited to, if it is."""
    winner: int | None = None
    """Who has won by a finished word."""

    @property
    def held(self) -> int:
        return (self.hands[FIRST] | self.hands[SECOND]).bit_count()

    @property
    def free(self) -> int:
        return (1 << self.letters) - 1 & ~(self.hands[FIRST] | self.hands[SECOND])

    @property
    def moves(self) -> list[int]:
        return places(self.openings or self.free) if self.turns else []

    @property
    def can_be_stolen(self) -> bool:
        """Any winning strategy of the waiting player would serve the mover, and sooner. So there is none."""
        untouched = self.hands == (0, 0) and not self.openings
        return untouched and self.rules.allow_stealing(self.turns) and {*self.words[FIRST]} == {*self.words[SECOND]}

    @property
    def contenders(self) -> frozenset[int]:
        """The players who might force a word that wins for them."""
        return frozenset(self.turns[:1]) if self.turns and self.can_be_stolen else self.rules.contenders

    def words_in_reach(self, player: int) -> tuple[int, ...]:
        """The words that a player could still finish in the turns that he has."""
        own, other, moves = self.hands[player], self.hands[1 - player], self.turns.count(player)
        return tuple([word for word in self.words[player] if not word & other and (word & ~own).bit_count() <= moves])

    def after(self, letter: int) -> "Position":
        mover = self.turns[0]
        hand = self.hands[mover] | 1 << letter
        hands = (hand, self.hands[SECOND]) if mover == FIRST else (self.hands[FIRST], hand)
        if any(word & hand == word for word in self.words[mover]):
            return Position(self.letters, self.words, self.rules, hands, (), 0, self.rules.finisher(mover))
        return Position(self.letters, self.words, self.rules, hands, self.turns[1:])

    def cut(self, turns: int) -> "Position":
        return self if turns >= len(self.turns) else replace(self, turns=self.turns[:turns])


def position_of(game: Game, rules: Rules, moves: str | Sequence[str] = ()) -> Position:
    setup, words, turns = rules.setup, rules.words(game), rules.turns(len(game.letters))
    hands = (game.mask(setup.first_holds), game.mask(setup.second_holds)) if setup else (0, 0)
    position = Position(len(game.letters), words, rules, hands, turns)
    holders = [player for player in (FIRST, SECOND) if any(not word & ~hands[player] for word in words[player])]
    if len(holders) == 2:
        raise InputError("both players hold a winning set before the first move")
    if holders:
        position = replace(position, turns=(), winner=rules.finisher(holders[0]))
    elif setup and setup.openings and turns:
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
