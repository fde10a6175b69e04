"""Depth-first proof numbers (Nagai 2002), as both best-first searches use them.

A node's cost is the least of its choices' if the prover moves, and the sum over the pending moves if the opponent
does. A search stays below a node until its cost passes a limit, which is a little over that of the best alternative
(the 1+ε rule of Pawlewicz and Lew). So it needs only the nodes on its path, the *frames*, and any other may be
forgotten. There are no disproof numbers: a wrong choice is left when it gets dear, and is seldom refuted.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, empty, has, only, popcount
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, PerLetter, Real, Short, Struct
from wordconfig.kernels.solving.best_first.nodes import (
    DEAREST,
    HOPELESS,
    LEFT_SHIFT,
    LEVELS,
    PROVER_MOVES,
    Node,
    Nodes,
    fetch,
    keep,
)
from wordconfig.kernels.solving.board import Board
from wordconfig.kernels.solving.clock import NO, UNDECIDED, YES, Clock
from wordconfig.kernels.solving.proofs import Log
from wordconfig.kernels.solving.sharing import Claims, is_claimed, position_hash, set_claim
from wordconfig.kernels.solving.symmetry import Group, stabilise
from wordconfig.kernels.solving.threats import Line
from wordconfig.kernels.widths import UNBOUNDED

SYMMETRIC_PLIES = 11
"""Deeper than this, too few positions have a symmetry or an image that is reached."""
DETOUR = 1.5
"""A choice that another thread is on looks this much dearer."""
LONG_VISIT = 2000
"""After so much work below a move, a thread stores its node, and so learns what the others have found."""
ROUNDING = 1.001
"""A limit is raised by this much, so that rounding cannot leave it under the cost that it was worked out from."""


class Frame(Struct):
    nodes: Annotated[Array[Node], 1]
    limit: Real
    factor: Real
    """What the moves on the way here do to a guess."""
    started: int
    move: int
    """The move that is being searched."""
    choice: int
    costs: Annotated[Array[Real], PerLetter()]
    """Of each of the opponent's pending moves."""


class Prover(Struct):
    """The parts that both searches have."""

    board: Board
    clock: Clock
    nodes: Nodes
    claims: Claims
    group: Group
    log: Log
    start: int
    """How many letters were held at the start of the game that the table is for."""
    expanded: int
    proved: int
    refuted: int
    """Counts of the opponent's nodes, from which the engine judges how the search is going."""
    frames: Array[Frame]
    line: Line
    ranked: Annotated[Array[Short], PerLetter()]
    scores: Annotated[Array[Real], PerLetter()]


@inline
def left_of(node: Node) -> int:
    return node.tag >> LEFT_SHIFT


@inline
def next_tag(node: Node, attacking: bool) -> int:
    """The tag of a node's children."""
    return (node.tag ^ PROVER_MOVES) - ((attacking and left_of(node) != UNBOUNDED) << LEFT_SHIFT)


@inline
def free_in(board: Board, node: Node) -> Bits:
    return board.letters & ~(node.attacker | node.defender)


@inline
def aim(frame: Frame, attacker: Bits, defender: Bits, tag: int, limit: float) -> None:
    node = frame.nodes[0]
    node.attacker, node.defender, node.tag, frame.limit = attacker, defender, tag, limit


@kernel
def recall(p: Prover, frame: Frame) -> bool:
    """Read a frame's node from the table. If it is not there, make it blank."""
    frame.started = p.clock.nodes
    if fetch(p.nodes, frame.nodes):
        return True
    node = frame.nodes[0]
    node.pending = node.entered = empty(node.attacker)
    for level in range(LEVELS):
        node.zones[level] = node.pending
    node.work = node.proof = node.shape = node.tried = node.choice_count = 0
    node.cost = node.guess = 1.0
    return False


@kernel
def store(p: Prover, frame: Frame) -> None:
    frame.nodes[0].work += p.clock.nodes - frame.started
    frame.started = p.clock.nodes
    keep(p.nodes, p.log, frame.nodes)


@inline
def claim_move(p: Prover, frame: Frame, position: int) -> int:
    """Tell the other threads that the frame's move is being searched. Gives the clock's count, for `release_move`."""
    if p.claims.shared:
        set_claim(p.claims, position, frame.move, True)
    return p.clock.nodes


@inline
def release_move(p: Prover, frame: Frame, position: int, started: int) -> bool:
    """Undo `claim_move`. True if the node was stored too, so that its children's costs are worth reading again."""
    if not p.claims.shared:
        return False
    set_claim(p.claims, position, frame.move, False)
    if p.clock.nodes - started <= LONG_VISIT:
        return False
    store(p, frame)
    return True


@inline
def is_shallow(p: Prover, node: Node) -> bool:
    return p.group.order > 1 and popcount(node.attacker | node.defender) <= p.start + SYMMETRIC_PLIES


@inline
def symmetries_of(p: Prover, node: Node) -> int:
    """How many elements fix a position. This depends on the position alone, so that every visit uses the same."""
    return stabilise(p.group, p.group.order, node.attacker, node.defender) if is_shallow(p, node) else 1


@kernel
def rank(p: Prover, letters: Bits, most: int) -> int:
    """List in `p.ranked` at most so many of the letters, those with the highest `p.scores` first. Gives the count."""
    count = 0
    for letter in letters:
        score = p.scores[letter]
        if count < most or score > p.scores[p.ranked[count - 1]]:
            count = min(count + 1, most)
            place = count - 1
            while place and score > p.scores[p.ranked[place - 1]]:
                p.ranked[place] = p.ranked[place - 1]
                place -= 1
            p.ranked[place] = letter
    return count


@inline
def add_choice(node: Node, letter: int, cost: float) -> None:
    node.pending &= ~only(node.pending, letter)
    node.choices[node.choice_count], node.costs[node.choice_count] = letter, cost
    node.choice_count += 1
    node.tried += 1


@kernel
def keep_choices(node: Node, letters: Bits) -> None:
    """Give up all the prover's moves but these."""
    kept = 0
    for choice in range(node.choice_count):
        node.choices[kept], node.costs[kept] = node.choices[choice], node.costs[choice]
        kept += has(letters, node.choices[choice])
    node.choice_count = kept
    node.pending &= letters


@kernel
def pick_choice(claims: Claims, frame: Frame, slack: float) -> float:
    """Set a prover's node's cost, and the choice to search. Returns the limit for that, or 0 if it is time to go."""
    node = frame.nodes[0]
    position = position_hash(node.attacker, node.defender)
    least = best = second = HOPELESS
    for choice in range(node.choice_count):
        cost = seen = node.costs[choice]
        least = min(least, cost)
        if claims.shared and is_claimed(claims, position, node.choices[choice]):
            seen *= DETOUR
        if seen < best and cost <= frame.limit:
            best, second, frame.choice = seen, best, choice
        else:
            second = min(second, seen)
    node.cost = least
    if least > frame.limit:
        return 0.0
    frame.move = node.choices[frame.choice]
    return min(frame.limit, max(second, best) * (1 + slack)) * ROUNDING


@inline
def bounded(cost: float) -> float:
    """An estimate can be neither a proof nor a refutation."""
    return min(max(cost, 1 / DEAREST), DEAREST)


@inline
def verdict(node: Node) -> int:
    return YES if node.cost == 0 else NO if node.cost >= HOPELESS else UNDECIDED
