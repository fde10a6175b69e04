"""Solving many small games from the empty board, with no Python between one and the next."""

from dataclasses import dataclass

import numpy as np

from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.solving.games import Games, solve_games, solve_misere_games
from wordconfig.kernels.widths import width_for
from wordconfig.solving.rules import check_rules
from wordconfig.solving.searches import NO_LIMIT, SearchBlock, WordArrays, new_table

MOST_LETTERS = 64


@dataclass(frozen=True)
class Results:
    outcomes: np.ndarray
    """Places in OUTCOMES."""
    win_in: np.ndarray
    """0 where there is none, or it was not asked for."""
    moves: np.ndarray
    nodes: np.ndarray


class BatchSolver:
    """For one thread, and games of up to `letters` letters. A game that takes over `budget` nodes is unknown."""

    def __init__(self, letters: int, rules: str, fastest: bool, control: np.ndarray, budget: int = NO_LIMIT) -> None:
        check_rules(rules)
        self.letters, self.rules, self.width = letters, rules, width_for(letters)
        self.control = control
        self.games = Block(Games)
        self.games["maker_breaker"], self.games["fastest"] = rules == "maker-breaker", fastest
        self.games["budget"] = budget
        self.buckets = 1 << (min(letters + 2, 19) if rules == "misere" else min(max(letters - 4, 8), 18))
        self.search = self._search(0)

    def _search(self, words: int) -> SearchBlock:
        attack = WordArrays.of([0] * words, self.letters, self.width)
        defence = WordArrays.of([], self.letters, self.width) if self.rules == "maker-breaker" else attack
        search = SearchBlock(self.letters, attack, defence, self.control, self.width)
        search.use_table(new_table(self.buckets, self.width))
        search["misere"], search["quiet"] = self.rules == "misere", True
        return search

    def solve(self, masks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The outcomes and `win_in` of games that are each a row of uint64 words."""
        count, words = masks.shape
        starts = np.arange(count + 1, dtype=np.int64) * words
        results = self.solve_ragged(masks, starts, np.full(count, self.letters, np.uint8))
        return results.outcomes, results.win_in

    def solve_ragged(self, masks: np.ndarray, starts: np.ndarray, sizes: np.ndarray) -> Results:
        """Game i has `sizes[i]` letters, and the words from `starts[i]` up to `starts[i + 1]`."""
        most = int(np.diff(starts).max(initial=0))
        if most > self.search.words[0].count:
            self.search = self._search(most)
        count = self.games["count"] = len(sizes)
        results = Results(*(np.zeros(count, kind) for kind in (np.int8, np.int8, np.uint8, np.int64)))
        self.games.put(masks=np.ascontiguousarray(masks, np.uint64), starts=starts, sizes=sizes, **vars(results))
        (solve_misere_games if self.rules == "misere" else solve_games)(self.search, self.games)
        return results
