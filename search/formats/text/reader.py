"""Telling the kinds of text apart. The first lines decide, so that a long catalogue streams."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import IO

from wordconfig.board.game import MAX_WORDS, Game
from wordconfig.errors import InputError
from wordconfig.formats import levi
from wordconfig.formats.reading import at_line, game_of, skip_title
from wordconfig.formats.text import catalogue, pasted
from wordconfig.formats.text.blocks import list_blocks, may_give_sizes
from wordconfig.formats.text.lines import END, Line, Listing, gathered, looks_whole, sections
from wordconfig.formats.text.printed import reported_games
from wordconfig.formats.text.prose import USE_GRAPH6
from wordconfig.formats.text.spreadsheet import table_of
from wordconfig.formats.text.words import letters_of, list_words
from wordconfig.kernels.status import log

SAMPLE = 256
CAPITALS = re.compile("[A-Z ]+")
PLAIN_BLOCKS = re.compile("[0-9 ]+|[A-Z](?: [A-Z])+")
CAPTION = re.compile(r"(?i)(?:design|game|configuration|type|solution|system)\s+(?:no\.?\s*)?\d+\s*[:.]?")
OTHER_FORMATS = {
    re.compile(r"Graph \d+, order \d+\."): f"this is a graph as nauty's showg lists it; {USE_GRAPH6}",
    re.compile(r"p hs \d+ \d+"): "this is a hypergraph file; give --format hgr",
    re.compile(r".{0,200}\b(?:rec|Group) ?\("): "this is GAP; give --format gap",
    re.compile(r'.{0,200}"words"\s*:'): "this is JSON; give --format json, with nothing before the object",
}
Parse = Callable[[list[Line]], Listing]


def read_words(file: IO[str]) -> Iterator[Game]:
    return _read(file, list_words)


def read_blocks(file: IO[str]) -> Iterator[Game]:
    return _read(file, list_blocks)


def _read(file: IO[str], parse: Parse) -> Iterator[Game]:
    for section in sections(file):
        # A caption leaves a gap in the lines, which parts paragraphs as a blank line does.
        lines = (line for line in section if not CAPTION.fullmatch(line[1]))
        if not (head := gathered(islice(lines, SAMPLE))):
            continue
        if len(head) < SAMPLE and (listing := _as_programs_write(head, parse)):
            yield _game(listing)
        else:
            yield from map(_game, _listings(head, lines, parse))


def _game(listing: Listing) -> Game:
    if not listing.words:
        raise InputError("the game has no words")
    return game_of(listing.words, listing.letters, listing.lines)


def _as_programs_write(lines: list[Line], parse: Parse) -> Listing | None:
    """The two plain forms that come by the hundred thousand: a line of words, and a word on each line."""
    numbers, texts = zip(*lines, strict=True)
    if max(map(len, texts)) > MAX_WORDS:
        return None
    if parse is list_words and len(lines) == 1 and CAPITALS.fullmatch(texts[0]):
        tokens = texts[0].split()
        if len(set(map(len, tokens))) == 1 < len(tokens[0]):
            return Listing(list(map(letters_of, tokens)), numbers * len(tokens))
    elif numbers[-1] - numbers[0] < len(lines) and PLAIN_BLOCKS.fullmatch(" ".join(texts)):
        words = list(map(tuple, map(str.split, texts)))
        sets = set(map(frozenset, words))
        distinct = len(sets) == len(words) and {len(words[0])} == set(map(len, sets)) == set(map(len, words))
        if distinct and len(words) > 1 and len(words[0][0]) == 1 and not may_give_sizes(words):
            return Listing(words, numbers)
    return None


def _listings(head: list[Line], rest: Iterator[Line], parse: Parse) -> Iterator[Listing]:
    _refuse_other_formats(head)
    if (games := reported_games(head, rest)) is not None:
        yield from map(list_words, games)
    elif table := table_of(head, parse is list_blocks):
        for lines in table.games(chain(head[table.headings :], rest)):
            if table.game_column is None:
                yield from _untabled(gathered(islice(lines, SAMPLE)), lines, parse)
            else:
                yield parse(gathered(lines))
    else:
        yield from _untabled(head, rest, parse)


def _refuse_other_formats(head: list[Line]) -> None:
    if levi.is_packed(head[0][1]):
        raise at_line(head[0][0], "this looks like graph6 or sparse6; give --format graph6")
    for number, text in head:
        for pattern, advice in OTHER_FORMATS.items():
            if pattern.match(text):
                raise at_line(number, advice)


def _untabled(head: list[Line], rest: Iterator[Line], parse: Parse) -> Iterator[Listing]:
    if pasted.has_nested_lists(head):
        yield from pasted.listings(chain(head, rest), parse)
        return
    if not (unit := _unit_of_a_long_text(head, parse)):
        head = gathered(chain(head, rest))
    listing = _noting(head, parse)
    if not (unit := unit or catalogue.unit_of(listing)):
        yield listing
        return
    log.info(f"Read each {unit} as a game of its own.")
    for part in catalogue.parts((line for line in chain(head, rest) if line[0] >= listing.lines[0]), unit):
        game = _noting(gathered(part), parse)
        if game.words and not looks_whole(game.words):
            raise at_line(game.lines[0], f"unlike the first, this {unit} may be no whole game; part games with `{END}`")
        yield game


def _unit_of_a_long_text(head: list[Line], parse: Parse) -> str | None:
    try:
        return catalogue.unit_of(parse(head), complete=False) if len(head) == SAMPLE else None
    except InputError:
        return None  # The whole text may settle it, and otherwise gives the error again.


def _noting(lines: list[Line], parse: Parse) -> Listing:
    """The listing, with a note of what was assumed."""
    listing = parse(lines) if lines else Listing([], [])
    if listing.words and listing.lines[0] > lines[0][0]:
        skip_title(*lines[0])
    if listing.letters:
        log.info(f"Read line {listing.lines[0]} onward as a 0/1 matrix, with a row for each letter.")
    return listing
