import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from collections import Counter

import pytest

from wordconfig import InputError, census, enumerate_types, iter_types
from wordconfig.generation import work
from wordconfig.generation.split import SPLIT_VERSION

PROGRAM = [sys.executable, "-m", "wordconfig"]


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
    (folder / "piece-a-rival.json").write_text(json.dumps(record | {"checksum": work.checksum(record)}))
    result = cli("enumerate", 11, 3, "--work", folder)
    assert result.stdout == cli("enumerate", 11, 3).stdout
    damaged, foreign, twice, disagreeing, absent = result.stderr.splitlines()
    assert f"damaged: {cut.name}, {edited.name}" in damaged
    assert "piece-other.json" in foreign
    assert "piece-copy.json" in twice
    assert "piece-a-rival.json" in disagreeing
    assert absent.endswith("computed now: 1, 2, 3, 5.")


def test_a_full_disk_loses_no_finished_piece(tmp_path, monkeypatch):
    def sync(_):
        if len(pieces_in(tmp_path)) == 9:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", sync)
        with pytest.raises(OSError, match="No space"):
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


def test_a_closed_pipe_ends_a_stream_quietly():
    enumerate_types(7, 3)  # so that the child has nothing to compile, and to say
    command = [*PROGRAM, "enumerate", "17", "3", "--format", "graph6"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_answer_of_one_run(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    plain, store = census(14, 3), work.WorkFolder.store
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path / "dask")}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        victims = [cluster.workers[0].pid]

        def store_and_kill(folder, piece, tally):
            store(folder, piece, tally)
            if victims and len(pieces_in(tmp_path)) == 20:
                os.kill(victims.pop(), signal.SIGKILL)

        monkeypatch.setattr(work.WorkFolder, "store", store_and_kill)
        assert census(14, 3, work=tmp_path, scheduler=cluster.scheduler_address) == plain
        assert not victims
        assert enumerate_types(11, 3, scheduler=cluster.scheduler_address) == enumerate_types(11, 3)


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
