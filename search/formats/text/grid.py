"""Lines as the cells of a table, and what kind of thing each column holds."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordconfig.board.game import MAX_WORDS
from wordconfig.formats.text.lines import TOKEN, Line, whole_numbers

DELIMITERS = "\t;,|"
QUOTED = re.compile(r'"[^"]*+"')
BRACKET = re.compile(r"[(\[{]")
NUMBER = re.compile(r"\d+(?:\.\d*)?(?:[Ee][-+]\d+)?")
LETTER_KINDS = ("number", "character", "place")


@dataclass(frozen=True)
class Grid:
    delimiter: str
    """A space if the cells are parted by any white space."""

    def cells(self, text: str) -> list[str]:
        """Without the empty ones at the end."""
        if self.delimiter == "|":
            text = text.removeprefix("|")
        if self.delimiter == " ":
            text = " ".join(text.split())
        try:
            (row,) = csv.reader([text], delimiter=self.delimiter, skipinitialspace=self.delimiter != " ")
        except csv.Error:
            row = text.split(self.delimiter)
        cells = [whole_numbers(cell.strip()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        return cells


def grid_of(lines: list[Line]) -> Grid | None:
    """The later lines decide, as the first may be titles."""
    if len(lines) < 2 or any(len(text) > MAX_WORDS for _, text in lines):
        return None
    later = [QUOTED.sub("", text) for _, text in lines[len(lines) // 2 :]]
    if lines[0][1][0] == "{" or any(map(BRACKET.search, later)):
        return None
    return Grid(next((mark for mark in DELIMITERS if all(mark in text for text in later)), " "))


def kind_of(cell: str) -> str:
    """`number`, `character`, `place` (a1), `group` (0 1 2), `word 3` with its length, or `text`; empty if it is."""
    tokens = TOKEN.findall(cell)
    if len(tokens) > 1:
        return "group" if len(set(map(len, tokens))) == 1 or all(token[-1].isdigit() for token in tokens) else "text"
    if not tokens or not any(map(str.isalnum, cell)):
        return ""
    if NUMBER.fullmatch(cell):
        return "number"
    if len(tokens[0]) == 1:
        return "character"
    return "place" if cell[-1].isdigit() else f"word {len(tokens[0])}"


def column(rows: Sequence[list[str]], place: int) -> list[str]:
    return [row[place] if place < len(row) else "" for row in rows]


def column_kinds(rows: Sequence[list[str]]) -> list[str]:
    """The commonest kind in each column."""
    counts = [Counter(filter(None, map(kind_of, column(rows, place)))) for place in range(max(map(len, rows)))]
    return [count.most_common(1)[0][0] if count else "" for count in counts]


def counts_up(cells: Sequence[str]) -> bool:
    """0, 1, 2... or 1, 2, 3..."""
    return bool(cells) and cells[0] in ("0", "1") and all(cell == str(n) for n, cell in enumerate(cells, int(cells[0])))
