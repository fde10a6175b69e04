"""Switches for the techniques that a search can do without. Tests turn each off in turn, and compare the answers."""

LINES, POTENTIAL, AS_BREAKER, REDUCTIONS, DOMINATION = 1, 2, 4, 8, 16
ZONES, COMPONENTS, IMAGES, SHELVES = 32, 64, 128, 256
