"""MAORIS and its generalisation."""
