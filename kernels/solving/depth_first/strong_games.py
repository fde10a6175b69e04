"""Many games by the strong search. The plain search has a module of its own, so that a census compiles only one."""

from wordconfig.kernels.runtime.bits import empty
from wordconfig.kernels.runtime.jit import entry
from wordconfig.kernels.runtime.threads import stopped
from wordconfig.kernels.solving.depth_first.games import Games, load, record, set_next_question, take_answer
from wordconfig.kernels.solving.depth_first.search import Search
from wordconfig.kernels.solving.depth_first.strong import wins
from wordconfig.kernels.solving.schedule import mover_at, moves_of
from wordconfig.kernels.widths import UNBOUNDED


@entry
def solve_games(s: Search, games: Games) -> None:
    schedule, none = games.plan.schedule, empty(s.board.letters)
    for game in range(games.count):
        load(s, games, game)
        while set_next_question(s, games):
            horizon = games.horizon
            left = UNBOUNDED if horizon == games.plan.turns else moves_of(schedule, games.asking, 0, horizon)
            take_answer(s, games, game, wins(s, none, none, left, mover_at(schedule, 0) == games.asking, 1)[0])
        record(s, games, game)
        if stopped(s.clock.control):
            return
