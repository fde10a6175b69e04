"""Kernels that decide games."""
