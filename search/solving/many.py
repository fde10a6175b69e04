"""Solving a stream of games in order, at a speed that does not depend on Python when they are small."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, chain

import numpy as np

from wordconfig.board.game import Game
from wordconfig.errors import InputError
from wordconfig.formats.source import GameLike, load_side
from wordconfig.running import Watch, report
from wordconfig.solving.batch import MOST_LETTERS, BatchSolver
from wordconfig.solving.memory import memory_in_bytes
from wordconfig.solving.rules import OUTCOMES, check_rules
from wordconfig.solving.searches import width_for
from wordconfig.solving.solve import Solution, solve

LABEL = "Solving games"
LARGEST_CHUNK = 256
MOST_WORDS = 256
BUDGET = 1 << 17
"""The nodes that a game gets in a chunk. One that needs more is solved on its own, with every method."""


def solve_many(
    games: Iterable[GameLike],
    *,
    moves: str | Sequence[str] = (),
    rules: str = "strong",
    dual: bool = False,
    fastest: bool = False,
    each_move: bool = False,
    memory: int | str | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> Iterator[Solution]:
    """`solve` for each game, read as it is needed. The time limit is for each."""
    check_rules(rules)
    memory_in_bytes(memory)
    Watch(LABEL, jobs, time_limit)  # refuses bad options before any game is read
    boards = (load_side(game, dual) for game in games)
    small, done = _SmallGames(rules, fastest), 0
    for chunk in _chunks(boards):
        quick: dict[int, Solution] = {}
        if done and not moves and not each_move and rules != "misere":
            quick = small.solve(chunk)
        for place, game in enumerate(chunk):
            yield quick.get(place) or solve(
                game,
                moves=moves,
                rules=rules,
                fastest=fastest,
                each_move=each_move,
                memory=memory,
                jobs=jobs,
                time_limit=time_limit,
            )
        done += len(chunk)
        report(LABEL, done)


def _chunks(games: Iterator[Game]) -> Iterator[list[Game]]:
    """Chunks start at one game, so that the first answers come at once. Games before a bad one are not lost."""
    chunk: list[Game] = []
    try:
        for count, game in enumerate(games):
            chunk.append(game)
            if len(chunk) > min(count // 16, LARGEST_CHUNK):
                yield chunk
                chunk = []
    except InputError:
        yield chunk
        raise
    yield chunk


class _SmallGames:
    def __init__(self, rules: str, fastest: bool) -> None:
        self.watch = Watch(LABEL)
        self.solver = cache(lambda letters: BatchSolver(letters, rules, fastest, self.watch.control, BUDGET))

    def solve(self, chunk: list[Game]) -> dict[int, Solution]:
        """The solutions that come quickly, by their places in the chunk."""
        small = {
            place: game
            for place, game in enumerate(chunk)
            if not game.setup and len(game.letters) <= MOST_LETTERS and 0 < len(game.words) <= MOST_WORDS
        }
        if not small:
            return {}
        sizes = np.array([len(game.letters) for game in small.values()], np.uint8)
        masks = np.fromiter(chain.from_iterable(game.masks for game in small.values()), np.uint64)
        starts = np.fromiter(accumulate((len(game.words) for game in small.values()), initial=0), np.int64)
        results = self.watch.call(self.solver(width_for(sizes.max())).solve_ragged, masks, starts, sizes)
        rows = zip(small.items(), *(column.tolist() for column in vars(results).values()), strict=True)
        return {
            place: Solution(OUTCOMES[outcome], game.letters[move], win_in or None, nodes=nodes, to_move="first")
            for (place, game), outcome, win_in, move, nodes in rows
            if outcome
        }
