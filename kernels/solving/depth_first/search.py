"""What one thread's depth-first search is made of. Each technique is handed only the parts that it uses."""

from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.jit import inline
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.solving.board import Board
from wordconfig.kernels.solving.clock import NO, UNDECIDED, YES, Clock
from wordconfig.kernels.solving.depth_first.table import Table
from wordconfig.kernels.solving.schedule import Schedule
from wordconfig.kernels.solving.sharing import Claims
from wordconfig.kernels.solving.symmetry import Group, stabilise
from wordconfig.kernels.solving.threats import Line, extend

BRIEF = 30
"""The moves that a depth-first search spends on threats at each node. More costs more than it finds."""


class Question(Struct):
    attacker: Bits
    defender: Bits
    player: int
    """Who the attacker is."""
    holder_wins: int
    schedule: Schedule


class Search(Struct):
    board: Board
    clock: Clock
    table: Table
    claims: Claims
    group: Group
    move: int
    """After a search that went the mover's way: the move."""
    maker_wins: int
    """How many of the Maker-Breaker games that the strong search asked about were won by Maker."""
    stack: Array[Bits]
    """Room for the Maker-Breaker search's lists of live words."""
    line: Line
    question: Question


@inline
def brief_line(
    s: Search, attacker: Bits, defender: Bits, twos: Bits, forks: Bits, block: Bits, left: int, countering: bool
) -> Bits:
    if not twos:
        return twos
    s.line.effort = BRIEF
    zone = extend(s.board, s.line, attacker, defender, forks, twos, block, s.board.letters, left, countering)
    s.clock.nodes += (BRIEF - s.line.effort) >> 2
    return zone


@inline
def still_fixing(s: Search, symmetries: int, attacker: Bits, defender: Bits) -> int:
    if symmetries <= 1:
        return symmetries
    s.clock.nodes += symmetries >> 5
    return stabilise(s.group, symmetries, attacker, defender)


@inline
def verdict(clock: Clock, won: bool) -> int:
    return UNDECIDED if clock.halted else YES if won else NO
