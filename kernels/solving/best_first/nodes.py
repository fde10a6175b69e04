"""The table of the best-first searches: for each position, what is proved so far and what the rest is likely to cost.

Cost 0 is a proof. `HOPELESS` means that this search has none, and is never taken for an answer. Nodes are handed out
from a pool in order, so a short search touches little memory. Once a bucket or the pool is full, a new position takes
the place of the one in its bucket that had the least work.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, highest, mix
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte, Int32, Real, Short, Struct
from wordconfig.kernels.runtime.threads import fetch_add, try_lock, unlock
from wordconfig.kernels.solving.proofs import JOIN, Log, note_link
from wordconfig.kernels.solving.sharing import position_hash

HOPELESS = 2.0**127
DEAREST = 2.0**120
UNSEEN = -1.0
CHOICES = 16
LEVELS = 3
WAYS = 8
PROVER_MOVES, HOLDING, SECOND_ATTACKS, LEFT_SHIFT = 1, 2, 4, 3
"""The parts of a tag."""


class Node(Struct):
    attacker: Bits
    defender: Bits
    pending: Bits
    """The opponent's moves that still need an answer, or the prover's that are not yet among his choices."""
    entered: Bits
    """The opponent's moves that may have a node."""
    zones: Annotated[Array[Bits], LEVELS]
    work: int
    tag: Int32
    """Which question it is about, and whose move it is."""
    proof: Int32
    """In the log: the last link of an open node of the opponent's, or the lemma or the answer of a proved node."""
    cost: Real
    guess: Real
    """The cost that it had before it was searched."""
    shape: Short
    """Whatever else a search has to remember of the position."""
    tried: Short
    choice_count: Int32
    choices: Annotated[Array[Short], CHOICES]
    """The prover's moves that are being compared. In a proved node, the first is the one."""
    costs: Annotated[Array[Real], CHOICES]


class Slot(Struct):
    node: Int32
    """Its place in the pool, or 0."""
    check: Short
    """Some more bits of the hash, so that few nodes are read in vain."""
    worth: Byte
    lock: Annotated[Array[Byte], 1]
    """That of a bucket's first slot guards the bucket and its nodes."""


class Nodes(Struct):
    slots: Array[Slot]
    buckets: int
    pool: Array[Node]
    room: int
    used: Array[int]


@inline
def is_settled(node: Node) -> bool:
    return node.cost == 0 or node.cost >= HOPELESS


@kernel
def lock_bucket(nodes: Nodes, attacker: Bits, defender: Bits, tag: int) -> tuple[Array[Slot], int, int]:
    """The position's bucket, locked; its place there, or -1; and its check."""
    hashed = mix(position_hash(attacker, defender), tag)
    bucket, check = nodes.slots + WAYS * ((hashed >> 24 & 0x7FFFFFFF) * nodes.buckets >> 31), hashed & 0xFFFF
    while not try_lock(bucket[0].lock):
        pass
    for way in range(WAYS):
        if bucket[way].check == check and bucket[way].node:
            node = nodes.pool[bucket[way].node]
            if node.attacker == attacker and node.defender == defender and node.tag == tag:
                return bucket, way, check
    return bucket, -1, check


@kernel
def cost_of(nodes: Nodes, attacker: Bits, defender: Bits, tag: int) -> float:
    bucket, way, _ = lock_bucket(nodes, attacker, defender, tag)
    cost = nodes.pool[bucket[way].node].cost if way >= 0 else UNSEEN
    unlock(bucket[0].lock)
    return cost


@kernel
def fetch(nodes: Nodes, into: Array[Node]) -> bool:
    """Fill in a node that has only its position and tag, if the table has it."""
    bucket, way, _ = lock_bucket(nodes, into[0].attacker, into[0].defender, into[0].tag)
    if way >= 0:
        into[0] = nodes.pool[bucket[way].node]
    unlock(bucket[0].lock)
    return way >= 0


@inline
def vacate(nodes: Nodes, bucket: Array[Slot]) -> int:
    """A place in a bucket for one more position, or -1."""
    least = -1
    for way in range(WAYS):
        if not bucket[way].node:
            place = fetch_add(nodes.used, 0, 1) + 1
            if place < nodes.room:
                bucket[way].node = place
                return way
            break
        if least < 0 or bucket[way].worth < bucket[least].worth:
            least = way
    return least


@inline
def absorb(log: Log, own: Array[Node], stored: Node) -> None:
    """Take over what another thread has found out. The moves that either has answered are answered."""
    node = own[0]
    if is_settled(stored) and node.cost != 0:
        own[0] = stored
    elif not node.tag & PROVER_MOVES and not is_settled(node):
        node.entered |= stored.entered
        if node.pending & ~stored.pending:
            node.pending &= stored.pending
            node.proof = note_link(log, node.proof, JOIN, stored.proof)
            for level in range(LEVELS):
                node.zones[level] |= stored.zones[level]


@kernel
def keep(nodes: Nodes, log: Log, own: Array[Node]) -> None:
    """Store a node. Both it and the table end up with all that either knew."""
    node = own[0]
    bucket, way, check = lock_bucket(nodes, node.attacker, node.defender, node.tag)
    if way >= 0:
        absorb(log, own, nodes.pool[bucket[way].node])
    else:
        way = vacate(nodes, bucket)
    if way >= 0:
        nodes.pool[bucket[way].node] = node
        bucket[way].check, bucket[way].worth = check, highest(node.work) + 1
    unlock(bucket[0].lock)
