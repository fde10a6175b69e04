"""Strategies, reviews and odds: clients of the solver."""
