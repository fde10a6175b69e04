"""Words as people type them (`AIR, DIM and YAM.`), and blocks: one word a line, its letters as tokens (`0 1 2`).

A file holds one game, unless the comment `# end of game` parts several.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import IO

from wordconfig.board.game import (
    MAX_WORDS,
    REMEMBERED_WORDS,
    Game,
    Word,
    check_size,
    check_words,
    default_letters,
    from_words,
    numbered,
    places,
    quoted,
)
from wordconfig.errors import InputError
from wordconfig.formats.reading import MAX_TEXT, TOO_LONG, at_line, numbered_lines, skip_title
from wordconfig.formats.writing import peek

END = "end of game"
QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"
TOKEN = re.compile(rf"[^\s,;|\u3001\u200b\ufeff()\[\]{{}}{QUOTES}]+")
LABEL = re.compile(r"[^:]*:")
BULLET = re.compile(r"(\d+[.)]|[-*•])\s+")
FULL_STOP = re.compile(rf"\.(?=[\s{QUOTES}]|$)")
CAPITALS = re.compile("[A-Z ]+")
DIGITS = re.compile("[0-9 ]+")
NO_WORDS = re.compile(r"(?i)sep=|```\w*$")
"""A spreadsheet's note of its separator, or the fence of a block of code."""
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
"""Full-width forms, as East Asian keyboards type them."""
DECIMAL = re.compile(r"(?<![\w.])\d{1,9}(?:\.\d{1,20}(?:[Ee]\+\d\d)?|[Ee]\+\d\d)(?![\w.])")
CLOSING = re.compile(r"[)\]}]")
Line = tuple[int, str]
Row = tuple[int, list[str]]
"""The number of a line, and tokens from it."""


def read_words(file: IO[str]) -> Iterator[Game]:
    return map(_word_list, _games(file))


def read_blocks(file: IO[str]) -> Iterator[Game]:
    return map(_blocks, _games(file))


def _games(file: IO[str]) -> Iterator[list[Line]]:
    """The lines of each game, without comments."""
    lines: list[Line] = []
    size = 0
    for number, line in numbered_lines(file):
        size += len(line)
        if size > MAX_TEXT:
            raise InputError(TOO_LONG)
        text, _, comment = line.partition("#")
        if TOKEN.search(text) and not NO_WORDS.match(text):
            lines.append((number, text if text.isascii() else unicodedata.normalize("NFC", text).translate(NARROW)))
            check_size(0, len(lines) - 1)
        if lines and comment.strip() == END:
            yield lines
            lines, size = [], 0
    if lines:
        yield lines


def _tokens(text: str) -> list[str]:
    if len(text) <= MAX_WORDS:
        return TOKEN.findall(text)
    tokens = [match[0] for match in islice(TOKEN.finditer(text), MAX_WORDS + 2)]
    check_size(0, len(tokens) - 1)
    return tokens


def _game(words: list[Word], lines: Sequence[int]) -> Game:
    try:
        return from_words(words)
    except InputError:
        check_size(len(set(chain.from_iterable(words))), len(words))
        check_words(words, lines)
        raise


def _blocks(lines: list[Line]) -> Game:
    numbers, texts = zip(*lines, strict=True)
    if max(map(len, texts)) < MAX_WORDS and DIGITS.fullmatch("".join(texts)):  # as programs write them
        return _after_sizes(list(map(tuple, map(str.split, texts))), numbers)
    lines = [(number, DECIMAL.sub(_whole_number, text)) for number, text in lines]
    first, *later = (_tokens(text) for _, text in lines)
    strays = [token for token in first if not token.isdigit()]
    if later and strays and all(map(str.isdigit, chain.from_iterable(later))):
        if len(strays) == 1 and len(first) == len(later[0]) > 2:
            raise at_line(lines[0][0], f"{quoted(strays[0])} is no number, unlike the rest; a title may start with #")
        skip_title(*lines[0])
        lines = lines[1:]
    rows = [(number, tokens) for number, text in lines for part in _parts(text) if (tokens := _tokens(part))]
    return _after_sizes([tuple(tokens) for _, tokens in rows], [number for number, _ in rows])


def _after_sizes(words: list[Word], lines: Sequence[int]) -> Game:
    """A first line `13 26`, above 26 longer blocks on 13 letters, gives sizes and is no block."""
    if len(words) > 2 and words[0][1:] == (str(len(words) - 1),) and min(map(len, words[1:])) > 2:
        game = _game(words[1:], lines[1:])
        if words[0][0] == str(len(game.letters)):
            skip_title(lines[0], " ".join(words[0]))
            return game
    return _game(words, lines)


def _whole_number(match: re.Match[str]) -> str:
    """1.0 and 1.000e+00, as spreadsheets and numpy save them, are the letter 1."""
    value = float(match[0])
    return str(int(value)) if value.is_integer() else match[0]


def _parts(text: str) -> list[str]:
    """The blocks on one line: `{0,1,2} {0,3,4}`, `0,1,2; 0,3,4` and `0 1 2, 0 3 4` each have two."""
    if CLOSING.search(text):
        return CLOSING.split(text, MAX_WORDS + 1)
    for separator in ";,":
        parts = text.split(separator, MAX_WORDS + 1)
        if len(parts) > 1 and all(len(_tokens(part)) != 1 for part in parts):
            return parts
    return [text]


def _word_list(lines: list[Line]) -> Game:
    if len(lines) == 1 and CAPITALS.fullmatch(lines[0][1]):  # as we write them, a game a line
        tokens = _tokens(lines[0][1])
        if len(set(map(len, tokens))) == 1:
            return _game(list(map(_letters, tokens)), [lines[0][0]] * len(tokens))
    lines = _without_prose(lines)
    rows, count = [], 0
    for number, text in lines:
        rows.append((number, _tokens(text)))
        count += len(rows[-1][1])
        if count > 2 * MAX_WORDS and not rows[-1][1][0].isdigit():
            check_size(0, count)
    if not rows:
        raise InputError("the game has no words")
    if _are_blocks(lines, rows):
        return _blocks(lines)
    if len(rows) > 1 and all(len(tokens) > 1 and max(map(len, tokens)) == 1 for _, tokens in rows[1:]):
        if max(map(len, rows[0][1])) > 1:
            skip_title(*lines.pop(0))
        return _blocks([(number, "".join(map(_upper, text))) for number, text in lines])  # a letter in each cell
    has_commas = any("," in text for _, text in lines)
    listed = [(number, token) for number, tokens in rows for token in tokens]
    check_size(0, len(listed) - 1)
    if has_commas and len(listed) > 2 and listed[-2][1] == "and" and _is_conjunction(lines):
        del listed[-2]
    return _of_one_length([(number, _letters(token)) for number, token in listed], lines[0])


def _without_prose(lines: list[Line]) -> list[Line]:
    """Drop a label such as `M1:` from the first line, and bullets and full stops from every line."""
    number, first = lines[0]
    if label := LABEL.match(first):
        lines = [(number, first[label.end() :]), *lines[1:]]
    cleaned = ((n, text[bullet.end() :] if (bullet := BULLET.match(text)) else text) for n, text in lines)
    cleaned = ((number, FULL_STOP.sub(" ", text)) for number, text in cleaned)
    return [(number, text) for number, text in cleaned if TOKEN.search(text)]


def _is_conjunction(lines: list[Line]) -> bool:
    """An `and` that has a comma after it, as in `air,and,yam`, is an item of the list."""
    ending = " ".join(text for _, text in lines[-2:]).rpartition("and")[2]
    return not re.match(rf"[\s{QUOTES}]*,", ending)


def _are_blocks(lines: list[Line], rows: list[Row]) -> bool:
    """Numbers and cells such as a1 are letters. But `123 145 167`, on one line or one a line, are words of digits."""
    body = rows if len(rows) == 1 or all(token[-1].isdigit() for token in rows[0][1]) else rows[1:]
    if not all(token[-1].isdigit() for _, tokens in body for token in tokens):
        return False
    one_a_line = all(len(tokens) == 1 for _, tokens in body)
    lone_line = len(body) == 1 and len(_parts(lines[-1][1])) == 1
    lengths = {len(token) for _, tokens in body for token in tokens}
    return not ((one_a_line or lone_line) and len(lengths) == 1 and lengths != {1})


def _upper(character: str) -> str:
    """In upper case, unless that takes more characters, as for ß."""
    upper = character.upper()
    return upper if len(upper) == 1 else character


@lru_cache(maxsize=REMEMBERED_WORDS)
def _letters(token: str) -> Word:
    """The letters of a word, in upper case. A combining mark stays with the character before it."""
    check_size(len(token) // 4)
    if token.isascii():
        return tuple(token.upper())
    letters: list[str] = []
    for character in token:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(_upper(character))
    return tuple(letters)


def _is_letter(letter: str) -> bool:
    return letter[0].isalnum() or unicodedata.category(letter[0]) == "So"


def _of_one_length(listed: list[tuple[int, Word]], first_line: Line) -> Game:
    first = [word for number, word in listed if number == first_line[0]]
    later = listed[len(first) :]
    voters = later if later and len(set(map(len, first))) > 1 else listed
    length = Counter(len(word) for _, word in (reversed(voters) if later else voters)).most_common(1)[0][0]

    def fits(word: Word) -> bool:
        return len(word) == length and all(map(_is_letter, word))

    misfits = sum(not fits(word) for word in first)
    mistyped = misfits == 1 and len(first) > 3 and first_line[1].isupper()
    if later and misfits and not mistyped:
        skip_title(*first_line)
        listed = later
    for number, word in listed:
        if stray := [letter for letter in word if not _is_letter(letter)]:
            raise at_line(number, f"the word {quoted(''.join(word))} holds {quoted(stray[0])}, which is no letter")
        if len(word) != length:
            raise at_line(number, f"the word {quoted(''.join(word))} has length {len(word)}, the others {length}")
    return _game([word for _, word in listed], [number for number, _ in listed])


def write_words(games: Iterable[Game]) -> Iterator[str]:
    """One game a line. Letters that would not read back are renamed; words of several lengths become blocks."""
    return _write(games, _as_words)


def write_blocks(games: Iterable[Game]) -> Iterator[str]:
    return _write(games, _as_blocks)


def _write(games: Iterable[Game], text: Callable[[Game], str]) -> Iterator[str]:
    count, games = peek(games)
    for game in games:
        if not game.words or len(set(chain.from_iterable(game.words))) < len(game.letters):
            raise InputError("a list of words cannot hold a letter that is in no word; use json, graph6 or matrix")
        yield text(game) + (f"  # {END}\n" if count > 1 else "\n")


def _as_words(game: Game) -> str:
    names = game.letters
    if not all(len(letter) == 1 and letter.isalpha() and _letters(letter) == (letter,) for letter in names):
        names = default_letters(len(names))
    if names[0].isdigit() or len(set(map(len, game.words))) > 1:
        return _as_numbers(game)
    name = dict(zip(game.letters, names, strict=True))
    return " ".join("".join(map(name.__getitem__, word)) for word in game.words)


def _as_blocks(game: Game) -> str:
    numeric = {letter.isdigit() for letter in game.letters}
    if len(numeric) > 1 or not all(
        letter.isalnum() and unicodedata.is_normalized("NFC", letter) for letter in game.letters
    ):
        return _as_numbers(game)
    return "\n".join(map(" ".join, game.words))


def _as_numbers(game: Game) -> str:
    names = game.letters if all(map(str.isdigit, game.letters)) else numbered(len(game.letters))
    return "\n".join(" ".join(names[place] for place in places(mask)) for mask in game.masks)
