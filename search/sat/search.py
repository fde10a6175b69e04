"""What one SAT process does: its share of the portfolio, or the writing of a formula and its refutation.

Effort is counted in conflicts and not in seconds, so one job with one seed always finds the same configuration.
"""

import ctypes
import os
import pickle
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pysat.solvers import Cadical195

from wordconfig.errors import InputError
from wordconfig.sat.cycle_types import CycleType, of_order, promising
from wordconfig.sat.formula import Formula, Problem, encode

SLICE = 10_000
"""Conflicts in one call of the solver, and in the first try at a cycle type."""
FIRST_TYPES = 8
MOST_EXPORTED = 40_000_000
"""A bound on n³ / order, summed over the cycle types of one exported formula."""
PR_SET_PDEATHSIG = 1
PARENT = "WORDCONFIG_PARENT"
"""The environment variable that holds the id of the process that waits for the answer."""


class Model(NamedTuple):
    words: list[list[int]]
    cycles: tuple[int, ...]
    """The lengths of the runs of letters that an automorphism turns."""
    vertices: list[int]
    """Each letter's vertex in the prescribed misgraph."""


def _end_if_orphaned() -> None:
    if os.name == "posix" and int(os.environ.get(PARENT, os.getppid())) != os.getppid():
        os._exit(1)


def solve(solver: Cadical195, conflicts: float) -> bool | None:
    """None if the conflicts run out."""
    verdict = None
    while verdict is None and conflicts > 0:
        _end_if_orphaned()
        solver.conf_budget(SLICE)
        verdict = solver.solve_limited()
        conflicts -= SLICE
    return verdict


class Attempt:
    """A solver loaded with the formula of one cycle type."""

    def __init__(self, problem: Problem, kind: CycleType) -> None:
        self.kind = kind
        self.solver = Cadical195()
        self.formula = Formula(self.solver.add_clause)
        self.matrix, self.sends = encode(self.formula, problem, kind)

    @property
    def effort(self) -> int:
        return self.solver.accum_stats()["conflicts"] + self.formula.variables // 10

    def model(self) -> Model:
        true = set(self.solver.get_model())
        words = [
            [a for a, literal in enumerate(column) if literal in true] for column in zip(*self.matrix, strict=True)
        ]
        vertices = [vertex for row in self.sends for vertex, literal in enumerate(row) if literal in true]
        return Model(words, self.kind.letters, vertices)


def in_rounds(problem: Problem, kinds: Iterator[CycleType]) -> Iterator[Model | int]:
    """Each try's model, or else its effort, until every type is refuted.

    A round admits twice as many new types as the last and doubles the budget of the old, so no hard type holds up an
    easy one. Only one solver is in memory at a time.
    """
    budgets: dict[CycleType, int] = {}
    admitted = FIRST_TYPES
    while budgets := budgets | dict.fromkeys(islice(kinds, admitted), SLICE):
        for kind, budget in list(budgets.items()):
            attempt = Attempt(problem, kind)
            verdict = solve(attempt.solver, budget)
            yield attempt.model() if verdict else attempt.effort
            attempt.solver.delete()
            budgets[kind] *= 2
            if verdict is False:
                del budgets[kind]
        admitted = min(2 * admitted, sys.maxsize)


def _first_model(tries: Iterator[Model | int]) -> Model | None:
    return next((outcome for outcome in tries if isinstance(outcome, Model)), None)


def search_group(problem: Problem, job: int, jobs: int) -> Model | None:
    """One job's share of the types of the prescribed order. None if it refutes them all."""
    return _first_model(in_rounds(problem, islice(_kinds(problem), job, None, jobs)))


def search_symmetric(problem: Problem, job: int, jobs: int) -> Model | None:
    """One job's share of the promising types. None proves nothing."""
    return _first_model(in_rounds(problem, islice(promising(problem.n, problem.r), job, None, jobs)))


def search_all(problem: Problem, alone: bool) -> Model | None:
    """The complete search, where None is a refutation. When `alone`, it takes turns with the symmetric searches."""
    tries = in_rounds(problem, promising(problem.n, problem.r) if alone else iter(()))
    complete = None
    credit = -(problem.n**3) // 20  # the cost of building its formula
    while True:
        outcome = next(tries, SLICE)
        if isinstance(outcome, Model):
            return outcome
        credit += outcome
        while credit >= SLICE:
            credit -= SLICE
            complete = complete or Attempt(problem, problem.identity)
            if (verdict := solve(complete.solver, SLICE)) is not None:
                return complete.model() if verdict else None


def _kinds(problem: Problem) -> Iterator[CycleType]:
    return of_order(problem.n, problem.r, problem.order) if problem.order else iter([problem.identity])


def export(problem: Problem, cnf: Path, proof: Path | None) -> None:
    """Write the whole question as one formula and, if asked, refute it. Each cycle type has a selecting variable."""
    most = MOST_EXPORTED * (problem.order or 1) // problem.n**3
    kinds = list(islice(_kinds(problem), min(most + 1, sys.maxsize)))
    if len(kinds) > most:
        raise InputError(f"this group has too many cycle types for one formula: the limit at this size is {most:,}")
    solver = Cadical195(with_proof=True) if proof else None
    with tempfile.TemporaryFile("w+", dir=cnf.parent) as body, cnf.open("w") as file:
        clauses = 0

        def keep(clause: list[int]) -> None:
            nonlocal clauses
            clauses += 1
            body.write(" ".join(map(str, clause)) + " 0\n")
            if solver:
                solver.add_clause(clause)

        formula = Formula(keep)
        selectors = [formula.variable() for _ in kinds]
        formula.add(*selectors)
        file.write(f"c A ({problem.n},{problem.r}) configuration. Variable 1 is true.\n")
        for selector, kind in zip(selectors, kinds, strict=True):
            formula.unless = [-selector] if len(kinds) > 1 else []
            file.write(f"c If {selector} is true, these literals are the incidence matrix, a row a letter:\n")
            file.writelines(f"c {' '.join(map(str, row))}\n" for row in encode(formula, problem, kind).matrix)
        file.write(f"p cnf {formula.variables} {clauses}\n")
        body.seek(0)
        shutil.copyfileobj(body, file)
    if solver and proof:
        if solve(solver, float("inf")):
            raise RuntimeError("a formula that was refuted has a model")
        with proof.open("w") as file:
            file.writelines(f"{line}\n" for line in solver.get_proof() if line != "0")
            file.write("0\n")


def main() -> None:
    """Take a function and its arguments from standard input, and put its result on standard output."""
    function, arguments = pickle.load(sys.stdin.buffer)
    if sys.platform == "linux":  # die with the parent at once; elsewhere, `solve` notices between slices
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    _end_if_orphaned()
    try:
        result = function(*arguments)
    except (InputError, OSError) as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)  # freeing a large solver takes a while
