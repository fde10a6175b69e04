"""The sizes of sets of letters, and all that follows from them. Kernels are compiled once for each width in use."""

WIDTHS = (32, 64, 128, 256, 512)
MAX_LETTERS = WIDTHS[-1]


def width_for(letters: int) -> int:
    return next(width for width in WIDTHS if letters <= width)
