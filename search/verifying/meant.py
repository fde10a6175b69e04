"""Holding the game of a proof against the game that was meant."""

from collections.abc import Iterable
from itertools import chain, islice, repeat
from typing import Any

from wordconfig.board.game import Game, GameLike
from wordconfig.checker.summary import name, words_text
from wordconfig.formats.source import read_games
from wordconfig.storage import plain


class Meant:
    """One game, which every certificate must be about; or several, with a certificate for each in order."""

    def __init__(self, source: GameLike, format: str | None) -> None:
        games = read_games(source, format=format)
        first = list(islice(games, 2))
        self.several = len(first) > 1
        self.games = chain(first, games) if self.several else repeat(first[0])

    def fault_of_next(self, proved: dict[str, Any]) -> str | None:
        game = next(self.games, None)
        if game is None:
            return "there are more certificates than games"
        fault = _difference(game, proved)
        return fault and f"the proof is about another game: {fault}"

    def fault_at_end(self) -> str | None:
        return "there are more games than certificates" if self.several and next(self.games, None) else None


def _sets(words: Iterable[Iterable[str]]) -> set[frozenset[str]]:
    return set(map(frozenset, words))


def _difference(game: Game, proved: dict[str, Any]) -> str | None:
    """A letter in no word can decide a game, and so can a setup, so the words are not all that must agree."""
    meant, words = _sets(game.words), _sets(proved["words"])
    for verb, odd in ("lacks", meant - words), ("also has", words - meant):
        if odd:
            return f"it {verb} the word {words_text([min(map(sorted, odd))])}"
    for verb, letters in (
        ("lacks", {*game.letters} - {*proved["letters"]}),
        ("also has", {*proved["letters"]} - {*game.letters}),
    ):
        if letters:
            return f"it {verb} the letter {name(min(letters))}"
    if _setup(plain(game.setup)) != _setup(proved.get("setup")):
        return "its setup is not the same"
    return None


def _setup(setup: dict[str, Any] | None) -> list[object] | None:
    if setup is None:
        return None
    letters = (set(setup[key]) for key in ("first_holds", "second_holds", "openings"))
    return [setup["turns"], _sets(setup["second_words"]), *letters]
