"""Pieces that every text view is made of. Views return plain strings, so users' text is never read as markup."""

from collections.abc import Iterable, Sequence

OUT_OF_TIME = "Unknown: the time ran out."


def result_text(outcome: str, win_in: object = None) -> str:
    """Such as "draw", "first wins" or "first wins in 4"."""
    if outcome not in ("first", "second"):
        return outcome
    return f"{outcome} wins" + (f" in {win_in}" if isinstance(win_in, int) else "")


def printable(text: str) -> str:
    """Control characters, which a terminal would obey, spelled out as escapes."""
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)


def table(rows: Iterable[Sequence[object]]) -> str:
    """Rows in aligned columns."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
