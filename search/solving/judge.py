"""From answers of yes or no to outcomes, the fastest win and the value of each move, by the kernels' plan."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from wordconfig.board.rules import PLAYERS, Outcome
from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.solving.plan import NOBODY, Plan, begin_plan, plan_horizon, planned_moves, tell_plan
from wordconfig.solving.engine import Engine
from wordconfig.solving.layout import Answer, Question, lay_schedule
from wordconfig.solving.position import Position


@dataclass
class Verdict:
    """Filled in as the search goes, so that a time limit keeps what is known by then."""

    outcome: Outcome = "unknown"
    winner: int | None = None
    """Who can force a word that wins for him. Breaker and Avoider never do."""
    move: int | None = None
    win_in: int | None = None


def as_bits(players: frozenset[int]) -> int:
    return sum(1 << player for player in players)


class Judge:
    def __init__(self, engine: Engine, fastest: bool) -> None:
        root = engine.layout.root
        self.engine, self.fastest = engine, fastest
        self.plan = Block(Plan, holder_wins=root.rules.holder_wins, fastest=fastest, shortest=1)
        lay_schedule(self.plan.part("schedule"), root.held, root.turns)

    def verdict(self, position: Position, contenders: frozenset[int] | None = None) -> Verdict:
        """`contenders` are the players who might win, if more is known of that than the position shows."""
        verdict, winner = Verdict(), position.winner
        if winner is not None:
            return Verdict(PLAYERS[winner], winner, None, position.hands[winner].bit_count() if self.fastest else None)
        with suppress(TimeoutError):
            self._carry_out(verdict, position, position.contenders if contenders is None else contenders)
        return verdict

    def each_move(self, position: Position, known: Verdict) -> dict[int, Verdict]:
        """No move does better than the position's outcome, and where a strategy can be stolen none loses a draw."""
        if not position.turns:
            return {}
        mover, contenders = position.turns[0], position.rules.contenders
        if known.outcome != "unknown" and known.winner != mover:
            contenders -= {mover, 1 - mover} if position.can_be_stolen else {mover}
        verdicts: dict[int, Verdict] = {}
        for move in position.moves:
            twins = self.engine.layout.orbit(position, move) & verdicts.keys()
            verdicts[move] = verdicts[min(twins)] if twins else self.verdict(position.after(move), contenders)
        return verdicts

    def _carry_out(self, verdict: Verdict, position: Position, contenders: frozenset[int]) -> None:
        """The players' questions take rounds in turn, since either may be much the easier."""
        plan, move = self.plan, next(iter(position.moves), None)
        plan.put(start=position.held, turns=len(position.turns))
        begin_plan(plan, as_bits(contenders))
        begun: dict[tuple[int, int], Iterator[Answer | None]] = {}
        while asked := [(player, horizon) for player in (0, 1) if (horizon := plan_horizon(plan, player))]:
            for player, horizon in asked:
                if (player, horizon) not in begun:
                    begun[player, horizon] = self.engine.rounds(Question(position.cut(horizon), player))
                if answer := next(begun[player, horizon]):
                    tell_plan(plan, player, horizon, answer.won)
                    move = move if answer.move is None else answer.move  # the last that went the mover's way
                    if plan.get("winner") != NOBODY:
                        verdict.outcome, verdict.winner, verdict.move = PLAYERS[player], player, move
                    break
        if verdict.winner is None:
            verdict.outcome, verdict.move = position.rules.full_board, move
        elif self.fastest:
            verdict.win_in = position.hands[verdict.winner].bit_count() + planned_moves(plan)
