"""Where a line of the holding search ends, and where it falls apart into components."""

from wordconfig.kernels.runtime.bits import Bits, empty, first_of, lowest, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.solving.best_first.frames import Prover, free_in, left_of
from wordconfig.kernels.solving.best_first.nodes import HOPELESS, Node
from wordconfig.kernels.solving.best_first.pairing import Mates, Pairing, list_words, repair, want_words
from wordconfig.kernels.solving.board import Words, scan
from wordconfig.kernels.solving.potential import ONE, weight
from wordconfig.kernels.solving.proofs import NO_MOVE, letters_of, note, spell_out
from wordconfig.kernels.solving.threats import lowest_two
from wordconfig.kernels.widths import UNBOUNDED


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


@inline
def close(p: Prover, pairing: Pairing, node: Node, pairs: Array[Mates], avoid: Bits) -> tuple[int, Bits]:
    """Settle a position with the defender to move, if that takes no search. Gives the potential and the threats."""
    free, none = free_in(p.board, node), empty(avoid)
    list_words(pairing, p.board.attack, p.group.degree, node.defender)
    potential, letters, threats = want_words(pairing, node.attacker, left_of(node))
    at_root = p.frames[0].nodes[0].attacker == node.attacker
    counters = (
        scan(p.board.defence, node.defender, node.attacker)[0] if at_root else none
    )  # elsewhere they were blocked
    if counters:
        end_line(p, node, pairs[0], lowest(counters), none, free)
    elif without_lowest(threats):
        node.cost, node.zones[0] = HOPELESS, free if p.board.defence.count else lowest_two(threats)
    else:
        paired = repair(pairing, pairs, letters, avoid)
        p.clock.nodes += (8 + pairing.steps) * (1 + pairing.limb_count)
        if paired:
            reply = only(free, pairing.reply) if pairing.reply >= 0 else none
            end_line(p, node, pairs[0], pairing.reply, pairing.used & ~reply, none)
        elif potential < ONE:
            end_line(p, node, pairs[0], NO_MOVE, none, letters)
            if at_root:
                node.choices[0] = heaviest_reply(pairing, node.attacker, letters, left_of(node))
    return potential, threats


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
