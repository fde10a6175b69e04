"""Finding the batch runs and storing what they compute."""

import importlib
import pkgutil
import time
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from wordconfig.drivers import runs
from wordconfig.errors import InputError
from wordconfig.storage import check_writable, plain, write_result


@dataclass(frozen=True)
class Stored:
    name: str
    path: str
    timings: dict[str, float]


def _names() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(runs.__path__)]


def _module(name: str) -> ModuleType:
    if name not in _names():
        raise InputError(f"there is no batch run {name!r}; the runs are {', '.join(_names())}")
    return importlib.import_module(f"{runs.__name__}.{name.replace('-', '_')}")


def list_runs() -> dict[str, str]:
    """Each run's name, with the first line of its description."""
    return {name: (_module(name).__doc__ or "").splitlines()[0] for name in _names()}


def run(name: str, folder: Path, jobs: int | None = None) -> Stored:
    """Compute a batch run and rewrite `folder/NAME.json`."""
    module = _module(name)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.json"
    check_writable(path)
    started = time.perf_counter()
    result = plain(module.compute(folder, jobs))
    timings = result.pop("timings", {}) | {"seconds": round(time.perf_counter() - started, 2)}
    write_result(path, result | {"timings": timings}, f"wordconfig run {name}")
    return Stored(name, str(path), timings)
