"""Results as JSON, and files that appear whole or not at all."""

import dataclasses
import json
import os
import platform
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import IO, Any

from wordconfig.errors import InputError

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
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value]


@contextmanager
def atomic_file(path: FilePath) -> Iterator[IO[bytes]]:
    """Write beside `path` and rename at the end, so that a failure leaves any old file as it was."""
    target = Path(path)
    if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
        with target.open("wb") as file:
            yield file
        return
    target = target.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: FilePath) -> None:
    """Refuse before the work starts a file that could not be written after it."""
    target = Path(path)
    if target.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    if not target.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {target.parent}")
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        raise InputError(f"cannot write {path}: permission denied")


def write_text(path: FilePath, text: str) -> None:
    with atomic_file(path) as file:
        file.write(text.encode())


def provenance(command: str) -> dict[str, Any]:
    """The keys that every stored result starts with."""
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
