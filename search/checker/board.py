"""The game that a certificate is about, and play on it."""

import hashlib
import json
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import Any, NamedTuple, TypeVar

PLAYERS = ("first", "second")
MAX_LETTERS, MAX_WORDS = 512, 65_536
FULL_BOARD = {"strong": "draw", "maker-breaker": "second", "misere": "draw", "avoider-enforcer": "first"}
"""For each set of rules, the outcome if nobody ends up with a word. Unless it is a draw, second has no words."""
MALFORMED = TypeError, ValueError, LookupError, AttributeError, RecursionError
T = TypeVar("T")


class Invalid(Exception):
    """The file is no valid proof."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Invalid(fault)


def described(error: BaseException) -> str:
    return (f"there is no {error}" if isinstance(error, KeyError) else str(error))[:300]


def earlier(lemmas: list[T], number: int) -> T:
    require(type(number) is int and 0 <= number < len(lemmas), "an answer must rest on an earlier lemma")
    return lemmas[number]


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
        require(rules in FULL_BOARD, "the rules are unknown")
        self.misere = rules in ("misere", "avoider-enforcer")
        """A word loses for its holder."""
        require(not (self.misere and "setup" in game), f"a game with a setup cannot be played under {rules} rules")
        require("setup" not in game or not {"bias", "starts"} & game.keys(), "a setup has its own turns")
        bias, starter = game.get("bias", [1, 1]), PLAYERS.index(game.get("starts", "first"))
        require(len(bias) == 2 and all(type(part) is int and 0 < part <= MAX_LETTERS for part in bias), "a bad bias")
        cycle = [PLAYERS[starter]] * bias[starter] + [PLAYERS[1 - starter]] * bias[1 - starter]
        usual = {"turns": (cycle * (MAX_LETTERS // len(cycle) + 1))[: len(self.names)], "second_words": game["words"]}
        setup = game.get("setup", usual | {"first_holds": [], "second_holds": [], "openings": []})
        require(isinstance(game["words"], list), "the words are not a list")
        require(isinstance(game["moves"], list) and isinstance(setup["turns"], list), "moves or turns are not a list")
        require(isinstance(setup["second_words"], list), "second's words are not a list")
        self.full_board = "second" if "setup" in game and not setup["second_words"] else FULL_BOARD[rules]
        lists = game["words"], setup["second_words"]
        require(max(map(len, lists)) <= MAX_WORDS, f"over {MAX_WORDS} words")
        first, second = (set(map(self.named, words)) for words in lists)
        self.keep_words([first, second if self.full_board == "draw" else set()])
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
        parts = [self.names, rules, *map(sorted, self.words), self.turns, self.openings, self.start.hands]
        self.digest = hashlib.sha256(json.dumps(parts).encode()).hexdigest()

    def keep_words(self, words: list[set[int]]) -> None:
        self.words = words
        self.through: list[dict[int, list[int]]] = [{place: [] for place in self.bits} for _ in words]
        for own, through in zip(words, self.through, strict=True):
            for word in own:
                for letter in members(word):
                    through[letter].append(word)

    def drop_words_out_of_reach(self) -> None:
        """A word that is blocked at the start, or is too long for the turns that are left, plays no part."""
        hands, turns, kept = self.start.hands, self.turns[self.start.played :], []
        for player, own in enumerate(self.words):
            moves, live = turns.count(player), (word for word in own if not word & hands[1 - player])
            kept.append({word for word in live if (word & ~hands[player]).bit_count() <= moves})
        self.keep_words(kept)

    def free(self, hands: tuple[int, int]) -> int:
        return self.letters & ~(hands[0] | hands[1])

    def winner(self, state: State) -> int | None:
        return None if state.holder is None else state.holder ^ self.misere

    def require_answered(self, missing: int) -> None:
        if missing:
            raise Invalid(f"{self.show(missing & -missing)} has no answer")

    def named(self, names: list[str]) -> int:
        require(isinstance(names, list), "a set of letters is not a list")
        return self.numbered([self.places[name] for name in names])

    def numbered(self, places: list[int]) -> int:
        require(len(places) <= MAX_LETTERS, "a set is longer than any game")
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
