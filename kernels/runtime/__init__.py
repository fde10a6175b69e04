"""Compiling, caching and loading; structs, intrinsics and atomics."""
