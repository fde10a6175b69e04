"""Lemmas that the attacker wins, where turns alternate and a word wins for its holder. The defender is to move.

A win has three zones. It stands even if the defender is given more letters: one outside the first zone, a second
outside the second, and a third outside the third. A letter given to him can harm only by blocking a move of the proof,
or by helping him to a threat of his own, a *counter*. So zone k has the letters of the proof, and of each rest of his
that k more letters would make a counter.

A line is therefore checked once, and then answers every move outside its first zone. That move uses up a given letter,
so the zones move down by one.
"""

from typing import Any, NamedTuple

from .board import Board, State, earlier, require, union
from .goals import Goal
from .symmetries import Symmetries

LEVELS = 3


class Win(NamedTuple):
    zones: list[int]
    moves: int
    """The most that the attacker needs."""


class Wins:
    def __init__(self, board: Board, goal: Goal, symmetries: Symmetries) -> None:
        self.board, self.symmetries, self.attacker = board, symmetries, goal.prover
        self.attack, self.defence = board.through[goal.prover], board.through[1 - goal.prover]
        self.attack_words, self.defence_words = board.words[goal.prover], board.words[1 - goal.prover]
        self.all_defence = union(self.defence_words)
        self.lemmas: list[tuple[tuple[int, int], Win]] = []

    def read(self, attacker: int, defender: int) -> tuple[int, list[int]]:
        """The attacker's threats; and for each k, the letters of the defender's rests of at most k + 1 letters."""
        rests = [word & ~attacker for word in self.attack_words if not word & defender]
        near = [0] * (LEVELS + 1)
        add_rests(near, self.defence_words, attacker, defender)
        return union([rest for rest in rests if not rest & rest - 1]), near

    def line(self, attacker: int, defender: int, threats: int, near: list[int], line: list[int], *onward: int) -> Win:
        """The attacker plays a line, and the defender blocks each threat. It ends in a word, a fork or a lemma."""
        bits, zone = self.board.bits, 0
        for played, letter in enumerate(line, 1):
            bit = bits[letter]
            require(not bit & (attacker | defender), "a letter of the line is taken")
            attacker, zone = attacker | bit, zone | bit
            if bit & threats:  # the defender gets no turn, so he would need the whole of a rest
                return Win([zone | letters for letters in near[:LEVELS]], played)
            require(not near[0] & ~attacker, "the line ignores a counter")
            if onward and played == len(line):
                break
            for word in self.attack[letter]:
                if not word & defender and not (rest := word & ~attacker) & rest - 1:
                    threats |= rest
            if others := threats & threats - 1:
                zone |= threats & -threats | others & -others
                return Win([zone | letters for letters in near[1:]], played + 1)
            require(threats, "a move of the line makes no threat")
            defender, zone = defender | threats, zone | threats
            add_rests(near, self.defence[threats.bit_length() - 1], attacker, defender)
            threats = 0
        require(onward, "the line stops short")
        zones, moves = self.lemma_at(attacker, defender, *onward)
        return Win([zone | letters | more for letters, more in zip(near[1:], zones, strict=True)], len(line) + moves)

    def lemma_at(self, attacker: int, defender: int, number: int, symmetry: int | None = None) -> Win:
        hands, win = earlier(self.lemmas, number)
        if symmetry is not None:
            attacker, defender = self.symmetries.image(symmetry, attacker), self.symmetries.image(symmetry, defender)
            win = Win([self.symmetries.preimage(symmetry, zone) for zone in win.zones], win.moves)
        require(hands == (attacker, defender), f"the line does not lead to lemma {number}")
        return win

    def add_lemma(self, his: list[int], theirs: list[int], symmetries: list[int], answers: list[Any]) -> None:
        """An answer is [defence or null for a pass, whether it is for other defences too, line, lemma, symmetry]."""
        board = self.board
        attacker, defender = hands = board.numbered(his), board.numbered(theirs)
        threats, near = self.read(attacker, defender)
        free, covered, zones, moves = board.free(hands), 0, [0] * LEVELS, 0
        require(free and not attacker & defender and not near[0], "the defender has a counter, or no move")
        for defence, for_others, line, *onward in answers:
            taken, after = 0, near.copy()
            if defence is not None:
                taken = board.bits[defence]
                require(taken & free, "a defence is taken")
                add_rests(after, self.defence[defence], attacker, defender | taken)
                after = [letters & ~taken for letters in after]
            require(line, "an answer has no move")
            win = self.line(attacker, defender | taken, threats & ~taken, after, line, *onward)
            covered, moves = covered | taken, max(moves, win.moves)
            if taken:
                zones = [zone | more for zone, more in zip(zones, win.zones, strict=True)]
            if for_others:
                covered |= free & ~win.zones[0]
                lower = [*win.zones[1:], win.zones[-1] | self.all_defence]
                zones = [zone | more for zone, more in zip(zones, lower, strict=True)]
        board.require_answered(free & ~self.symmetries.closure(symmetries, hands, covered))
        self.lemmas.append((hands, Win([board.letters] * LEVELS if symmetries else zones, moves)))

    def check_start(self, state: State, turns: list[int], answer: list[Any]) -> None:
        attacker, defender = state.hands[self.attacker], state.hands[1 - self.attacker]
        attacking = turns[0] == self.attacker
        require(bool(answer[0]) == attacking, "the wrong player moves")
        win = self.line(attacker, defender, *self.read(attacker, defender), *answer)
        on_a_full_board = (self.board.free(state.hands).bit_count() + attacking) // 2
        require(min(win.moves, on_a_full_board) <= turns.count(self.attacker), "the win takes too many moves")


def add_rests(near: list[int], words: Any, attacker: int, defender: int) -> None:
    for word in words:
        if not word & attacker and (size := (rest := word & ~defender).bit_count()) <= LEVELS + 1:
            require(size, "the defender holds a word")
            for level in range(size - 1, LEVELS + 1):
                near[level] |= rest
