"""The `verify` command, and the checker on its own."""

import gzip
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from certificates.proofs import FIXTURES, certificate_of

from wordconfig import Game, checker, verify
from wordconfig.board.game import Setup
from wordconfig.verifying import workers

WIN = FIXTURES / "certificate-2-win.json"
FORK = Game(tuple("ABC"), (("A", "B"), ("A", "C")))


@pytest.fixture
def proof(tmp_path):
    def write(game, **options):
        (tmp_path / "proof.json").write_text(json.dumps(certificate_of(game, **options)))
        return tmp_path / "proof.json"

    return write


def test_one_letter_is_not_shown_like_a_word(cli, proof):
    game = Game(("ABC", "A", "B", "C", "A B", "\N{CYRILLIC CAPITAL LETTER A}\n"), (("ABC",), ("A", "B", "C"), ("A B",)))
    assert cli("verify", proof(game)).stdout.splitlines()[1:] == [
        '3 words: {ABC} {A B C} {"A B"}',
        'In no word: "\\u0410\\n"',
    ]


def test_no_word_is_hidden(cli, proof):
    assert cli("verify", proof("mnk:5,4,3")).stdout.count("{") == 34


def test_the_summary_has_the_moves_the_bias_the_starter_and_win_in(cli, proof):
    file = proof("AB AC AD AE", moves="E", bias="2:1", starts="second", fastest=True)
    expected = "Valid: first wins in 2 after the moves E, under strong rules, with bias 2:1, second starting.\n"
    assert cli("verify", file).stdout.startswith(expected)


def test_the_summary_has_the_setup(cli, proof):
    setup = Setup(("second", "first"), (("C", "D"),), ("A",), ("E",), ("B", "D"))
    assert cli("verify", proof(Game(tuple("ABCDE"), FORK.words, setup=setup))).stdout.splitlines() == [
        "Valid: first wins, under strong rules, with a setup.",
        "2 words: {A B} {A C}",
        "In no word: D E",
        "Second's words: {C D}",
        "Turns: second first",
        "First holds: A",
        "Second holds: E",
        "Openings: B D",
    ]


@pytest.mark.parametrize(
    ("proved", "meant", "fault"),
    [
        (FORK, "CA BA", None),
        (FORK, "AB AC BC", "it lacks the word {B C}"),
        (FORK, "AB", "it also has the word {A C}"),
        (Game(("ABC",), (("ABC",),)), "ABC", "it lacks the word {A B C}"),
        (Game(tuple("ABCD"), FORK.words), "AB AC", "it also has the letter D"),
        (Game(FORK.letters, FORK.words, setup=Setup(("first",))), "AB AC", "its setup is not the same"),
    ],
)
def test_a_proof_must_be_about_the_game_that_was_meant(cli, proof, proved, meant, fault):
    file = proof(proved)
    found = cli.json("verify", file, "--game", meant, status=int(bool(fault)))
    assert (found["valid"], found["reason"]) == (not fault, fault and f"the proof is about another game: {fault}")
    assert verify(file, game=proved).valid is True


@pytest.mark.parametrize("name", ["certificate-1-win.json", "certificate-2-win.json", "certificates-2.jsonl.gz"])
def test_a_time_limit_gives_no_verdict(cli, name):
    assert cli.json("verify", FIXTURES / name, "--time-limit", 1e-9, status=3)["valid"] == "unknown"
    assert not verify(FIXTURES / name, time_limit=1e-9).valid
    assert verify(FIXTURES / name, time_limit=600) == verify(FIXTURES / name)


def test_a_time_limit_ends_a_check_that_is_under_way(cli, monkeypatch):
    monkeypatch.setattr(workers, "CHILD", "while True: pass")
    assert cli("verify", WIN, "--time-limit", 0.3, status=3).stdout == "Unknown: the time ran out.\n"


def test_a_process_that_dies_is_no_verdict_on_a_proof(cli, monkeypatch):
    monkeypatch.setattr(workers, "CHILD", "raise MemoryError")
    assert "out of memory" in cli.refusal("verify", WIN, "--time-limit", 600)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.json"], "absent.json"),
        ([WIN, "--game", "pyramidz"], "pyramids"),
        ([WIN, "--format", "pg"], "--game"),
        ([WIN, "--max-size", "lots"], "size limit"),
        ([WIN, "--jobs", "0"], "jobs"),
        ([WIN, "--time-limit", "nan"], "time limit"),
    ],
)
def test_bad_input_is_refused(cli, arguments, cause):
    assert cause in cli.refusal("verify", *arguments)


def test_verify_imports_neither_numba_nor_the_solver():
    command = [sys.executable, "-X", "importtime", "-m", "wordconfig", "verify", WIN]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("Valid: first wins")
    assert "wordconfig.checker.wins" in done.stderr
    assert not any(name in done.stderr for name in ("numba", "numpy", "wordconfig.solving", "kernels.solving"))


def test_a_copy_of_the_checker_runs_on_a_bare_python(cli, tmp_path):
    shutil.copytree(Path(checker.__file__).parent, tmp_path / "checker")

    def run(*arguments):
        command = [sys.executable, "-E", "-S", "-m", "checker", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return done.returncode, done.stdout

    many = FIXTURES / "certificates-2.jsonl.gz"
    for file in WIN, many, FIXTURES / "certificate-1-draw.json.gz":
        assert run(file) == (0, cli("verify", file).stdout)
    (tmp_path / "bad.jsonl").write_bytes(gzip.decompress(many.read_bytes()).splitlines()[0] + b"\n[]\n")
    assert run("bad.jsonl") == (1, cli("verify", tmp_path / "bad.jsonl", status=1).stdout)
    assert [run(many, "--max-size", size)[0] for size in ("100", "1M", "lots")] == [1, 0, 2]
    assert run("absent.json") == (2, "")
