"""Depth-first searches. They cost least a node, and answer either way."""
