"""What the writer of a certificate asks of the search, about the position in `s.attacker` and `s.defender`."""

from wordconfig.kernels.runtime.bits import Bits, as_bits, empty, mix, only, popcount, when
from wordconfig.kernels.runtime.jit import entry, kernel
from wordconfig.kernels.runtime.vectors import heaviest
from wordconfig.kernels.solving.breaker import maker_wins, survey, unblocked
from wordconfig.kernels.solving.pairing import HIGHEST_POTENTIAL, close, pair_off
from wordconfig.kernels.solving.potential import dangerous
from wordconfig.kernels.solving.reductions import drop_supersets, reduce
from wordconfig.kernels.solving.state import MAX_LETTERS, Search
from wordconfig.kernels.solving.symmetry import least_image
from wordconfig.kernels.solving.threats import wins_by_threats

LOST, CLOSED, OPEN = 0, 1, 2
REPLIES, ATTEMPTS = 4, 12
EXHAUSTIVE = 4000
"""Ten times the effort of any threat search that the proof may have rested on."""


@entry
def find_line(s: Search, left: int) -> bool:
    """Look for a forcing line, and leave it in `s.line` and its zone in `s.zone`."""
    s.zone = wins_by_threats(s, s.attacker, s.defender, left, EXHAUSTIVE)
    return bool(s.zone)


@entry
def find_least_image(s: Search, symmetries: int) -> int:
    s.attacker, s.defender, element = least_image(s, symmetries, s.attacker, s.defender)
    return element


@kernel
def pair_after(s: Search, count: int, maker: Bits, reply: int, attempt: int) -> Bits:
    """The zone of one attempt at a pairing after a reply, or the empty set."""
    words, move = s.stack + count, only(maker, reply)
    count, maker, paired, _ = reduce(s, words, unblocked(s.stack, count, move, words), maker)
    if not count:
        return move | paired
    if survey(words, count, maker, 0)[1] >= HIGHEST_POTENTIAL:
        return empty(maker)
    noise = as_bits(maker, mix(attempt, maker))
    avoid = s.pending ^ when(noise & as_bits(maker, mix(attempt, noise)), attempt > 1) if attempt & 1 else noise
    zone = pair_off(s, words, count, maker, avoid)
    return when(zone | move | paired, bool(zone))


@kernel
def closes_widely(s: Search, count: int, maker: Bits) -> bool:
    """Look far harder than the search does for a pairing, and keep the one that answers the most pending moves."""
    tally, _, letters = survey(s.stack, count, maker, 0)
    replies, best_reply, best_attempt, best = letters & ~maker, 0, 0, -1
    for _ in range(min(REPLIES, popcount(replies))):
        reply = heaviest(tally, replies)
        replies ^= only(maker, reply)
        for attempt in range(ATTEMPTS):
            zone = pair_after(s, count, maker, reply, attempt)
            merit = MAX_LETTERS * popcount(s.pending & ~zone) + MAX_LETTERS - popcount(zone)
            if zone and merit > best:
                best_reply, best_attempt, best = reply, attempt, merit
    if best >= 0:
        pair_after(s, count, maker, best_reply, best_attempt)
        s.move = best_reply
    return best >= 0


@entry
def find_defence(s: Search, letter: int, symmetries: int) -> int:
    """Breaker's reply to a move, in `s.move`, and his pairs. If those leave the game OPEN, the position is that game.

    It takes the same path as the search did, so as to find its results in the table.
    """
    words, maker, pending = s.stack, s.attacker | only(s.letters, letter), s.pending
    count = drop_supersets(s, words, unblocked(s.attack.masks, s.attack.count, s.defender, words), s.attacker)
    for i in range(count):
        if not words[i] & ~maker:
            return LOST
    if not s.linear and closes_widely(s, count, maker):
        return CLOSED
    if maker_wins(s, words, count, maker, False, symmetries)[0] or s.halted:
        return LOST
    count, maker, _, _ = reduce(s, words, unblocked(words, count, only(maker, s.move), words), maker)
    tally, potential, letters = survey(words, count, maker, 0)
    s.pending = pending
    if close(s, words, count, maker, potential) or not dangerous(tally, potential, letters & ~maker):
        return CLOSED
    s.attacker, s.defender = maker & letters, s.letters & ~letters
    return OPEN
