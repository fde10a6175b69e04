"""Results as JSON, and files that appear whole or not at all."""

import dataclasses
import io
import json
import os
import stat
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from numbers import Integral, Rational
from pathlib import Path
from typing import IO, Any

from wordconfig.drafts import clear_abandoned, draft_of, put_in_place
from wordconfig.errors import InputError, WriteError

MOST_LINKS = 40
RESULT_FORMAT = 1
OPTIONAL = {"optional": True}
"""Field metadata: the key is left out of the JSON while its value is None."""
PRIVATE = {"private": True}
"""Field metadata: the key is never in the JSON."""

FilePath = str | os.PathLike[str]


@cache
def _keys(kind: type) -> list[tuple[str, str, bool]] | None:
    """For a dataclass: each field that is shown, its key, and whether it is shown when None."""
    if not dataclasses.is_dataclass(kind):
        return None
    shown = (field for field in dataclasses.fields(kind) if field.metadata != PRIVATE)
    return [(field.name, field.name.rstrip("_"), field.metadata != OPTIONAL) for field in shown]


def plain(value: Any) -> Any:
    """A result as JSON data. A dataclass's fields are its keys, less any trailing underscore (`class_`)."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if keys := _keys(value.__class__):
        return {key: plain(item) for name, key, always in keys if (item := getattr(value, name)) is not None or always}
    if isinstance(value, Rational) and not isinstance(value, Integral):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value]


@contextmanager
def atomic_file(path: FilePath) -> Iterator[IO[bytes]]:
    """Write beside `path` and rename at the end, so that a failure leaves any old file as it was.

    A pipe, a device or an open descriptor cannot be replaced, and gets the bytes as they come. A failure to write is
    a WriteError, and any other error of the caller's passes unchanged.
    """
    if is_standard_output(path):  # One buffer for both keeps the lines whole and in order.
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.flush()
        return
    with ExitStack() as stack:
        with writing(path):
            if (descriptor := _descriptor(path)) is not None:
                target, raw = None, stack.enter_context(io.FileIO(descriptor, "w", closefd=False))
            elif is_stream(path):
                target, raw = None, stack.enter_context(io.FileIO(path, "w"))
            else:
                target = Path(os.path.realpath(path))
                raw = stack.enter_context(draft_of(target))
        file = io.BufferedWriter(_Named(raw, path), 1 << 16)
        stack.callback(file.raw.close)  # After a failure, this drops what is still in the buffer.
        yield file
        file.flush()
        if target:
            with writing(path):
                put_in_place(raw, target)


class _Named(io.RawIOBase):
    """A file whose errors say which file it is."""

    def __init__(self, file: io.FileIO, path: FilePath) -> None:
        self.file, self.path = file, path

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        with writing(self.path):
            return self.file.write(data)


@contextmanager
def writing(path: FilePath) -> Iterator[None]:
    """Turn the system's errors, which may name a draft or no file at all, into a WriteError that names `path`."""
    try:
        yield
    except OSError as error:
        if not error.strerror:
            raise
        failure = WriteError(f"cannot write {os.fspath(path)}: {error.strerror.lower()}")
        failure.errno = error.errno
        raise failure from error


@contextmanager
def carrying(result: object) -> Iterator[None]:
    """If a file cannot be written, the answer that is already known leaves with the error."""
    try:
        yield
    except WriteError as error:
        error.result = result
        raise


def _descriptor(path: FilePath) -> int | None:
    """The open file that a name such as /dev/stdout stands for. Opening that name again would empty the file."""
    link = os.path.abspath(path)
    for _ in range(MOST_LINKS):
        folder, name = os.path.split(link)
        if name.isdecimal() and len(name) < 10 and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(name)
        if not os.path.islink(link):
            break
        link = os.path.join(folder, os.readlink(link))
    return None


def is_standard_output(path: FilePath) -> bool:
    try:
        return _descriptor(path) == sys.stdout.fileno() and hasattr(sys.stdout, "buffer")
    except (OSError, ValueError, AttributeError):  # A notebook or a test has put something else there.
        return False


def is_stream(path: FilePath) -> bool:
    """Is it a pipe, a device or an open descriptor?"""
    return _descriptor(path) is not None or (os.path.exists(path) and not os.path.isfile(path))


def same_file(one: FilePath, other: FilePath) -> bool:
    """Would writing one replace the other? Neither need exist yet."""
    if is_stream(one) or is_stream(other):
        return False
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)


def check_writable(path: FilePath) -> None:
    """Refuse before the work starts a file that could not be written after it, and clear up after killed runs."""
    try:
        with writing(path):
            if obstacle := _obstacle(path):
                raise InputError(f"cannot write {os.fspath(path)}: {obstacle}")
    except WriteError as error:
        raise InputError(str(error)) from None


def _obstacle(path: FilePath) -> str | None:
    """What is in the way. Making a draft finds out what the permissions alone do not tell."""
    if (descriptor := _descriptor(path)) is not None:
        os.write(descriptor, b"")
        return None
    target = Path(os.path.realpath(path))
    if os.path.isdir(target) or os.fspath(path).endswith(os.sep):
        return "it is a folder"
    if os.path.exists(path) and not os.access(path, os.W_OK):
        return "permission denied"
    if is_stream(path):
        return None
    if not target.parent.is_dir():
        return f"there is no folder {target.parent if os.path.islink(path) else Path(path).parent}"
    with suppress(FileNotFoundError):  # A name that is too long, or a loop of links, is another error.
        owner, folder = target.stat().st_uid, target.parent.stat()
        if folder.st_mode & stat.S_ISVTX and os.geteuid() not in (0, owner, folder.st_uid):
            return "only its owner may replace it"
    clear_abandoned(target)
    try:
        with draft_of(target):
            return None
    except PermissionError:
        return f"permission denied in the folder {target.parent}"


def write_text(path: FilePath, text: str) -> None:
    with atomic_file(path) as file:
        file.write(text.encode())


def provenance(command: str) -> dict[str, Any]:
    """The keys that every stored result starts with."""
    import platform
    from importlib.metadata import version

    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    hardware = {
        "processor": models[0] if models else platform.processor(),
        "cores": os.cpu_count(),
        "system": f"{platform.system()} {platform.machine()}",
    }
    return {"format": RESULT_FORMAT, "command": command, "version": version("wordconfig"), "hardware": hardware}


def layout(data: Any, indent: str = "") -> str:
    """JSON that diffs well: a value stays on one line if it is short or holds no object."""
    line = json.dumps(data, ensure_ascii=False)
    if len(line) <= 120 or not isinstance(data, dict | list) or "{" not in line:
        return line
    inner = indent + " "
    if isinstance(data, dict):
        rows = [f"{inner}{json.dumps(key, ensure_ascii=False)}: {layout(item, inner)}" for key, item in data.items()]
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    return "[\n" + ",\n".join(inner + layout(item, inner) for item in data) + f"\n{indent}]"


def write_result(path: FilePath, result: Any, command: str) -> None:
    write_text(path, layout(provenance(command) | plain(result)) + "\n")
