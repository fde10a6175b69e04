"""Files with one certificate a line."""

import gzip
import json
import os
import sys
from collections import Counter

import pytest

from wordconfig import census, solve_many, verify

GAMES = ["AB AC", "AB CD", "ABC ABD AEF AEG"]


@pytest.fixture(autouse=True)
def games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_games(GAMES)


def write_games(games):
    with open("games.jsonl", "w") as file:
        file.writelines(json.dumps({"words": list(map(list, game.split()))}) + "\n" for game in games)


@pytest.fixture
def lines():
    list(solve_many(GAMES, certificate="proofs.jsonl"))
    with open("proofs.jsonl", "rb") as file:
        return file.readlines()


@pytest.mark.parametrize("name", ["proofs.jsonl", "proofs.jsonl.gz"])
def test_a_file_of_games_has_a_proof_for_each(cli, name):
    assert cli("solve", "games.jsonl", "--fastest", "--certificate", name).stdout.count(f"Certificate: {name}") == 3
    assert cli("verify", name, "--game", "games.jsonl").stdout.splitlines() == [
        "Valid: 3 certificates.",
        "1  a draw, under strong rules",
        "1  first wins in 2, under strong rules",
        "1  first wins in 3, under strong rules",
        "This proves the claim about each game in the file, and not that the list of games or types is complete.",
    ]
    assert cli.json("verify", name).items() >= {"valid": True, "count": 3}.items()


def test_one_game_may_have_a_file_of_lines(cli):
    cli("solve", "AB AC", "--certificate", "one.jsonl")
    assert cli.json("verify", "one.jsonl").items() >= {"count": 1, "claim": {"outcome": "first"}}.items()


@pytest.mark.parametrize("jobs", [1, 3])
def test_the_first_line_that_fails_is_named(cli, lines, tmp_path, monkeypatch, jobs):
    monkeypatch.setattr(sys.modules[verify.__module__], "BATCH_BYTES", 1000)
    false = lines[1].replace(b'"draw"', b'"second"')
    packed = gzip.compress(b"".join([*lines * 10, b"\n", false, *lines * 10, b"junk\n"]))
    (tmp_path / "bad.jsonl.gz").write_bytes(packed[:-4])
    found = cli.json("verify", "bad.jsonl.gz", "--jobs", jobs, status=1)
    assert (found["count"], found["line"], found["claim"]) == (30, 32, {"outcome": "second"})
    assert found["reason"].startswith("line 32: second's method")
    (tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(b"".join(lines * 10))[:-4])
    assert verify("cut.jsonl.gz", jobs=jobs).reason.startswith("line 31: the file is damaged")


@pytest.mark.parametrize(
    ("meant", "fault"),
    [
        (GAMES[::-1], "line 1: the proof is about another game"),
        (GAMES[:1], "line 2: the proof is about another game"),
        (GAMES[:2], "line 3: there are more certificates than games"),
        ([*GAMES, "AB"], "there are more games than certificates"),
    ],
)
@pytest.mark.usefixtures("lines")
def test_the_proofs_must_be_about_the_games_that_were_meant(meant, fault):
    write_games(meant)
    assert verify("proofs.jsonl", game="games.jsonl").reason.startswith(fault)


@pytest.mark.parametrize("command", ["solve games.jsonl", "census 7 3"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--certificate p.json", ".jsonl"),
        ("--certificate p.json.gz", ".jsonl"),
        ("--certificate p.jsonl --work w", "--work"),
        ("--certificate p.jsonl --scheduler none", "--scheduler"),
        ("--certificate absent/p.jsonl", "no folder"),
    ],
)
def test_what_cannot_work_is_refused_before_the_work(cli, command, options, cause):
    assert cause in cli.refusal(*command.split(), *options.split())
    assert os.listdir() == ["games.jsonl"]


def test_a_streamed_census_has_no_certificates(cli):
    assert "streaming" in cli.refusal("census", 7, 3, "--format", "jsonl", "--certificate", "p.jsonl")


def test_a_bad_game_leaves_the_old_file(cli, lines, tmp_path):
    with open("games.jsonl", "a") as file:
        file.write("{\n")
    assert "proofs.jsonl was not written" in cli.refusal("solve", "games.jsonl", "--certificate", "proofs.jsonl")
    assert (tmp_path / "proofs.jsonl").read_bytes() == b"".join(lines)


def test_a_game_without_a_proof_costs_the_others_nothing():
    games = [GAMES[0], "mnk:5,5,4", GAMES[1]]
    solutions = list(solve_many(games, certificate="proofs.jsonl", memory="64K"))
    assert [solution.certificate for solution in solutions] == ["proofs.jsonl", "unknown", "proofs.jsonl"]
    assert verify("proofs.jsonl").count == 2


@pytest.mark.parametrize(
    "options",
    [{}, {"outcome_only": True}, {"rules": "misere"}, {"rules": "maker-breaker", "bias": "1:2", "starts": "second"}],
    ids=str,
)
def test_a_census_proves_each_of_its_results(options):
    found = census(10, 3, certificate="proofs.jsonl", **options)
    assert (found.certificate, verify("proofs.jsonl").count) == ("proofs.jsonl", 10)
    with open("proofs.jsonl") as file:
        proved = [(one["game"], one["claim"]) for one in map(json.loads, file)]
    assert {game["rules"] for game, _ in proved} == {found.rules}
    assert Counter(
        (tuple(map(tuple, game["words"])), claim["outcome"], claim.get("win_in")) for game, claim in proved
    ) == Counter((one.words, one.outcome, one.win_in) for one in found.types)


def test_a_census_that_runs_out_of_time_writes_no_proofs(cli):
    found = cli.json("census", 15, 3, "--certificate", "proofs.jsonl", "--time-limit", 0.05, status=3)
    assert found["certificate"] == "unknown"
    assert os.listdir() == ["games.jsonl"]


@pytest.mark.slow
def test_the_census_of_13_3_has_2036_proofs(cli):
    cli("census", 13, 3, "--count", "--certificate", "proofs.jsonl.gz")
    assert cli.json("verify", "proofs.jsonl.gz").items() >= {"valid": True, "count": 2036}.items()
