"""The zones of a win, in levels (after Wu and Lin's relevance zones for Connect6).

A win has zones Z1 ⊆ Z2 ⊆ Z3. It stands even if the defender is given more letters: one outside Z1, a second outside
Z2, a third outside Z3. A spare letter can harm only by blocking a move of the proof, or by helping towards a counter.
So Zk has the proof's letters, and every rest of the defender's that k letters would turn into a threat.

When the win after one defence also answers the others outside its Z1, it has used up a spare letter, and its zones
move down a level. Beyond the last level a zone has all the defender's words, so against Breaker the levels are one.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, empty, only, popcount, when
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.solving.best_first.counts import DEFENCE, Counts, in_rests
from wordconfig.kernels.solving.best_first.frames import Prover
from wordconfig.kernels.solving.best_first.nodes import LEVELS, Node
from wordconfig.kernels.solving.board import Board, words_through
from wordconfig.kernels.solving.proofs import NO_MOVE, Log, letters_of, note
from wordconfig.kernels.solving.threats import Line


class Near(Struct):
    rests: Annotated[Array[Bits], LEVELS + 1]
    """Item k has the letters of the defender's rests of at most k + 1 letters."""


@kernel
def read_near(near: Near, counts: Counts, free: Bits) -> None:
    letters = empty(free)
    for size in range(1, LEVELS + 2):
        if counts.totals[DEFENCE + size]:
            letters |= in_rests(counts, DEFENCE + size, free, 1)
        near.rests[size - 1] = letters


@kernel
def add_near(near: Near, board: Board, attacker: Bits, defender: Bits, letter: int) -> None:
    """Take in a letter that the defender has just taken."""
    row, size = words_through(board.defence, letter)
    for i in range(size):
        rest = row[i] & ~defender
        if not row[i] & attacker:
            for level in range(LEVELS + 1):
                near.rests[level] |= when(rest, popcount(rest) <= level + 1)


@kernel
def line_zones(p: Prover, near: Near, into: Node, zone: Bits, defence: int, finishing: bool) -> None:
    """The zones of the forcing line that was just found at `into`. `near` is from before the `defence`, and is used up.

    A move that finishes a word leaves the defender no turn, so he would need one more letter than for a counter.
    """
    attacker, defender = into.attacker, into.defender
    if defence != NO_MOVE:
        add_near(near, p.board, attacker, defender, defence)
    for step in range(p.line.length >> 1):
        move, reply = p.line.letters[p.line.length - 1 - 2 * step], p.line.letters[p.line.length - 2 - 2 * step]
        attacker, defender = attacker | only(zone, move), defender | only(zone, reply)
        add_near(near, p.board, attacker, defender, reply)
    for level in range(LEVELS):
        into.zones[level] = zone | near.rests[level + (not finishing)]


@kernel
def note_line(log: Log, line: Line) -> int:
    moves = line.length + 1 >> 1
    answer = note(log, 0, 0, 0, moves, 0)
    for step in range(moves if answer else 0):
        letters_of(log, answer)[step] = line.letters[line.length - 1 - 2 * step]
    return answer


@inline
def add_zones(board: Board, node: Node, won: Node, own: bool, others: bool) -> None:
    """Widen a node's zones by those of a win that answers its own defence, or others, or both."""
    for level in range(LEVELS):
        lower = won.zones[level + 1] if level + 1 < LEVELS else won.zones[level] | board.defence.letters
        node.zones[level] |= when(won.zones[level], own) | when(lower, others)
