"""Compiling, caching and loading; structs, intrinsics and atomics. Only this package knows Numba or LLVM.

A program that runs kernels never imports Numba. `loading` reads machine code from the cache, or has a child process
make it. `compiler`, `extensions` and `linking` are imported in that child alone.
"""
