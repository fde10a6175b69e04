"""GAP: block designs of the DESIGN package, with letters numbered from 1, or 0/1 matrices with a row a letter.

Nothing is evaluated. The reader looks for `v` and `blocks` among the fields of each outermost record.
"""

import re
from collections.abc import Iterable, Iterator
from typing import IO

from wordconfig.board.game import MAX_WORDS, Game, check_size, numbered, places, quoted
from wordconfig.errors import InputError
from wordconfig.formats.matrix import from_bits
from wordconfig.formats.reading import MAX_IDLE, TOO_EMPTY, game_of, integer, whole
from wordconfig.formats.writing import peek

IGNORED = re.compile(r'#.*|"(?:[^"\\\n]|\\.)*+"?|^(?:gap)?>', re.MULTILINE)
LISTS = r"\[\s*+(?:\[[^\[\]]*+\]\s*+,?\s*+)++\]"
MATRIX = re.compile(LISTS)
ROW = re.compile(r"\[([^\[\]]*+)\]")
RANGE = re.compile(r"\s*+(\d{1,9})\s*+(?:,\s*+(\d{1,9})\s*+)?\.\.\s*+(\d{1,9})\s*+")
TOKEN = re.compile(
    rf"\bBlockDesign\s*+\(\s*+(?P<size>\d++)\s*+,\s*+(?P<given>{LISTS})\s*+(?P<after>.)"
    rf"|\bv\s*+:=\s*+(?P<v>\d++)|\bblocks\s*+:=\s*+(?P<blocks>{LISTS})|(?P<rec>\brec\s*+\()|[()]"
)
TOO_MANY_ROWS = re.compile(rf"\[\s*+(?:\[[^\[\]]*+\]\s*+,\s*+){{{MAX_WORDS}}}+")
MAX_NESTING = 100


def read(file: IO[str]) -> Iterator[Game]:
    text = whole(file).replace("\\\n", "")
    if sum(map(text.count, ("\n", "(", "{", '"', "[]"))) > MAX_IDLE + text.count(","):
        raise InputError(TOO_EMPTY)
    if TOO_MANY_ROWS.search(text):
        check_size(0, MAX_WORDS + 1)
    text = IGNORED.sub("", text)
    if text.count("[") != text.count("]") or text.count("(") != text.count(")"):
        raise InputError("the brackets do not balance; is the file cut short?")
    if "rec" in text or "BlockDesign" in text:
        yield from _designs(text)
        return
    if "[" * MAX_NESTING in text:
        raise InputError("the lists are nested too deeply")
    if "[" in text and re.search(r"\[[\s\]]*+[^\s\[\],]|\][\s,]*+\d", MATRIX.sub("", text)):
        raise InputError("expected a BlockDesign record, or a matrix as a list of rows")
    for match in MATRIX.finditer(text):
        yield _matrix(match[0])


def _designs(text: str) -> Iterator[Game]:
    depth, record_depth = 0, None
    fields: dict[str, str] = {}
    for token in TOKEN.finditer(text):
        if token["given"]:
            if token["after"] != ")":
                raise InputError("BlockDesign with a group needs GAP to list its blocks: print the record instead")
            yield _design(token["size"], token["given"])
        elif token["v"] or token["blocks"]:
            if depth == record_depth:
                fields[str(token.lastgroup)] = token["v"] or token["blocks"]
        elif token[0] == ")":
            if depth == record_depth:
                if missing := {"v", "blocks"} - set(fields):
                    raise InputError(f"a record has no {min(missing)!r} that can be read, so it is no BlockDesign")
                yield _design(fields["v"], fields["blocks"])
                record_depth, fields = None, {}
            depth -= 1
        else:
            depth += 1
            if depth > MAX_NESTING:
                raise InputError("the brackets are nested too deeply")
            if token["rec"] and record_depth is None:
                record_depth = depth


def _design(v: str, blocks: str) -> Game:
    letters = integer(v)
    check_size(letters, blocks.count("[") - 1)
    names = numbered(letters, 1)
    words = []
    for row in ROW.findall(blocks):
        points = _points(row)
        if stray := [point for point in points if not 1 <= point <= letters]:
            raise InputError(f"the block {quoted(row.strip())} has {stray[0]}, but the points are 1 to {letters}")
        words.append(tuple([names[point - 1] for point in points]))
    return game_of(words, names)


def _points(row: str) -> list[int] | range:
    """The numbers of `1, 2, 4`, or of a range such as `1 .. 4` or `1, 3 .. 7`."""
    if match := RANGE.fullmatch(row):
        first, last = int(match[1]), int(match[3])
        step = int(match[2] or first + 1) - first
        if not step:
            raise InputError(f"the range {quoted(row.strip())} has no step")
        points = range(first, last + (1 if step > 0 else -1), step)
        check_size(len(points))
        return points
    check_size(row.count(",") + 1)
    return [integer(token.strip()) for token in row.split(",")] if row.strip() else []


def _matrix(text: str) -> Game:
    check_size(text.count("[") - 1)
    check_size(0, text.count(",") // (text.count("[") - 1))
    rows = ["".join(row.split()) for row in ROW.findall(text)]
    if not all(re.fullmatch("[01](?:,[01])*+", row) for row in rows):
        raise InputError("a matrix holds only 0 and 1; write a list of blocks as BlockDesign(v, blocks)")
    if len(set(map(len, rows))) > 1:
        raise InputError("the rows of the matrix differ in length")
    return from_bits(len(rows), len(rows[0]) // 2 + 1, ",".join(rows)[::2], first=1)


def write(games: Iterable[Game]) -> Iterator[str]:
    """A statement that GAP can `Read`: it sets `design`, or the list `designs`. DESIGN wants the blocks sorted."""
    count, games = peek(games)
    for place, game in enumerate(games):
        blocks = sorted([letter + 1 for letter in places(mask)] for mask in game.masks)
        opening = "design := " if count == 1 else ", " if place else "designs := [\n  "
        record = f"rec( isBlockDesign := true, v := {len(game.letters)}, blocks := {blocks} )"
        yield opening + record + (";\n" if count == 1 else "\n")
    if count > 1:
        yield "];\n"
