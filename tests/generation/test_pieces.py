import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time

import pytest

from wordconfig import InputError, enumerate_types, iter_types
from wordconfig.generation import work
from wordconfig.generation.split import SPLIT_VERSION

PROGRAM = [sys.executable, "-m", "wordconfig"]


def pieces_in(folder):
    return sorted(folder.glob("piece*.json"))


def test_seven_shards_are_even_and_add_up_to_the_whole():
    whole = enumerate_types(15, 3, count_only=True)
    shards = [enumerate_types(15, 3, count_only=True, shard=(index, 7)) for index in range(1, 8)]
    assert sum(shard.count for shard in shards) == whole.count
    assert sum(int(shard.digest, 16) for shard in shards) % 2**64 == int(whole.digest, 16)
    assert max(shard.count for shard in shards) < 1.25 * whole.count / 7


def test_a_shard_streams_the_types_that_it_lists():
    listed = enumerate_types(12, 3, shard="2/5").types
    assert sorted(game.words for game in iter_types(12, 3, shard="2/5")) == [one.words for one in listed]


def test_the_split_changes_only_with_its_version():
    shards = [enumerate_types(n, r, count_only=True, shard="2/97") for n, r in [(14, 3), (16, 3), (17, 4)]]
    assert (SPLIT_VERSION, [shard.digest for shard in shards]) == (
        1,
        ["ad54959ed11d98f3", "b0a72b444a9d8c29", "d9dd493a51ab3dc6"],
    )


def test_shards_merge_from_folders_inside_the_work_folder(tmp_path, monkeypatch):
    for index in (1, 2, 3):
        enumerate_types(11, 3, shard=(index, 3), work=tmp_path / f"machine{index}", count_only=True)
    plain = enumerate_types(11, 3)
    monkeypatch.setattr("wordconfig.generation.survey.Worker", None)
    assert enumerate_types(11, 3, work=tmp_path) == plain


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


def test_a_run_killed_three_times_gives_the_answer_of_one(tmp_path):
    plain = enumerate_types(15, 3)
    for enough in (50, 150, 250):
        with subprocess.Popen([*PROGRAM, "enumerate", "15", "3", "--jobs", "1", "--work", tmp_path]) as process:
            while len(pieces_in(tmp_path)) < enough and process.poll() is None:
                time.sleep(0.005)
            process.kill()
    assert 250 <= len(pieces_in(tmp_path)) < 1024
    assert enumerate_types(15, 3, work=tmp_path) == plain


def test_a_closed_pipe_ends_a_stream_quietly():
    enumerate_types(7, 3)  # so that the child has nothing to compile, and to say
    command = [*PROGRAM, "enumerate", "17", "3", "--format", "graph6"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_answer_of_one_run(tmp_path):
    distributed = pytest.importorskip("distributed")
    plain = enumerate_types(15, 3)
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path / "dask")}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        killed_at = []

        def kill_one():
            while len(pieces_in(tmp_path)) < 100:
                time.sleep(0.01)
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            killed_at.append(len(pieces_in(tmp_path)))

        threading.Thread(target=kill_one, daemon=True).start()
        assert enumerate_types(15, 3, work=tmp_path, scheduler=cluster.scheduler_address) == plain
        assert killed_at[0] < 1024
        assert enumerate_types(11, 3, scheduler=cluster.scheduler_address) == enumerate_types(11, 3)
