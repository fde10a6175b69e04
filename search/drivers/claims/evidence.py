"""The word lists under test, and the questions that claims ask about them through the public API.

As in the articles, A moves first and Z second. A result is written A4 for a win on A's fourth move, Z3 likewise,
or `draw`. Letters are single characters, so moves are a string.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import networkx as nx

import wordconfig
from wordconfig import Game

LEVEL = 70
GAMES = ("pyramids", "m1", "m2", "m3", "u1", "u2", "said", "shrimp")
EXERCISE = "TAU ERS MOP ROT SUM APE MET OSA PRU"


def result_of(outcome: str, win_in: int | str | None) -> str:
    return {"first": f"A{win_in}", "second": f"Z{win_in}"}.get(outcome, outcome)


def a_wins(result: str) -> bool:
    return result.startswith("A")


def key(letters: Iterable[str]) -> str:
    """The same for anagrams."""
    return "".join(sorted(letters)).upper()


def grouped(results: Mapping[str, str]) -> dict[str, str]:
    """The letters that lead to each result."""
    return {end: key(letter for letter in results if results[letter] == end) for end in sorted(set(results.values()))}


class Evidence:
    """`lists` replaces word lists by name, and `tiles` the tiles of MAORIS."""

    def __init__(
        self,
        lists: Mapping[str, str] | None = None,
        dictionary: Any = None,
        tiles: str | None = None,
        jobs: int | None = None,
    ) -> None:
        self.lists = {"exercise": EXERCISE, **(lists or {})}
        self.dictionary = wordconfig.load_dictionary(level=LEVEL) if dictionary is None else dictionary
        self.tiles, self.jobs = tiles, jobs
        self.game, self.info = cache(self._game), cache(self._info)
        self.moves, self.types = cache(self._moves), cache(self._types)

    def _game(self, name: str) -> Game:
        """A list of the article's, or any other GAME."""
        return wordconfig.load(self.lists.get(name, name))

    def _info(self, name: str) -> Any:
        return wordconfig.info(self.game(name))

    def _types(self, n: int, r: int) -> list[str]:
        """Each type of a class, as a GAME."""
        types = wordconfig.enumerate_types(n, r, jobs=self.jobs).types or ()
        games = [wordconfig.load(each.words) for each in types]
        return [" ".join("".join(chr(65 + game.index[x]) for x in word) for word in game.words) for game in games]

    def _moves(self, name: str, played: str) -> dict[str, str]:
        """The result of each move after those played."""
        solved = wordconfig.solve(self.game(name), moves=list(played), fastest=True, each_move=True, jobs=self.jobs)
        return {letter: result_of(each.outcome, each.win_in) for letter, each in (solved.moves or {}).items()}

    def result(self, name: str, played: str = "", dual: bool = False) -> str:
        solved = wordconfig.solve(self.game(name), moves=list(played), dual=dual, fastest=True, jobs=self.jobs)
        return result_of(solved.outcome, solved.win_in)

    def words(self, name: str) -> list[str]:
        return list(map("".join, self.game(name).words))

    def misgraph(self, name: str) -> nx.Graph:
        graph = nx.empty_graph(self.game(name).letters)
        graph.add_edges_from(self.info(name).misgraph.edges)
        return graph

    def parts(self, name: str) -> list[str]:
        """The letters of each component of the misgraph, the smallest first."""
        return sorted(sorted(map(key, nx.connected_components(self.misgraph(name)))), key=len)

    def starts(self, name: str, openings: Iterable[str] | None = None) -> list[str]:
        """Each opening with each reply."""
        letters = self.game(name).letters
        return [opening + reply for opening in openings or letters for reply in letters if reply != opening]

    def winning(self, name: str, played: str) -> str:
        """The moves after which A wins."""
        return key(letter for letter, result in self.moves(name, played).items() if a_wins(result))

    def fastest_answers(self, name: str, opening: str) -> dict[str, str]:
        return {
            start[1]: grouped(self.moves(name, start))[self.result(name, start)] for start in self.starts(name, opening)
        }

    def forcing(self, name: str, played: str, forced: Iterable[str]) -> list[str]:
        """The lines in which A's next move obliges Z to take one of the `forced` letters, and Z does."""
        mine, theirs = set(played[::2]), set(played[1::2])
        lacking = [set(word) - mine for word in self.words(name) if not theirs & set(word)]
        pairs = [pair for pair in lacking if len(pair) == 2]
        return [played + key(pair - {letter}) + letter for letter in forced for pair in pairs if letter in pair]

    def played_out(self, name: str, played: str) -> str:
        """The moves, then best play to the end."""
        while move := wordconfig.solve(self.game(name), moves=list(played), fastest=True, jobs=self.jobs).move:
            played += move
        return " ".join(played)

    def rule(self, name: str, lines: Iterable[str], promised: str | tuple[str, ...] = "A") -> tuple[bool, Any]:
        """Does each line that a rule allows have the promised result, with best play after it?"""
        results = {line: self.result(name, line) for line in lines}
        value: dict[str, Any] = {"lines": dict(sorted(Counter(results.values()).items()))}
        failures = [line for line, result in results.items() if not result.startswith(promised)]
        if failures:
            value["counterexample"] = self.played_out(name, failures[0])
        return bool(results) and not failures, value

    def sample(self, name: str, text: str) -> dict[str, Any]:
        """The faults of a sample game. In `text`, a colon after a letter brings in the threats stated for it."""
        stated = [move.partition(":") for move in text.split()]
        review = wordconfig.review(self.game(name), [letter for letter, _, _ in stated], jobs=self.jobs)
        faults: dict[str, Any] = {}
        for number, (move, (_, colon, words)) in enumerate(zip(review.moves, stated, strict=True), 1):
            if colon and set(map(key, move.threats)) != set(map(key, words.split(","))) - {""}:
                faults[f"move {number} threatens"] = sorted(map("".join, move.threats))
            if move.mistake:
                faults[f"move {number} is a mistake for"] = key(move.better)
        return faults

    def samples(self, *games: tuple[str, str]) -> tuple[bool, Any]:
        faults = {f"{name}: {text}": self.sample(name, text) for name, text in games}
        return not any(faults.values()), faults
