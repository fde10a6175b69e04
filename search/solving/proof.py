"""Turning what the engine knows into a strategy that the checker accepts.

The search keeps no proof. This walks it again, asking for one answer at a time, and most come from the table or
the graph. It uses the checker's own rules to see what each answer covers, so the two cannot drift apart.
"""

from collections.abc import Iterator
from typing import Any

from wordconfig.checker.blocks import dominators, is_too_light, minimal, unpaired, weights, zone_of
from wordconfig.checker.board import State, members
from wordconfig.checker.certificate import MAX_BYTES
from wordconfig.checker.steps import Goal
from wordconfig.kernels.solving.state import UNBOUNDED
from wordconfig.solving.engine import Engine, moves_left
from wordconfig.solving.position import Position
from wordconfig.solving.probes import Defence, Probes


class TooLarge(Exception):
    """The proof would be past the checker's limit."""


class Cover:
    """The moves of one position that still need an answer, heaviest first."""

    def __init__(self, probes: Probes, hands: tuple[int, int], moves: int, rests: list[int]) -> None:
        self.probes, self.pending, self.covered = probes, moves, 0
        weight = weights(rests)
        self.order = sorted(members(moves), key=lambda letter: -weight.get(letter, 0))
        fixing = probes.engine.stabiliser(hands).tolist()[1:] if len(probes.images) > 1 else []
        self.fixing = [element for element in fixing if probes.image(element, moves) == moves]
        self.used: set[int] = set()

    def __iter__(self) -> Iterator[int]:
        return (letter for letter in self.order if self.pending >> letter & 1)

    def add(self, moves: int) -> None:
        moves &= (1 << self.probes.engine.letters) - 1
        self.covered |= moves
        for element in self.fixing:
            if (image := self.probes.image(element, moves)) & self.pending & ~self.covered:
                self.covered |= image
                self.used.add(element)
        self.pending &= ~self.covered


class Prover:
    """Builds one player's strategy. `symmetries` numbers the automorphisms that any strategy uses."""

    def __init__(self, engine: Engine, goal: Goal, symmetries: dict[int, int]) -> None:
        self.engine, self.goal, self.board, self.symmetries = engine, goal, goal.board, symmetries
        self.attacker = goal.prover if goal.to_win else 1 - goal.prover
        self.probes = Probes(engine, self.attacker)
        self.shortcuts = self.board.alternates and not self.board.misere
        self.steps: list[Any] = []
        self.blocks: list[Any] = []
        self.known_steps: dict[tuple[int, int], int] = {}
        self.known_blocks: dict[tuple[int, int], tuple[int, set[int]]] = {}
        self.numbers = 0

    def strategy(self) -> dict[str, Any]:
        return {"start": self._line(self.board.start), "steps": self.steps, "blocks": self.blocks}

    def _position(self, state: State) -> Position:
        root, turns = self.engine.root, tuple(self.board.turns[state.played :])
        return Position(root.letters, root.words, root.misere, state.hands, turns, 0 if state.played else root.openings)

    def _sides(self, state: State) -> tuple[int, int]:
        return state.hands[self.attacker], state.hands[1 - self.attacker]

    def _forcing_line(self, state: State, defence: int = 0) -> tuple[list[int], int] | None:
        if not (self.shortcuts and self.goal.to_win):
            return None
        attacker, defender = self._sides(state)
        return self.probes.line(attacker, defender | defence, self.board.turns[state.played :].count(self.attacker))

    def _number(self, element: int) -> int:
        return self.symmetries.setdefault(element, len(self.symmetries))

    def _spend(self, numbers: int) -> None:
        self.numbers += numbers
        if 2 * self.numbers > MAX_BYTES:
            raise TooLarge

    def _line(self, start: State) -> list[Any]:
        """The prover's moves from here, and the step that they lead to."""
        line: list[int] = []
        state = self.goal.settle(start)
        while state and self.board.turns[state.played] == self.goal.prover:
            if (state.played or not self.engine.root.openings) and (found := self._forcing_line(state)):
                return [line + found[0], None, None]
            move = self.engine.ask(self._position(state), self.attacker).move
            assert move is not None, "the search contradicts itself"
            line.append(move)
            state = self.goal.settle(self.board.after(state, move))
        if state is None:
            return [line, None, None]
        element = self.probes.least_image(*self._sides(state)) if self.goal.to_win and state.played else None
        if element is None:
            return [line, self._step(state), None]
        first, second = (self.probes.image(element, hand) for hand in state.hands)
        return [line, self._step(self.board.state((first, second))), self._number(element)]

    def _step(self, state: State) -> int:
        if state.hands not in self.known_steps:
            rests = self.board.rests(state.hands, self.attacker)
            cover = Cover(self.probes, state.hands, self.board.moves(state), rests)
            cover.pending = self.goal.worth_playing(state)
            answers = self._refutations(state, cover) if self.goal.to_win else self._defences(state, cover)
            for move in cover:
                answers.append([[move], *self._line(self.board.after(state, move))])
                cover.add(1 << move)
            self._spend(state.played + 6 * len(answers))
            self.known_steps[state.hands] = len(self.steps)
            self.steps.append([*map(members, state.hands), sorted(map(self._number, cover.used)), answers])
        return self.known_steps[state.hands]

    def _refutations(self, state: State, cover: Cover) -> list[Any]:
        """Forcing lines, each for all the moves outside its zone. The first is the line against a pass."""
        answers = []
        for move in [0, *(1 << letter for letter in cover)]:
            if (not move or move & cover.pending) and (found := self._forcing_line(state, move)):
                line, zone = found
                if moves := cover.pending & (move | ~zone):
                    answers.append([members(moves), line, None, None])
                    cover.add(moves)
                    self._spend(moves.bit_count() + len(line))
        return answers

    def _defences(self, state: State, cover: Cover) -> list[Any]:
        """Answers to the moves after which the prover wins even as Breaker."""
        answers: list[Any] = []
        if not self.shortcuts:
            return answers
        dangers, bounded = self.goal.dangers(state), moves_left(self._position(state), self.attacker) != UNBOUNDED
        for move in cover:
            if bounded:
                defence = _by_potential(dangers, move)
            else:
                pending = cover.pending & ~(1 << move)
                defence = self.probes.defence(*self._sides(state), move, pending, bool(cover.fixing))
            if defence:
                answers.append(self._defend(dangers, move, defence, cover)[0])
        return answers

    def _defend(self, rests: list[int], move: int, defence: Defence, cover: Cover) -> tuple[list[Any], int]:
        """A defence as it is written, and its zone."""
        block, later = self._block(*defence.onward) if defence.onward else (None, None)
        zone = zone_of(rests, 1 << move, 1 << defence.reply, defence.pairs, later)
        cover.add(1 << move | ~zone)
        self._spend(4 + 2 * len(defence.pairs))
        paired = [bit.bit_length() - 1 for pair in defence.pairs for bit in (pair & -pair, pair)]
        return [move, defence.reply, paired, block], zone

    def _block(self, maker: int, breaker: int) -> tuple[int, set[int]]:
        """The number and the rests of a block for this game, with Maker given all that the defence can spare."""
        if (maker, breaker) not in self.known_blocks:
            rests = [word & ~maker for word in self.board.words[self.attacker] if not word & breaker]
            smallest, free = minimal(rests), self.board.letters & ~(maker | breaker)
            cover = Cover(self.probes, (maker, breaker), free, smallest)
            defences, zone = [], 0
            for move in cover:
                cover.pending ^= 1 << move
                if not dominators(smallest, move) & free & ~cover.pending:
                    defence = self.probes.defence(maker, breaker, move, cover.pending, bool(cover.fixing))
                    assert defence, "the search contradicts itself"
                    written, own_zone = self._defend(rests, move, defence, cover)
                    defences.append(written)
                    zone |= own_zone
            for move in members(zone & free & ~cover.covered):
                if not (better := dominators(smallest, move) & free & cover.covered) & zone:
                    zone |= better & -better
            given = 0 if cover.used else free & ~zone
            self.known_blocks[maker, breaker] = len(self.blocks), {rest & ~given for rest in rests}
            symmetries = sorted(map(self._number, cover.used))
            self.blocks.append([members(maker | given), members(breaker), symmetries, defences])
        return self.known_blocks[maker, breaker]


def _by_potential(rests: list[int], move: int) -> Defence | None:
    weight = weights([rest & ~(1 << move) for rest in rests])
    if not weight:
        return None
    reply = max(weight, key=weight.__getitem__)
    return Defence(reply, [], None) if is_too_light(minimal(unpaired(rests, 1 << move, 1 << reply, []))) else None
