"""Finding one configuration of a class by SAT, or showing that there is none."""

import math
import os
import re
import shutil
import tempfile
import time
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from numbers import Integral
from pathlib import Path
from typing import Literal

from wordconfig.board.configuration import class_of
from wordconfig.board.game import Game, Word, default_letters, from_places, quoted
from wordconfig.board.misgraph import misgraph as misgraph_of
from wordconfig.board.misgraph import parse_misgraph
from wordconfig.errors import InputError
from wordconfig.kernels.status import log
from wordconfig.running import Watch
from wordconfig.sat.formula import Problem
from wordconfig.sat.obstructions import obstruction
from wordconfig.sat.processes import Task, side_by_side
from wordconfig.sat.search import Model, export, search_all, search_group, search_symmetric
from wordconfig.storage import OPTIONAL, FilePath, atomic_file, carrying, check_writable, same_file, writing

MAX_SIZE = 128
MAX_PROCESSES = 8
"""Each process has its own solver, and so many stay within the memory that a search may use."""

Status = Literal["found", "none", "none-with-constraints", "unknown"]


@dataclass(frozen=True)
class Finding:
    class_: tuple[int, int]
    misgraph: str | None = field(metadata=OPTIONAL)
    group: str | None = field(metadata=OPTIONAL)
    status: Status
    words: tuple[Word, ...] | None
    automorphism: tuple[Word, ...] | None = field(metadata=OPTIONAL)
    """The cycles of the symmetry under which the words were found."""
    reason: str | None = field(metadata=OPTIONAL)
    """Why there is none."""
    proof: str | None = field(metadata=OPTIONAL)
    """The file that holds a DRAT proof, if one was written."""
    timings: dict[str, float]


def find(
    n: int,
    r: int,
    *,
    misgraph: str | None = None,
    group: str | None = None,
    seed: int = 0,
    proof: FilePath | None = None,
    dimacs: FilePath | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> Finding:
    """One configuration of class (n, r), with a misgraph such as "5K5" or a group such as "cyclic:15" if given.

    If there is none, `proof` gets a DRAT refutation of the formula in `proof` + ".cnf". `dimacs` gets the formula
    before the search. The time limit covers all three, and a file that is not finished within it is not written.
    """
    started = time.perf_counter()
    problem = _problem(n, r, misgraph, group, seed)
    watch = Watch("Writing the formula", jobs, time_limit)
    for path in filter(None, (dimacs, proof, proof and _formula_of(proof))):
        check_writable(path)
    if dimacs and proof and same_file(dimacs, proof):
        raise InputError(f"the formula and the proof cannot both go to {os.fspath(proof)}")
    status: Status = "none" if misgraph is None and group is None else "none-with-constraints"
    words = cycles = written = reason = None

    def finding() -> Finding:
        timings = {"seconds": round(time.perf_counter() - started, 3)}
        return Finding((problem.n, problem.r), misgraph, group, status, words, cycles, reason, written, timings)

    if dimacs:
        try:
            _export(problem, dimacs, None, watch)
        except TimeoutError:
            log.warning("The time ran out before the formula was complete, so %s is not written.", os.fspath(dimacs))
            status = "unknown"
            return finding()
    watch.label = f"Searching for a ({n},{r})"
    if not (reason := obstruction(problem.n, problem.r, problem.misgraph) or obstruction(problem.n, problem.r)):
        try:
            if model := _search(problem, watch):
                status, (words, cycles) = "found", _checked(problem, model)
            else:
                reason = "SAT: " + ("every cycle type is refuted" if problem.order else "the formula is refuted")
        except TimeoutError:
            status = "unknown"
    if reason and proof:
        try:
            watch.label = f"There is none ({reason}). Writing a DRAT proof"
            with carrying(finding()):
                _export(problem, _formula_of(proof), proof, watch)
            written = os.fspath(proof)
        except TimeoutError:
            log.warning("The time ran out before a DRAT proof was found, so none is written.")
    return finding()


def _problem(n: int, r: int, misgraph: str | None, group: str | None, seed: int) -> Problem:
    for name, value in (("n", n), ("r", r)):
        if not isinstance(value, Integral) or value < 1:
            raise InputError(f"{name} must be a positive whole number, not {value!r}")
        if value > MAX_SIZE:
            raise InputError(f"{name} is {value}, past the limit of {MAX_SIZE} for SAT")
    if not isinstance(seed, Integral):
        raise InputError(f"the seed must be a whole number, not {seed!r}")
    order = None
    if group is not None:
        if not (match := re.fullmatch(r"\s*(?:cyclic\s*:|c|z)\s*([1-9]\d{0,17})\s*", str(group).lower())):
            raise InputError(f"cannot read the group {quoted(group)}: write cyclic:K, for an automorphism of order K")
        order = int(match[1]) if match[1] != "1" else None
    return Problem(int(n), int(r), None if misgraph is None else parse_misgraph(str(misgraph), n), order, int(seed))


def _search(problem: Problem, watch: Watch) -> Model | None:
    """With a group, the jobs share its cycle types. Without, the first job searches everything."""
    jobs = min(watch.jobs, MAX_PROCESSES)
    tasks: list[Task] = [] if problem.order else [(search_all, (problem, jobs == 1))]
    shares = jobs - len(tasks)
    for share in range(shares):
        tasks.append((search_group if problem.order else search_symmetric, (problem, share, shares)))
    with side_by_side(tasks, watch) as results:
        for job, model in results:
            if model or (job == 0 and not problem.order):
                return model
    return None


def _checked(problem: Problem, model: Model) -> tuple[tuple[Word, ...], tuple[Word, ...] | None]:
    """The model's words and its automorphism's cycles, checked without trusting the encoding."""
    letters = default_letters(problem.n)
    game: Game = from_places(letters, sorted(model.words))
    cycles = tuple(letters[start:end] for start, end in pairwise(accumulate(model.cycles, initial=0)))
    image = {a: b for cycle in cycles for a, b in pairwise((*cycle, cycle[0]))}
    turned = {game.mask(image[letter] for letter in word) for word in game.words}
    vertex = dict(zip(letters, model.vertices, strict=True))
    missing = {frozenset((vertex[a], vertex[b])) for a, b in misgraph_of(game)}
    if (
        class_of(game) != (problem.n, problem.r)
        or turned != set(game.masks)
        or problem.order not in (None, math.lcm(*model.cycles))
        or (problem.misgraph is not None and missing != set(map(frozenset, problem.misgraph)))
    ):
        raise RuntimeError(f"the SAT model is not what was asked for: {game.words}")
    return game.words, cycles if len(cycles) < problem.n else None


def _formula_of(proof: FilePath) -> str:
    return f"{os.fspath(proof)}.cnf"


def _export(problem: Problem, cnf: FilePath, proof: FilePath | None, watch: Watch) -> None:
    with writing(proof or cnf), tempfile.TemporaryDirectory() as folder:
        drafts = Path(folder, "cnf"), Path(folder, "drat")
        with side_by_side([(export, (problem, drafts[0], drafts[1] if proof else None))], watch) as results:
            next(results)
        for draft, path in zip(drafts, filter(None, (cnf, proof)), strict=False):
            with draft.open("rb") as source, atomic_file(path) as target:
                shutil.copyfileobj(source, target)
