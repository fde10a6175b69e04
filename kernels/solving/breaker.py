"""The Maker-Breaker game, by depth-first search with relevance zones.

The defender's own words are ignored, so a win for Breaker shows that the attacker cannot win the strong game.

Each result comes with a zone: the winner still wins if the loser is given every free letter outside it. So the
proof against one move also answers all the moves outside its zone, and only the moves inside every zone so far
need a search. The live words are a list that each move shortens, on a stack.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, empty, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.runtime.vectors import credit, new_tally
from wordconfig.kernels.solving.pairing import close
from wordconfig.kernels.solving.potential import ONE, dangerous, weight
from wordconfig.kernels.solving.reductions import companions, reduce
from wordconfig.kernels.solving.sharing import claim_move, release_move
from wordconfig.kernels.solving.state import UNBOUNDED, Search, halts
from wordconfig.kernels.solving.symmetry import orbit, stabilise
from wordconfig.kernels.solving.table import BREAKER, MISS, recall, remember
from wordconfig.kernels.solving.threats import forcing_line, lowest_two

BLOCKING_BONUS = ONE // 13
"""Breaker does better to count words than the potential suggests, since fewer words leave more to simplify."""


@inline
def unblocked(words: Array[Bits], count: int, breaker: Bits, into: Array[Bits]) -> int:
    kept = 0
    for i in range(count):
        into[kept] = words[i]
        kept += not words[i] & breaker
    return kept


@inline
def survey(words: Array[Bits], count: int, maker: Bits, bonus: int) -> tuple[Any, int, Bits]:
    """The tally, with a bonus for each word; the potential; and all the letters of the live words."""
    tally, potential, letters = new_tally(maker), 0, empty(maker)
    for i in range(count):
        rest = words[i] & ~maker
        tally = credit(tally, rest, weight(popcount(rest)) + bonus)
        potential += weight(popcount(rest))
        letters |= words[i]
    return tally, potential, letters


@inline
def twos_among(words: Array[Bits], count: int, maker: Bits) -> tuple[Bits, Bits]:
    """The letters in a two, and those in more than one."""
    once = twice = empty(maker)
    for i in range(count):
        rest = words[i] & ~maker
        twice |= once & when(rest, popcount(rest) == 2)
        once |= when(rest, popcount(rest) == 2)
    return once, twice


@kernel
def maker_wins(
    s: Search, words: Array[Bits], count: int, maker: Bits, making: bool, symmetries: int
) -> tuple[bool, Bits]:
    """Who wins, and the zone. `words` are the live ones; with Maker to move they are simplified in place."""
    paired = played = zone = empty(maker)
    if halts(s):
        return False, zone
    if making:
        count, maker, paired, played = reduce(s, words, count, maker)
    tally, potential, letters = survey(words, count, maker, when(BLOCKING_BONUS, bool(s.linear) & (not making)))
    moves = free = letters & ~maker
    maker &= letters
    breaker = s.letters & ~letters  # positions with the same live words now have the same key
    started = s.nodes

    if making:
        hot = dangerous(tally, potential, free)
        if hot:
            known, zone = recall(s, maker, breaker, s.stamp + BREAKER)
            if known != MISS:
                return known == 1, zone | (played if known else paired)
        zone = close(s, words, count, maker, potential)
        if zone or not hot:
            return False, paired | (zone if zone else free)
        if potential >= ONE or not s.linear:
            twos, forks = twos_among(words, count, maker)
            zone = forcing_line(s, maker, breaker, twos, forks, empty(maker), UNBOUNDED, False)
            if zone:
                return True, played | zone
        if hot != free and s.linear:  # elsewhere, pairings answer the light moves with smaller zones
            moves, zone = hot, free
    else:
        threats = empty(maker)
        for i in range(count):
            threats |= when(words[i] & ~maker, not without_lowest(words[i] & ~maker))
        if without_lowest(threats):
            return True, lowest_two(threats)
        if threats:
            moves = zone = threats
        elif not moves:
            return False, zone

    if symmetries > 1:
        symmetries = stabilise(s, symmetries, maker, breaker)
    won, first = not making, True
    while moves:
        letter = claim_move(s, maker, breaker, tally, moves, first)
        move, first = only(maker, letter), False
        if making and not s.linear:
            better = companions(words, count, move) & free & ~moves
            if better:
                release_move(s, maker, breaker, letter)
                moves ^= move
                zone |= when(better ^ without_lowest(better), not better & zone)
                continue
            s.pending = moves
        inner = words + count if not making else words
        inner_count = count if making else unblocked(words, count, move, inner)
        won, proof = maker_wins(s, inner, inner_count, maker | when(move, making), not making, symmetries)
        release_move(s, maker, breaker, letter)
        if s.halted:
            return False, zone
        if won == making:
            s.move, zone = letter, proof | move
            break
        moves &= proof
        zone |= proof
        if symmetries > 1:
            moves &= ~orbit(s, symmetries, letter)
            zone = free
    if making:
        remember(s, maker, breaker, s.stamp + BREAKER, int(won), zone, s.nodes - started)
    return won, zone | (played if won else paired)
