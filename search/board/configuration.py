"""The three rules of a configuration, and duals.

R1: two letters share at most one word. R2: every word has r letters and every letter is in r words.
R3: there are as many words as letters.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from wordconfig.board.game import Game, check_size, from_places, numbered, places, spelled
from wordconfig.errors import InputError

MAX_VIOLATIONS = 100
"""How many breaches of one rule are named."""


def transposed(letters: int, masks: Sequence[int]) -> list[int]:
    """For each letter, the set of its words."""
    words_of = [0] * letters
    for word, mask in enumerate(masks):
        for letter in places(mask):
            words_of[letter] |= 1 << word
    return words_of


def dual(game: Game) -> Game:
    """Players take words, and win by holding all those of one letter. Letters in the same words count once."""
    if game.setup:
        raise InputError("a .pg game has no dual: its turns and held letters belong to the letters")
    check_size(len(game.words))
    names = tuple(map(spelled, game.words))
    if len(set(names)) < len(names):
        names = numbered(len(names))
    words = dict.fromkeys(filter(None, transposed(len(game.letters), game.masks)))
    return from_places(names, map(places, words), game.name and f"dual of {game.name}")


def class_of(game: Game) -> tuple[int, int] | None:
    """(n, r) if the game is a configuration."""
    if not game.words or len(game.words) != len(game.letters):
        return None
    if any(_uneven(game)) or any(_shared_pairs(game)):
        return None
    return len(game.letters), len(game.words[0])


def violations(game: Game) -> tuple[str, ...]:
    """Each way in which the game is not a configuration, as a sentence."""
    found: list[str] = []
    for breaches in (_shared_pairs(game), _uneven(game)):
        found += islice(breaches, MAX_VIOLATIONS)
        if any(breaches):
            found.append("and more of the same kind")
    if len(game.letters) != len(game.words):
        found.append(f"there are {counted(len(game.letters), 'letter')} but {counted(len(game.words), 'word')}")
    return tuple(found)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _shared_pairs(game: Game) -> Iterator[str]:
    met = [0] * len(game.letters)
    met_again = [0] * len(game.letters)
    for mask in game.masks:
        for letter in places(mask):
            met_again[letter] |= met[letter] & mask
            met[letter] |= mask
    for letter, others in enumerate(met_again):
        for other in places(others >> letter + 1 << letter + 1):
            pair = 1 << letter | 1 << other
            shared = [word for word, mask in zip(game.words, game.masks, strict=True) if mask & pair == pair]
            number = "two" if len(shared) == 2 else len(shared)
            listed = ", ".join(map(spelled, shared[:6])) + ", ..." * (len(shared) > 6)
            yield f"{game.letters[letter]} and {game.letters[other]} share {number} words: {listed}"


def _uneven(game: Game) -> Iterator[str]:
    """Words and letters that depart from r, which is taken to be the commonest length of a word."""
    if not game.words:
        return
    r = Counter(map(len, game.words)).most_common(1)[0][0]
    for word in game.words:
        if len(word) != r:
            yield f"{spelled(word)} has {counted(len(word), 'letter')}, not {r}"
    degrees = Counter(letter for word in game.words for letter in word)
    for letter in game.letters:
        if degrees[letter] != r:
            yield f"{letter} is in {counted(degrees[letter], 'word')}, not {r}"
