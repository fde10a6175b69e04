"""What the two spelling searches share: the best spellings so far, the count, and when to stop.

A spelling's cost is the rarity of its rarest word and then the sum of its words' rarities, packed in one integer.
Threads walk the top of one tree and take its subtrees by ticket. Each has its own `Ranking`.
"""

from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.runtime.threads import advance, fetch_add, stopped

BEST, ANY, COUNT = range(3)
"""The goals: the `top` cheapest spellings; any `top` spellings; or the cheapest, and the number of them all."""

TICKETS, BOUND = 0, 1
"""The places in `shared`."""

WORST = 32
"""Where the rarest word's rarity starts in a cost."""

NO_BOUND = 1 << 62
POLL = 1024


class Ranking(Struct):
    goal: int
    top: int
    size: int  # sets in a row
    kept: int
    costs: Array[int]  # rising
    rows: Array[Bits]
    bound: int  # a spelling must cost less to be kept
    count: int
    nodes: int
    polled: int  # `nodes`, when it last looked up
    budget: int
    halted: int
    subtrees: int  # how many this thread has come to
    ticket: int  # the one that it holds, counting from 1
    shared: Array[int]
    control: Array[int]


@inline
def cost_of(worst: int, total: int) -> int:
    return worst << WORST | total


@inline
def is_too_dear(ranking: Ranking, cost: int) -> bool:
    """More letters or words never lower a cost, so nothing below this node would be kept."""
    return cost >= ranking.bound and ranking.goal != COUNT


@inline
def must_halt(ranking: Ranking) -> bool:
    """Count a node, and now and then hear from the clock and the other threads."""
    ranking.nodes += 1
    if ranking.nodes >= ranking.polled + POLL:
        advance(ranking.control, ranking.nodes - ranking.polled)
        ranking.polled = ranking.nodes
        ranking.bound = min(ranking.bound, fetch_add(ranking.shared, BOUND, 0))
        if stopped(ranking.control) or ranking.nodes > ranking.budget or ranking.bound < 0:
            ranking.halted = 1
    return ranking.halted != 0


@inline
def claims_subtree(ranking: Ranking) -> bool:
    ranking.subtrees += 1
    if ranking.ticket < ranking.subtrees:
        ranking.ticket = fetch_add(ranking.shared, TICKETS, 1) + 1
    return ranking.ticket == ranking.subtrees


@kernel
def record(ranking: Ranking, row: Array[Bits], cost: int) -> None:
    ranking.count += 1
    if cost >= ranking.bound:
        return
    rows, size = ranking.rows, ranking.size
    ranking.kept = min(ranking.kept + 1, ranking.top)
    place = ranking.kept - 1
    while place and ranking.costs[place - 1] > cost:
        ranking.costs[place] = ranking.costs[place - 1]
        for item in range(place * size, (place + 1) * size):
            rows[item] = rows[item - size]
        place -= 1
    ranking.costs[place] = cost
    for item in range(size):
        rows[place * size + item] = row[item]
    if ranking.kept == ranking.top:
        ranking.halted = ranking.goal == ANY
        ranking.bound = -1 if ranking.halted else ranking.costs[ranking.top - 1]
        ranking.shared[BOUND] = min(ranking.shared[BOUND], ranking.bound)  # a race loses only the better of two bounds
