"""A game: letters, and the words that win."""

import os
import re
import string
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain
from typing import Literal

from wordconfig.board.case import upper
from wordconfig.errors import InputError
from wordconfig.kernels.widths import MAX_LETTERS as MAX_LETTERS

Word = tuple[str, ...]
Player = Literal["first", "second"]

MAX_WORDS = 65_536
REMEMBERED_WORDS = 8192


@dataclass(frozen=True)
class Setup:
    """What a `.pg` file adds to a game. Black is `first`, whoever starts, and wins with the game's own words."""

    turns: tuple[Player, ...]
    """Who makes each move still to play. Their number is the horizon."""
    second_words: tuple[Word, ...] = ()
    first_holds: tuple[str, ...] = ()
    second_holds: tuple[str, ...] = ()
    openings: tuple[str, ...] = ()
    """The letters allowed at the first turn; any, if empty."""

    def __post_init__(self) -> None:
        """All but the turns are sets, so a repeat counts once."""
        for name in "first_holds", "second_holds", "openings":
            object.__setattr__(self, name, tuple(dict.fromkeys(getattr(self, name))))
        words = {(frozenset(word), len(word)): word for word in self.second_words}
        if len(words) < len(self.second_words):
            object.__setattr__(self, "second_words", tuple(words.values()))


@dataclass(frozen=True)
class Game:
    """Any set of words over any letters. A letter's place in `letters` is its bit in the kernels."""

    letters: tuple[str, ...]
    words: tuple[Word, ...]
    name: str | None = field(default=None, compare=False)
    setup: Setup | None = None
    usual_rules: str = field(default="strong", compare=False)
    """The rules that the game is played under when none are asked for."""

    def __post_init__(self) -> None:
        check_size(len(self.letters), len(self.words))
        masks = tuple(map(_masks_over(tuple(self.letters)).__getitem__, map(tuple, self.words)))
        if 0 in masks or len(set(masks)) < len(masks):
            check_words(self.words)
        self.__dict__["_masks"] = masks
        if self.setup:
            _check_setup(self, self.setup)

    @cached_property
    def index(self) -> dict[str, int]:
        return {letter: place for place, letter in enumerate(self.letters)}

    @property
    def masks(self) -> tuple[int, ...]:
        return self.__dict__["_masks"]

    def mask(self, letters: Iterable[str]) -> int:
        index = self.index
        return sum({1 << index[letter] for letter in letters})

    def letters_in(self, mask: int) -> Word:
        return tuple([self.letters[place] for place in places(mask)])

    def _repr_svg_(self) -> str:
        """The board, for a notebook."""
        import wordconfig

        return wordconfig.draw(self).svg


GameLike = Game | str | os.PathLike[str] | Iterable[str] | Iterable[Iterable[str | int]]
"""A Game; a name, a family, words, a path or "-" as a string; a path; or a list of words."""


class _Masks(dict[Word, int]):
    """Each word's bits, or 0 if it repeats a letter. The games of one file mostly use the same few words."""

    def __init__(self, letters: tuple[str, ...]) -> None:
        if len(set(letters)) < len(letters):
            raise InputError(f"the letter {quoted(repeated(letters))} is listed twice")
        self.bit = {letter: 1 << place for place, letter in enumerate(letters)}.__getitem__

    def __missing__(self, word: Word) -> int:
        try:
            mask = sum(map(self.bit, word))
        except KeyError as error:
            raise InputError(f"a word uses {quoted(error.args[0])}, which is not among the letters") from None
        if mask.bit_count() < len(word):
            return 0
        if len(self) < REMEMBERED_WORDS:
            self[word] = mask
        return mask


_masks_over = lru_cache(maxsize=16)(_Masks)


def places(mask: int) -> list[int]:
    """The bits that are set, lowest first."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


def check_size(letters: int, words: int = 0) -> None:
    if letters > MAX_LETTERS:
        raise InputError(f"too many letters: the limit is {MAX_LETTERS} letters a game")
    if words > MAX_WORDS:
        raise InputError(f"too many words: the limit is {MAX_WORDS:,} words a game")


def check_words(words: Sequence[Word], lines: Sequence[int] | None = None) -> None:
    """Name the first word that is empty, repeats a letter or repeats a word, and its line if `lines` has one."""
    seen: dict[frozenset[str], Word] = {}
    for place, word in enumerate(words):
        where = f"line {lines[place]}: " if lines else ""
        letters = frozenset(word)
        if not word:
            raise InputError(f"{where}word {place + 1} has no letters")
        if len(letters) < len(word):
            raise InputError(f"{where}the word {quoted(spelled(word))} repeats the letter {quoted(repeated(word))}")
        if letters in seen:
            fault = "is listed twice" if seen[letters] == word else f"repeats the word {quoted(spelled(seen[letters]))}"
            raise InputError(f"{where}the word {quoted(spelled(word))} {fault}")
        seen[letters] = word


def _check_setup(game: Game, setup: Setup) -> None:
    check_size(0, len(game.words) + len(setup.second_words))
    check_words(setup.second_words)
    held = (*setup.first_holds, *setup.second_holds)
    for letter in chain(held, setup.openings, *setup.second_words):
        if letter not in game.index:
            raise InputError(f"the setup uses {quoted(letter)}, which is not among the letters")
    if len(set(held)) < len(held):
        raise InputError(f"{quoted(repeated(held))} is held by both players at the start")
    if any(turn not in ("first", "second") for turn in setup.turns):
        raise InputError('each turn must be "first" or "second"')
    if len(setup.turns) > len(game.letters) - len(held):
        raise InputError("there are more turns than free letters")


def usual_setup(game: Game) -> Setup:
    """Strong rules from the empty board, as a setup."""
    return Setup(tuple("second" if turn % 2 else "first" for turn in range(len(game.letters))), game.words)


def repeated(letters: Iterable[str]) -> str:
    return Counter(letters).most_common(1)[0][0]


def quoted(text: object) -> str:
    """Users' text for a message, cut short if it is long."""
    text = str(text)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def spelled(word: Sequence[str]) -> str:
    """AIR if every letter is one character, else a1-b2-c3."""
    return ("" if all(len(letter) == 1 for letter in word) else "-").join(word)


def spelled_all(words: Iterable[Sequence[str]]) -> str:
    return " ".join(map(spelled, words))


@lru_cache(maxsize=64)
def numbered(count: int, first: int = 0) -> tuple[str, ...]:
    check_size(count)
    return tuple(map(str, range(first, first + count)))


def default_letters(count: int) -> tuple[str, ...]:
    """Names for letters that have none: A to Z if they suffice, else numbers from 0."""
    return tuple(string.ascii_uppercase[:count]) if count <= len(string.ascii_uppercase) else numbered(count)


def from_words(words: Iterable[Iterable[str]], name: str | None = None) -> Game:
    """The game on the letters that the words use."""
    listed = tuple(map(tuple, words))
    return Game(in_order(frozenset().union(*listed)), listed, name)


@lru_cache(maxsize=16)
def in_order(letters: frozenset[str]) -> tuple[str, ...]:
    """Short letters come first, so that numbers are in order."""
    check_size(len(letters))
    return tuple(sorted(sorted(letters), key=len))


def from_places(letters: tuple[str, ...], words: Iterable[Iterable[int]], name: str | None = None) -> Game:
    """The game whose words are given as places in `letters`."""
    letter = letters.__getitem__
    return Game(letters, tuple([tuple(map(letter, word)) for word in words]), name)


def parse_moves(game: Game, moves: str | Sequence[str]) -> tuple[str, ...]:
    """The letters played, from a list, "P M S", "p,m,s" or "b2a2". Case matters only where it tells letters apart."""
    played: list[str] = []
    for move in _split_moves(game, moves) if isinstance(moves, str) else map(str, moves):
        letter = _letter(game, move)
        if letter is None:
            known = " ".join(game.letters[:40]) + " ..." * (len(game.letters) > 40)
            raise InputError(f"there is no letter {quoted(move)} in this game; its letters are {known}")
        if letter in played:
            raise InputError(f"the letter {quoted(letter)} is played twice")
        played.append(letter)
    return tuple(played)


def _letter(game: Game, move: str) -> str | None:
    if move in game.index:
        return move
    alike = [letter for letter in game.letters if upper(letter) == upper(move)]
    return alike[0] if len(alike) == 1 else None


def _split_moves(game: Game, text: str) -> list[str]:
    if text in game.index:
        return [text]
    moves: list[str] = []
    for token in text.split():
        moves += [token] if token in game.index else re.findall(r"[^,;]+", token)
    # In a list, only cells are taken apart, lest "P and M" play A, N and D.
    return [
        letter
        for move in moves
        for letter in (_run(game, move) if len(moves) == 1 or any(map(str.isdigit, move)) else [move])
    ]


def _run(game: Game, text: str) -> list[str]:
    """The letters that `text` runs together, if just one reading fits; `text` itself if none does."""
    longest = max(map(len, game.letters), default=0)
    # A number such as 13 is more likely a letter that the game lacks than the moves 1 and 3.
    like_a_number = text.isdigit() and text[0] != "0" and len(text) <= longest + 1
    if _letter(game, text) or like_a_number or len(text) > longest * len(game.letters):
        return [text]
    run = unicodedata.normalize("NFC", text)
    known = set(map(upper, game.letters))
    readings: dict[int, list[list[str]]] = {len(run): [[]]}
    for start in reversed(range(len(run))):
        ends = [end for end in range(start + 1, min(start + longest, len(run)) + 1) if readings[end]]
        fitting = [end for end in ends if upper(run[start:end]) in known]
        readings[start] = [[run[start:end], *rest] for end in fitting for rest in readings[end]][:2]
    if len(readings[0]) > 1:
        one, other = (quoted(" ".join(reading)) for reading in readings[0])
        raise InputError(f"{quoted(text)} may be {one} or {other}; put spaces between the moves")
    return readings[0][0] if readings[0] else [text]
