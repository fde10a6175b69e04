"""Enumeration, census, shards and SAT search."""
