"""From answers of yes or no to outcomes, the fastest win and the value of each move."""

from contextlib import suppress
from dataclasses import dataclass

from wordconfig.solving.engine import Engine
from wordconfig.solving.position import Position
from wordconfig.solving.rules import FIRST, PLAYERS, SECOND, Outcome


@dataclass
class Verdict:
    """Filled in as the search goes, so that a time limit keeps what is known by then."""

    outcome: Outcome = "unknown"
    winner: int | None = None
    """Who can force a word. Breaker never does."""
    move: int | None = None
    win_in: int | None = None


class Judge:
    def __init__(self, engine: Engine, fastest: bool) -> None:
        self.engine, self.fastest = engine, fastest

    def verdict(self, position: Position, contenders: set[int] | None = None) -> Verdict:
        """`contenders` are the players who might win, if that is known to be not both."""
        verdict = Verdict()
        with suppress(TimeoutError):
            if contenders is None:
                contenders = {position.turns[0]} if position.turns and position.can_be_stolen else _contenders(position)
            self._decide(verdict, position, contenders)
            if self.fastest and verdict.winner is not None:
                self._hurry(verdict, position, verdict.winner)
        return verdict

    def each_move(self, position: Position, known: Verdict) -> dict[int, Verdict]:
        """No move does better than the position's outcome, and where a strategy can be stolen none loses a draw."""
        if not position.turns:
            return {}
        mover, contenders = position.turns[0], _contenders(position)
        if known.outcome != "unknown" and known.winner != mover:
            contenders -= {mover, 1 - mover} if position.can_be_stolen else {mover}
        verdicts: dict[int, Verdict] = {}
        for move in position.moves:
            twins = self.engine.orbit(position, move) & verdicts.keys()
            verdicts[move] = verdicts[min(twins)] if twins else self.verdict(position.after(move), contenders)
        return verdicts

    def _decide(self, verdict: Verdict, position: Position, contenders: set[int]) -> None:
        """The players' questions take rounds in turn, since either may be much the easier."""
        questions = {player: self.engine.rounds(position, player) for player in sorted(contenders)}
        move = next(iter(position.moves), None)
        while questions and verdict.winner is None:
            for player, question in list(questions.items()):
                if answer := next(question):
                    del questions[player]
                    move = move if answer.move is None else answer.move
                    if answer.won:
                        verdict.winner = player
                        break
        undecided: Outcome = "draw" if position.words[SECOND] else "second"
        verdict.outcome, verdict.move = undecided if verdict.winner is None else PLAYERS[verdict.winner], move

    def _hurry(self, verdict: Verdict, position: Position, winner: int) -> None:
        """Deepen until the win appears. The best move is the one that wins then, or the last one that held."""
        finisher = winner ^ position.misere
        ends = [turn + 1 for turn, player in enumerate(position.turns) if player == finisher]
        for turns in ends or [0]:
            answer = self.engine.ask(position.cut(turns), winner)
            verdict.move = verdict.move if answer.move is None else answer.move
            if answer.won:
                verdict.win_in = position.hands[winner].bit_count() + position.turns[:turns].count(winner)
                return


def _contenders(position: Position) -> set[int]:
    return {FIRST, SECOND} if position.words[SECOND] else {FIRST}
