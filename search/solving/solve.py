"""Who wins a game, how soon, and with which moves."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from wordconfig.board.game import parse_moves
from wordconfig.formats.source import GameLike, load_side
from wordconfig.running import Watch
from wordconfig.solving.engine import Engine
from wordconfig.solving.judge import Judge, Verdict
from wordconfig.solving.memory import memory_in_bytes
from wordconfig.solving.position import position_of
from wordconfig.solving.rules import PLAYERS, Outcome
from wordconfig.storage import OPTIONAL, PRIVATE, FilePath, carrying, check_writable

WinIn = int | Literal["unknown"] | None


@dataclass(frozen=True)
class MoveResult:
    outcome: Outcome
    win_in: WinIn = None


@dataclass(frozen=True)
class Solution:
    outcome: Outcome
    move: str | None
    """A best move for the player to move. None if the game is over or undecided."""
    win_in: WinIn = None
    """With `fastest`: how many letters the winner ends with. None for a draw or a win for Breaker."""
    moves: Mapping[str, MoveResult] | None = field(default=None, metadata=OPTIONAL)
    black_wins: bool | Literal["unknown"] | None = field(default=None, metadata=OPTIONAL)
    """For a .pg game."""
    certificate: str | None = field(default=None, metadata=OPTIONAL)
    """The file that the proof went to, or "unknown" if it was not complete within the limits."""
    nodes: int = field(default=0, compare=False)
    to_move: Outcome | None = field(default=None, metadata=PRIVATE)

    @property
    def undecided(self) -> bool:
        if self.moves and any("unknown" in (move.outcome, move.win_in) for move in self.moves.values()):
            return True
        return "unknown" in (self.outcome, self.win_in, self.certificate)


def solve(
    game: GameLike,
    *,
    moves: str | Sequence[str] = (),
    rules: str = "strong",
    dual: bool = False,
    fastest: bool = False,
    each_move: bool = False,
    certificate: FilePath | None = None,
    memory: int | str | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> Solution:
    """Solve a game from the position after `moves`. Whatever is not decided within `time_limit` is "unknown"."""
    board = load_side(game, dual)
    position = position_of(board, rules, moves)
    if certificate is not None:
        check_writable(certificate)
    watch = Watch("Solving", jobs, time_limit)
    engine = Engine(board, position, watch, memory_in_bytes(memory))
    judge = Judge(engine, fastest)

    def result(verdict: Verdict) -> MoveResult:
        pending = fastest and verdict.win_in is None and (verdict.winner is not None or verdict.outcome == "unknown")
        return MoveResult(verdict.outcome, "unknown" if pending else verdict.win_in)

    def work() -> Solution:
        verdict = judge.verdict(position)
        each = judge.each_move(position, verdict) if each_move else None
        known = verdict.outcome != "unknown"
        solution = Solution(
            verdict.outcome,
            None if verdict.move is None else board.letters[verdict.move],
            result(verdict).win_in,
            None if each is None else {board.letters[move]: result(after) for move, after in each.items()},
            None if not board.setup else verdict.outcome == "first" if known else "unknown",
            None,
            engine.nodes,
            PLAYERS[position.turns[0]] if position.turns else None,
        )
        if certificate is None:
            return solution
        from wordconfig.solving.certificate import write_certificate

        with carrying(solution):
            played = parse_moves(board, moves)
            written = known and write_certificate(certificate, engine, rules, played, verdict.outcome)
        return replace(solution, certificate=os.fspath(certificate) if written else "unknown")

    return watch.call(work)
