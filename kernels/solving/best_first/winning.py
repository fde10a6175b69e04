"""Proving that the attacker wins, where turns alternate and a finished word wins. He is the prover.

Forcing lines stand in for most of the tree. A defender's node first asks for one against a pass, and then against
each defence in its zone; only the defences that stand get a node. Near the root, a position stands for all its images.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, empty, has, only, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, PerLetter, Real, Struct
from wordconfig.kernels.solving.best_first.counts import (
    ATTACK,
    DEFENCE,
    SIZES,
    Counts,
    count_move,
    count_words,
    in_rests,
    move_counts,
)
from wordconfig.kernels.solving.best_first.frames import (
    ROUNDING,
    Frame,
    Prover,
    aim,
    bounded,
    claim_move,
    free_in,
    is_shallow,
    keep_choices,
    left_of,
    next_tag,
    pick_choice,
    rank,
    recall,
    release_move,
    store,
    symmetries_of,
    verdict,
)
from wordconfig.kernels.solving.best_first.guesses import Style, Worths, add_attacks, lead_lost, lead_of
from wordconfig.kernels.solving.best_first.nodes import HOPELESS, LEVELS, PROVER_MOVES, Node, cost_of, is_settled
from wordconfig.kernels.solving.best_first.zones import Near, add_zones, line_zones, note_line, read_near
from wordconfig.kernels.solving.board import scan_through, uses
from wordconfig.kernels.solving.clock import halts
from wordconfig.kernels.solving.proofs import NO_MOVE, letters_of, note, note_lemma
from wordconfig.kernels.solving.sharing import is_claimed, position_hash
from wordconfig.kernels.solving.symmetry import least_image, orbits, preimage, unlike
from wordconfig.kernels.solving.techniques import IMAGES, ZONES
from wordconfig.kernels.solving.threats import first_move, forcing_line

SYMMETRIC, QUIET = 1, 2
"""The shapes of a defender's node."""
FOR_OTHERS = 1 << 16
"""Added to a link's move, if its answer serves for other moves too."""


class Ply(Struct):
    """What this search adds to a frame."""

    guess: Real
    image: int
    """The symmetry that took the position to the one that is searched."""
    shares: Annotated[Array[Real], PerLetter()]
    """How much each pending defence counts."""
    counts: Annotated[Array[Counts], 1]


class Winner(Struct):
    prover: Prover
    plies: Array[Ply]
    lead: Real
    """At the root."""
    resumed: int
    """The table may have the children of a node that it does not have itself."""
    style: Style
    near: Annotated[Array[Near], 2]
    won: Node
    """The zones and the answer of the last forcing line."""
    worths: Worths
    spare: Annotated[Array[Counts], 1]


@kernel
def wins_by_line(s: Winner, node: Node, defence: int, threats: Bits, twos: Bits, forks: Bits, counters: Bits) -> bool:
    """Look for a forcing line after a defence or a pass, and leave what it proves in `s.won`."""
    p, won = s.prover, s.won
    taken = only(twos, defence) if defence != NO_MOVE else empty(twos)
    won.attacker, won.defender, threats = node.attacker, node.defender | taken, threats & ~taken
    if taken:
        counters = scan_through(p.board.defence, defence, won.defender, won.attacker)[0]
    p.line.effort = s.style.effort
    zone = forcing_line(
        p.board, p.line, won.attacker, won.defender, threats, twos & ~taken, forks & ~taken, counters, left_of(node)
    )
    p.clock.nodes += 1 + (s.style.effort - p.line.effort >> 2)
    if zone:
        s.near[1] = s.near[0]
        line_zones(p, s.near[1], won, zone, defence, bool(threats))
        won.proof = note_line(p.log, p.line)
    return bool(zone)


@inline
def short_rests(counts: Counts, free: Bits) -> tuple[Bits, Bits, Bits]:
    """The attacker's threats, the letters in his twos, and those in more than one."""
    threats = in_rests(counts, ATTACK + 1, free, 1) if counts.totals[ATTACK + 1] else empty(free)
    return threats, in_rests(counts, ATTACK + 2, free, 1), in_rests(counts, ATTACK + 2, free, 2)


@kernel
def answer(p: Prover, node: Node, defence: int, won: Node) -> None:
    """A win after one defence, or after a pass, also answers every defence outside its first zone."""
    own = only(node.pending, defence) if defence != NO_MOVE else empty(node.pending)
    answered = own | when(free_in(p.board, node) & ~won.zones[0], uses(p.board, ZONES))
    if node.shape & SYMMETRIC:
        answered = orbits(p.group, symmetries_of(p, node), answered)
    others = bool(node.pending & answered & ~own)
    add_zones(p.board, node, won, bool(own), others)
    node.pending &= ~answered
    if own or others:
        node.proof = note(p.log, won.proof, node.proof, defence + when(FOR_OTHERS, others), 0, 0)


@kernel
def open_defence(s: Winner, node: Node, counts: Counts) -> None:
    """First sight of a position with the defender to move."""
    p, free = s.prover, free_in(s.prover.board, node)
    p.expanded += 1
    if counts.totals[DEFENCE + 1] or not free:
        node.cost = HOPELESS
        return
    node.pending, symmetries = free, symmetries_of(p, node)
    if symmetries > 1:
        node.shape, node.pending = SYMMETRIC, unlike(p.group, symmetries, free)
    threats, twos, forks = short_rests(counts, free)
    read_near(s.near[0], counts, free)
    if not wins_by_line(s, node, NO_MOVE, threats, twos, forks, empty(free)):
        node.shape |= QUIET
        return
    answer(p, node, NO_MOVE, s.won)
    for letter in node.pending:
        p.scores[letter] = lead_lost(counts, s.style, free, letter)
    for place in range(rank(p, node.pending, p.group.degree)):
        letter = p.ranked[place]
        if has(node.pending, letter) and wins_by_line(s, node, letter, threats, twos, forks, empty(free)):
            answer(p, node, letter, s.won)


@kernel
def open_attack(p: Prover, node: Node, counts: Counts) -> None:
    """First sight of a position with the attacker to move and no forcing line, so that he needs three moves at least.

    He has no hope unless a move brings the potential up to 1, which the counts can only overrate.
    """
    free, potential, in_reach = free_in(p.board, node), 0.0, 0
    for size in range(2, SIZES + 1):
        potential += counts.totals[ATTACK + size] / (1 << size)
        in_reach += when(counts.totals[ATTACK + size], size <= left_of(node))
    counters = in_rests(counts, DEFENCE + 1, free, 1) if counts.totals[DEFENCE + 1] else empty(free)
    if left_of(node) > 2 and in_reach and 2 * potential >= 1 and not without_lowest(counters):
        node.pending = counters if counters else free


@kernel
def read_costs(s: Winner, frame: Frame, ply: Ply) -> None:
    p, style, node, counts = s.prover, s.style, frame.nodes[0], ply.counts[0]
    quiet, most = bool(node.shape & QUIET), 1e-3
    countering = in_rests(counts, DEFENCE + 2, node.pending, 1)
    lost, factor = s.lead - lead_of(counts, style), frame.factor * (style.each_quiet_move if quiet else 1.0)
    for letter in node.pending:
        ply.shares[letter] = lead_lost(counts, style, countering, letter)
        most = max(most, ply.shares[letter])
    for letter in node.pending:
        cost, loss = -1.0, ply.shares[letter]
        if s.resumed or has(node.entered, letter):
            cost = cost_of(p.nodes, node.attacker, node.defender | only(countering, letter), next_tag(node, False))
        if cost < 0:
            guess = factor * (style.countering if has(countering, letter) else 1.0)
            cost = bounded(guess * 2.0 ** min(max(lost + loss, -12.0), 30.0))
        frame.costs[letter] = cost
        ply.shares[letter] = style.quiet_share * (max(loss, 1e-3) / most) ** style.quiet_focus + 1e-6 if quiet else 1.0
    p.clock.nodes += 4


@kernel
def pick_defence(s: Winner, frame: Frame, ply: Ply) -> float:
    """Set a defender's node's cost, and the move to search. Returns the limit for that, or 0 if it is time to go."""
    claims, node = s.prover.claims, frame.nodes[0]
    position, total, urgency = position_hash(node.attacker, node.defender), 0.0, -1.0
    for letter in node.pending:
        cost = frame.costs[letter]
        if cost == 0 or cost >= HOPELESS:
            frame.move = letter
            return frame.limit
        total += cost * ply.shares[letter]
        seen = cost * ply.shares[letter] if s.style.hardest_first else 1 / cost
        if claims.shared and is_claimed(claims, position, letter):
            seen *= 2.0**-300
        if seen > urgency:
            urgency, frame.move = seen, letter
    node.cost = bounded(total)
    if node.cost > frame.limit:
        return 0.0
    return min((frame.limit - node.cost) / ply.shares[frame.move] + frame.costs[frame.move], HOPELESS / 2) * ROUNDING


@kernel
def descend_to_defence(s: Winner, depth: int) -> bool:
    """Aim the next frame at one of the attacker's choices, unless it is time to leave."""
    p, style, frame, ply, below = s.prover, s.style, s.prover.frames[depth], s.plies[depth], s.plies[depth + 1]
    node, child, counts = frame.nodes[0], p.frames[depth + 1], ply.counts[0]
    if node.pending and 2 * node.choice_count < style.choices:
        add_attacks(p, style, s.worths, counts, node)
        p.clock.nodes += 20
    limit = pick_choice(p.claims, frame, style.slack)
    if not limit or p.clock.halted:
        return False
    move = only(node.attacker, frame.move)
    threatening = bool(in_rests(counts, ATTACK + 2, move, 1))
    factor = 1.0 if counts.totals[DEFENCE + 1] else style.each_threat if threatening else style.each_move
    child.factor, below.image, below.counts[0] = bounded(frame.factor * factor), 0, counts
    count_move(below.counts[0], p.board, node.attacker, node.defender, True, frame.move)
    aim(child, node.attacker | move, node.defender, next_tag(node, True), limit / (1 + style.by_place * frame.choice))
    if is_shallow(p, child.nodes[0]) and uses(p.board, IMAGES):
        attacker, defender, below.image = least_image(p.group, node.attacker | move, node.defender)
        p.clock.nodes += p.group.order >> 3
        if below.image:
            s.spare[0] = below.counts[0]
            images = p.group.images + below.image * p.group.degree
            move_counts(below.counts[0], s.spare[0], images, free_in(p.board, child.nodes[0]))
            child.nodes[0].attacker, child.nodes[0].defender = attacker, defender
    return True


@kernel
def descend_to_attack(s: Winner, depth: int) -> bool:
    """Aim the next frame at a defence that stands, unless it is time to leave."""
    p, frame, ply, below = s.prover, s.prover.frames[depth], s.plies[depth], s.plies[depth + 1]
    node = frame.nodes[0]
    if not node.pending:
        for level in range(LEVELS if node.shape & SYMMETRIC else 0):
            node.zones[level] = p.board.letters
        node.proof = note_lemma(p.log, node.proof, bool(node.shape & SYMMETRIC), 0, node.attacker, node.defender)
        node.cost = 0.0
        p.proved += 1
        return False
    limit = pick_defence(s, frame, ply)
    if not limit or p.clock.halted:
        return False
    p.frames[depth + 1].factor = bounded(frame.factor * (s.style.each_quiet_move if node.shape & QUIET else 1.0))
    below.guess, below.counts[0] = bounded(frame.costs[frame.move]), ply.counts[0]
    count_move(below.counts[0], p.board, node.attacker, node.defender, False, frame.move)
    aim(
        p.frames[depth + 1],
        node.attacker,
        node.defender | only(node.defender, frame.move),
        next_tag(node, False),
        limit,
    )
    return True


@kernel
def take_attack(s: Winner, depth: int) -> None:
    p, frame, child = s.prover, s.prover.frames[depth], s.prover.frames[depth + 1].nodes[0]
    node, image, move = frame.nodes[0], s.plies[depth + 1].image, only(child.pending, frame.move)
    if child.cost >= HOPELESS:
        keep_choices(node, ~move)
    elif child.cost:
        node.costs[frame.choice] = bounded(child.cost * (1 + s.style.by_place * frame.choice) * ROUNDING)
    else:
        read_near(s.near[0], s.plies[depth].counts[0], free_in(p.board, node))
        for level in range(LEVELS):
            zone = child.zones[level]
            if image:
                zone = preimage(p.group.images + image * p.group.degree, p.group.degree, zone)
            node.zones[level] = zone | move | s.near[0].rests[level + 1]
        node.cost, node.choices[0], node.proof = 0.0, frame.move, note(p.log, child.proof, 0, image, 1, 0)
        if node.proof:
            letters_of(p.log, node.proof)[0] = frame.move


@inline
def take_defence(p: Prover, frame: Frame, child: Node) -> None:
    node = frame.nodes[0]
    frame.costs[frame.move] = child.cost
    node.entered |= only(node.entered, frame.move)
    if child.cost == 0:
        answer(p, node, frame.move, child)
    elif child.cost >= HOPELESS:
        node.cost = HOPELESS
        p.refuted += 1


@kernel
def search(s: Winner, depth: int) -> None:
    """Work on a frame's node until it is settled, or its cost passes the limit."""
    p, frame, ply = s.prover, s.prover.frames[depth], s.plies[depth]
    node = frame.nodes[0]
    attacking, known = bool(node.tag & PROVER_MOVES), recall(p, frame)
    p.clock.nodes += 8
    halts(p.clock)
    if known and (is_settled(node) or node.cost > frame.limit):
        return
    if not known and attacking:
        node.guess = ply.guess
        open_attack(p, node, ply.counts[0])
    elif not known:
        open_defence(s, node, ply.counts[0])
    if not attacking and not is_settled(node):
        read_costs(s, frame, ply)

    position = position_hash(node.attacker, node.defender)
    while not is_settled(node) and (descend_to_defence(s, depth) if attacking else descend_to_attack(s, depth)):
        started = claim_move(p, frame, position)
        search(s, depth + 1)
        if attacking:
            take_attack(s, depth)
        else:
            take_defence(p, frame, p.frames[depth + 1].nodes[0])
        if release_move(p, frame, position, started) and not attacking and not is_settled(node):
            read_costs(s, frame, ply)
    store(p, frame)


@entry
def prove_win(s: Winner) -> int:
    """Search the first frame, which Python has aimed. NO means only that there is no proof."""
    p, ply = s.prover, s.plies[0]
    node, counts = p.frames[0].nodes[0], ply.counts[0]
    free = free_in(p.board, node)
    count_words(counts, p.board.attack, ATTACK, node.attacker, node.defender)
    count_words(counts, p.board.defence, DEFENCE, node.defender, node.attacker)
    s.lead, ply.guess = lead_of(counts, s.style), 1.0
    read_near(s.near[0], counts, free)
    threats, twos, forks = short_rests(counts, free)
    if node.tag & PROVER_MOVES and wins_by_line(s, node, NO_MOVE, threats, twos, forks, s.near[0].rests[0]):
        node.cost, node.proof, node.choices[0] = 0.0, s.won.proof, first_move(p.line)
    else:
        search(s, 0)
    return verdict(node)
