"""What one thread's search carries, and the glossary of the solver.

Every search answers one question: can the *attacker* force a win against the *defender*? A position is the two
sets of letters that they hold. A word is *live* for a player while the other holds none of it, and its *rest* is
the letters that are still free. A *threat* is a rest of one letter, a *two* is a rest of two letters, and a
*fork* is a move that makes two threats. `left` counts the moves in which the attacker must do it.
A *zone* is the set of free letters that a proof depends on: a move outside it does not disturb the proof.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte, Int32, Short, Struct
from wordconfig.kernels.runtime.threads import advance, stopped

MAX_LETTERS = 128
UNBOUNDED = 200
"""The `left` of a question with no horizon."""
NO, YES, UNDECIDED = 0, 1, 2
POLL = 1024


class Words(Struct):
    """The words that one player wins with, followed by empty ones to fill the lanes."""

    count: int
    masks: Array[Bits]
    stride: int
    through: Array[Bits]
    """Row p, of `stride` items, lists the words through letter p."""
    degrees: Annotated[Array[Short], MAX_LETTERS]
    """Scratch for building the rows."""


class Entry(Struct):
    attacker: Bits
    defender: Bits
    zone: Bits
    value: Int32
    stamp: Short
    """Which question the entry answers; 0 in an unused one."""
    worth: Byte
    lock: Annotated[Array[Byte], 1]


class Search(Struct):
    letters: Bits
    attacker: Bits
    defender: Bits
    """The position that Python asks about."""
    zone: Bits
    """The zone of the answer."""
    attack: Words
    defence: Words
    linear: int
    """No two of the attacker's words share two letters."""

    nodes: int
    polled: int
    next_poll: int
    budget: int
    halted: int
    control: Array[int]
    quiet: int
    """Progress is counted in something other than nodes."""
    settled: Array[int]
    """A second stop flag, which the first thread to answer the question raises."""

    table: Array[Entry]
    buckets: int
    stamp: int
    shared: int
    """Other threads use the table too."""
    claims: Array[Int32]

    group: Array[Byte]
    """Automorphisms, each a row of `degree` images."""
    degree: int
    elements: Array[Int32]
    """Their row numbers, ordered so that those that fix the current position come first."""

    stack: Array[Bits]
    pending: Bits
    """Maker's moves that still need an answer. A pairing that avoids them answers them too."""
    maker_games: int
    """How many of the Maker-Breaker games that the strong search asked about were won by Maker."""
    effort: int
    """How many more moves the current threat search may try."""
    move: int
    """After a search that went the mover's way: the move."""
    line_length: int
    line: Annotated[Array[Byte], MAX_LETTERS]
    """After a threat search that won: the attacker's moves, last first."""
    pair_count: int
    pairs: Annotated[Array[Bits], MAX_LETTERS]
    """The pairs set aside in the position that was last simplified."""

    path: Annotated[Array[Int32], MAX_LETTERS + 1]
    """For the proof-number search: the nodes from the root down."""
    leads: Annotated[Array[int], MAX_LETTERS]

    turns: Annotated[Array[Byte], MAX_LETTERS + 1]
    """For the plain search: 1 where the attacker moves, by the number of letters held."""
    misere: int


@kernel
def poll(s: Search) -> None:
    if not s.quiet:
        advance(s.control, s.nodes - s.polled)
    if s.nodes >= s.budget or stopped(s.control) or stopped(s.settled):
        s.halted = 1
    s.next_poll, s.polled = min(s.nodes + POLL, s.budget), s.nodes


@inline
def halts(s: Search) -> bool:
    """Count a node. Once a search has halted, what its functions return means nothing and is never stored."""
    s.nodes += 1
    if s.nodes >= s.next_poll:
        poll(s)
    return s.halted != 0


@inline
def verdict(s: Search, won: bool) -> int:
    return UNDECIDED if s.halted else YES if won else NO
