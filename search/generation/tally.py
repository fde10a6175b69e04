"""What some types add up to. Tallies can be added in any order, so pieces may finish in any order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

EXAMPLES = 3
DIGEST_MODULUS = 1 << 64
RESULT_CODES = 256
"""More than any `win_in`: a result is coded as `outcome * RESULT_CODES + win_in`, with 0 for what is not known."""


class Row(NamedTuple):
    """A type as its words' bit masks, with its coded result."""

    masks: tuple[int, ...]
    result: int


Example = tuple[int, int, Row]
"""Minus `win_in`, then the type's hash, so that the slowest wins sort first and ties fall the same way in any run."""


@dataclass
class Tally:
    count: int = 0
    digest: int = 0
    """The sum over types of a hash of the canonical form, times an odd number that stands for the result."""
    results: Counter[int] = field(default_factory=Counter)
    slowest: list[Example] = field(default_factory=list)
    rows: list[Row] | None = field(default_factory=list)
    """None once they are too many to keep."""
    seconds: float = 0.0
    """The CPU time that they took."""

    def add(self, other: "Tally", keep: int) -> None:
        self.count += other.count
        self.seconds += other.seconds
        self.digest = (self.digest + other.digest) % DIGEST_MODULUS
        self.results.update(other.results)
        self._consider(other.slowest)
        if self.rows is None or other.rows is None or self.count > keep:
            self.rows = None
        else:
            self.rows += other.rows

    def add_batch(
        self, masks: np.ndarray, hashes: np.ndarray, results: np.ndarray, timed: frozenset[int], keep: int
    ) -> None:
        """`timed` has the outcomes that come with a `win_in`."""

        def row(place: int) -> Row:
            return Row(tuple(masks[place].tolist()), int(results[place]))

        self.count += len(masks)
        self.digest = (self.digest + int(hashes @ (2 * results + 1).astype(np.uint64))) % DIGEST_MODULUS
        counts = np.bincount(results)
        codes = np.flatnonzero(counts).tolist()
        self.results.update({code: int(counts[code]) for code in codes})
        if wins := [code for code in codes if code // RESULT_CODES in timed]:
            longest = max(code % RESULT_CODES for code in wins)
            places = np.flatnonzero(np.isin(results, [code for code in wins if code % RESULT_CODES == longest]))
            places = places[np.argsort(hashes[places])[:EXAMPLES]]
            self._consider([(-longest, int(hashes[place]), row(place)) for place in places.tolist()])
        if self.rows is None or self.count > keep:
            self.rows = None
        else:
            self.rows += map(row, range(len(masks)))

    def _consider(self, examples: list[Example]) -> None:
        best = sorted(self.slowest + examples)[:EXAMPLES]
        self.slowest = [example for example in best if example[0] == best[0][0]]

    def to_record(self) -> dict[str, Any]:
        return vars(self) | {"results": sorted(self.results.items())}

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> "Tally":
        rows = None if record["rows"] is None else [Row(tuple(masks), result) for masks, result in record["rows"]]
        slowest = [(rank, hashed, Row(tuple(masks), result)) for rank, hashed, (masks, result) in record["slowest"]]
        results = Counter(dict(record["results"]))
        return cls(record["count"], record["digest"], results, slowest, rows, record["seconds"])
