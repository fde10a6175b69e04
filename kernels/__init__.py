"""Numba kernels. Arrays in, arrays out: no names, files or printing."""
