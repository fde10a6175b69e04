"""A work folder: one small file for each finished piece, which says what it is a piece of and carries a checksum."""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordconfig.errors import InputError
from wordconfig.generation.split import SPLIT_VERSION
from wordconfig.generation.tally import Tally
from wordconfig.generation.worker import Question
from wordconfig.kernels.status import log
from wordconfig.storage import FilePath, plain, write_text

PIECE_FORMAT = 1
MAX_PIECE_BYTES = 16 << 20
MAX_NAMED = 20


def checksum(record: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()


def prepared(path: FilePath) -> Path:
    """Make the folder, and refuse before the work starts one that could not hold it."""
    folder = Path(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if folder.exists() else error.strerror
        raise InputError(f"cannot use {path} as a work folder: {cause}") from None
    if not os.access(folder, os.W_OK):
        raise InputError(f"cannot use {path} as a work folder: permission denied")
    return folder


def name_them(fault: str, names: Sequence[object]) -> None:
    if names:
        more = f" and {len(names) - MAX_NAMED:,} more" if len(names) > MAX_NAMED else ""
        log.warning("%s: %s%s.", fault, ", ".join(map(str, names[:MAX_NAMED])), more)


class WorkFolder:
    """Pieces are numbered from 0 in the code, and from 1 in the files and the notes."""

    def __init__(self, folder: Path, question: Question, pieces: int) -> None:
        self.folder = folder
        asked = plain(question.selection) | {"rules": question.rules, "fastest": question.fastest}
        self.run = asked | {"split": SPLIT_VERSION, "pieces": pieces}

    def store(self, piece: int, tally: Tally) -> None:
        record = {"format": PIECE_FORMAT, "run": self.run, "piece": piece + 1, "tally": tally.to_record()}
        path = self.folder / f"piece-{piece + 1:05}-{checksum(self.run)[:8]}.json"
        write_text(path, json.dumps(record | {"checksum": checksum(record)}) + "\n")

    def finished(self, wanted: range) -> dict[int, Tally]:
        """The sound pieces among those wanted, from any depth of the folder. Every other file is named in a note."""
        copies: dict[int, list[tuple[Path, Tally]]] = defaultdict(list)
        damaged, foreign = [], []
        for path in sorted(filter(Path.is_file, self.folder.rglob("piece*.json"))):
            name, record = path.relative_to(self.folder), _intact(path)
            if record is None:
                damaged.append(name)
            elif record.get("format") != PIECE_FORMAT or record.get("run") != self.run:
                foreign.append(name)
            elif record["piece"] - 1 in wanted:
                copies[record["piece"] - 1].append((name, Tally.from_record(record["tally"])))
        tallies, doubled, disputed = {}, [], []
        for piece, found in copies.items():
            names = " = ".join(str(name) for name, _ in found)
            if len({(tally.count, tally.digest) for _, tally in found}) > 1:
                disputed.append(names.replace(" = ", " against "))
                continue
            tallies[piece] = found[0][1]
            doubled += [names] * (len(found) > 1)
        name_them("Not counted, as damaged", damaged)
        name_them("Not counted, as foreign (from another run or version)", foreign)
        name_them("Counted once, as doubled", doubled)
        name_them("Not counted, as doubled with different answers", disputed)
        if copies or damaged:
            missing = [piece + 1 for piece in wanted if piece not in tallies]
            name_them(f"{len(tallies):,} of {len(wanted):,} pieces are done. Missing, and computed now", missing)
        return tallies


def _intact(path: Path) -> dict[str, Any] | None:
    """A file's record, if it matches its checksum."""
    try:
        with path.open("rb") as file:
            record = json.loads(file.read(MAX_PIECE_BYTES))
        return record if isinstance(record, dict) and record.pop("checksum", None) == checksum(record) else None
    except (OSError, ValueError, RecursionError):
        return None
