"""A work folder: one small file for each finished piece, which says what it is a piece of and carries a checksum."""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from wordconfig.drafts import clear_abandoned
from wordconfig.errors import InputError
from wordconfig.kernels.status import log
from wordconfig.storage import FilePath, write_text

T = TypeVar("T")
PIECE_FORMAT = 1
FIRST_ANSWERS = 1
"""The version of the answers in a piece that records none."""
MAX_PIECE_BYTES = 16 << 20
MAX_NAMED = 20


def checksum(record: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()


def prepared(path: FilePath) -> Path:
    """Make the folder, and clear up after runs that were killed. One that could not hold the work is refused."""
    folder = Path(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if folder.exists() else error.strerror
        raise InputError(f"cannot use {path} as a work folder: {cause}") from None
    if not os.access(folder, os.W_OK):
        raise InputError(f"cannot use {path} as a work folder: permission denied")
    for draft in folder.glob(".piece-*.json.*.part"):
        clear_abandoned(draft.with_name(draft.name[1:].rsplit(".", 2)[0]))
    return folder


@dataclass(frozen=True)
class Contents(Generic[T]):
    """How the result of a piece is kept in its file."""

    key: str
    write: Callable[[T], Any]
    """From a result to JSON data."""
    read: Callable[[Any], T]
    answer: Callable[[T], Hashable]
    """What two copies of a piece must agree on."""


class WorkFolder(Generic[T]):
    """The pieces of one run, which are numbered from 0 in the code, and from 1 in the files and the notes.

    `run` is JSON data that holds all that decides the results, and `answers` is the version of the code that
    computes them. That version is no part of a file's name, so a corrected piece replaces the one that it corrects.
    """

    def __init__(self, folder: Path, run: dict[str, Any], answers: int, contents: Contents[T]) -> None:
        self.folder, self.answers, self.contents = folder, answers, contents
        self.run = json.loads(json.dumps(run))  # a tuple would not equal the list that is read back

    def store(self, piece: int, result: T) -> None:
        record = {"format": PIECE_FORMAT, "answers": self.answers, "run": self.run, "piece": piece + 1}
        record[self.contents.key] = self.contents.write(result)
        path = self.folder / f"piece-{piece + 1:05}-{checksum(self.run)[:8]}.json"
        write_text(path, json.dumps(record | {"checksum": checksum(record)}) + "\n")

    def finished(self, wanted: range) -> dict[int, T]:
        """The sound pieces among those wanted, from any depth of the folder. Every other file is named in a note."""
        copies: dict[int, list[tuple[Path, T]]] = defaultdict(list)
        damaged, foreign, outdated = [], [], []
        for path in sorted(filter(Path.is_file, self.folder.rglob("piece*.json"))):
            name = path.relative_to(self.folder)
            try:
                record = _intact(path)
                if record.get("format") != PIECE_FORMAT or record.get("run") != self.run:
                    foreign.append(name)
                elif (piece := record["piece"] - 1) not in wanted:
                    continue
                elif record.get("answers", FIRST_ANSWERS) != self.answers:
                    outdated.append(name)
                else:
                    result = self.contents.read(record[self.contents.key])
                    copies[piece].append((name, result))
            except (OSError, ValueError, TypeError, KeyError, RecursionError):
                damaged.append(name)
        _name_them("Not counted, as damaged", damaged)
        _name_them("Not counted, as foreign (from another run or version)", foreign)
        _name_them(f"Not counted, as their answers are of another version than {self.answers}", outdated)
        results = self._agreed(copies)
        if copies or damaged or outdated:
            missing = [piece + 1 for piece in wanted if piece not in results]
            _name_them(f"{len(results):,} of {len(wanted):,} pieces are done. Missing, and computed now", missing)
        return results

    def _agreed(self, copies: dict[int, list[tuple[Path, T]]]) -> dict[int, T]:
        """One result for each piece whose copies agree."""
        results, doubled, disputed = {}, [], []
        for piece, found in copies.items():
            names = [str(name) for name, _ in found]
            if len({self.contents.answer(result) for _, result in found}) > 1:
                disputed.append(" against ".join(names))
                continue
            results[piece] = found[0][1]
            if len(found) > 1:
                doubled.append(" = ".join(names))
        _name_them("Counted once, as doubled", doubled)
        _name_them("Not counted, as doubled with different answers", disputed)
        return results


def _intact(path: Path) -> dict[str, Any]:
    """A file's record. Raises ValueError unless it matches its checksum."""
    with path.open("rb") as file:
        record = json.loads(file.read(MAX_PIECE_BYTES))
    if not isinstance(record, dict) or record.pop("checksum", None) != checksum(record):
        raise ValueError("the checksum does not match")
    return record


def _name_them(fault: str, names: Sequence[object]) -> None:
    if names:
        more = f" and {len(names) - MAX_NAMED:,} more" if len(names) > MAX_NAMED else ""
        log.warning("%s: %s%s.", fault, ", ".join(map(str, names[:MAX_NAMED])), more)
