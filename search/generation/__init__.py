"""Enumeration, census, shards and clusters."""
