"""Steps: positions with the other player to move, and the prover's answer to each move."""

from typing import Any

from ..board import MAX_LETTERS, Board, Invalid, State, members, require, union
from ..symmetries import Symmetries
from .blocks import Blocks


class Goal:
    """To win, or else only to hold: to keep the other player from winning."""

    def __init__(self, board: Board, prover: int, to_win: bool) -> None:
        self.board, self.prover, self.to_win = board, prover, to_win

    def dangers(self, state: State) -> list[int]:
        """The rests that would lose the prover the game, and can be finished in the turns that are left."""
        finisher = self.prover if self.board.misere else 1 - self.prover
        turns = self.board.turns[state.played :].count(finisher)
        return [rest for rest in self.board.rests(state.hands, finisher) if rest.bit_count() <= turns]

    def settle(self, state: State) -> State | None:
        """Play what needs no proof: a winning letter, or the forced block of one. None if the goal is then reached."""
        board, prover = self.board, self.prover
        if board.is_over(state):
            winner = None if state.holder is None else state.holder ^ board.misere
            require(winner == prover if self.to_win else winner != 1 - prover, "the game ends the wrong way")
            return None
        threats, turns = state.threats[prover], board.turns[state.played : state.played + 2]
        if threats and not board.misere:
            if turns[0] == prover and threats & board.moves(state):
                return None
            if turns == [1 - prover, prover] and not state.threats[1 - prover]:
                if threats & threats - 1 or not threats & board.moves(state):
                    return None
                return self.settle(board.after(state, threats.bit_length() - 1))
        return state if self.to_win or self.dangers(state) else None

    def worth_playing(self, state: State) -> int:
        """In normal play, a letter in no live word is never better than another move."""
        moves = self.board.moves(state)
        if self.board.misere:
            return moves
        return moves & union(self.board.rests(state.hands, 0) + self.board.rests(state.hands, 1)) or moves


class Steps:
    """A step is [first's letters, second's letters, symmetries, answers], and rests only on earlier ones."""

    def __init__(self, goal: Goal, symmetries: Symmetries, strategy: dict[str, Any]) -> None:
        self.goal, self.board, self.symmetries, self.listed = goal, goal.board, symmetries, strategy["steps"]
        self.blocks = Blocks(self.board, symmetries, 1 - goal.prover, strategy["blocks"])
        self.needed: set[int] = set()

    def hands(self, number: int) -> tuple[int, int]:
        return self.board.numbered(self.listed[number][0]), self.board.numbered(self.listed[number][1])

    def check_line(self, start: State, before: int, line: list[int], step: int | None, symmetry: int | None) -> None:
        """The prover plays the letters of `line`. That reaches his goal, or a step under a symmetry."""
        state, letters = self.goal.settle(start), iter(line)
        while state and self.board.turns[state.played] == self.goal.prover:
            letter = next(letters, None)
            if letter is None:
                raise Invalid("the line stops short")
            state = self.goal.settle(self.board.after(state, letter))
        if state is None:
            return
        if type(step) is not int or not 0 <= step < before:
            raise Invalid("the line leads to no earlier step")
        hands = state.hands
        if symmetry is not None:
            require(state.played, "the opening position cannot be moved by a symmetry")
            hands = self.symmetries.image(symmetry, hands[0]), self.symmetries.image(symmetry, hands[1])
        require(hands == self.hands(step), f"the line does not lead to step {step}")
        self.needed.add(step)

    def check(self, number: int) -> None:
        """An answer is [moves, line, step or null, symmetry or null], or a defence as in a block."""
        board, state = self.board, self.board.state(self.hands(number))
        _, _, symmetries, answers = self.listed[number]
        require(len(answers) <= MAX_LETTERS, "there are more answers than letters")
        covered, dangers = 0, [] if self.goal.to_win else self.goal.dangers(state)
        for answer in answers:
            if not isinstance(answer[0], list):
                require(board.alternates and not board.misere and not self.goal.to_win, "a block proves nothing here")
                covered |= self.blocks.covered(dangers, answer, len(self.blocks.listed)) & board.letters
                continue
            moves = board.numbered(answer[0])
            for move in members(moves & ~covered):
                try:
                    self.check_line(board.after(state, move), number, *answer[1:])
                except Invalid as fault:
                    raise Invalid(f"after {board.names[move]}, {fault}") from None
            covered |= moves
        covered = self.symmetries.with_images(symmetries, (*state.hands, board.moves(state)), covered)
        missing = self.goal.worth_playing(state) & ~covered
        require(not missing, f"{board.show(missing & -missing)} has no answer")
