"""Outcomes, strategies, odds and certificates."""
