"""Lemmas that the attacker cannot win, where turns alternate and a word wins for its holder. He is to move.

A lemma gives the defender's letters and the free ones, its *zone*. The attacker holds all the others. A letter never
hurts its holder, so the lemma is also true where the attacker has fewer letters or the defender more. For the same
reason an answer, which has a zone of its own, serves for every move outside it.
"""

from typing import Any, NamedTuple

from .board import MAX_LETTERS, Board, State, earlier, members, require, union
from .goals import Goal
from .symmetries import Symmetries
from .wins import Wins

NO_HORIZON = 2 * MAX_LETTERS
ONE = 1 << MAX_LETTERS


class Hold(NamedTuple):
    zone: int
    defender: int
    left: int
    """The attacker cannot win in so many moves."""


class Holds:
    def __init__(self, board: Board, goal: Goal, symmetries: Symmetries) -> None:
        self.board, self.symmetries, self.defender = board, symmetries, goal.prover
        self.words, self.own_words = list(board.words[1 - goal.prover]), board.words[goal.prover]
        self.rows = dict.fromkeys(board.bits, 0)
        """For each letter, the attacker's words that have it, as a set of their places in `words`."""
        for place, word in enumerate(self.words):
            for letter in members(word):
                self.rows[letter] |= 1 << place
        self.own_wins = Wins(board, goal, symmetries)
        self.lemmas: list[Hold] = []

    def live(self, defender: int) -> int:
        return (1 << len(self.words)) - 1 & ~union([self.rows[letter] for letter in members(defender)])

    def onward(self, defender: int, left: int, reply: int | None, number: int) -> int:
        """The zone of an answer [reply, lemma]."""
        taken, lemma = 0 if reply is None else self.board.bits[reply], earlier(self.lemmas, number)
        fits = not lemma.defender & ~(defender | taken) and not lemma.zone & taken and lemma.left >= left
        require(fits, f"the reply does not lead to lemma {number}")
        return lemma.zone | taken

    def ending(self, live: int, left: int, reply: int | None, pairs: list[int], spared: list[int]) -> int:
        """The zone of an answer [reply, pairs, spared letters].

        The defender takes the reply, and then answers either letter of a pair with the other. Any word that this does
        not stop must have more letters in the zone than the attacker has moves. Or else there is no reply and no pair,
        and by Erdős and Selfridge he stops words that weigh under 1 in all, where a word with k free letters weighs 2
        to the power of -k.
        """
        bits, rows = self.board.bits, self.rows
        taken, stopped = (0, 0) if reply is None else (bits[reply], rows[reply])
        zone = taken
        for one, other in zip(pairs[::2], pairs[1::2], strict=True):
            zone, stopped = zone | bits[one] | bits[other], stopped | rows[one] & rows[other]
        require(zone.bit_count() == len(pairs) + bool(taken), "the reply and the pairs must not share a letter")
        zone |= self.board.numbered(spared) if spared else 0
        if unstopped := live & ~stopped:
            sizes = [(self.words[place] & zone).bit_count() for place in members(unstopped)]
            weight = sum([ONE >> size for size in sizes if size <= left])
            require(not weight or (not taken and not pairs and weight < ONE), "a word is not stopped")
        return zone

    def own_line(self, defender: int, free: int, moves: list[int], line: list[int]) -> int:
        """The zone of an answer [moves, line]: the attacker gets all those moves, and then loses to a forcing line."""
        zone = free & ~self.board.numbered(moves)
        attacker = self.board.letters & ~(defender | zone)
        self.own_wins.line(defender, attacker, *self.own_wins.read(defender, attacker), None, line)
        return zone

    def zone_of(self, defender: int, live: int, left: int, free: int, answer: list[Any]) -> int:
        if isinstance(answer[0], list):
            return self.own_line(defender, free, *answer)
        zone = self.onward(defender, left, *answer) if len(answer) == 2 else self.ending(live, left, *answer)
        require(not zone & ~free, "an answer needs a letter that is not free")
        return zone

    def add_lemma(
        self,
        free: list[int],
        his: list[int],
        left: int | None,
        symmetries: list[int],
        answers: list[Any],
        parts: list[int],
    ) -> None:
        zone, defender = self.board.numbered(free), self.board.numbered(his)
        require(left is None or (type(left) is int and 0 < left <= MAX_LETTERS), "the horizon is no number of moves")
        lemma, live = Hold(zone, defender, left or NO_HORIZON), self.live(defender)
        rests = [word & zone for word in self.words if not word & defender]
        require(all(rests) and not zone & defender, "the attacker holds a word, or a free letter is held")
        if parts:
            self.check_parts(lemma, live, parts)
        else:
            covered = union([zone & ~self.zone_of(defender, live, lemma.left - 1, zone, answer) for answer in answers])
            if missing := zone & ~self.symmetries.closure(symmetries, (zone, defender), covered):
                self.board.require_answered(missing & self.playable(lemma, rests))
        self.lemmas.append(lemma)

    def playable(self, lemma: Hold, rests: list[int]) -> int:
        """An attacker with no threat of his own loses unless he blocks every threat of the defender's."""
        own = [word & ~lemma.defender for word in self.own_words]
        counters = union([rest for rest in own if rest.bit_count() == 1]) & lemma.zone
        if not counters or any(rest.bit_count() == 1 for rest in rests):
            return lemma.zone
        return counters if counters.bit_count() == 1 else 0

    def check_parts(self, lemma: Hold, live: int, parts: list[int]) -> None:
        """Breaker answers in the part that was played in. A part stops each word that its `defender` does not meet."""
        require(not self.own_words, "only a defender with no words can hold part by part")
        free = lemma.zone
        for part in (earlier(self.lemmas, number) for number in parts):
            require(
                not part.zone & ~free and part.left >= lemma.left, "the parts overlap, or fall short of the horizon"
            )
            free, live = free & ~part.zone, live & ~self.live(part.defender)
        require(not live, "a word is in no part")

    def check_start(self, state: State, turns: list[int], answer: list[Any]) -> None:
        require(turns[0] == self.defender or (answer[0] is None and len(answer) == 2), "the wrong player moves")
        defender = state.hands[self.defender]
        self.zone_of(
            defender, self.live(defender), turns.count(1 - self.defender), self.board.free(state.hands), answer
        )
