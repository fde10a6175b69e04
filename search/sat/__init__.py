"""Encodings, and the search for large configurations."""
