"""The child process that compiles the entries of one kernel module, at one width, to an object file.

Numba types and lowers each function. They are then linked, and LLVM optimises the whole once, knowing that nothing
but the entries is called from outside. The last line printed is the object file, in hexadecimal.
"""

import gc
import importlib
import os
import sys
import threading
from typing import Any, get_type_hints

import llvmlite.binding as llvm

from wordconfig.kernels.runtime.extensions import as_intrinsic, type_of
from wordconfig.kernels.runtime.jit import Entry, Instruction, Kernel
from wordconfig.kernels.runtime.linking import link_only, lowered
from wordconfig.kernels.runtime.loading import target_machine


def bring_to_life() -> None:
    """In every kernel module that is imported, put Numba's objects in the place of the marked functions."""
    made: dict[Any, Any] = {}
    for module in [module for name, module in sys.modules.items() if name.startswith("wordconfig.kernels.")]:
        for name, marked in list(vars(module).items()):
            if isinstance(marked, Kernel):
                setattr(module, name, made.get(marked) or made.setdefault(marked, link_only(**vars(marked))))
            elif isinstance(marked, Instruction):
                setattr(module, name, made.get(marked) or made.setdefault(marked, as_intrinsic(marked)))


def object_code(module_name: str, width: int) -> bytes:
    members = vars(importlib.import_module(module_name)).values()
    entries = [member.function for member in members if isinstance(member, Entry)]
    bring_to_life()
    whole, names = None, {}
    for function in (function for function in entries if function.__module__ == module_name):
        hints = get_type_hints(function, include_extras=True)
        symbol, text = lowered(function, [type_of(hint, width) for name, hint in hints.items() if name != "return"])
        names[symbol] = function.__name__
        if whole is None:
            whole = llvm.parse_assembly(text)
        else:
            whole.link_in(llvm.parse_assembly(text))
    assert whole is not None
    for value in (*whole.functions, *whole.global_variables):
        if value.name in names:
            value.name, value.linkage = names[value.name], "external"
        elif not value.is_declaration:
            value.linkage = "internal"
    machine = target_machine()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    for needed in (function.name for function in whole.functions if function.is_declaration):
        if not needed.startswith("llvm."):  # calling it would crash a process that has not imported Numba
            raise TypeError(f"a kernel may use nothing of Numba's runtime, but one needs {needed}")
    return machine.emit_object(whole)


def _end_with_the_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    gc.disable()  # Numba makes many objects and little garbage
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    print(f"\n{object_code(sys.argv[1], int(sys.argv[2])).hex()}", end="", flush=True)
    os._exit(0)
