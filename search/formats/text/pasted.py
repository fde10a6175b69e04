"""Lists of lists as Python, Sage, NumPy and Mathematica print them. Each list of lists is a game."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain

from wordconfig.board.case import upper
from wordconfig.board.game import MAX_LETTERS, check_size, in_order, numbered, quoted
from wordconfig.formats.reading import at_line, skip_title
from wordconfig.formats.text.lines import END, Line, Listing, degrees, gathered, tokens_of

OPEN, CLOSE, INSIDE = r"[(\[{]", r"[)\]}]", r"[^(\[{)\]}]"
KEY = rf"""['"]?\b\w++['"]?\s*+:\s*+(?={OPEN})"""
"""The name of a word in a dictionary of lists."""
NESTED = re.compile(rf"{OPEN}\s*+(?:{KEY}|frozenset|set|array)?{OPEN}")
LISTS = re.compile(rf"{OPEN}\s*+(?:{OPEN}{INSIDE}*+{CLOSE}[\s,;]*+)++{CLOSE}")
WRAPPED = re.compile(rf"\b(?:frozenset|set|array)\(({OPEN}{INSIDE}*+{CLOSE})\)|\bnp\.u?int\d+\((\d+)\)")
POINTS = re.compile(
    r"\(\s*(?:\w+\s*=\s*)?(?:(?P<count>\d{1,9})|(?:list\()?range\((?:(?P<start>\d{1,9}),\s*)?(?P<stop>\d{1,9})\)\)?"
    rf"|\[(?P<first>\d{{1,9}})\s*\.\.\s*(?P<last>\d{{1,9}})\]|{OPEN}(?P<listed>{INSIDE}*+){CLOSE})\s*,\s*(?:\w+\s*=\s*)?$"
)
"""The argument that comes before the blocks in a call such as `IncidenceStructure(7, [[0, 1, 2], ...])`."""
HARMLESS = re.compile(r"^\s*(?:(?:In|Out) ?\[\d+\]|\d+[.:)]?\s)|\bGF\(2\)")
TITLE = re.compile(r"[^\W\d][^\[{]*+")
DATA = re.compile(rf"\b\d+\b|{OPEN}[\s'\"]*+\w++[\s'\"]*+,[\w\s,'\"]*+{CLOSE}")


def has_nested_lists(lines: list[Line]) -> bool:
    return bool(NESTED.search(" ".join(text[:1000] for _, text in lines)))


def listings(lines: Iterator[Line], parse: Callable[[list[Line]], Listing]) -> Iterator[Listing]:
    previous = None
    for number, text in _expressions(lines):
        if not LISTS.search(text) and TITLE.fullmatch(text):
            skip_title(number, text)
            continue
        end = 0
        for match in LISTS.finditer(text):
            before, end = HARMLESS.sub("", text[end : match.start()]), match.end()
            points = POINTS.search(before[-20 * MAX_LETTERS :])
            _check_no_data(number, before.removesuffix(points[0]) if points else before)
            listing = parse([(number, "{" + match[0] + "}")])
            if previous and degrees(previous.words) == degrees(listing.words) == {1}:
                raise at_line(number, f"games, or parallel classes of one? Join the lists, or part them with `{END}`")
            previous = listing
            yield _on_points(listing, points) if points and not listing.letters else listing
        _check_no_data(number, text[end:])


def _expressions(lines: Iterator[Line]) -> Iterator[Line]:
    """The lines, joined until their brackets balance."""

    def balanced(first: Line) -> Iterable[Line]:
        depth, lists = 0, 0
        for line in chain([first], lines):
            yield line
            opened = sum(map(line[1].count, "([{"))
            depth, lists = depth + opened - sum(map(line[1].count, ")]}")), lists + opened
            check_size(0, lists // 8)
            if depth <= 0:
                return
        raise at_line(first[0], "a bracket is not closed; is the text cut short?")

    for first in lines:
        text = " ".join(text for _, text in gathered(balanced(first)))
        yield first[0], WRAPPED.sub(r"\1\2", WRAPPED.sub(r"\1\2", re.sub(KEY, "", text) if ":" in text else text))


def _check_no_data(number: int, text: str) -> None:
    if stray := DATA.search(text):
        raise at_line(number, f"{quoted(stray[0])} stands outside the list of words; give that list alone")


def _on_points(listing: Listing, points: re.Match[str]) -> Listing:
    """Letters that lie in no word count too, as a player may spend a turn on one."""
    used = {letter for word in listing.words for letter in word}
    if points["listed"] is not None:
        letters = frozenset(tokens_of(points["listed"]))
        letters = letters if used <= letters else frozenset(map(upper, letters))
    elif points["count"]:
        # Sage counts from 0 and GAP from 1.
        letters = frozenset(numbered(int(points["count"]), int(points["count"] in used)))
    else:
        first = int(points["start"] or points["first"] or 0)
        letters = frozenset(
            numbered((int(points["stop"]) if points["stop"] else int(points["last"]) + 1) - first, first)
        )
    if strays := used - letters:
        raise at_line(listing.lines[0], f"a word uses {quoted(min(strays))}, which is not among the points")
    return replace(listing, letters=in_order(letters))
