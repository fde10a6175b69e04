"""The game that a certificate is about, and play on it."""

import hashlib
import json
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import Any, NamedTuple

PLAYERS = ("first", "second")
MAX_LETTERS, MAX_WORDS = 128, 4096


class Invalid(Exception):
    """The file is no valid proof."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Invalid(fault)


def union(sets: Any) -> int:
    return reduce(or_, sets, 0)


def members(letters: int) -> list[int]:
    found = []
    while letters:
        found.append((letters & -letters).bit_length() - 1)
        letters &= letters - 1
    return found


class State(NamedTuple):
    hands: tuple[int, int]
    threats: tuple[int, int]
    """The free letters that would complete a word for each player."""
    played: int
    holder: int | None
    """Who holds a word."""


class Board:
    def __init__(self, game: dict[str, Any]) -> None:
        self.names = game["letters"]
        require(isinstance(self.names, list) and len(self.names) <= MAX_LETTERS, f"over {MAX_LETTERS} letters")
        require(all(isinstance(name, str) for name in self.names), "a letter is not a string")
        self.places = {name: place for place, name in enumerate(self.names)}
        require(len(self.places) == len(self.names), "a letter is listed twice")
        self.bits = {place: 1 << place for place in self.places.values()}
        self.letters = union(self.bits.values())

        rules = game["rules"]
        require(rules in ("strong", "maker-breaker", "misere"), "the rules are unknown")
        self.misere = rules == "misere"
        require(not (self.misere and "setup" in game), "a game with a setup cannot be played under misere rules")
        usual = {"turns": (PLAYERS * MAX_LETTERS)[: len(self.names)], "second_words": game["words"]}
        setup = game.get("setup", usual | {"first_holds": [], "second_holds": [], "openings": []})
        require(isinstance(game["words"], list), "the words are not a list")
        require(isinstance(setup["second_words"], list), "second's words are not a list")
        self.has_breaker = rules == "maker-breaker" or ("setup" in game and not setup["second_words"])
        """Does second win a full board? A setup says so by giving him no words. A game that has none does not."""
        lists = game["words"], [] if rules == "maker-breaker" else setup["second_words"]
        require(max(map(len, lists)) <= MAX_WORDS, f"over {MAX_WORDS} words")
        self.words = [set(map(self.named, words)) for words in lists]
        self.through = [[[word for word in own if word & bit] for bit in self.bits.values()] for own in self.words]
        self.turns = [PLAYERS.index(turn) for turn in setup["turns"]]
        self.alternates = all(one != other for one, other in pairwise(self.turns))
        hands = self.named(setup["first_holds"]), self.named(setup["second_holds"])
        self.held = union(hands).bit_count()
        self.openings = self.named(setup["openings"]) or self.letters
        require(not hands[0] & hands[1] and self.held + len(self.turns) <= len(self.names), "the setup is impossible")

        self.start = self.state(hands)
        require(self.is_over(self.start) or self.moves(self.start), "no first move is allowed")
        for move in game["moves"]:
            self.start = self.after(self.start, self.places[move])
        described = [self.names, rules, *map(sorted, self.words), self.turns, self.openings, self.start.hands]
        self.digest = hashlib.sha256(json.dumps(described).encode()).hexdigest()

    def named(self, names: list[str]) -> int:
        require(isinstance(names, list), "a set of letters is not a list")
        return self.numbered([self.places[name] for name in names])

    def numbered(self, places: list[int]) -> int:
        require(len(places) <= MAX_LETTERS, f"a set has over {MAX_LETTERS} letters")
        return union(map(self.bits.__getitem__, places))

    def show(self, letters: int) -> str:
        return " ".join(self.names[place] for place in members(letters))

    def rests(self, hands: tuple[int, int], player: int) -> list[int]:
        own, other = hands[player], hands[1 - player]
        return [word & ~own for word in self.words[player] if not word & other]

    def state(self, hands: tuple[int, int]) -> State:
        rests = self.rests(hands, 0), self.rests(hands, 1)
        holders = [player for player in (0, 1) if 0 in rests[player]]
        require(len(holders) < 2, "both players hold a word")
        first, second = (union(rest for rest in own if not rest & rest - 1) for own in rests)
        return State(hands, (first, second), union(hands).bit_count() - self.held, holders[0] if holders else None)

    def is_over(self, state: State) -> bool:
        return state.holder is not None or state.played == len(self.turns)

    def moves(self, state: State) -> int:
        return (self.letters if state.played else self.openings) & ~(state.hands[0] | state.hands[1])

    def after(self, state: State, letter: int) -> State:
        bit = self.bits[letter]
        if self.is_over(state) or not self.moves(state) & bit:
            raise Invalid(f"{self.show(bit)} cannot be played")
        mover = self.turns[state.played]
        own, other = state.hands[mover] | bit, state.hands[1 - mover]
        threats, counters = state.threats[mover] & ~bit, state.threats[1 - mover] & ~bit
        for word in self.through[mover][letter]:
            rest = word & ~own
            if not rest & (rest - 1 | other):
                threats |= rest
        holder = mover if state.threats[mover] & bit else None
        if mover == 0:
            return State((own, other), (threats, counters), state.played + 1, holder)
        return State((other, own), (counters, threats), state.played + 1, holder)
