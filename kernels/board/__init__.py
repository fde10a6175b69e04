"""Kernels for the symmetry of a board."""
