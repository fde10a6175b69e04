"""Kernels that enumerate configurations and take their census."""
