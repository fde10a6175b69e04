"""Writing words, blocks and tables so that they read back. Letters that would not are renamed."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from wordconfig.board.case import upper
from wordconfig.board.game import Game, Word, default_letters, numbered, places
from wordconfig.errors import InputError
from wordconfig.formats.headings import SERIES
from wordconfig.formats.text.blocks import may_give_sizes, stray_summary
from wordconfig.formats.text.grid import counts_up
from wordconfig.formats.text.lines import END, NARROW
from wordconfig.formats.writing import peek


def write_words(games: Iterable[Game]) -> Iterator[str]:
    """One game a line. Words of several lengths become blocks."""
    return _write(games, lambda game: " ".join(words) if (words := _spelled(game)) else _rows(_as_numbers(game)))


def write_blocks(games: Iterable[Game]) -> Iterator[str]:
    return _write(games, lambda game: _rows(_as_blocks(game)))


def write_csv(games: Iterable[Game]) -> Iterator[str]:
    return _write_table(games, "excel")


def write_tsv(games: Iterable[Game]) -> Iterator[str]:
    return _write_table(games, "excel-tab")


def _write(games: Iterable[Game], text: Callable[[Game], str]) -> Iterator[str]:
    count, games = peek(games)
    for game in map(_checked, games):
        yield text(game) + (f"  {END}\n" if count > 1 else "\n")


def _write_table(games: Iterable[Game], dialect: str) -> Iterator[str]:
    """RFC 4180 has no comments and wants rows of one width, so a row is the number of a game and one of its words."""
    for number, game in enumerate(map(_checked, games), 1):
        words = _spelled(game) or map(" ".join, _as_numbers(game))
        text = io.StringIO()
        csv.writer(text, dialect).writerows(
            [("game", "word")] * (number == 1) + [(str(number), word) for word in words]
        )
        yield text.getvalue()


def _checked(game: Game) -> Game:
    if not game.words or len(set(chain.from_iterable(game.words))) < len(game.letters):
        raise InputError("a list of words cannot hold a letter that is in no word; use json, graph6 or matrix")
    return game


def _is_kept(letter: str) -> bool:
    return letter.isalnum() and unicodedata.is_normalized("NFC", letter) and letter.translate(NARROW) == letter


def _spelled(game: Game) -> list[str] | None:
    names = game.letters
    if not all(
        len(letter) == 1 and letter.isalpha() and _is_kept(letter) and upper(letter) == letter for letter in names
    ):
        names = default_letters(len(names))
    if names[0].isdigit() or len(set(map(len, game.words))) > 1:
        return None
    name = dict(zip(game.letters, names, strict=True))
    return ["".join(map(name.__getitem__, word)) for word in game.words]


def _as_blocks(game: Game) -> list[Word]:
    named = all(_is_kept(letter) and not letter.isdigit() for letter in game.letters)
    return list(game.words) if named or _keeps_numbers(game) else _as_numbers(game)


def _keeps_numbers(game: Game) -> bool:
    """123 and 145 could be taken for words unless some letter is one digit, and 1 and 101 for rows of a matrix."""
    digits = "".join(game.letters)
    return digits.isascii() and digits.isdigit() and min(map(len, game.letters)) == 1 and max(digits) > "1"


def _as_numbers(game: Game) -> list[Word]:
    names = game.letters if _keeps_numbers(game) else numbered(len(game.letters))
    return [tuple([names[place] for place in places(mask)]) for mask in game.masks]


def _rows(words: list[Word]) -> str:
    """Braces keep a first word that would be taken for sizes or for a program's heading."""
    first, *later = words
    rows = list(map(" ".join, words))
    numbers_columns = counts_up(first) and len(later) > 2 and counts_up([word[0] for word in later])
    names_columns = all(map(SERIES.fullmatch, first)) and set(first).isdisjoint(chain.from_iterable(later))
    sums_up = may_give_sizes(words) or stray_summary(words) is not None
    if later and (sums_up or names_columns or (numbers_columns and len(first) < len(later[0]))):
        rows[0] = "{" + rows[0] + "}"
    return "\n".join(rows)
