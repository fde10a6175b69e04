"""Kernels for MAORIS and its generalisation."""
