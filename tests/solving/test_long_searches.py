"""Progress, work folders and clusters."""

import json
import re
import shutil
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import pytest
from solving.test_techniques import cases, engine_for

import wordconfig
from wordconfig import load, solve
from wordconfig.board.rules import rules_of
from wordconfig.solving import engine, facts, farming
from wordconfig.solving.frontier import Frontier
from wordconfig.solving.layout import Question
from wordconfig.solving.position import position_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def small_rounds():
    with patch.object(engine, "FIRST_BUDGET", 300), patch.object(engine, "HARD", 0):
        yield


def question_of(name, rules="strong", attacker=0):
    game = load(name)
    return Question(position_of(game, rules_of(game, rules)), attacker)


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.parametrize(("name", "rules", "openings"), [("mnk:5,5,4", "strong", 6), ("mnk:4,4,4", "misere", 2)])
def test_progress_counts_the_openings_up_to_symmetry(name, rules, openings):
    question = question_of(name, rules)
    searching, closed = engine_for(question.position), []
    for answer in searching.rounds(question):
        closed += map(int, re.findall(rf"(\d+) of {openings} openings", searching.watch.label))
        if answer:
            break
    assert closed == sorted(closed)
    assert closed[0] < closed[-1] <= openings


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.parametrize(
    ("name", "rules", "outcome"),
    [("mnk:5,5,4", "strong", "draw"), ("qubic", "strong", "first"), ("mnk:4,4,4", "misere", "draw")],
)
def test_a_stopped_search_takes_up_its_work(name, rules, outcome, tmp_path, monkeypatch):
    monkeypatch.setattr(facts, "LEAST_WORK", 16)
    whole = solve(name, rules=rules, jobs=1)
    budgets = engine.Engine.budgets

    def stopping(searching):
        for budget in budgets(searching):
            if searching.nodes > whole.nodes // 2:
                raise TimeoutError
            yield budget

    with patch.object(engine.Engine, "budgets", stopping):
        assert solve(name, rules=rules, jobs=1, work=tmp_path).outcome == "unknown"
    resumed, again = (solve(name, rules=rules, jobs=1, work=tmp_path) for _ in range(2))
    assert whole.outcome == resumed.outcome == again.outcome == outcome
    assert again.nodes < resumed.nodes < whole.nodes


@pytest.mark.usefixtures("small_rounds")
def test_facts_that_went_through_json_change_no_answer(monkeypatch):
    monkeypatch.setattr(facts, "LEAST_WORK", 1)
    for question, won in cases()[::2]:
        first, second = engine_for(question.position), engine_for(question.position)
        list(islice(first.rounds(question), 1))
        for search in first.best_first:
            search.round(question, 400, 1)
        facts.restore(second, json.loads(json.dumps(facts.facts_of(first))))
        assert second.best_first[not won].round(question, 1 << 40, 1).won == second.ask(question).won == won


def test_a_work_folder_of_this_release_still_opens(tmp_path):
    shutil.copytree(FIXTURES / "solve-work-1", tmp_path / "work")
    resumed, afresh = (solve("mnk:7,4,4", jobs=1, work=tmp_path / folder) for folder in ("work", "empty"))
    assert resumed.outcome == afresh.outcome == "draw"
    assert resumed.nodes < afresh.nodes


def test_another_game_does_not_use_the_work(tmp_path):
    assert [solve("mnk:5,5,4", rules=rules, work=tmp_path).outcome for rules in ("strong", "maker-breaker")] == [
        "draw",
        "first",
    ]


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.parametrize(
    ("name", "rules", "won"),
    [("mnk:5,5,4", "strong", False), ("mnk:6,5,4", "strong", True), ("mnk:4,4,4", "misere", False)],
)
def test_answers_from_elsewhere_close_the_frontier(name, rules, won):
    question = question_of(name, rules)
    alone, helped = engine_for(question.position), engine_for(question.position)
    taught = []

    def farm(asked):
        for position in Frontier(helped, asked).positions():
            taught.append(farming.run_errand(farming.Errand(position, 1 << 40, 1 << 22), helped.watch.control))
            facts.teach(helped, position, taught[-1])

    helped.between_rounds.append(farm)
    assert alone.ask(question).won == helped.ask(question).won == won
    assert taught
    assert helped.nodes < alone.nodes


@pytest.mark.slow
@pytest.mark.usefixtures("small_rounds")
def test_a_cluster_solves_the_positions_of_a_long_search(tmp_path):
    from distributed import LocalCluster

    alone = solve("mnk:7,4,4", jobs=1)
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        helped = solve("mnk:7,4,4", jobs=1, scheduler=cluster.scheduler_address)
        solve("mnk:5,5,4", scheduler=cluster.scheduler_address, certificate=tmp_path / "proof.json")
    assert helped.outcome == alone.outcome == "draw"
    assert helped.nodes < alone.nodes / 2
    assert wordconfig.verify(tmp_path / "proof.json").valid
