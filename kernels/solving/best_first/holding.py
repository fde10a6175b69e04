"""Proving that the attacker cannot win, where turns alternate and a finished word wins. The defender is the prover.

A line ends in a pairing, a potential under 1, or a forcing line of the defender's own. While he has a counter, the
attacker has only one move. If he has no words, a position whose live words fall into components is held if each is,
since he can answer in the component that was played in.

A proof's zone is the free letters that it needs. It holds even if the attacker is given all the others, so it answers
each of those moves too. A refutation's zone is what the attacker's win needs, and only a reply in it can help.
"""

from wordconfig.kernels.runtime.bits import Bits, first_of, has, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.solving.best_first.frames import (
    ROUNDING,
    Frame,
    Prover,
    aim,
    bounded,
    claim_move,
    free_in,
    keep_choices,
    left_of,
    next_tag,
    pick_choice,
    recall,
    release_move,
    store,
    symmetries_of,
    verdict,
)
from wordconfig.kernels.solving.best_first.holding_ends import EFFORT, close, component, padded, strikes_back
from wordconfig.kernels.solving.best_first.nodes import HOPELESS, PROVER_MOVES, Node, cost_of, is_settled
from wordconfig.kernels.solving.best_first.pairing import Mates, Pairing, list_words
from wordconfig.kernels.solving.best_first.replies import REPLIES, Style, add_replies, score_attacks
from wordconfig.kernels.solving.best_first.shelves import Shelves, known_reply, shelve
from wordconfig.kernels.solving.board import Board, scan, uses
from wordconfig.kernels.solving.clock import halts
from wordconfig.kernels.solving.proofs import PART, note, note_lemma, note_link
from wordconfig.kernels.solving.sharing import is_claimed, position_hash
from wordconfig.kernels.solving.symmetry import orbits, unlike
from wordconfig.kernels.solving.techniques import COMPONENTS, SHELVES, ZONES
from wordconfig.kernels.solving.threats import forcing_line

SYMMETRIC, SPLIT, COUNTERED = 1, 2, 4
"""The shapes of an attacker's node. One that is split has its first component in `zones[1]`."""


class Holder(Struct):
    prover: Prover
    pairs: Array[Mates]
    """For each frame of the attacker's, the pairs that its next child starts from."""
    shelves: Shelves
    style: Style
    sides_swapped: Board
    pairing: Pairing


@inline
def reply_with(p: Prover, node: Node, reply: int, zone: Bits, lemma: int) -> None:
    node.cost, node.zones[0], node.choices[0] = 0.0, zone | only(zone, reply), reply
    node.proof = note(p.log, lemma, 0, reply, 0, 0)


@kernel
def reuse(s: Holder, node: Node) -> None:
    p, free = s.prover, free_in(s.prover.board, node)
    if uses(p.board, SHELVES) and not is_settled(node):
        reply, zone, lemma = known_reply(s.shelves, node.attacker, node.defender, next_tag(node, False), free)
        p.clock.nodes += popcount(free) >> 3
        if reply >= 0:
            reply_with(p, node, reply, zone, lemma)


@kernel
def open_reply(s: Holder, frame: Frame, pairs: Array[Mates], avoid: Bits) -> None:
    """First sight of a position with the defender to move."""
    p, node = s.prover, frame.nodes[0]
    reuse(s, node)
    if node.cost == 0 or strikes_back(p, s.sides_swapped, node):
        return
    threats, free = close(p, s.pairing, node, pairs, avoid), free_in(p.board, node)
    if not is_settled(node):
        node.pending = threats if threats else unlike(p.group, symmetries_of(p, node), free)
        node.zones[0] = threats if threats or node.pending == free else free
        add_replies(p, s.style, frame, s.pairing)


@kernel
def open_attack(s: Holder, node: Node) -> None:
    """First sight of a position with the attacker to move."""
    p, free = s.prover, free_in(s.prover.board, node)
    threats, twos, forks = scan(p.board.attack, node.attacker, node.defender)
    counters, counter_twos, _ = scan(p.board.defence, node.defender, node.attacker)
    p.expanded, p.line.effort = p.expanded + 1, EFFORT
    zone = forcing_line(p.board, p.line, node.attacker, node.defender, threats, twos, forks, counters, left_of(node))
    if zone:
        node.cost, node.zones[0] = HOPELESS, zone | counter_twos
        p.refuted += 1
    elif counters:
        node.shape, node.zones[0] = COUNTERED, counters
        node.pending = when(counters, not without_lowest(counters))
    else:
        node.pending, symmetries = free, symmetries_of(p, node)
        if not p.board.defence.count and uses(p.board, COMPONENTS):
            list_words(s.pairing, p.board.attack, p.group.degree, node.defender)
            first, others = component(s.pairing, node.attacker)
            if others:
                node.shape, node.zones[1], node.zones[2] = SPLIT, first, others
                node.pending = first_of(first & free) | first_of(others & free)
                return
        if symmetries > 1:
            node.shape, node.pending = SYMMETRIC, unlike(p.group, symmetries, free)


@inline
def after_attack(p: Prover, node: Node, letter: int) -> tuple[Bits, Bits, int]:
    """The child's position and tag. That of a component leaves out all else, so that it is found from any position."""
    if node.shape == SPLIT:
        letters = node.zones[1] if has(node.zones[1], letter) else node.zones[2]
        return node.attacker & letters, p.board.letters & ~letters, node.tag
    return node.attacker | only(node.attacker, letter), node.defender, next_tag(node, True)


@kernel
def read_costs(p: Prover, frame: Frame) -> None:
    """A move that has no node, or a proved one, gets a negative cost. Those come first, the heaviest first."""
    node = frame.nodes[0]
    if node.pending & ~node.entered:
        score_attacks(p, node, 0.0)
    for letter in node.pending:
        if has(node.entered, letter):
            attacker, defender, tag = after_attack(p, node, letter)
            cost = cost_of(p.nodes, attacker, defender, tag)
            frame.costs[letter] = cost if cost > 0 else -HOPELESS
        else:
            frame.costs[letter] = -1 - p.scores[letter]


@kernel
def pick_attack(p: Prover, style: Style, frame: Frame) -> float:
    """Set an attacker's node's cost, and the move to search. Returns the limit for that, or -1 if it is time to go.

    The dearest move goes first, as it is the likeliest to show that the last reply was a bad one.
    """
    node = frame.nodes[0]
    position, total, unseen, urgency = position_hash(node.attacker, node.defender), 0.0, 0, -1.0
    for letter in node.pending:
        cost = frame.costs[letter]
        total += max(cost, 0.0)
        unseen += cost < 0
        seen = 2.0**400 if cost >= HOPELESS else cost if cost > 0 else -cost * 2.0**130
        if p.claims.shared and cost < HOPELESS and is_claimed(p.claims, position, letter):
            seen *= 2.0**-300
        if seen > urgency:
            urgency, frame.move = seen, letter
    cost = frame.costs[frame.move]
    if total >= HOPELESS:
        return frame.limit
    node.cost = bounded(total + node.guess * style.unseen_share * min(unseen, 10))
    if node.cost > frame.limit:
        return -1.0
    return 0.0 if cost < 0 else (frame.limit - node.cost + cost) * ROUNDING


@kernel
def conclude(p: Prover, shelves: Shelves, node: Node) -> None:
    """Every move is answered. A counter forces only while the attacker has no threat, so the zone sees to that."""
    if node.shape == COUNTERED:
        node.zones[0] = padded(p.board.attack, node.attacker, node.defender, node.zones[0], 2)
    node.proof = note_lemma(p.log, node.proof, node.shape == SYMMETRIC, left_of(node), node.zones[0], node.defender)
    node.cost = 0.0
    p.proved += 1
    shelve(shelves, node.defender, node.tag, node.zones[0], node.proof)


@kernel
def descend(s: Holder, depth: int) -> bool:
    """Aim the next frame at a child of this one, unless it is time to leave."""
    p, frame, child = s.prover, s.prover.frames[depth], s.prover.frames[depth + 1]
    node = frame.nodes[0]
    if is_settled(node):
        return False
    if node.tag & PROVER_MOVES:
        if node.pending and node.choice_count < REPLIES:
            add_replies(p, s.style, frame, s.pairing)
        limit = pick_choice(p.claims, frame, s.style.slack)
        child.factor = bounded(frame.factor * s.style.each_reply)
        if node.cost >= HOPELESS and p.board.defence.count:
            node.zones[0] = free_in(p.board, node)  # one more letter anywhere might give the defender a counter
        aim(child, node.attacker, node.defender | only(node.defender, frame.move), next_tag(node, False), limit)
        return limit > 0 and not p.clock.halted
    if not node.pending:
        conclude(p, s.shelves, node)
        return False
    limit = pick_attack(p, s.style, frame)
    attacker, defender, tag = after_attack(p, node, frame.move)
    aim(child, attacker, defender, tag, limit)
    child.factor = bounded(frame.factor * (s.style.each_counter if node.shape == COUNTERED else 1.0))
    return limit >= 0 and not p.clock.halted


@kernel
def take_reply(p: Prover, frame: Frame, child: Node) -> None:
    node, move = frame.nodes[0], only(child.pending, frame.move)
    node.costs[frame.choice] = child.cost
    if child.cost == 0:
        reply_with(p, node, frame.move, child.zones[0], child.proof)
    elif child.cost >= HOPELESS:
        node.zones[0] |= child.zones[0]
        keep_choices(node, child.zones[0] & ~move)


@kernel
def take_attack(p: Prover, frame: Frame, child: Node) -> None:
    node, move, zone = frame.nodes[0], only(child.pending, frame.move), child.zones[0]
    frame.costs[frame.move] = child.cost
    if child.cost >= HOPELESS:
        node.cost, node.zones[0] = HOPELESS, free_in(p.board, node) if p.board.defence.count else zone | move
        p.refuted += 1
    elif child.cost:
        node.entered |= move
        node.guess = child.cost  # of the attacks that are still unseen
    elif node.shape == SPLIT:
        node.pending &= ~move
        node.zones[0] |= zone
        node.proof = note_link(p.log, node.proof, PART, child.proof)
    else:
        answered = free_in(p.board, node) & ~zone if uses(p.board, ZONES) else move
        if node.shape == SYMMETRIC:
            symmetries = symmetries_of(p, node)
            answered, zone = orbits(p.group, symmetries, answered), orbits(p.group, symmetries, zone)
        node.pending &= ~answered
        node.zones[0] |= zone
        node.proof = note_link(p.log, node.proof, frame.move, child.proof)


@kernel
def search(s: Holder, depth: int) -> None:
    """Work on a frame's node until it is settled, or its cost passes the limit."""
    p, frame = s.prover, s.prover.frames[depth]
    node, above = frame.nodes[0], max(depth - 1, 0)
    replying, known = bool(node.tag & PROVER_MOVES), recall(p, frame)
    halts(p.clock)
    if known and (is_settled(node) or node.cost > frame.limit):
        return
    s.pairs[depth] = s.pairs[above]
    if not known and replying:
        open_reply(s, frame, s.pairs + above, p.frames[above].nodes[0].pending)
        if node.cost == 0 and depth:
            return
    elif not known:
        open_attack(s, node)
    elif replying:
        reuse(s, node)
    if not replying and not is_settled(node):
        p.clock.nodes += p.board.attack.count >> 3
        node.guess = 0.0
        read_costs(p, frame)

    position = position_hash(node.attacker, node.defender)
    while descend(s, depth):
        started = claim_move(p, frame, position)
        search(s, depth + 1)
        if replying:
            take_reply(p, frame, p.frames[depth + 1].nodes[0])
        else:
            take_attack(p, frame, p.frames[depth + 1].nodes[0])
        if release_move(p, frame, position, started) and not replying and not is_settled(node):
            read_costs(p, frame)
    store(p, frame)


@entry
def prove_hold(s: Holder) -> int:
    """Search the first frame, which Python has aimed. NO means only that there is no proof."""
    search(s, 0)
    return verdict(s.prover.frames[0].nodes[0])
