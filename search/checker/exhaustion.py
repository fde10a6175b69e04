"""Lemmas for any rules and any order of turns: the prover has an answer to every move, and nothing is inferred.

The *attacker* is the player whose win is in question, and so the prover himself if his goal is to win.
"""

from typing import Any

from .board import Board, State, earlier, members, require, union
from .goals import Goal
from .symmetries import Symmetries


class Exhaustion:
    def __init__(self, board: Board, goal: Goal, symmetries: Symmetries) -> None:
        self.board, self.goal, self.symmetries = board, goal, symmetries
        self.attacker = goal.prover if goal.to_win else 1 - goal.prover
        self.turns = board.turns[: board.start.played + goal.turns]
        self.lemmas: list[tuple[int, int]] = []

    def in_reach(self, state: State, player: int) -> list[int]:
        moves = self.turns[state.played :].count(player)
        return [rest for rest in self.board.rests(state.hands, player) if rest.bit_count() <= moves]

    def is_reached(self, state: State) -> bool:
        """Has the prover won? Or if he is only to hold: has the attacker lost, or no way left to win?"""
        if state.holder is not None:
            return (self.board.winner(state) == self.attacker) == self.goal.to_win
        return not self.goal.to_win and not self.in_reach(state, self.attacker ^ self.board.misere)

    def moves_next(self, state: State, player: int) -> bool:
        return state.holder is None and self.turns[state.played : state.played + 1] == [player]

    def is_obvious(self, state: State) -> bool:
        """The goal is reached, or the prover can finish a word that wins."""
        can_finish = self.moves_next(state, self.goal.prover) and state.threats[self.goal.prover]
        return bool(can_finish and not self.board.misere) or self.is_reached(state)

    def check_line(self, state: State, line: list[int], lemma: int | None = None) -> None:
        for letter in line:
            require(self.moves_next(state, self.goal.prover), "the line goes on past the prover's turn")
            state = self.board.after(state, letter)
        if lemma is None:
            require(self.is_reached(state), "the line stops short")
        else:
            require(earlier(self.lemmas, lemma) == state.hands, f"the line does not lead to lemma {lemma}")

    def add_lemma(self, his: list[int], theirs: list[int], symmetries: list[int], answers: list[Any]) -> None:
        """An answer is [move, line, lemma]. Letters in no word in reach are alike, so one answers for all."""
        board, attacker, defender = self.board, self.board.numbered(his), self.board.numbered(theirs)
        state = board.state((attacker, defender) if self.attacker == 0 else (defender, attacker))
        require(not attacker & defender and state.played >= 0, "the position is impossible")
        require(self.moves_next(state, 1 - self.goal.prover), "the prover's opponent is not to move")
        free, covered = board.free(state.hands), 0
        require(board.moves(state) == free, "the first move is limited")
        for move, *answer in answers:
            self.check_line(board.after(state, move), *answer)
            covered |= board.bits[move]
        idle = free & ~union(self.in_reach(state, 0) + self.in_reach(state, 1))
        covered = self.symmetries.closure(symmetries, state.hands, covered | idle if covered & idle else covered)
        for move in members(free & ~covered):
            board.require_answered(0 if self.is_obvious(board.after(state, move)) else 1 << move)
        self.lemmas.append(state.hands)

    def check_start(self, state: State, turns: list[int], answer: list[Any]) -> None:
        self.check_line(state, *answer)
