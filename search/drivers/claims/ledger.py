"""Claims, and how a computation becomes a verdict."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from wordconfig import InputError
from wordconfig.drivers.claims.evidence import Evidence

Holds = bool | Mapping[str, bool] | None
"""Whether a statement holds; or that for each way of reading it; or None if the computation could not tell."""
Answer = tuple[Holds, Any]
"""With the value or counterexample."""
Check = Callable[[Evidence], Answer]


@dataclass(frozen=True)
class Finding:
    id: str
    claim: str
    verdict: str
    """`true`, `false`, `ambiguous` or `unknown`; `computed` for a question, `not checkable` without a figure."""
    value: Any


def verdict(holds: Holds) -> str:
    if holds is None:
        return "unknown"
    readings = set(holds.values()) if isinstance(holds, Mapping) else {holds}
    return "ambiguous" if len(readings) > 1 else "true" if all(readings) else "false"


class Ledger:
    """Claims in order. Each is a decorated function whose docstring states it."""

    def __init__(self) -> None:
        self.claims: dict[str, Callable[[Evidence], Finding]] = {}

    def claim(self, id: str) -> Callable[[Check], Check]:
        """A statement. One that needs an impossible move is false."""

        def enter(check: Check) -> Check:
            def judge(evidence: Evidence) -> Finding:
                try:
                    holds, value = check(evidence)
                except InputError as error:
                    holds, value = False, str(error)
                if isinstance(holds, Mapping):
                    value = {"readings": holds, **value}
                return Finding(id, str(check.__doc__), verdict(holds), value)

            self.claims[id] = judge
            return check

        return enter

    def question(self, id: str, label: str = "computed") -> Callable[[Callable[[Evidence], Any]], object]:
        """A value that the article leaves open, or that stands in for a figure that is not at hand."""

        def enter(compute: Callable[[Evidence], Any]) -> object:
            self.claims[id] = lambda evidence: Finding(id, str(compute.__doc__), label, compute(evidence))
            return compute

        return enter
