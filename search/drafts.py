"""Drafts: the hidden files in which output grows, beside its place, until it is whole.

The writer holds a lock on its draft. The system lifts the lock however the writer ends, so a draft that can be locked
was left by a process that was killed.
"""

import io
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

STEM_BYTES = 100
"""A draft repeats only so much of its target's name, since that name may be as long as the file system allows."""

_unfinished: set[Path] = set()


def _prefix(target: Path) -> str:
    return f".{os.fsencode(target.name)[:STEM_BYTES].decode(errors='ignore')}."


@contextmanager
def draft_of(target: Path) -> Iterator[io.FileIO]:
    """An empty draft. Leaving removes it, unless `put_in_place` has moved it."""
    while True:
        draft = target.with_name(f"{_prefix(target)}{os.urandom(4).hex()}.part")
        _unfinished.add(draft)
        try:
            with draft.open("xb", buffering=0) as file:
                if _lock(file.fileno()) is False or not draft.exists():
                    continue  # Another run took it for abandoned in the moment before it was locked.
                _inherit(draft, target)
                yield file
                return
        finally:
            _remove(draft)
            _unfinished.discard(draft)


def put_in_place(draft: io.FileIO, target: Path) -> None:
    os.fsync(draft.fileno())
    if sys.platform == "win32":  # Windows refuses to move a file that is open. Elsewhere the lock must last.
        draft.close()
    os.replace(draft.name, target)


def clear_abandoned(target: Path) -> None:
    """Remove the drafts of `target` that killed processes have left."""
    is_draft = re.compile(re.escape(_prefix(target)) + r"[0-9a-f]{8}\.part").fullmatch
    with suppress(OSError):
        for draft in map(target.with_name, filter(is_draft, os.listdir(target.parent))):
            with suppress(OSError):
                if sys.platform == "win32":  # Windows refuses to remove a file that is open.
                    draft.unlink()
                    continue
                with draft.open("r+b", buffering=0) as file:
                    if _lock(file.fileno()):
                        draft.unlink()


def discard_unfinished() -> None:
    """For a process that is about to end while other threads may be writing."""
    for draft in list(_unfinished):
        _remove(draft)


def _remove(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()


def _lock(descriptor: int) -> bool | None:
    """False if another holds the lock, and None if the file system has no locks."""
    if sys.platform == "win32":
        return None
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:
        return None
    return True


def _inherit(draft: Path, target: Path) -> None:
    """Give the draft the group, owner and mode of the file that it will replace, as far as that is allowed."""
    with suppress(OSError):
        old = target.stat()
        if sys.platform != "win32":
            with suppress(OSError):
                os.chown(draft, -1, old.st_gid)
                os.chown(draft, old.st_uid, -1)
        draft.chmod(stat.S_IMODE(old.st_mode))
