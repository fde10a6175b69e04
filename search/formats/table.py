"""The formats: their names, extensions, readers and writers."""

import difflib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from typing import IO, Any

from wordconfig.board.game import Game, quoted
from wordconfig.errors import InputError


@dataclass(frozen=True)
class Format:
    extensions: tuple[str, ...]
    read: Callable[[IO[str]], Iterator[Game]]
    write: Callable[[Iterable[Game]], Iterator[str]]
    streams: bool = True
    """False if a file is read whole, and so has a size limit."""
    keeps_setup: bool = False


def _late(path: str) -> Callable[[Any], Any]:
    """A function whose module is imported when it is first called, so that a command pays only for its own format."""
    module, _, name = path.rpartition(".")
    return lambda argument: getattr(import_module(f"wordconfig.formats.{module}"), name)(argument)


FORMATS = {
    "json": Format((".json",), _late("native.read"), _late("native.write"), streams=False, keeps_setup=True),
    "jsonl": Format((".jsonl", ".ndjson"), _late("native.read"), _late("native.write_lines"), keeps_setup=True),
    "words": Format((".txt",), _late("text.reader.read_words"), _late("text.writer.write_words")),
    "csv": Format((".csv",), _late("text.reader.read_words"), _late("text.writer.write_csv")),
    "tsv": Format((".tsv",), _late("text.reader.read_words"), _late("text.writer.write_tsv")),
    "blocks": Format((".blocks",), _late("text.reader.read_blocks"), _late("text.writer.write_blocks")),
    "matrix": Format((".mat",), _late("matrix.read"), _late("matrix.write")),
    "graph6": Format((".g6",), _late("levi.read"), _late("levi.write_graph6")),
    "sparse6": Format((".s6",), _late("levi.read"), _late("levi.write_sparse6")),
    "inc": Format((".inc",), _late("orbiter.read"), _late("orbiter.write")),
    "gap": Format((".g", ".gap"), _late("gap.read"), _late("gap.write"), streams=False),
    "hgr": Format((".hgr",), _late("hgr.read"), _late("hgr.write")),
    "pg": Format((".pg",), _late("pg.read"), _late("pg.write"), streams=False, keeps_setup=True),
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
