"""Finding the spellings in the commonest words, with either kernel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import numpy as np

from wordconfig.kernels.words.ranking import ANY, BEST, BOUND, COUNT, NO_BOUND, WORST
from wordconfig.running import Watch
from wordconfig.words.dictionary import AVOIDED
from wordconfig.words.vocabulary import Vocabulary, masks_in

Row = tuple[int, ...]
"""A spelling as its kernel writes it: a set of letters for each point, or for each word."""

Prepared = tuple[Any, Callable[[], None]]
"""One thread's block, and the call that searches with it."""

EVERY_WORD = 2 * AVOIDED
BUDGET = 3_000_000
"""The nodes that each level gets in which to better a spelling, unless the best is to be proved."""
FIRST_TRY = 20_000_000
"""The nodes that backtracking gets before annealing has a turn."""
NODES_A_MOVE = 6
"""About how many nodes take as long as a move of annealing."""


class Search(Protocol):
    size: int
    vocabulary: Vocabulary

    def prepare(self, rarest: int) -> Prepared:
        """To backtrack among the words that are no rarer than `rarest`."""

    def prepare_annealing(self, rarest: int, seed: int) -> Prepared:
        """To anneal among them."""

    def words(self, row: Row) -> Row:
        """The words of a spelling, as sets of letters."""


@dataclass(frozen=True)
class Findings:
    rows: list[Row]
    """The best first."""
    decided: bool
    proved_best: bool
    count: int | None


class Ranked:
    """Sets up the `ranking` inside a block, and owns the memory that it points at."""

    def __init__(self, block: Any, search: Search, goal: int, top: int, shared: np.ndarray, watch: Watch) -> None:
        self.size, self.fields = search.size, block["ranking"]
        self.arrays = {
            "costs": np.zeros(top, np.int64),
            "rows": search.vocabulary.blank(top * search.size),
            "shared": shared,
            "control": watch.control,
        }
        settings = {"goal": goal, "top": top, "size": search.size, "bound": shared[BOUND], "budget": NO_BOUND}
        for name, value in (settings | {name: array.ctypes.data for name, array in self.arrays.items()}).items():
            self.fields[name] = value

    def kept(self) -> dict[Row, int]:
        rows, costs = self.arrays["rows"], self.arrays["costs"][: self.fields["kept"]].tolist()
        return {masks_in(rows[place * self.size : (place + 1) * self.size]): cost for place, cost in enumerate(costs)}


class Rounds:
    """The `top` best spellings: those whose rarest word is commonest, and then whose levels add up to least."""

    def __init__(self, search: Search, top: int, watch: Watch) -> None:
        self.search, self.top, self.watch = search, top, watch
        self.best: dict[frozenset[int], tuple[int, Row]] = {}
        self.count = self.seeds = 0

    def find(self, count: bool, prove: bool) -> Findings:
        """Existence is settled first, among all the words. Then each level in turn looks for something better."""
        finished = self._backtrack(COUNT, EVERY_WORD) if count else self._find_any(EVERY_WORD)
        if finished or count or not self._has_top(EVERY_WORD):
            decided = finished or (bool(self.best) and not count)
            is_counted = finished and (count or self.count < self.top)  # else it would depend on the threads
            return Findings(self._rows(), decided, finished, self.count if is_counted else None)
        levels = self.search.vocabulary.levels()
        if not self._has_top(AVOIDED - 1):
            self._find_any(AVOIDED - 1)
        for level in reversed(levels) if self.seeds else ():  # where annealing was needed, it works its way down
            if not self._anneal(level, FIRST_TRY):
                break
        for level in [*levels, EVERY_WORD]:
            proved = self._backtrack(BEST, level, NO_BOUND if prove else BUDGET)
            if self._has_top(level):
                break
        return Findings(self._rows(), True, proved, None)

    def _find_any(self, rarest: int) -> bool:
        """Backtrack and anneal in turns of growing length. True if backtracking reached its end."""
        budget = NO_BOUND if self.search.vocabulary.required else FIRST_TRY  # annealing knows no required words
        while not (finished := self._backtrack(ANY, rarest, budget)):
            if self.watch.expired or self._anneal(rarest, budget):
                break
            budget *= 4
        return finished

    def _anneal(self, rarest: int, budget: int) -> bool:
        """Until the `top` spellings are no rarer than `rarest`, or a turn finds nothing new."""

        def prepare() -> Prepared:
            self.seeds += 1
            return self.search.prepare_annealing(rarest, self.seeds)

        known = -1
        while not self._has_top(rarest) and len(self.best) > known:
            known = len(self.best)
            self._run(prepare, ANY, 1, budget // NODES_A_MOVE)
        return self._has_top(rarest)

    def _backtrack(self, goal: int, rarest: int, budget: int = NO_BOUND) -> bool:
        """Did the search reach its end?"""
        threads = self._run(partial(self.search.prepare, rarest), goal, self.top, budget)
        self.count = sum(int(ranked.fields["count"]) for ranked in threads)
        return not any(ranked.fields["halted"] for ranked in threads)

    def _run(self, prepare: Callable[[], Prepared], goal: int, top: int, budget: int) -> list[Ranked]:
        shared = np.zeros(2, np.int64)
        shared[BOUND] = self._bound() if goal == BEST else NO_BOUND
        blocks, calls = zip(*(prepare() for _ in range(self.watch.jobs)), strict=True)
        threads = [Ranked(block, self.search, goal, top, shared, self.watch) for block in blocks]
        for ranked in threads:
            ranked.fields["budget"] = budget // self.watch.jobs
        self.watch.run(lambda job: calls[job]())
        for ranked in threads:
            self.best |= {frozenset(self.search.words(row)): (cost, row) for row, cost in ranked.kept().items()}
        return threads

    def _has_top(self, rarest: int) -> bool:
        return self._bound() >> WORST <= rarest

    def _rows(self) -> list[Row]:
        return [row for _, row in sorted(self.best.values())[: self.top]]

    def _bound(self) -> int:
        return sorted(self.best.values())[self.top - 1][0] if len(self.best) >= self.top else NO_BOUND
