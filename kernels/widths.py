"""The sizes of sets of letters, and all that follows from them. Kernels are compiled once for each width in use."""

WIDTHS = (32, 64, 128, 256, 512)
MAX_LETTERS = WIDTHS[-1]
MAX_WORDS = 16_384
"""For each player. A letter's count of words then fits a `Short`."""
COUNT_BITS = (MAX_LETTERS + 2).bit_length()
"""Enough for a letter, a number of moves, or one of the two values below."""
NEVER = (1 << COUNT_BITS) - 1
UNBOUNDED = NEVER - 1
"""The moves that are left in a question with no horizon."""


def width_for(letters: int) -> int:
    return next(width for width in WIDTHS if letters <= width)
