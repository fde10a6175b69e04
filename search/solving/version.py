"""The version of the answers. Importing it does not import Numba."""

ANSWERS_VERSION = 1
"""Raise it with any correction that changes an answer of the solver or the enumerator.

Each piece of a work folder records it, and a piece of another version is computed again.
"""
