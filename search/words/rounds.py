"""Finding the spellings in the commonest words, with either kernel."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from wordconfig.kernels.words.ranking import ANY, BEST, BOUND, COUNT, NO_BOUND, WORST
from wordconfig.running import Watch
from wordconfig.words.dictionary import AVOIDED
from wordconfig.words.vocabulary import Vocabulary, masks_in

Row = tuple[int, ...]
"""A spelling as its kernel writes it: a set of letters for each point, or for each word."""

EVERY_WORD = 2 * AVOIDED
BUDGET = 3_000_000
"""The nodes that each level gets in which to better a spelling, unless the best is to be proved."""


class Search(Protocol):
    size: int
    vocabulary: Vocabulary

    def prepare(self, rarest: int) -> tuple[Any, Callable[[], None]]:
        """One thread's block, and the call that searches with it among the words no rarer than `rarest`."""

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
        self.count = 0

    def find(self, count: bool, prove: bool) -> Findings:
        """Existence is settled first, among all the words. Then each level in turn looks for something better."""
        finished = self._round(COUNT if count else ANY, EVERY_WORD)
        if finished or count or len(self.best) < self.top:
            decided = finished or (bool(self.best) and not count)
            return Findings(self._rows(), decided, finished, self.count if finished else None)
        if self._bound() >> WORST >= AVOIDED:
            self._round(ANY, AVOIDED - 1)
        proved = True
        for level in [*self.search.vocabulary.levels(), EVERY_WORD]:
            proved &= self._round(BEST, level, NO_BOUND if prove else BUDGET // self.watch.jobs)
            if self._bound() >> WORST <= level:
                break
        return Findings(self._rows(), True, proved, None)

    def _rows(self) -> list[Row]:
        return [row for _, row in sorted(self.best.values())[: self.top]]

    def _bound(self) -> int:
        return sorted(self.best.values())[self.top - 1][0] if len(self.best) >= self.top else NO_BOUND

    def _round(self, goal: int, rarest: int, budget: int = NO_BOUND) -> bool:
        """Did the search reach its end?"""
        shared = np.zeros(2, np.int64)
        shared[BOUND] = self._bound()

        def work(_: int) -> Ranked:
            block, call = self.search.prepare(rarest)
            ranked = Ranked(block, self.search, goal, self.top, shared, self.watch)
            ranked.fields["budget"] = budget
            call()
            return ranked

        threads = self.watch.run(work)
        for ranked in threads:
            self.best |= {frozenset(self.search.words(row)): (cost, row) for row, cost in ranked.kept().items()}
        self.count = sum(int(ranked.fields["count"]) for ranked in threads)
        return not any(ranked.fields["halted"] for ranked in threads)
