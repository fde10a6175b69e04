"""Reading certificates in bounded time and memory.

Three bytes such as `{},` become some 70 once they are parsed, so a limit on the size is not enough. The strings,
objects and lists are counted first, and may be only as many as a certificate of that size has use for.
"""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from itertools import count
from typing import IO, Any

from .board import MAX_LETTERS, Invalid, require

MAX_BYTES = 64 << 20
MAX_OBJECTS = 1000
BYTES_A_LIST = 4
"""The densest part of a long proof is an answer such as `[1,[2]],`."""
LINE_FILES = (".jsonl", ".ndjson")
CHUNK = 1 << 20


def holds_many(name: str) -> bool:
    """Is it the name of a file with one certificate a line?"""
    return name.lower().removesuffix(".gz").endswith(LINE_FILES)


def texts(file: IO[bytes], name: str, max_bytes: int) -> Iterator[tuple[int, bytes]]:
    """Each line with its number, or else the whole file as line 1. The limit is for each."""
    source = gzip.GzipFile(fileobj=file) if name.lower().endswith(".gz") else file
    many = holds_many(name)
    for number in count(1):
        text = bytearray()
        try:
            while not (many and text.endswith(b"\n")) and (more := (source.readline if many else source.read)(CHUNK)):
                text += more
                if len(text) > max_bytes:
                    size = f"{max_bytes:,} bytes" if max_bytes % CHUNK else f"{max_bytes // CHUNK} MiB"
                    raise Invalid(f"the limit for a certificate is {size}, unpacked; --max-size raises it")
        except (OSError, EOFError, zlib.error) as error:
            raise Invalid(f"the file is damaged: {error}") from None
        if not text and (many or number > 1):
            return
        yield number, bytes(text)


def parsed(data: bytes, max_bytes: int) -> Any:
    text = data.decode(json.detect_encoding(data), "surrogatepass")
    _check_counts(text, max_bytes // BYTES_A_LIST + MAX_OBJECTS)
    try:
        return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        several = error.msg == "Extra data" and error.colno == 1 and text[error.pos] == "{"
        require(not several, "not one certificate: a file with one a line must be named .jsonl or .jsonl.gz")
        raise


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A person might read the first of two claims, and the parser would keep the last."""
    require(len(dict(pairs)) == len(pairs), "not a certificate: an object has a key twice")
    return dict(pairs)


def _check_counts(text: str, max_lists: int) -> None:
    text = text.replace("\\\\", "").replace('\\"', "")  # Every quote that is left opens or closes a string.
    text, strings = re.subn('"[^"]*"', "", text)  # A letter's name may have brackets in it.
    lists = text.count("[")
    require(text.count("{") <= MAX_OBJECTS, f"not a certificate: it has over {MAX_OBJECTS:,} objects")
    require(sum(map(text.count, ".eENI")) <= MAX_OBJECTS, "not a certificate: it is full of other values than integers")
    require(lists <= max_lists, f"not a certificate of the size that is allowed: it has over {max_lists:,} lists")
    # But for the keys, nearly all strings are letters, and no list has more of those than a game has.
    require(strings <= MAX_LETTERS * lists + 10 * MAX_OBJECTS, "not a certificate: it is full of strings")
