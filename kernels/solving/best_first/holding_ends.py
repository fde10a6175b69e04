"""Where a line of the holding search ends, and where it falls apart into components."""

from wordconfig.kernels.runtime.bits import Bits, empty, first_of, lowest, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.solving.best_first.frames import Prover, free_in, left_of
from wordconfig.kernels.solving.best_first.nodes import HOPELESS, Node
from wordconfig.kernels.solving.best_first.pairing import Mates, Pairing, list_words, repair, want_words
from wordconfig.kernels.solving.board import Board, Words, scan
from wordconfig.kernels.solving.potential import ONE, weight
from wordconfig.kernels.solving.proofs import NO_MOVE, letters_of, note, spell_out
from wordconfig.kernels.solving.threats import first_move, forcing_line, lowest_two
from wordconfig.kernels.widths import UNBOUNDED

EFFORT = 40
OWN_LINE = 1
"""Marks an answer that is a forcing line of the defender's."""


@kernel
def padded(words: Words, attacker: Bits, defender: Bits, zone: Bits, least: int) -> Bits:
    """A zone with at least so many letters of each live word that has them."""
    for i in range(words.count):
        rest = words.masks[i] & ~attacker
        if not words.masks[i] & defender and popcount(rest) >= least:
            for _ in range(least - popcount(rest & zone)):
                zone |= first_of(rest & ~zone)
    return zone


@kernel
def heaviest_reply(pairing: Pairing, attacker: Bits, letters: Bits, left: int) -> int:
    best, most = 0, -1
    for letter in letters:
        total = 0
        for i in range(pairing.count):
            size = popcount(pairing.words[i] & ~attacker)
            total += when(weight(size), (size <= left) & bool(pairing.words[i] & only(letters, letter)))
        if total > most:
            best, most = letter, total
    return best


@kernel
def end_line(p: Prover, node: Node, pairs: Mates, reply: int, paired: Bits, spared: Bits) -> None:
    """The defender holds by a reply and some pairs, if the attacker is not given the `spared` letters.

    Those must keep out of his reach each word that the horizon does.
    """
    taken = only(paired, reply) if reply != NO_MOVE else empty(paired)
    zone = taken | paired | spared
    if left_of(node) != UNBOUNDED:
        zone = padded(p.board.attack, node.attacker, node.defender | taken, zone, left_of(node) + 1)
    spared = zone & ~(taken | paired)
    node.cost, node.zones[0] = 0.0, zone
    node.choices[0] = reply if reply != NO_MOVE else lowest(free_in(p.board, node))
    node.proof = note(p.log, 0, 0, reply, popcount(paired), popcount(spared))
    if node.proof:
        letters = letters_of(p.log, node.proof)
        for letter in paired:
            if letter < pairs.of[letter]:
                letters[0], letters[1] = letter, pairs.of[letter]
                letters = letters + 2
        spell_out(letters, spared)


@kernel
def strikes_back(p: Prover, sides_swapped: Board, node: Node) -> bool:
    """Close a position if the defender, who is to move, wins by a forcing line of his own.

    The line must force whatever the attacker is given. So the zone keeps two letters of each of his words out of it.
    """
    own, twos, forks = scan(p.board.defence, node.defender, node.attacker)
    if not twos:
        return False
    threats, p.line.effort = scan(p.board.attack, node.attacker, node.defender)[0], EFFORT
    line = forcing_line(sides_swapped, p.line, node.defender, node.attacker, own, twos, forks, threats, UNBOUNDED)
    p.clock.nodes += 1 + (EFFORT - p.line.effort >> 2)
    if not line:
        return False
    zone, blockers = line, node.defender | only(line, first_move(p.line))
    for i in range(p.board.attack.count):
        outside = p.board.attack.masks[i] & ~(node.attacker | line)
        if not p.board.attack.masks[i] & blockers:
            for _ in range(min(2, popcount(outside)) - popcount(outside & zone)):
                zone |= first_of(outside & ~zone)
    moves = p.line.length + 1 >> 1
    node.cost, node.zones[0], node.choices[0] = 0.0, zone, first_move(p.line)
    node.proof = note(p.log, 0, OWN_LINE, NO_MOVE, moves, popcount(zone))
    if node.proof:
        for step in range(moves):
            letters_of(p.log, node.proof)[step] = p.line.letters[p.line.length - 1 - 2 * step]
        spell_out(letters_of(p.log, node.proof) + moves, zone)
    return True


@inline
def close(p: Prover, pairing: Pairing, node: Node, pairs: Array[Mates], avoid: Bits) -> Bits:
    """Settle a position with the defender to move, if that takes no search. Gives the attacker's threats."""
    free, none = free_in(p.board, node), empty(avoid)
    list_words(pairing, p.board.attack, p.group.degree, node.defender)
    potential, letters, threats = want_words(pairing, node.attacker, left_of(node))
    if without_lowest(threats):
        node.cost, node.zones[0] = HOPELESS, free if p.board.defence.count else lowest_two(threats)
    else:
        paired = repair(pairing, pairs, letters, avoid)
        p.clock.nodes += (8 + pairing.steps) * (1 + pairing.limb_count)
        if paired:
            reply = only(free, pairing.reply) if pairing.reply >= 0 else none
            end_line(p, node, pairs[0], pairing.reply, pairing.used & ~reply, none)
        elif potential < ONE:
            end_line(p, node, pairs[0], NO_MOVE, none, letters)
            if p.frames[0].nodes[0].attacker == node.attacker:  # only at the root is the move of any use
                node.choices[0] = heaviest_reply(pairing, node.attacker, letters, left_of(node))
    return threats


@kernel
def component(pairing: Pairing, attacker: Bits) -> tuple[Bits, Bits]:
    """The letters of the live words that free letters join to the first, and those of all the other live words."""
    first, others = empty(attacker), empty(attacker)
    grown = pairing.words[0] if pairing.count else first
    while grown != first:
        first, others = grown, empty(attacker)
        for i in range(pairing.count):
            joined = bool(pairing.words[i] & grown & ~attacker)
            grown |= when(pairing.words[i], joined)
            others |= when(pairing.words[i], not joined)
    return first, others
