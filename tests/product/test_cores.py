"""The default number of jobs on a host of 64 cores, under the control groups of several kinds of container."""

import os

import pytest

from wordconfig import cores
from wordconfig.running import usable_jobs

V2 = "30 23 0:26 {root} {mount} rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate"
V1 = "35 25 0:30 {root} {mount} rw,nosuid - cgroup cgroup rw,cpu,cpuacct"


@pytest.mark.parametrize(
    ("mount", "root", "group", "files", "jobs"),
    [
        (V2, "/", "0::/", {"cpu.max": "200000 100000\n"}, 2),
        (V2, "/", "0::/", {"cpu.max": "150000 100000\n"}, 2),
        (V2, "/", "0::/", {"cpu.max": "1000 100000\n"}, 1),
        (V2, "/", "0::/", {"cpu.max": "max 100000\n"}, 64),
        (V2, "/", "0::/", {"cpu.max": "9900000 100000\n"}, 64),
        (V2, "/", "0::/job/step", {"job/cpu.max": "300000 100000", "job/step/cpu.max": "800000 100000"}, 3),
        (V2, "/", "0::/mine", {"other/cpu.max": "100000 100000"}, 64),
        (V2, "/", "0::/", {"cpu.max": ""}, 64),
        (V1, "/box", "5:cpuset:/\n4:cpu,cpuacct:/box", {"cpu.cfs_quota_us": "400\n", "cpu.cfs_period_us": "100\n"}, 4),
        (V1, "/", "4:cpu,cpuacct:/a\n0::/", {"a/cpu.cfs_quota_us": "500\n", "a/cpu.cfs_period_us": "100\n"}, 5),
        (V1, "/", "4:cpu,cpuacct:/", {"cpu.cfs_quota_us": "-1\n", "cpu.cfs_period_us": "100000\n"}, 64),
        (V1, "/", None, {}, 64),
    ],
)
def test_the_default_jobs_fit_the_quota(tmp_path, monkeypatch, mount, root, group, files, jobs):
    for name, text in files.items():
        (tmp_path / "groups" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "groups" / name).write_text(text)
    mounts = ["22 1 8:1 / / rw - ext4 /dev/sda1 rw", mount.format(root=root, mount=tmp_path / "groups")]
    (tmp_path / "mountinfo").write_text("\n".join(mounts))
    if group:
        (tmp_path / "cgroup").write_text(group + "\n")
    monkeypatch.setattr(cores, "PROCESS", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert (usable_jobs(None), usable_jobs(7)) == (jobs, 7)
