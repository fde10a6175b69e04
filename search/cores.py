"""How many cores this process may keep busy.

A container sees every core of its host, and is held to its share by the CPU quota of a Linux control group. Threads
beyond the quota only wait for one another, and each takes memory.
"""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

PROCESS = Path("/proc/self")


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return math.ceil(min(cores, _quota(PROCESS)))


@cache
def _quota(process: Path) -> float:
    """In cores. The tightest quota holds, among those of the process's group and the groups above it."""
    try:
        return min(map(_quota_of, _groups(process)), default=math.inf)
    except (OSError, ValueError):
        return math.inf


def _groups(process: Path) -> Iterator[Path]:
    """The folders of those groups, in each mounted hierarchy that can control the CPU."""
    groups: dict[str, PurePosixPath] = {}
    for line in (process / "cgroup").read_text(errors="replace").splitlines():
        _, controllers, group = line.split(":", 2)
        groups |= dict.fromkeys(controllers.split(","), PurePosixPath(group))  # Version 2 names no controller.
    for line in (process / "mountinfo").read_text(errors="replace").splitlines():
        place, _, system = line.partition(" - ")
        if system.startswith("cgroup2 "):
            controller = ""
        elif system.startswith("cgroup ") and "cpu" in system.split()[-1].split(","):
            controller = "cpu"
        else:
            continue
        root, mount = place.split()[3:5]
        own = groups.get(controller, PurePosixPath(root))
        below = own.relative_to(root) if own.is_relative_to(root) else PurePosixPath()
        yield from (Path(mount, step) for step in (below, *below.parents))


def _quota_of(group: Path) -> float:
    """Version 2 has one file and version 1 has two. They say "max" and -1 for no quota."""
    for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):
            quota, period = (int(number) for name in names for number in (group / name).read_text().split())
            if quota > 0 and period > 0:
                return quota / period
    return math.inf
