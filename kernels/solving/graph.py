"""The graph of a proof-number search: positions up to symmetry, each with the likely cost of proving it a win.

A node's cost is the least of its children's if the attacker moves, and their sum if the defender does. The
attacker's later choices count as dearer than they look, which keeps the search from wandering among equals.
Cost 0 is a proof, and HOPELESS a refutation. Threads hold one lock while they touch the graph.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, mix
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte, Int32, Short, Struct
from wordconfig.kernels.runtime.threads import try_lock

HOPELESS = 1 << 30
DEAREST = HOPELESS - 1
EDGES_A_NODE = 2


class Node(Struct):
    attacker: Bits
    defender: Bits
    untried: Bits
    """The moves that have no child yet."""
    cost: Int32
    guess: Int32
    """The cost that it had before it was looked at."""
    edge: Int32
    """The first in its list of children, the latest first; 0 ends a list."""
    chain: Int32
    """The next node with the same hash."""
    visits: Int32
    visitors: Short
    """The threads that are in or below it now."""
    busy: Byte
    """A thread is working on it outside the lock, and only that thread may change `untried`."""
    attacking: Byte
    children: Byte
    forcings: Byte
    """The threats that the attacker made on the way here."""
    checks: Byte
    """The depth-first searches that it has had."""


class Edge(Struct):
    child: Int32
    next: Int32


class Graph(Struct):
    lock: Annotated[Array[Byte], 8]
    capacity: int
    """A power of two."""
    node_count: int
    edge_count: int
    lead: int
    """The attacker's lead in potential at the first root, which guesses are measured from."""
    nodes: Array[Node]
    edges: Array[Edge]
    heads: Array[Int32]


@inline
def lock(graph: Graph) -> None:
    while not try_lock(graph.lock):
        pass


@inline
def has_room(graph: Graph) -> bool:
    return graph.node_count + 1 < graph.capacity and graph.edge_count + 1 < EDGES_A_NODE * graph.capacity


@inline
def head_of(graph: Graph, attacker: Bits, defender: Bits) -> int:
    return mix(mix(0, attacker), defender) >> 8 & graph.capacity - 1


@kernel
def find(graph: Graph, attacker: Bits, defender: Bits, attacking: bool) -> int:
    """The node of a position, or 0."""
    index = graph.heads[head_of(graph, attacker, defender)]
    while index:
        node = graph.nodes[index]
        if node.attacker == attacker and node.defender == defender and node.attacking == attacking:
            break
        index = node.chain
    return index


@kernel
def add(graph: Graph, attacker: Bits, defender: Bits, attacking: bool, free: Bits, guess: int) -> int:
    index, head = graph.node_count + 1, head_of(graph, attacker, defender)
    node, graph.node_count = graph.nodes[index], index
    node.attacker, node.defender, node.attacking, node.untried = attacker, defender, attacking, free
    node.cost = node.guess = guess
    node.chain, graph.heads[head] = graph.heads[head], index
    return index


@kernel
def adopt(graph: Graph, parent: Node, child: int) -> None:
    """Add a child, unless a symmetric move has added it already."""
    edge = parent.edge
    while edge:
        if graph.edges[edge].child == child:
            return
        edge = graph.edges[edge].next
    edge = graph.edge_count = graph.edge_count + 1
    graph.edges[edge].child, graph.edges[edge].next, parent.edge = child, parent.edge, edge
    parent.children += 1


@inline
def cheapest_attack(graph: Graph, node: Node) -> tuple[int, int]:
    cost = min(node.guess * (1 + 2 * node.children), DEAREST) if node.untried else HOPELESS
    chosen, edge, rank = 0, node.edge, node.children
    while edge:
        child = graph.nodes[graph.edges[edge].child]
        rank -= 1
        seen = min(child.cost + (3 * rank * child.cost >> 4), DEAREST)
        if child.cost < HOPELESS and seen < cost:
            cost, chosen = seen, graph.edges[edge].child
        edge = graph.edges[edge].next
    return cost, chosen


@inline
def all_defences(graph: Graph, node: Node) -> tuple[int, int]:
    """The easiest defence goes first, among those that no other thread is on."""
    cost, chosen, least, edge = 0, 0, 2 * HOPELESS, node.edge
    while edge:
        child = graph.nodes[graph.edges[edge].child]
        if child.cost == HOPELESS:
            return HOPELESS, 0
        cost += child.cost
        seen = child.cost + (HOPELESS if child.visitors else 0)
        if child.cost and seen < least:
            least, chosen = seen, graph.edges[edge].child
        edge = graph.edges[edge].next
    return min(cost, DEAREST), chosen


@kernel
def refresh(graph: Graph, node: Node) -> int:
    """Work out a node's cost from its children. Returns the child to go to, or 0 if any work is at the node itself."""
    if node.cost == 0 or node.cost == HOPELESS or (bool(node.untried) and not node.attacking):
        return 0
    node.cost, chosen = cheapest_attack(graph, node) if node.attacking else all_defences(graph, node)
    return chosen
