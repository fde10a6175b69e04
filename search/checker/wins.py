"""Lemmas that the attacker wins, where turns alternate and a word wins for its holder. The defender is to move.

A win has three zones, each inside the next. It stands even if the defender is given more letters: one outside the inner
zone, a second outside the middle one, and a third outside the outer one. A letter given to him can harm only by
blocking a move of the proof, or by helping him to a threat of his own, a *counter*. So zone k has the letters of the
proof, and of each rest of his that k more letters would make a counter.

A line is therefore checked once, and then answers every move outside its inner zone. That move uses up a given letter,
so the zones move down by one.
"""

from typing import Any

from .board import Board, Invalid, State, earlier, require, union
from .goals import Goal
from .symmetries import Symmetries

NEAR = 4
"""A longer rest is no counter even with three given letters."""
Win = tuple[int, int, int, int]
"""The inner, middle and outer zones, and the most moves that the attacker needs."""


class Wins:
    def __init__(self, board: Board, goal: Goal, symmetries: Symmetries) -> None:
        self.board, self.symmetries, self.attacker = board, symmetries, goal.prover
        self.attack, self.defence = board.through[goal.prover], board.through[1 - goal.prover]
        self.attack_words, self.defence_words = board.words[goal.prover], board.words[1 - goal.prover]
        self.all_defence = union(self.defence_words)
        self.lemmas: list[tuple[tuple[int, int], Win]] = []

    def read(self, attacker: int, defender: int) -> tuple[int, list[int]]:
        """The attacker's threats; and `near`, which has at each k the letters of the defender's rests of k letters."""
        free, near = self.board.free((attacker, defender)), [0] * (NEAR + 1)
        lacking = free | defender
        threats = free & union([word & lacking for word in self.attack_words if (word & lacking).bit_count() == 1])
        for word in self.defence_words:
            if not word & attacker and (size := (rest := word & free).bit_count()) <= NEAR:
                if not size:
                    raise Invalid("the defender holds a word")
                near[size] |= rest
        return threats, near

    def line(
        self,
        attacker: int,
        defender: int,
        threats: int,
        near: list[int],
        block: int | None,
        line: list[int],
        *onward: int,
    ) -> Win:
        """The defender takes `block`, if any. Then the attacker plays a line, and the defender blocks each threat.

        It ends in a word, a fork or a lemma. Nearly all the time goes here, so the loop makes no calls of ours. A rest
        stays in `near` after it is blocked or shortened, which can only make a zone larger.
        """
        bits, letters, attack, defence = self.board.bits, self.board.letters, self.attack, self.defence
        free = before = letters ^ attacker ^ defender
        near, last = near.copy(), len(line) if onward else 0
        for played, letter in enumerate(line, 1):
            if block is not None:
                free ^= bits[block]
                for word in defence[block]:
                    if not word & attacker and (size := (rest := word & free).bit_count()) <= NEAR:
                        near[size] |= rest
            if not (bit := bits[letter]) & free:
                raise Invalid("a letter of the line is taken")
            attacker |= bit
            free ^= bit
            if bit & threats:  # The defender gets no turn, so he would need to be given the whole of a rest.
                return zones_of(bit | near[1], near[2], near[3], played)
            if near[1] & free:
                raise Invalid("the line ignores a counter")
            lacking = letters ^ attacker
            if played == last:
                inner, middle, outer, moves = self.lemma_at(attacker, lacking ^ free, *onward)
                return zones_of(
                    (before ^ free) | near[1] | near[2] | inner, near[3] | middle, near[4] | outer, played + moves
                )
            for word in attack[letter]:
                if (rest := word & lacking).bit_count() == 1:
                    threats |= rest
            threats &= free
            if threats.bit_count() > 1:
                others = threats & threats - 1
                fork = threats & -threats | others & -others
                return zones_of((before ^ free) | fork | near[1] | near[2], near[3], near[4], played + 1)
            if not threats:
                raise Invalid("a move of the line makes no threat")
            block, threats = threats.bit_length() - 1, 0
        raise Invalid("the line stops short")

    def lemma_at(self, attacker: int, defender: int, number: int, symmetry: int | None = None) -> Win:
        hands, (inner, middle, outer, moves) = earlier(self.lemmas, number)
        if symmetry is not None:
            attacker, defender = self.symmetries.image(symmetry, attacker), self.symmetries.image(symmetry, defender)
            inner, middle, outer = (self.symmetries.preimage(symmetry, zone) for zone in (inner, middle, outer))
        if hands != (attacker, defender):
            raise Invalid(f"the line does not lead to lemma {number}")
        return inner, middle, outer, moves

    def add_lemma(self, his: list[int], theirs: list[int], symmetries: list[int], answers: list[Any]) -> None:
        """An answer is [defence or null for a pass, whether it is for other defences too, line, lemma, symmetry]."""
        board = self.board
        attacker, defender = hands = board.numbered(his), board.numbered(theirs)
        threats, near = self.read(attacker, defender)
        free, covered, inner, middle, outer, moves = board.free(hands), 0, 0, 0, 0, 0
        require(free and not attacker & defender and not near[1], "the defender has a counter, or no move")
        for defence, for_others, *answer in answers:
            if defence is not None and not board.bits[defence] & free:
                raise Invalid("a defence is taken")
            one, two, three, length = self.line(attacker, defender, threats, near, defence, *answer)
            if length > moves:
                moves = length
            if defence is not None:
                covered, others = covered | board.bits[defence], free ^ board.bits[defence]
                one, two, three = (
                    one & others,
                    two & others,
                    three & others,
                )  # He gains nothing by a letter that he has.
                inner, middle, outer = inner | one, middle | two, outer | three
            if for_others:
                covered |= free & ~one
                inner, middle, outer = inner | two, middle | three, outer | three | self.all_defence
        board.require_answered(free & ~self.symmetries.closure(symmetries, hands, covered))
        # The given letters need not be symmetric, so a lemma that uses symmetry allows none.
        self.lemmas.append((hands, zones_of(board.letters if symmetries else inner, middle, outer, moves)))

    def check_start(self, state: State, turns: list[int], answer: list[Any]) -> None:
        attacker, defender = state.hands[self.attacker], state.hands[1 - self.attacker]
        if attacking := turns[0] == self.attacker:
            *_, moves = self.line(attacker, defender, *self.read(attacker, defender), None, *answer)
        else:
            require(answer[0] == [], "the wrong player moves")
            *_, moves = self.lemma_at(attacker, defender, *answer[1:])
        on_a_full_board = (self.board.free(state.hands).bit_count() + attacking) // 2
        require(min(moves, on_a_full_board) <= turns.count(self.attacker), "the win takes too many moves")


def zones_of(inner: int, middle: int, outer: int, moves: int) -> Win:
    return inner, inner | middle, inner | middle | outer, moves
