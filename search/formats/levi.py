"""Levi graphs in nauty's graph6 and sparse6, one a line. In each component the lowest vertex is a letter.

Both formats pack six bits into each of the characters ? to ~. They are decoded here, without a graph object,
because a pipe from `genbg` brings hundreds of thousands of them.
"""

import binascii
import math
import re
import string
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise, repeat
from operator import xor
from typing import IO

from wordconfig.board.game import MAX_LETTERS, MAX_WORDS, Game, check_size, numbered, places
from wordconfig.errors import InputError
from wordconfig.formats.reading import MAX_TEXT, at_line, game_of, numbered_lines, numbered_word

HEADERS = (">>graph6<<", ">>sparse6<<")
PACKED = re.compile(r":?[?-~]+|;[?-~]*")
SIXES = bytes(range(63, 127))
BASE64 = (string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/").encode()
TO_BASE64, FROM_BASE64 = bytes.maketrans(SIXES, BASE64), bytes.maketrans(BASE64, SIXES)


def read(file: IO[str]) -> Iterator[Game]:
    """Either format: a line of sparse6 starts with a colon, or with a semicolon if it changes the graph before."""
    lower: list[int] = []
    for number, line in numbered_lines(file, _content):
        try:
            if not PACKED.fullmatch(line):
                raise InputError("not graph6 or sparse6, which use only the characters ? to ~")
            if line[0] != ";":
                lower = _sparse6(*_order(line[1:])) if line[0] == ":" else _graph6(line)
            elif lower:
                lower = list(map(xor, lower, _sparse6(len(lower), line[1:])))
            else:
                raise InputError("a line that starts with ; changes the graph before it, and there is none")
            yield _game(lower)
        except InputError as error:
            raise at_line(number, error) from None


def _content(line: str) -> str:
    if line.startswith(HEADERS):
        return line.partition("<<")[2]
    return "" if line[0] in "#>" else line  # a comment, or nauty's own report


def is_packed(line: str) -> bool:
    """Whether a line that was meant for words is a graph. DOG is valid graph6, so letters alone never count."""
    if line.startswith(HEADERS) or line.startswith(">A "):
        return True
    if not PACKED.fullmatch(line) or line[0] == ";" or line.lstrip(":").isalpha():
        return False
    try:
        vertices, body = _order(line)
    except InputError:
        return False
    return line[0] == ":" or 0 < len(body) == (vertices * (vertices - 1) // 2 + 5) // 6


def _bits(packed: str) -> str:
    data = binascii.a2b_base64(packed.encode().translate(TO_BASE64) + b"A" * (-len(packed) % 4))
    return bin(int.from_bytes(b"\1" + data))[3 : 3 + 6 * len(packed)]


def _packed(bits: str) -> str:
    padded = bits + "0" * (-len(bits) % 24)
    data = binascii.b2a_base64(int(padded or "0", 2).to_bytes(len(padded) // 8), newline=False)
    return data.translate(FROM_BASE64)[: (len(bits) + 5) // 6].decode()


def _order(line: str) -> tuple[int, str]:
    """The number of vertices, and the rest of the line."""
    if line[0] != "~":
        return ord(line[0]) - 63, line[1:]
    start, end = (2, 8) if line.startswith("~~") else (1, 4)
    if len(line) < end:
        raise InputError("the graph is cut short")
    vertices = int(_bits(line[start:end]), 2)
    if vertices > MAX_LETTERS + MAX_WORDS:
        raise InputError(f"{vertices:,} vertices are past the limit of {MAX_LETTERS} letters and {MAX_WORDS:,} words")
    return vertices, line[end:]


def _graph6(line: str) -> list[int]:
    """For each vertex, the set of its lower neighbours."""
    vertices, body = _order(line)
    needed = (vertices * (vertices - 1) // 2 + 5) // 6
    if len(body) != needed:
        raise InputError(f"a graph of {vertices} vertices takes {needed} characters after its size, not {len(body)}")
    bits = _bits(body)
    first = bits.find("1")
    if first < 0:
        return [0] * vertices
    lonely = (1 + math.isqrt(1 + 8 * first)) // 2  # the vertices before the one that the first edge ends in
    return [0] * lonely + list(map(int, map(bits.__getitem__, _columns(vertices)[lonely:]), repeat(2)))


@lru_cache(maxsize=4)
def _columns(vertices: int) -> list[slice]:
    """Where graph6 keeps each vertex's lower neighbours, highest first."""
    starts = accumulate(range(vertices), initial=0)
    return [slice(end - 1, start - 1 if start else None, -1) for start, end in pairwise(starts)]


def _sparse6(vertices: int, body: str) -> list[int]:
    bits, width = _bits(body), max(1, (vertices - 1).bit_length())
    lower, vertex, step = [0] * vertices, 0, 1 << width
    for start in range(0, len(bits) - width, width + 1):
        other = int(bits[start : start + width + 1], 2)
        if other >= step:
            vertex += 1
            other -= step
        if other > vertex:
            vertex = other
        elif vertex >= vertices:
            break
        else:
            lower[vertex] |= 1 << other
    return lower


def _game(lower: list[int]) -> Game:
    letters = lower.count(0)
    if letters == len(lower):
        raise InputError("the graph has no edges, so the game has no words")
    if any(lower[:letters]) or max(lower) >> letters:
        return _two_coloured(lower)
    return game_of(tuple(map(numbered_word, lower[letters:])), numbered(letters))


def _two_coloured(lower: list[int]) -> Game:
    """The game of a graph whose letters do not all come first."""
    if sum(map(int.bit_count, lower)) > MAX_LETTERS * len(lower):
        check_size(len(lower))  # every edge has a letter at one end
    neighbours = [places(mask) for mask in lower]
    for vertex, mask in enumerate(lower):
        for other in places(mask):
            neighbours[other].append(vertex)
    is_letter: dict[int, bool] = {}
    for lowest in range(len(lower)):
        reached = [] if lowest in is_letter else [lowest]
        is_letter.setdefault(lowest, True)
        for vertex in reached:
            for other in neighbours[vertex]:
                if other not in is_letter:
                    is_letter[other] = not is_letter[vertex]
                    reached.append(other)
                elif is_letter[other] == is_letter[vertex]:
                    raise InputError("the graph is not bipartite, so it is no Levi graph")
    place = {vertex: place for place, vertex in enumerate(v for v in range(len(lower)) if is_letter[v])}
    letters = numbered(len(place))
    words = [others for vertex, others in enumerate(neighbours) if not is_letter[vertex]]
    return game_of([tuple([letters[place[other]] for other in word]) for word in words], letters)


def _size(vertices: int) -> str:
    return chr(63 + vertices) if vertices < 63 else "~" + _packed(f"{vertices:018b}")


def write_graph6(games: Iterable[Game]) -> Iterator[str]:
    for game in games:
        letters, vertices = len(game.letters), len(game.letters) + len(game.words)
        if vertices * (vertices - 1) // 12 >= MAX_TEXT:
            raise InputError("in graph6 this game would pass the limit of 64 MiB a line; use sparse6")
        columns = (f"{mask:0{vertex}b}"[::-1] for vertex, mask in enumerate(game.masks, letters))
        yield _size(vertices) + _packed("0" * (letters * (letters - 1) // 2) + "".join(columns)) + "\n"


def write_sparse6(games: Iterable[Game]) -> Iterator[str]:
    for game in games:
        letters, vertices = len(game.letters), len(game.letters) + len(game.words)
        width = max(1, (vertices - 1).bit_length())
        pairs = [f"1{letters:0{width}b}"] if letters > 1 else []  # a jump to the first word
        for word, mask in enumerate(game.masks):
            for place, letter in enumerate(places(mask)):
                steps_on = not place and (word > 0 or letters == 1)
                pairs.append(f"{steps_on:d}{letter:0{width}b}")
        bits = "".join(pairs)
        yield f":{_size(vertices)}{_packed(bits + '1' * (-len(bits) % 6))}\n"
