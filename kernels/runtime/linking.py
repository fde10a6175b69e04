"""All that relies on Numba's internals, and the reason that `pyproject.toml` bounds its version.

- Left to itself, Numba optimises every function together with all that it calls and emits machine code for it, so a
  helper five calls deep is compiled six times. `_Unemitted` replaces its code library by one that only links.
- It compiles a function anew for each constant argument. `link_only` overrides `get_call_template` to stop that.
- An entry is called by Numba's own convention, `status = f(&result, &exception, arguments...)`, under the name that
  its function descriptor gives. A `cfunc` would hide that, but its wrapper needs Numba's runtime to be loaded.
"""

from collections.abc import Callable
from typing import Any

import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock


class _Unemitted(JITCodeLibrary):
    def add_ir_module(self, module: Any) -> None:
        """Let LLVM split wide vectors on processors that slow down for 512-bit instructions."""
        for function in module.functions:
            if function.blocks:
                set.add(function.attributes, '"min-legal-vector-width"="256"')
        super().add_ir_module(module)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0

    @property
    def codegen(self) -> "_Unemitted":
        """Numba asks this to store the function's environment, which nothing here has a use for."""
        return self

    def set_env(self, name: str, environment: Any) -> None:
        pass


class _LinkOnly(Compiler):
    def __init__(self, typing_context: Any, target: Any, _: Any, *arguments: Any) -> None:
        super().__init__(typing_context, target, _Unemitted(target.codegen(), "kernel"), *arguments)


def link_only(function: Callable[..., Any], always_inline: bool = False) -> Any:
    options = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "no_cpython_wrapper": True}
    dispatcher = numba.njit(function, forceinline=always_inline, pipeline_class=_LinkOnly, **options)
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda kinds, keywords: template([*map(numba.types.unliteral, kinds)], keywords)
    return dispatcher


def lowered(function: Callable[..., Any], kinds: list[Any]) -> tuple[str, str]:
    """A function's symbol, and the LLVM source of it and of all that it calls."""
    dispatcher = link_only(function)
    dispatcher.compile(tuple(kinds))
    compiled = dispatcher.overloads[tuple(kinds)]
    with global_compiler_lock:
        compiled.library.finalize()
    return compiled.fndesc.mangled_name, compiled.library.get_llvm_str()
