"""Hypergraphs as hMETIS and the PACE challenge write them: sizes, then a word a line, its letters numbered from 1."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO

from wordconfig.board.game import MAX_LETTERS, Game, Word, check_size, numbered, places, quoted
from wordconfig.errors import InputError
from wordconfig.formats.reading import at_line, game_of, integer, numbered_lines
from wordconfig.formats.writing import peek

WORD_WEIGHTS, LETTER_WEIGHTS = (1, 11), (10, 11)
"""The hMETIS codes that announce each kind of weight."""


def read(file: IO[str]) -> Iterator[Game]:
    lines = numbered_lines(file, lambda line: "" if line[0] == "c" else line.partition("%")[0].strip())
    if not (header := next(lines, None)):
        return
    number, line = header
    try:
        letters, count, code = _sizes(line.split(maxsplit=4))
        words: list[Word] = []
        numbers = []
        for number, line in islice(lines, count):
            words.append(_word(line.split(maxsplit=MAX_LETTERS + 1)[code in WORD_WEIGHTS :], letters))
            numbers.append(number)
        if len(words) < count:
            raise InputError(f"the file is cut short: it has {len(words)} of {count} words")
        weights, wanted = 0, letters if code in LETTER_WEIGHTS else 0
        for number, line in lines:  # noqa: B007
            weights += len(line.split(maxsplit=MAX_LETTERS))
            if weights > wanted or len(line.split(maxsplit=1)) > 1:
                raise InputError(f"the first line announces {count} words, and there are more")
        if weights < wanted:
            raise InputError(f"the file is cut short: it has the weights of {weights} of {wanted} letters")
    except InputError as error:
        raise at_line(number, error) from None
    yield game_of(words, numbered(letters, 1), numbers)


def _sizes(tokens: list[str]) -> tuple[int, int, int]:
    """The numbers of letters and words, and the code for the weights."""
    if tokens[:2] == ["p", "hs"] and len(tokens) == 4:
        letters, words, code = integer(tokens[2]), integer(tokens[3]), 0
    elif len(tokens) in (2, 3) and all(map(str.isdigit, tokens)):
        words, letters, code = map(integer, [*tokens, "0"][:3])
    else:
        raise InputError("an .hgr file starts with `words letters [code]`, or with `p hs letters words`")
    if code not in (0, *WORD_WEIGHTS, *LETTER_WEIGHTS):
        raise InputError(f"the code for weights is 1, 10 or 11, not {code}")
    if not words:
        raise InputError("the game has no words")
    check_size(letters, words)
    return letters, words, code


def _word(tokens: list[str], letters: int) -> Word:
    check_size(len(tokens))
    if stray := [token for token in tokens if not 1 <= integer(token) <= letters]:
        raise InputError(f"a word has {quoted(stray[0])}, but the letters are 1 to {letters}")
    return tuple([str(integer(token)) for token in tokens])


def write(games: Iterable[Game]) -> Iterator[str]:
    """In the form of hMETIS, without weights."""
    count, games = peek(games)
    if count > 1:
        raise InputError("an .hgr file holds one game, and there are several")
    for game in games:
        words = (" ".join(str(place + 1) for place in places(mask)) + "\n" for mask in game.masks)
        yield f"{len(game.words)} {len(game.letters)}\n{''.join(words)}"
