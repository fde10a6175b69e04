"""What `review` and `strategy` ask about the positions of one game, with one table and one time limit."""

from collections.abc import Sequence

from wordconfig.board.game import Game, Word
from wordconfig.board.rules import Rules
from wordconfig.kernels.status import STOP
from wordconfig.running import Watch
from wordconfig.solving.engine import Engine
from wordconfig.solving.judge import Judge, Verdict
from wordconfig.solving.memory import memory_in_bytes
from wordconfig.solving.position import position_of


class Analyst:
    """Like its engine, it answers inside `watch.call`."""

    def __init__(self, game: Game, rules: Rules, watch: Watch) -> None:
        self.game, self.rules, self.watch = game, rules, watch
        self.start = position_of(game, rules)
        self.engine = Engine(self.start, watch, memory_in_bytes(None))
        words = (*(rules.setup.second_words if rules.setup else ()), *game.words)
        self.spellings = {game.mask(word): word for word in words}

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
        hands, mover = list(self.start.hands), self.start.turns[len(moves) - 1]
        for player, letter in zip(self.start.turns, moves, strict=False):
            hands[player] |= 1 << self.game.index[letter]
        gaps = ((word, word & ~hands[mover]) for word in self.start.words[mover] if not word & hands[1 - mover])
        return {self.spellings[word]: gap for word, gap in gaps if gap.bit_count() == count}

    def threats(self, moves: Sequence[str]) -> tuple[Word, ...]:
        """The words that the last mover would win with, given one more letter."""
        return tuple(self.lacking(moves, 1)) if self.rules.holder_wins else ()

    def blocks(self, moves: Sequence[str]) -> Word:
        """The letters that those words lack."""
        return self.game.letters_in(sum(set(self.lacking(moves, 1).values())))

    def completed(self, moves: Sequence[str]) -> Word | None:
        """A word that the last mover holds."""
        return next(iter(self.lacking(moves, 0)), None)
