import json
import math
import signal
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import dratify
import pytest
from pysat.formula import CNF
from pysat.solvers import Minisat22

from wordconfig import InputError, find, info, load
from wordconfig.board.configuration import class_of
from wordconfig.drivers.runs import existence
from wordconfig.sat.find import _checked
from wordconfig.sat.formula import Problem
from wordconfig.sat.obstructions import obstruction
from wordconfig.sat.search import search_all

RESULTS = Path(__file__).parents[2] / "results"


def is_configuration(words, n, r):
    letters = [letter for word in words for letter in word]
    regular = len(words) == len(set(letters)) == n and {*map(len, words), *map(letters.count, letters)} == {r}
    return regular and all(len(set(a) & set(b)) < 2 for a, b in combinations(words, 2))


def test_the_articles_25_5_has_five_k5(cli):
    found = cli.json("find", 25, 5, "--misgraph", "5K5")
    assert found["status"] == "found"
    assert is_configuration(found["words"], 25, 5)
    assert info(found["words"]).misgraph.description == "5 K5"


@pytest.mark.parametrize(
    ("n", "r"), [(1, 1), (3, 2), (31, 6), (35, 6), *(pytest.param(n, 7, marks=pytest.mark.slow) for n in (45, 48))]
)
def test_large_and_small_classes_are_found(n, r):
    assert is_configuration(find(n, r).words, n, r)


def test_one_job_and_one_seed_always_find_the_same():
    assert find(30, 4, seed=1, jobs=1).words == find(30, 4, seed=1, jobs=1).words != find(30, 4, jobs=1).words


@pytest.mark.parametrize(("n", "r", "reason"), [(6, 3, "counting"), (22, 5, "Bose–Connor"), (43, 7, "Bruck–Ryser")])
def test_arithmetic_refutes(cli, n, r, reason):
    assert cli.json("find", n, r)["status"] == "none"
    assert reason in cli("find", n, r).stdout


def test_a_group_gives_an_automorphism_of_exactly_that_order():
    found = find(13, 4, group="cyclic:6", jobs=3)
    image = {a: b for cycle in found.automorphism for a, b in zip(cycle, cycle[1:] + cycle[:1], strict=True)}
    assert math.lcm(*map(len, found.automorphism)) == 6
    assert {frozenset(map(image.get, word)) for word in found.words} == set(map(frozenset, found.words))


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ((6, 3), "none"),
        ((11, 4), "none"),
        ((9, 3, "--misgraph", "4+5"), "none-with-constraints"),
        ((9, 3, "--group", "cyclic:4"), "none-with-constraints"),
        ((7, 3, "--group", "cyclic:6"), "none-with-constraints"),
        ((7, 3, "--group", "cyclic:11"), "none-with-constraints"),
        ((9, 3, "--misgraph", "9", "--group", "cyclic:2"), "none-with-constraints"),
        pytest.param((22, 5), "none", marks=pytest.mark.slow),
    ],
)
def test_an_outside_checker_accepts_the_proof(cli, tmp_path, arguments, status):
    proof = tmp_path / "none.drat"
    assert cli.json("find", *arguments, "--proof", proof)["status"] == status
    formula = dratify.parse_dimacs((tmp_path / "none.drat.cnf").read_text())
    assert dratify.check_proof(formula, proof.read_text()).ok


def test_the_checker_rejects_a_proof_for_a_class_that_exists(tmp_path):
    find(9, 3, misgraph="4+5", proof=tmp_path / "proof")
    assert find(9, 3, misgraph="3+6", dimacs=tmp_path / "cnf", proof=tmp_path / "unused").proof is None
    formula = dratify.parse_dimacs((tmp_path / "cnf").read_text())
    assert not dratify.check_proof(formula, (tmp_path / "proof").read_text()).ok
    assert not list(tmp_path.glob("unused*"))


@pytest.mark.parametrize("group", [None, "cyclic:3"])
def test_another_solver_gets_a_configuration_from_the_dimacs_file(tmp_path, group):
    find(10, 3, group=group, dimacs=tmp_path / "10-3.cnf")
    formula = CNF(from_file=str(tmp_path / "10-3.cnf"))
    with Minisat22(formula.clauses) as solver:
        assert solver.solve()
        true = set(solver.get_model())
    start = next(i for i, line in enumerate(formula.comments) if line[2:4] == "If" and int(line.split()[2]) in true)
    rows = [line.split()[1:] for line in formula.comments[start + 1 : start + 11]]
    words = [[a for a, literal in enumerate(column) if int(literal) in true] for column in zip(*rows, strict=True)]
    assert is_configuration(words, 10, 3)


def test_a_model_that_is_not_what_was_asked_for_is_never_shown():
    model = search_all(Problem(7, 3), alone=False)
    assert class_of(load(_checked(Problem(7, 3), model)[0])) == (7, 3)
    for problem, wrong in (
        (Problem(7, 3), model._replace(words=[[0, 1, 3], *model.words[1:]])),
        (Problem(7, 3), model._replace(cycles=(2, 5))),
        (Problem(7, 3, order=7), model),
        (Problem(7, 3, misgraph=((0, 1),)), model),
    ):
        with pytest.raises(RuntimeError):
            _checked(problem, wrong)


def test_an_unfinished_search_says_unknown(cli):
    assert cli.json("find", 46, 7, "--time-limit", 0.3, status=3)["status"] == "unknown"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ctrl_c_ends_the_search_and_its_processes():
    command = [sys.executable, "-m", "wordconfig", "find", "46", "7", "--jobs", "1", "--time-limit", "60"]
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler)) as run:
        children = []
        while not children:
            with pytest.raises(subprocess.TimeoutExpired):
                run.wait(0.2)
            children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
        run.send_signal(signal.SIGINT)
        assert run.wait() == 130
    assert not any(Path("/proc", child).exists() for child in children)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((-3, 3), "positive"),
        ((7, 0), "positive"),
        ((129, 3), "limit of 128"),
        ((25, 5, "--misgraph", "4K5"), "20 letters, not 25"),
        ((7, 3, "--group", "dihedral:3"), "cyclic:K"),
        ((7, 3, "--group", "cyclic:0"), "cyclic:K"),
        ((7, 3, "--jobs", 0), "jobs"),
        ((6, 3, "--proof", "no/such/folder"), "no folder"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, arguments, cause):
    assert cause in cli.refusal("find", *arguments)


def test_a_fractional_class_is_refused():
    with pytest.raises(InputError, match="whole number"):
        find(7.5, 3)


def test_the_smallest_class_is_a_range_while_one_is_unknown():
    rows = [{"class": (n, 6), "status": status} for n, status in enumerate(("none", "unknown", "found"), 1)]
    assert existence.smallest_n(rows) == {"at_least": 2, "at_most": 3}


def test_every_stored_witness_and_refutation_holds():
    stored = json.loads((RESULTS / "existence.json").read_text())
    assert [row["class"] for row in stored["classes"]] == [[n, r] for r in range(2, 8) for n in range(1, 51)]
    for row in stored["classes"]:
        assert row.get("reason") == obstruction(*row["class"])
        assert (row["status"] == "none") == ("reason" in row)
        assert (row["status"] == "found") == is_configuration(row.get("words", []), *row["class"])


def test_the_stored_25_5_holds():
    stored = json.loads((RESULTS / "five-k5.json").read_text())
    about = info(stored["words"])
    assert (about.class_, about.misgraph.description, about.id) == ((25, 5), "5 K5", stored["id"])


def test_the_time_limit_covers_the_writing_of_the_formula(cli, tmp_path):
    done = cli("find", 128, 11, "--dimacs", tmp_path / "large.cnf", "--time-limit", 0.05, status=3)
    assert "large.cnf is not written" in done.stderr
    assert list(tmp_path.iterdir()) == []
