"""Lines and their tokens."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import IO

from wordconfig.board.game import MAX_WORDS, Word, check_size, quoted
from wordconfig.errors import InputError
from wordconfig.formats.reading import MAX_TEXT, TOO_LONG, at_line, numbered_lines

END = "# end of game"
QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"
TOKEN = re.compile(rf"[^\s,;|\u3001\u200b\ufeff()\[\]{{}}{QUOTES}]+")
NO_WORDS = re.compile(r"(?i)\"?sep=|```\w*$|(?:\[,\d+\]\s*)++$|\[\[\d+\]\]$")
"""A spreadsheet's note of its separator, the fence of a block of code, or R's labels for columns and list items."""
R_LABEL = re.compile(r"\[\d+,?\]\s+(?=[\w\"])")
FAILED_FORMULA = re.compile(r"DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!")
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
"""Full-width forms, as East Asian keyboards type them."""
DECIMAL = re.compile(r"(?<![\w.])\d{1,9}(?:\.\d{0,20}(?:[Ee]\+\d\d)?|[Ee]\+\d\d)(?![\w.])")
CLOSING = re.compile(r"[)\]}]")
SPARE_BRACKETS = 4
"""Those that close the lists around the words."""
SEPARATORS = (";", "|", ",", "\t", '" "', "' '", " ")

Line = tuple[int, str]
Row = tuple[int, list[str]]
"""The number of a line, and tokens from it."""


@dataclass(frozen=True)
class Listing:
    """The words that some lines hold, before it is known whether they are one game."""

    words: Sequence[Word]
    lines: Sequence[int]
    """The line of each word."""
    letters: tuple[str, ...] | None = None
    """The letters, where the text says more than that they are those of the words."""


def sections(file: IO[str]) -> Iterator[Iterator[Line]]:
    """The lines between one `# end of game` and the next, without comments. Each must be used up before the next."""
    lines = numbered_lines(file, _without_comment)

    def section(first: Line) -> Iterator[Line]:
        for number, line in chain([first], lines):
            text, mark, comment = line.partition("#")
            if mark and mark + comment != END:
                raise at_line(number, f"a cell holds the spreadsheet error {quoted(mark + comment)}")
            if text:
                yield number, text
            if mark:
                return

    return map(section, lines)


def _without_comment(line: str) -> str:
    """Two comments stay: the end of a game, and what is really a cell with an error."""
    text, mark, comment = line.partition("#")
    if not TOKEN.search(text) or NO_WORDS.match(text):
        # A bracket on a line of its own opens or closes a list of lists.
        text = text if len(text) < 8 and text.strip(",; ") in ("[", "]", "{", "}", "(", ")", "])", "})") else ""
    elif not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(NARROW).replace("#", " ")
    elif text[0] == "[" and (label := R_LABEL.match(text)):
        text = text[label.end() :]
    if mark and (error := FAILED_FORMULA.match(comment)):
        return mark + error[0]
    return text.strip() + (END if mark and comment.strip() == END[2:] else "")


def gathered(lines: Iterable[Line]) -> list[Line]:
    """The lines of one game, within the limits."""
    kept, size = [], 0
    for line in lines:
        kept.append(line)
        size += len(line[1])
        if size > MAX_TEXT:
            raise InputError(TOO_LONG)
        if len(kept) > MAX_WORDS + 2:
            check_size(0, len(kept))
    return kept


def tokens_of(text: str) -> list[str]:
    if len(text) <= MAX_WORDS:
        return TOKEN.findall(text)
    tokens = [match[0] for match in islice(TOKEN.finditer(text), MAX_WORDS + 2)]
    check_size(0, len(tokens) - 1)
    return tokens


def whole_numbers(text: str) -> str:
    """1.0 and 1.000e+00, as spreadsheets and NumPy save them, are the letter 1."""

    def whole(match: re.Match[str]) -> str:
        value = float(match[0])
        return str(int(value)) if value.is_integer() else match[0]

    return DECIMAL.sub(whole, text) if "." in text or "+" in text else text


def rows_of(lines: Iterable[Line]) -> list[Row]:
    """The runs of tokens: `{0,1,2} {0,3,4}`, `0,1,2; 0,3,4` and `0 1 2, 0 3 4` each have two."""
    rows, words = [], 0
    for number, text in lines:
        stretches = CLOSING.split(text, MAX_WORDS + SPARE_BRACKETS + 1)
        check_size(0, len(stretches) - 1 - SPARE_BRACKETS)
        for bracketed in stretches:
            for tokens in filter(None, _parts(bracketed)):
                rows.append((number, tokens))
                words += len(tokens) if len(tokens[0]) > 1 and tokens[0].isupper() and tokens[0].isalpha() else 1
        check_size(0, max(len(rows) - 1, words // 4))
    return rows


def _parts(text: str) -> list[list[str]]:
    for separator in SEPARATORS:
        if separator in text and len(tokens_of(text.partition(separator)[0])) != 1:
            parts = list(map(tokens_of, text.split(separator, MAX_WORDS + 1)))
            if all(len(tokens) != 1 for tokens in parts):
                return parts
    return [tokens_of(text)]


def is_bare(line: Line) -> bool:
    """Brackets around a line say that it is a word, and no title or line of sizes."""
    return not (line[1].startswith("{") and line[1].endswith("}"))


def degrees(words: Iterable[Iterable[str]]) -> set[int]:
    """The numbers of words that the letters lie in."""
    return set(Counter(chain.from_iterable(words)).values())


def is_regular(words: Iterable[Iterable[str]]) -> bool:
    found = degrees(words)
    return len(found) == 1 and found != {1}


def looks_whole(words: Sequence[Iterable[str]]) -> bool:
    """A stretch cut from a longer list nearly always has a letter that lies in one of its words only."""
    return len(words) > 2 and 1 not in degrees(words)
