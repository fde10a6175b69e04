"""Reading a certificate's JSON in bounded time and memory.

Three bytes such as `{},` become some 70 once they are parsed, so a limit on the size is not enough. The strings,
objects and lists are counted first, and may be only as many as a certificate has use for.
"""

import gc
import gzip
import json
import zlib
from typing import IO, Any

from .board import Invalid, require

MAX_OBJECTS = 1000
MAX_STRINGS = (1 << 20) + 10 * MAX_OBJECTS
"""For the letters of the words, and for the keys."""
BYTES_A_LIST = 5
"""The densest part of a long proof is an answer such as `[[1],[],12345,0],`, with over five bytes to a list."""


def read(file: IO[bytes], zipped: bool, max_bytes: int) -> Any:
    text = _text(file, zipped, max_bytes)
    collecting = gc.isenabled()
    gc.disable()  # Parsing makes no garbage, and looking for some among millions of lists takes most of the time.
    try:
        return json.loads(text)
    finally:
        if collecting:
            gc.enable()


def _text(file: IO[bytes], zipped: bool, max_bytes: int) -> str:
    try:
        data = (gzip.GzipFile(fileobj=file) if zipped else file).read(max_bytes + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Invalid(f"the file is damaged: {error}") from None
    require(len(data) <= max_bytes, f"the limit for a certificate is {max_bytes >> 20} MiB, unpacked")
    text = data.decode(json.detect_encoding(data), "surrogatepass")
    _check_counts(text, max_bytes // BYTES_A_LIST)
    return text


def _check_counts(text: str, max_lists: int) -> None:
    text = text.replace("\\\\", "").replace('\\"', "")  # Every quote that is left opens or closes a string.
    require(text.count('"') <= 2 * MAX_STRINGS, f"not a certificate: it has over {MAX_STRINGS:,} strings")
    text = "".join(text.split('"')[::2])  # A letter's name may have brackets in it.
    require(text.count("{") <= MAX_OBJECTS, f"not a certificate: it has over {MAX_OBJECTS:,} objects")
    require(sum(map(text.count, ".eENI")) <= MAX_OBJECTS, "not a certificate: it is full of other values than integers")
    require(text.count("[") <= max_lists, f"not a certificate: it has over {max_lists:,} lists")
