"""Kernels for spelling, Wordnim, Grundyword and Grundy's game."""
