"""What the columns of people's tables are called, in lower case."""

import re

SERIES = re.compile(r"(?i)(?:v|x|p|var|col|column|point|letter)[ _.]?\d+")
"""Names that programs give to columns."""
WORD_HEADINGS = frozenset(
    {"word", "words", "block", "blocks", "line", "lines", "edge", "edges", "hyperedge", "triple", "triples", "spelling"}
)
LETTER_HEADINGS = frozenset({"letter", "letters", "point", "points", "vertex", "vertices", "node", "element"})
GAME_HEADINGS = frozenset({"game", "design", "configuration"})
SIDE_HEADINGS = frozenset(
    {"id", "index", "no", "no.", "nr", "number", "row", "rank", "name", "label", "unnamed: 0"}
    | {"count", "frequency", "freq", "weight", "size", "length", "score", "level", "total"}
    | {"remark", "remarks", "note", "notes", "comment", "comments", "definition", "meaning"}
)
"""Columns that say something about a word, and are no part of it."""
HEADINGS = WORD_HEADINGS | LETTER_HEADINGS | GAME_HEADINGS | SIDE_HEADINGS
TOTALS = frozenset({"total", "totals", "total:", "grand total"})
