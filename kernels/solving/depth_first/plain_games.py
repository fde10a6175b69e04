"""Many games by the plain search."""

from wordconfig.kernels.runtime.bits import empty
from wordconfig.kernels.runtime.jit import entry
from wordconfig.kernels.runtime.threads import stopped
from wordconfig.kernels.solving.depth_first.games import Games, load, record, set_next_question, take_answer
from wordconfig.kernels.solving.depth_first.plain import prevails
from wordconfig.kernels.solving.depth_first.search import Search


@entry
def solve_games_plainly(s: Search, games: Games) -> None:
    none = empty(s.board.letters)
    for game in range(games.count):
        load(s, games, game)
        while set_next_question(s, games):
            horizon = games.horizon
            take_answer(s, games, game, prevails(s, none, none, horizon, 1))
        record(s, games, game)
        if stopped(s.clock.control):
            return
