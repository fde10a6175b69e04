"""Which rows of a table are titles and headings, and what they call its columns."""

from wordconfig.board.case import upper
from wordconfig.formats.headings import (
    HEADINGS,
    SERIES,
    WORD_HEADINGS,
)
from wordconfig.formats.text.grid import LETTER_KINDS, Grid, column, column_kinds, counts_up, kind_of
from wordconfig.formats.text.lines import tokens_of

MOST_HEADINGS = 6


def count_headings(rows: list[list[str]], grid: Grid, plain: bool) -> int:
    """Headings are the first rows that are unlike those below, down to one that is plainly no list of words."""
    later = rows[len(rows) // 2 :]
    kinds = column_kinds(later)
    only_letters = set(kinds) <= {"number", ""} or not (plain or set(kinds) - {*LETTER_KINDS, ""})
    typed = only_letters or (grid.delimiter != " " and not {*LETTER_KINDS, "group"}.isdisjoint(kinds))
    count = 0
    for place, row in enumerate(rows[: min(MOST_HEADINGS, len(rows) - 1)]):
        below = rows[place + 1 :]
        if _is_made_by_a_program(row, below, grid) or (not plain and _is_named(row, below, grid)):
            count = place + 1
        elif any(kind_of(cell) == kind != "" for cell, kind in zip(row, kinds, strict=False) if kind in LETTER_KINDS):
            break
        elif (typed and "group" not in map(kind_of, row[1:]) and not _is_data(row, kinds)) or not any(
            map(kind_of, row)
        ):
            count = place + 1
        elif _is_data(row, kinds) or not set(kinds).isdisjoint(map(kind_of, row)):
            break
    return count


def _is_data(row: list[str], kinds: list[str]) -> bool:
    """Numbers are never a heading, nor is a row whose first cell is like those below and whose others are empty."""
    tokens = tokens_of(" ".join(row))
    return bool(tokens) and (all(map(str.isdigit, tokens)) or [kind_of(cell) for cell in row] == kinds[: len(row)])


def _is_named(row: list[str], below: list[list[str]], grid: Grid) -> bool:
    names = [cell.lower() for cell in row if cell]
    if any(map(str.isdigit, names)) or (grid.delimiter == " " and not HEADINGS.issuperset(names)):
        return False
    other_case = upper("".join(row)) != "".join(row) and all(upper(cell) == cell for cells in below for cell in cells)
    other_length = len({len(cell) for cell in row + below[-1] if cell}) > 1
    return not WORD_HEADINGS.isdisjoint(names) and (other_case or other_length)


def _is_made_by_a_program(row: list[str], below: list[list[str]], grid: Grid) -> bool:
    """`V1,V2,V3`, or `0,1,2` above a column of labels or a 0/1 matrix."""
    names = row[1:] if row[:1] == [""] else row
    cells = {cell for cells in below for cell in cells}
    if names and all(map(SERIES.fullmatch, names)):
        return cells.isdisjoint(names) and (
            grid.delimiter != " " or all(cell.isdigit() or len(cell) == 1 for cell in cells)
        )
    if not counts_up(names) or len(below) < 2:
        return False
    labels = column(below, 0)
    if names is not row:
        return len(set(labels)) == len(labels) and "" not in labels
    if len(names) > 2 and cells == {"0", "1"} and len(below[-1]) == len(names):
        return True
    return len(below) > 2 and counts_up(labels) and {len(cells) for cells in below} == {len(names) + 1}


def column_names(headings: list[list[str]], body: list[list[str]], grid: Grid) -> list[str] | None:
    """The name of each column, unless the headings are only titles."""
    row = next((row for row in reversed(headings) if any(map(kind_of, row))), [])
    names, width = [cell.lower() for cell in row], max(map(len, body))
    made = bool(names) and (counts_up(names) or all(map(SERIES.fullmatch, names)))
    if grid.delimiter == " " and not (made or all(name in HEADINGS or SERIES.fullmatch(name) for name in names)):
        return None
    if len(names) == width - 1 and (made or (len(names) > 1 and counts_up(column(body, 0)))):
        names = ["", *names]  # R and pandas may leave out the cell above the labels.
    if sum(map(bool, names)) < 2 and not (len(names) == width <= 2 and names[-1]):
        return None
    return (names + [""] * width)[:width]
