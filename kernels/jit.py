"""How kernels are compiled and cached.

`@entry` marks what Python calls, and `@kernel` what only other kernels call. Neither may allocate: Numba's
reference counting is switched off, because it costs more than a search node does. Callers pass all memory in.
"""

import hashlib
import re
import threading
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba
import platformdirs
from numba.core import event

from wordconfig.kernels.linking import link_only, load_without_compiler
from wordconfig.kernels.status import compiling, log

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R")
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
IMPORTED = re.compile(r"^from (wordconfig\.kernels\.[\w.]+) import", re.MULTILINE)
_setting_up = threading.Lock()


def kernel(function: F) -> F:
    return cast(F, link_only(function, **OPTIONS))


def inline(function: F) -> F:
    """A kernel that is always compiled into its callers."""
    return cast(F, link_only(function, forceinline=True, **OPTIONS))


def entry(function: Callable[..., R]) -> Callable[..., R]:
    """Each bitset width has its own cache folder, as Numba's index can mix up two that are written at once."""
    compiled: dict[int, Any] = {}

    @wraps(function)
    def call(*arguments: Any) -> Any:
        width = getattr(arguments[0], "width", 0)
        if width not in compiled:
            with _setting_up:
                compiled.setdefault(width, _cached(function, width))
        return compiled[width](*arguments)

    return call


@cache
def _sources(module: str) -> frozenset[str]:
    """The text of a kernel module and of all that it imports."""
    text = Path(__file__).parent.joinpath(*module.split(".")[2:]).with_suffix(".py").read_text(encoding="utf-8")
    return frozenset({text}).union(*map(_sources, IMPORTED.findall(text)))


def _cached(function: Callable[..., Any], width: int) -> Any:
    """Numba notices edits to a kernel's own file only, so the folder's name covers every file that it draws on."""
    key = [*sorted(_sources(function.__module__)), numba.__version__, llvmlite.binding.get_host_cpu_name()]
    digest = hashlib.sha256("".join(key).encode()).hexdigest()[:16]
    dispatcher = numba.njit(function, nogil=True, **OPTIONS)
    chosen = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(Path(chosen or platformdirs.user_cache_dir("wordconfig"), f"{digest}-{width}"))
    try:
        dispatcher.enable_caching()
        load_without_compiler(dispatcher)
    except RuntimeError:
        log.warning("No folder can hold compiled kernels. Set NUMBA_CACHE_DIR to keep them between runs.")
    finally:
        numba.config.CACHE_DIR = chosen
    return dispatcher


class _Announcer(event.Listener):
    """Keeps `compiling` up to date, and says once that a wait is coming."""

    depth = 0
    announced = False

    def on_start(self, started: Any) -> None:
        self.depth += 1
        compiling.set()
        if not self.announced and started.data["dispatcher"].py_func.__module__.startswith("wordconfig."):
            self.announced = True
            log.info("Compiling kernels for this machine. This happens once.")

    def on_end(self, ended: Any) -> None:
        self.depth -= 1
        if not self.depth:
            compiling.clear()


event.register("numba:compile", _Announcer())
