"""Machine code for a kernel module at one width: from the cache if it is there and whole, or else compiled.

Compiling takes a child process. So this one never holds Numba, Ctrl-C is never kept waiting by LLVM, and modules can
compile on several cores. A cached file is a checksum followed by an object file. Its name covers every source that
the module draws on, and the processor's features, since unlike machines may share a home folder.
"""

import hashlib
import os
import re
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import platformdirs

from wordconfig.kernels.status import compiling, log

COMPILER = "wordconfig.kernels.runtime.compiler"
IMPORTED = re.compile(rb"^from (wordconfig\.kernels\.[\w.]+) import ", re.MULTILINE)
CHECKSUM_SIZE = 16
Unit = tuple[str, int]
"""A module's name and a width."""

_engines: dict[Unit, Any] = {}
_busy: defaultdict[Unit, threading.Lock] = defaultdict(threading.Lock)
_compilers: set[Unit] = set()
_lock = threading.Lock()


@cache
def processor() -> tuple[str, str]:
    """The name and the features to compile for. Numba's two variables override them, as they would for Numba."""
    name = os.environ.get("NUMBA_CPU_NAME") or llvm.get_host_cpu_name()
    features = "" if name == "generic" else llvm.get_host_cpu_features().flatten()
    return name, os.environ.get("NUMBA_CPU_FEATURES", features)


def target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    name, features = processor()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")  # as Numba chooses it
    return target.create_target_machine(cpu=name, features=features, opt=3, reloc=relocation, jit=True)


@cache
def _sources(module: str) -> frozenset[bytes]:
    """The text of a kernel module and of all that it imports."""
    text = Path(__file__).parents[1].joinpath(*module.split(".")[2:]).with_suffix(".py").read_bytes()
    return frozenset({text}).union(*(_sources(name.decode()) for name in IMPORTED.findall(text)))


def _checksum(*parts: bytes) -> bytes:
    return hashlib.blake2b(b"".join(parts), digest_size=CHECKSUM_SIZE).digest()


def cache_file(module: str, width: int) -> Path:
    machine = " ".join((llvm.get_process_triple(), *processor())).encode()
    key = _checksum(*sorted(_sources(module) | _sources(COMPILER)), machine).hex()
    folder = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("wordconfig")
    return Path(folder, f"{module.removeprefix('wordconfig.kernels.')}-{width}-{key}.o")


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        stored = path.read_bytes()
        if _checksum(stored[CHECKSUM_SIZE:]) == stored[:CHECKSUM_SIZE]:
            return stored[CHECKSUM_SIZE:]
    return None


def _write(path: Path, code: bytes) -> None:
    draft = path.with_suffix(f".{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_checksum(code) + code)
        draft.replace(path)
    except OSError as error:
        _say_once(f"Cannot keep compiled kernels in {path.parent} ({error.strerror}). Set NUMBA_CACHE_DIR to a folder.")
        with suppress(OSError):
            draft.unlink()


@cache
def _say_once(note: str) -> None:
    log.info(note)


def _compile(unit: Unit) -> bytes:
    import subprocess

    with _lock:
        _say_once("Compiling kernels for this machine. This happens once.")
        _compilers.add(unit)
        compiling.set()
    command = [sys.executable, "-P", "-m", COMPILER, unit[0], str(unit[1])]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipe = subprocess.PIPE
    try:
        # The child ends when its input closes, so it outlives neither a Ctrl-C nor a kill of this process.
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, env=environment, start_new_session=True
        ) as child:
            assert child.stdout
            report, _, code = child.stdout.read().rpartition(b"\n")
            if child.wait():
                raise RuntimeError(f"{unit[0]} did not compile:\n{report.decode(errors='replace')}")
        return bytes.fromhex(code.decode())
    finally:
        with _lock:
            _compilers.remove(unit)
            if not _compilers:
                compiling.clear()


def _engine(unit: Unit) -> Any:
    with _lock:
        busy = _busy[unit]
    with busy:
        if unit not in _engines:
            path = cache_file(*unit)
            if not (code := _read(path)):
                _write(path, code := _compile(unit))
            engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
            engine.add_object_file(llvm.ObjectFileRef.from_data(code))
            engine.finalize_object()
            _engines[unit] = engine
        return _engines[unit]


def address_of(module: str, width: int, name: str) -> int:
    return _engine((module, width)).get_function_address(name)


def start_compiling(module: str, width: int) -> None:
    def load() -> None:
        with suppress(RuntimeError):  # the first call will meet the same failure, and report it
            _engine((module, width))

    if (module, width) not in _busy and not os.path.exists(cache_file(module, width)):
        threading.Thread(target=load, daemon=True).start()
