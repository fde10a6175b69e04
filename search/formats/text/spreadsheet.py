"""Tables as spreadsheets, pandas and R save them: titles and headings above, labels and remarks beside."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter

from wordconfig.board.game import quoted
from wordconfig.errors import InputError
from wordconfig.formats.headings import (
    GAME_HEADINGS,
    LETTER_HEADINGS,
    SIDE_HEADINGS,
    TOTALS,
    WORD_HEADINGS,
)
from wordconfig.formats.reading import at_line, skip_title
from wordconfig.formats.text.columns import check_counting_header, check_no_gaps, has_labels, like_columns
from wordconfig.formats.text.grid import LETTER_KINDS, Grid, column, column_kinds, grid_of
from wordconfig.formats.text.header import column_names, count_headings
from wordconfig.formats.text.lines import Line, gathered, tokens_of
from wordconfig.kernels.status import log


@dataclass(frozen=True)
class Table:
    grid: Grid
    headings: int
    """How many lines come before the first word."""
    columns: list[int]
    """Those that hold the words. So do any past `width`."""
    width: int
    holds_letters: bool
    game_column: int | None = None
    word_column: int | None = None
    """Set if a row is one letter of the word that this column names."""
    game_a_row: bool = False

    def games(self, body: Iterable[Line]) -> Iterator[Iterator[Line]]:
        """The lines of each game that the table tells apart, with nothing but words on them."""
        rows = ((number, self.grid.cells(text)) for number, text in body)
        keyed = ((self._game(number, cells), number, cells) for number, cells in rows if not _is_total(number, cells))
        seen = set()
        for game, group in groupby(keyed, itemgetter(0)):
            if game in seen:
                raise InputError(f"the rows of the game {quoted(game)} are apart; sort the table by game")
            if self.game_column is not None:
                seen.add(game)
            yield self._lines((number, cells) for _, number, cells in group)

    def _game(self, number: int, cells: list[str]) -> object:
        return number if self.game_a_row else self.game_column is not None and column([cells], self.game_column)[0]

    def _lines(self, rows: Iterator[tuple[int, list[str]]]) -> Iterator[Line]:
        if self.word_column is None:
            return ((number, self._text(number, cells)) for number, cells in rows)
        words: dict[str, tuple[int, list[str]]] = {}
        for number, cells in rows:
            name, letter = column([cells], self.word_column)[0], column([cells], self.columns[0])[0]
            if not (name and letter):
                raise at_line(number, "a cell is empty")
            words.setdefault(name, (len(words) + 1, []))[1].append(letter)
        return iter(gathered((number, "{" + " ".join(letters) + "}") for number, letters in words.values()))

    def _text(self, number: int, cells: list[str]) -> str:
        kept = [column([cells], place)[0] for place in self.columns] + cells[self.width :]
        while kept and not kept[-1]:
            kept.pop()
        if not kept or (self.holds_letters and "" in kept):
            raise at_line(number, "a cell is empty")
        if self.game_a_row:
            return " ".join(kept)
        words = [" ".join(kept)] if self.holds_letters else filter(None, kept)
        return " ".join(word if word[0] in "([{" else "{" + word + "}" for word in words)


def _is_total(number: int, cells: list[str]) -> bool:
    if found := len(cells) > 1 and cells[0].lower() in TOTALS:
        log.info(f"Skipped line {number} as a total.")
    return found


def table_of(head: list[Line], as_blocks: bool) -> Table | None:
    """The layout that the first lines show, or None if they hold nothing but words."""
    if not (grid := grid_of(head)):
        return None
    rows = [grid.cells(text) for _, text in head]
    rows = rows[:-1] if len(rows) > 2 and rows[-1][:1] and rows[-1][0].lower() in TOTALS else rows
    plain = as_blocks and grid.delimiter == " "
    headings = count_headings(rows, grid, plain)
    body = rows[headings:]
    kinds = column_kinds(body)
    names = column_names(rows[:headings], body, grid)
    if names:
        table = _by_names(Table(grid, headings, [], len(kinds), False), names, body, kinds, head[0][0])
    else:
        labelled = has_labels(body, kinds, head[headings][0], doubt=not as_blocks and grid.delimiter != " ")
        if not (headings or labelled):
            check_no_gaps(head, rows, kinds)
            check_counting_header(rows, head[0][0], doubt=not as_blocks and grid.delimiter != " ")
            return None
        columns = list(range(labelled, len(kinds)))
        table = Table(grid, headings, columns, len(kinds), all(kinds[place] in LETTER_KINDS for place in columns))
    if table.game_column is None or headings > 1:
        for line in head[:headings]:
            skip_title(*line)
    left_out = set(range(table.width)) - {*table.columns, table.game_column, table.word_column}
    for place in sorted(left_out):
        if kinds[place]:
            log.info(f"Skipped column {place + 1}, which starts with {quoted(column(body, place)[0])}.")
    return table


def _by_names(table: Table, names: list[str], body: list[list[str]], kinds: list[str], number: int) -> Table:
    def without(places: list[int], unwanted: Iterable[int | None]) -> list[int]:
        return sorted(set(places).difference(unwanted)) or places

    def called(headings: frozenset[str]) -> list[int]:
        return [place for place in columns if names[place] in headings]

    columns = [place for place, kind in enumerate(kinds) if kind] or [0]
    game = next(iter(called(GAME_HEADINGS)), None) if len(columns) > 1 else None
    columns = without(columns, [game, *called(SIDE_HEADINGS), None if names[0] else 0])
    words = called(WORD_HEADINGS)
    if len(columns) == 2 and len(words) == 1 and (letters := called(LETTER_HEADINGS)):
        if kinds[letters[0]] in LETTER_KINDS and len(set(column(body, words[0]))) < len(body):
            return replace(table, columns=letters, game_column=game, word_column=words[0])
        columns = letters if kinds[letters[0]] == "group" else columns
    holding = [place for place in called(WORD_HEADINGS) if kinds[place] not in LETTER_KINDS]
    if not holding:
        columns = without(columns, words)
    elif names[holding[0]].endswith(("s", "spelling")) and _is_a_list(column(body, holding[0])[0]):
        return replace(table, columns=holding[:1], game_a_row=True, game_column=None)
    columns = like_columns(columns, holding, names, body, kinds, number)
    holds_letters = len(columns) > 1 and all(kinds[place] in LETTER_KINDS for place in columns)
    if holds_letters and columns[0] == 0 and len(columns) == len(kinds):
        columns = columns[has_labels(body, kinds, number, doubt=True) :]
    return replace(table, columns=columns, holds_letters=holds_letters, game_column=game)


def _is_a_list(cell: str) -> bool:
    """Whether a cell holds several words, and not the letters of one."""
    tokens = tokens_of(cell)
    spelled = len(tokens) > 1 and all("-" in token or (len(token) > 1 and token.isalpha()) for token in tokens)
    return spelled or len(re.findall(r"[)\]};]", cell)) > 1
