"""What `review` and `strategy` ask about the positions of one game, with one table and one time limit."""

from collections.abc import Sequence

from wordconfig.board.game import Word
from wordconfig.board.rules import rules_of
from wordconfig.errors import InputError
from wordconfig.formats.source import GameLike, load_side
from wordconfig.kernels.status import STOP
from wordconfig.running import Watch
from wordconfig.solving.engine import Engine
from wordconfig.solving.judge import Judge, Verdict
from wordconfig.solving.memory import memory_in_bytes
from wordconfig.solving.position import position_of


class Analyst:
    """Like its engine, it answers inside `watch.call`."""

    def __init__(self, game: GameLike, dual: bool, watch: Watch) -> None:
        self.game = load_side(game, dual)
        if self.game.setup:
            raise InputError("this is for strong rules from the empty board, and a .pg game has its own setup")
        self.watch, self.rules = watch, rules_of(self.game, "strong")
        self.engine = Engine(position_of(self.game, self.rules), watch, memory_in_bytes(None))

    def verdict(self, moves: Sequence[str], fastest: bool = False) -> Verdict:
        return Judge(self.engine, fastest).verdict(position_of(self.game, self.rules, moves))

    def each_move(self, moves: Sequence[str], fastest: bool = False) -> dict[str, Verdict]:
        """Raises TimeoutError if the search is stopped."""
        position = position_of(self.game, self.rules, moves)
        verdicts = Judge(self.engine, fastest).each_move(position, self.verdict(moves))
        if self.watch.control[STOP]:
            raise TimeoutError
        return {self.game.letters[move]: verdict for move, verdict in verdicts.items()}

    def lacking(self, moves: Sequence[str], count: int) -> dict[Word, int]:
        """The words that the last mover can still complete and lacks `count` letters of, each with those letters."""
        mine, theirs = self.game.mask(moves[::-2]), self.game.mask(moves[-2::-2])
        words = zip(self.game.words, self.game.masks, strict=True)
        return {word: mask & ~mine for word, mask in words if not mask & theirs and (mask & ~mine).bit_count() == count}

    def threats(self, moves: Sequence[str]) -> tuple[Word, ...]:
        """The words that the last mover would complete with one more letter."""
        return tuple(self.lacking(moves, 1))

    def blocks(self, moves: Sequence[str]) -> Word:
        """The letters that those words lack."""
        return self.game.letters_in(sum(set(self.lacking(moves, 1).values())))

    def completed(self, moves: Sequence[str]) -> Word | None:
        """A word that the last mover holds."""
        return next(iter(self.lacking(moves, 0)), None)
