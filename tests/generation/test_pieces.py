import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest

from wordconfig import InputError, census, enumerate_types, iter_types
from wordconfig.generation.selection import Selection
from wordconfig.generation.split import SPLIT_VERSION
from wordconfig.generation.work import run_of
from wordconfig.generation.worker import Question
from wordconfig.work_folder import checksum

PROGRAM = [sys.executable, "-m", "wordconfig"]
RELEASED = Path(__file__).parents[1] / "fixtures" / "work-1"


def pieces_in(folder):
    return sorted(folder.glob("piece*.json"))


def test_seven_shards_are_even_and_add_up_to_the_whole():
    whole = census(14, 3)
    shards = [census(14, 3, count_only=True, shard=(index, 7)) for index in range(1, 8)]
    assert sum((Counter(shard.win_in) for shard in shards), Counter()) == whole.win_in
    assert sum(int(shard.digest, 16) for shard in shards) % 2**64 == int(whole.digest, 16)
    assert max(shard.count for shard in shards) < 1.25 * whole.count / 7


def test_a_shard_streams_the_types_that_it_lists():
    listed = enumerate_types(12, 3, shard="2/5").types
    assert sorted(game.words for game in iter_types(12, 3, shard="2/5")) == [one.words for one in listed]


def test_the_split_changes_only_with_its_version():
    digests = {(14, 3): "ad54959ed11d98f3", (17, 3): "bb5a1f3932b1793f", (18, 4): "8aa031243886a74a"}
    assert SPLIT_VERSION == 1
    assert {size: enumerate_types(*size, count_only=True, shard="2/97").digest for size in digests} == digests


def test_seven_shards_merge_from_folders_inside_the_work_folder(tmp_path, monkeypatch):
    for index in range(1, 8):
        census(11, 3, shard=(index, 7), work=tmp_path / f"machine{index}", count_only=True)
    plain = census(11, 3)
    monkeypatch.setattr("wordconfig.generation.survey.Worker", None)
    assert census(11, 3, work=tmp_path) == plain


def test_pieces_of_another_question_are_not_counted(tmp_path):
    enumerate_types(9, 3, work=tmp_path)
    for options in ({"outcome_only": True}, {}, {"rules": "maker-breaker"}):
        assert census(9, 3, work=tmp_path, **options) == census(9, 3, **options)


def test_pieces_that_kept_no_rows_are_run_again_to_list_them(tmp_path, monkeypatch):
    plain = enumerate_types(11, 3)
    monkeypatch.setattr("wordconfig.generation.survey.KEPT_A_PIECE", 0)
    assert enumerate_types(11, 3, work=tmp_path) == plain


def test_faulty_pieces_are_named_and_never_counted(tmp_path, cli):
    folder = tmp_path / "work"
    enumerate_types(11, 3, work=folder)
    enumerate_types(9, 3, work=tmp_path / "other")
    missing, cut, edited, doubled, disputed = pieces_in(folder)[:5]
    missing.unlink()
    cut.write_bytes(cut.read_bytes()[:40])
    edited.write_text(edited.read_text().replace('"count": ', '"count": 1'))
    shutil.copy(doubled, folder / "piece-copy.json")
    shutil.copy(pieces_in(tmp_path / "other")[0], folder / "piece-other.json")
    record = json.loads(disputed.read_text())
    del record["checksum"]
    record["tally"]["count"] += 1
    (folder / "piece-a-rival.json").write_text(json.dumps(record | {"checksum": checksum(record)}))
    result = cli("enumerate", 11, 3, "--work", folder)
    assert result.stdout == cli("enumerate", 11, 3).stdout
    damaged, foreign, twice, disagreeing, absent = result.stderr.splitlines()
    assert f"damaged: {cut.name}, {edited.name}" in damaged
    assert "piece-other.json" in foreign
    assert "piece-copy.json" in twice
    assert "piece-a-rival.json" in disagreeing
    assert absent.endswith("computed now: 1, 2, 3, 5.")


def rewrite(piece, /, **changes):
    record = json.loads(piece.read_text()) | changes
    del record["checksum"]
    piece.write_text(json.dumps(record | {"checksum": checksum(record)}))


def test_a_piece_with_other_answers_is_computed_again_and_replaced(tmp_path, cli):
    census(9, 3, work=tmp_path)
    piece = pieces_in(tmp_path)[2]
    stored = json.loads(piece.read_text())
    rewrite(piece, answers=stored["answers"] + 1, tally=stored["tally"] | {"count": 1000})
    result = cli("census", 9, 3, "--work", tmp_path)
    assert result.stdout == cli("census", 9, 3).stdout
    outdated, absent = result.stderr.splitlines()
    assert "another version" in outdated
    assert outdated.endswith(f": {piece.name}.")
    assert absent.endswith("computed now: 3.")
    assert cli("census", 9, 3, "--work", tmp_path).stderr == ""


def test_pieces_that_record_no_version_of_the_answers_have_the_first(tmp_path, cli, monkeypatch):
    work = shutil.copytree(RELEASED, tmp_path / "work")
    monkeypatch.setattr("wordconfig.generation.work.ANSWERS_VERSION", 1)
    assert cli("census", 9, 3, "--work", work).stderr == ""
    monkeypatch.setattr("wordconfig.generation.work.ANSWERS_VERSION", 2)
    assert "0 of 22 pieces are done" in cli("census", 9, 3, "--work", work).stderr
    assert [json.loads(piece.read_text())["answers"] for piece in pieces_in(work)] == [2] * 22


@pytest.mark.parametrize("changes", [{"piece": "3"}, {"tally": {}}, {"tally": None}])
def test_a_piece_of_the_wrong_shape_is_damaged_whatever_its_checksum(tmp_path, cli, changes):
    enumerate_types(9, 3, work=tmp_path)
    piece = pieces_in(tmp_path)[2]
    rewrite(piece, **changes)
    assert f"damaged: {piece.name}" in cli("enumerate", 9, 3, "--work", tmp_path).stderr


def test_pieces_have_the_names_that_the_first_release_gave_them(tmp_path):
    census(9, 3, work=tmp_path)
    assert [piece.name for piece in pieces_in(tmp_path)] == [piece.name for piece in pieces_in(RELEASED)]


def test_a_new_rule_option_tells_pieces_apart_only_when_it_is_in_force():
    @dataclass(frozen=True)
    class Later(Question):
        handicap: tuple[int, int] = (0, 0)

    released = json.loads(pieces_in(RELEASED)[0].read_text())["run"]
    asked = Selection(9, 3, 9), "strong", True
    assert run_of(Later(*asked), 22) == released
    assert run_of(Later(*asked, handicap=(2, 1)), 22) == released | {"handicap": [2, 1]}


@pytest.mark.parametrize("command", ["enumerate", "census"])
def test_a_shard_with_no_types_says_why(cli, command):
    assert "No type falls in this shard" in cli(command, 9, 3, "--shard", "3/22").stdout
    assert "fewer than 30 pieces" in cli(command, 9, 3, "--shard", "30/40").stdout
    assert "The whole class has no types" in cli(command, 6, 3, "--shard", "1/2").stdout
    streamed = cli(command, 9, 3, "--shard", "3/22", "--format", "jsonl")
    assert streamed.stdout == ""
    assert "No type falls in this shard" in streamed.stderr


@pytest.mark.parametrize("how", [[], ["--format", "json"]])
def test_the_file_of_a_shard_with_no_types_is_called_empty(cli, tmp_path, how):
    cli("enumerate", 9, 3, "--shard", "3/22", "--out", tmp_path / "shard.json", *how)
    assert 'list of "types" is empty' in cli.refusal("solve", tmp_path / "shard.json")


def test_a_run_out_of_time_says_how_far_it_came(cli, tmp_path, monkeypatch):
    instant = "--time-limit", 1e-9
    assert "before any part of the search was finished" in cli("enumerate", 20, 3, *instant, status=3).stdout
    assert "before the first type" in cli("enumerate", 20, 3, *instant, "--format", "jsonl", status=3).stderr
    done = enumerate_types(12, 3, shard="1/2", work=tmp_path)
    monkeypatch.setattr("wordconfig.generation.worker.Worker.tally", lambda *_: None)
    said = cli("enumerate", 12, 3, "--work", tmp_path, status=3).stdout
    assert f"with {done.pieces} of 225 pieces finished and {done.count} types counted" in said


def test_a_full_disk_loses_no_finished_piece(tmp_path, monkeypatch):
    def sync(_):
        if len(pieces_in(tmp_path)) == 9:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", sync)
        with pytest.raises(OSError, match="no space"):
            enumerate_types(11, 3, work=tmp_path, jobs=1)
    assert len(list(tmp_path.iterdir())) == 9
    assert enumerate_types(11, 3, work=tmp_path) == enumerate_types(11, 3)


def test_a_file_is_no_work_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="it is a file"):
        enumerate_types(9, 3, work=tmp_path / "file")


DIES_WHILE_WRITING = """
import itertools, os, signal, sys, wordconfig
calls = itertools.count()
os.fsync = lambda _: next(calls) == 50 and os.kill(os.getpid(), signal.SIGKILL)
wordconfig.census(12, 3, work=sys.argv[1], jobs=1)
"""


def test_a_run_killed_three_times_gives_the_answer_of_one(tmp_path):
    plain = census(12, 3)
    for finished in (50, 100, 150):
        assert subprocess.run([sys.executable, "-c", DIES_WHILE_WRITING, tmp_path]).returncode == -signal.SIGKILL
        assert len(pieces_in(tmp_path)) == finished
    assert census(12, 3, work=tmp_path) == plain
    assert sorted(tmp_path.iterdir()) == pieces_in(tmp_path)


def test_a_closed_pipe_ends_a_stream_quietly():
    enumerate_types(7, 3)  # so that the child has nothing to compile, and to say
    command = [*PROGRAM, "enumerate", "17", "3", "--format", "graph6"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def peak_kilobytes(*arguments):
    process = subprocess.Popen([*PROGRAM, *arguments], stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return usage.ru_maxrss


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems count memory in other units")
def test_memory_does_not_grow_with_the_number_of_types():
    census(7, 3)  # so that the children have nothing to compile
    assert peak_kilobytes("census", "16", "3") < peak_kilobytes("census", "14", "3") + 100_000
