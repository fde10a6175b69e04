"""The program's own reports, as `spell`, `titles`, `find`, `enumerate` and `census` print them."""

import re
from collections.abc import Iterator
from itertools import chain, takewhile

from wordconfig.formats.text.lines import Line, gathered

LEVEL = re.compile(r"\(level \d+\)$")
TABLE = re.compile(r"(?:Type|title)  .*  (?:Words|spelling)")
FOUND = re.compile(r"Found a \(\d+,\d+\) configuration.*:")
SPELLED = re.compile(
    r"[\d,]+ (?:spelling|title)s? in all\.|There may be one in commoner words: .*|Unknown: the time .*"
)
AFTER_FOUND = re.compile(r"Automorphism: ")


def reported_games(head: list[Line], rest: Iterator[Line]) -> Iterator[list[Line]] | None:
    """The lines of each game, if the text is a report."""
    first = head[0][1][:10_000]
    lines = chain(head, rest)
    if TABLE.fullmatch(first):
        return _table(lines)
    if FOUND.fullmatch(first):
        return iter([list(takewhile(lambda line: not AFTER_FOUND.match(line[1]), gathered(lines)[1:]))])
    if LEVEL.search(first) or (len(head) > 1 and SPELLED.fullmatch(head[-1][1])):
        return _spellings(lines)
    return None


def _is_no_remark(line: Line) -> bool:
    return not SPELLED.fullmatch(line[1])


def _spellings(lines: Iterator[Line]) -> Iterator[list[Line]]:
    return ([(number, LEVEL.sub("", text))] for number, text in filter(_is_no_remark, lines))


def _table(lines: Iterator[Line]) -> Iterator[list[Line]]:
    """The words are the last column, and the totals come after a blank line."""
    last, header = next(lines)
    column = header.rindex(" ") + 1
    for number, text in filter(_is_no_remark, lines):
        if number == last + 1:
            last = number
            yield [(number, text[column:])]
        elif TABLE.fullmatch(text[:10_000]):
            last, column = number, text.rindex(" ") + 1
