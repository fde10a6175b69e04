"""Two savings of start-up time. Both reach into Numba, which is why `pyproject.toml` bounds its version.

Left to itself, Numba optimises every function together with all that it calls and emits machine code for it, so
a helper five calls deep is compiled six times. Here such a helper is only linked into its callers. And before it
reads cached code, Numba imports its whole compiler and SciPy's linear algebra, which that code does not use.
"""

from collections.abc import Callable
from typing import Any

import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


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


def link_only(function: Callable[..., Any], **options: Any) -> Any:
    """Constant arguments are taken as plain numbers. Otherwise each would be one more copy of the function, and
    a copy of a recursive one would call a symbol that the cache does not hold."""
    dispatcher = numba.njit(function, no_cpython_wrapper=True, pipeline_class=_LinkOnly, **options)
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda kinds, keywords: template([*map(numba.types.unliteral, kinds)], keywords)
    return dispatcher


def load_without_compiler(dispatcher: Any) -> None:
    cache = dispatcher._cache

    def load(signature: Any, target: Any) -> Any:
        with cache._guard_against_spurious_io_errors():
            return cache._load_overload(signature, target)

    cache.load_overload = load
