"""Proof-number search (Allis 1994), for wins that lie too deep for depth-first search.

It grows a graph of positions, always at the end of the proof that looks cheapest. Threat sequences stand in for
most of the tree: a defender's node has children only for the defences that no forcing line refutes. The attacker's
moves are added one at a time, best first. A node that is visited often gets a short depth-first search, which is
far better than this one at showing that an attack has run dry.

Threads do all but the bookkeeping outside the graph's lock, on a node that they have marked busy.
"""

from wordconfig.kernels.runtime.bits import Bits, empty, only, when
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.threads import stopped, unlock
from wordconfig.kernels.solving.graph import DEAREST, HOPELESS, Graph, Node, add, adopt, find, has_room, lock, refresh
from wordconfig.kernels.solving.prospects import forced_win, guess, next_attack, open_defences, weigh_leads
from wordconfig.kernels.solving.state import UNBOUNDED, UNDECIDED, YES, Search, halts
from wordconfig.kernels.solving.strong import wins
from wordconfig.kernels.solving.symmetry import least_image
from wordconfig.kernels.solving.words import scan

PAUSE = 2000
"""The reads that a thread spends waiting when the node that it came to is busy."""
CHECKS = 3
FIRST_CHECK_VISITS, FIRST_CHECK_NODES = 8, 250
"""Both grow sixteenfold from one check to the next."""


@kernel
def reach(s: Search, graph: Graph, parent: Node, move: Bits, cost: int, symmetries: int) -> tuple[int, bool]:
    """Make a move's node a child. Returns it, or 0 if the graph is full, and whether it is new and so left busy."""
    attacking = not parent.attacking
    attacker, defender = parent.attacker | when(move, not attacking), parent.defender | when(move, attacking)
    attacker, defender, _ = least_image(s, symmetries, attacker, defender)
    index, new = 0, False
    lock(graph)
    if has_room(graph):
        index = find(graph, attacker, defender, attacking)
        if not index:
            index, new = add(graph, attacker, defender, attacking, s.letters & ~(attacker | defender), cost), True
            graph.nodes[index].forcings, graph.nodes[index].busy = parent.forcings, not attacking
        adopt(graph, parent, index)
    unlock(graph.lock)
    return index, new


@inline
def add_attack(s: Search, graph: Graph, node: Node, symmetries: int) -> Bits:
    """Give an attacker's node one more child. Returns its moves that are still untried."""
    move, untried, forcing = next_attack(s, node.attacker, node.defender, node.untried)
    if move:
        cost = min(max(node.cost, 1), DEAREST)  # another thread may prove `node` meanwhile, which proves no new child
        index, new = reach(s, graph, node, move, cost, symmetries)
        if not index:
            return node.untried
        if new:
            child = graph.nodes[index]
            standing, cost = open_defences(s, child.attacker, child.defender), 0
            weigh_leads(s, child.attacker, child.defender)
            for letter in standing:
                cost += guess(graph.lead - s.leads[letter], node.forcings + forcing)
            lock(graph)
            child.untried, child.cost, child.busy = standing, min(cost, DEAREST), 0
            child.forcings += forcing
            unlock(graph.lock)
    return untried


@inline
def add_defences(s: Search, graph: Graph, node: Node, symmetries: int) -> Bits:
    weigh_leads(s, node.attacker, node.defender)
    for letter in node.untried:
        cost = guess(graph.lead - s.leads[letter], node.forcings)
        if not reach(s, graph, node, only(node.untried, letter), cost, symmetries)[0]:
            return node.untried
    return empty(node.untried)


@inline
def check_is_due(node: Node) -> bool:
    return node.attacking == 1 and node.checks < CHECKS and node.visits >= FIRST_CHECK_VISITS << 4 * node.checks


@inline
def check(s: Search, node: Node) -> int:
    """The node's cost if a short depth-first search decides it, else -1."""
    budget = s.budget
    s.budget, s.next_poll = s.nodes + (FIRST_CHECK_NODES << 4 * node.checks), 0
    won = wins(s, node.attacker, node.defender, UNBOUNDED, True, 0)[0]
    cost = -1 if s.halted else 0 if won else HOPELESS
    s.budget, s.next_poll, s.halted = budget, 0, 0
    return cost


@inline
def work_on(s: Search, graph: Graph, node: Node, checking: bool, symmetries: int) -> None:
    """The lock is held on the way in and out."""
    node.busy, cost, untried, fresh = 1, -1, node.untried, not node.edge
    unlock(graph.lock)
    if checking:
        cost = check(s, node)
    elif not node.attacking:
        untried = add_defences(s, graph, node, symmetries)
    elif fresh and forced_win(s, node.attacker, node.defender):
        cost = 0
    else:
        untried = add_attack(s, graph, node, symmetries)
    lock(graph)
    node.busy, node.untried = 0, untried
    node.checks += checking
    if cost >= 0:
        node.cost = cost


@kernel
def grow(s: Search, graph: Graph, root: int, symmetries: int) -> bool:
    """Go down to the most promising node, work on it, and update the costs on the way. False if it was busy."""
    depth, index, checking = 0, root, False
    while index and not checking:
        node = graph.nodes[index]
        s.path[depth] = index
        index = refresh(graph, node)
        node.visitors += 1
        node.visits = min(node.visits + 1, HOPELESS)
        checking = depth > 0 and not node.busy and check_is_due(node)
        depth += 1
    vacant = not node.busy
    if vacant and 0 < node.cost < HOPELESS:
        work_on(s, graph, node, checking, symmetries)
    s.nodes += depth
    for i in range(depth - 1, -1, -1):
        node = graph.nodes[s.path[i]]
        node.visitors -= 1
        refresh(graph, node)
    return vacant


@kernel
def has_proved_move(s: Search, graph: Graph, symmetries: int) -> bool:
    """Look for a move of the attacker's that the graph proves, and put it in `s.move`."""
    for letter in s.letters & ~(s.attacker | s.defender):
        attacker, defender, _ = least_image(s, symmetries, s.attacker | only(s.letters, letter), s.defender)
        lock(graph)
        index = find(graph, attacker, defender, False)
        proved = index > 0 and graph.nodes[index].cost == 0
        unlock(graph.lock)
        if proved:
            s.move = letter
            return True
    return False


@entry
def prove_win(s: Search, graph: Graph, attacking: bool, symmetries: int) -> int:
    """YES or UNDECIDED: a refutation is left to the depth-first search, which also has the defender's move."""
    free = s.letters & ~(s.attacker | s.defender)
    if not free or (not attacking and scan(s.defence, s.defender, s.attacker)[0]):
        return UNDECIDED
    if attacking and forced_win(s, s.attacker, s.defender):
        return YES
    attacker, defender, _ = least_image(s, symmetries, s.attacker, s.defender)
    lock(graph)
    if not graph.node_count:
        graph.lead = weigh_leads(s, attacker, defender)
    root = find(graph, attacker, defender, attacking)
    if not root and has_room(graph):
        root = add(graph, attacker, defender, attacking, s.letters & ~(attacker | defender), guess(0, 0))
    while root and 0 < graph.nodes[root].cost < HOPELESS and has_room(graph) and not halts(s):
        if not grow(s, graph, root, symmetries):
            unlock(graph.lock)
            for _ in range(PAUSE):
                stopped(s.control)
            lock(graph)
    proved = root > 0 and graph.nodes[root].cost == 0
    unlock(graph.lock)
    return YES if proved and (not attacking or has_proved_move(s, graph, symmetries)) else UNDECIDED
