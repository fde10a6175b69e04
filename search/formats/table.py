"""The formats: their names, extensions, readers and writers."""

import difflib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import IO

from wordconfig.board.game import Game, quoted
from wordconfig.errors import InputError
from wordconfig.formats import gap, hgr, levi, matrix, native, orbiter, pg
from wordconfig.formats.text import reader, writer


@dataclass(frozen=True)
class Format:
    extensions: tuple[str, ...]
    read: Callable[[IO[str]], Iterator[Game]]
    write: Callable[[Iterable[Game]], Iterator[str]]
    streams: bool = True
    """False if a file is read whole, and so has a size limit."""
    keeps_setup: bool = False


FORMATS = {
    "json": Format((".json",), native.read, native.write, streams=False, keeps_setup=True),
    "jsonl": Format((".jsonl", ".ndjson"), native.read, native.write_lines, keeps_setup=True),
    "words": Format((".txt",), reader.read_words, writer.write_words),
    "csv": Format((".csv",), reader.read_words, writer.write_csv),
    "tsv": Format((".tsv",), reader.read_words, writer.write_tsv),
    "blocks": Format((".blocks",), reader.read_blocks, writer.write_blocks),
    "matrix": Format((".mat",), matrix.read, matrix.write),
    "graph6": Format((".g6",), levi.read, levi.write_graph6),
    "sparse6": Format((".s6",), levi.read, levi.write_sparse6),
    "inc": Format((".inc",), orbiter.read, orbiter.write),
    "gap": Format((".g", ".gap"), gap.read, gap.write, streams=False),
    "hgr": Format((".hgr",), hgr.read, hgr.write),
    "pg": Format((".pg",), pg.read, pg.write, streams=False, keeps_setup=True),
}
BY_EXTENSION = {extension: name for name, format in FORMATS.items() for extension in format.extensions}


def format_named(name: str) -> Format:
    """A format by its name or its extension."""
    key = str(name).lower().lstrip(".")
    if found := FORMATS.get(BY_EXTENSION.get(f".{key}", key)):
        return found
    if key in ("dimacs", "cnf"):
        raise InputError("dimacs is the SAT encoding that `find N R --dimacs FILE` writes; it holds no game")
    close = difflib.get_close_matches(key[:100], FORMATS, n=1)
    hint = f"did you mean {close[0]}? The" if close else "the"
    raise InputError(f"there is no format {quoted(name)}; {hint} formats are {', '.join(FORMATS)}")


def format_of(path: str) -> str | None:
    """The name of the format that a file's extension stands for."""
    extension = PurePath(path).suffix.lower()
    return "dimacs" if extension == ".cnf" else BY_EXTENSION.get(extension)
