"""The Maker-Breaker game, with relevance zones.

The defender's own words are ignored, so a win for Breaker shows that the attacker cannot win the strong game.

Each result comes with a zone: the winner still wins if the loser is given every free letter outside it. So the
proof against one move also answers all the moves outside its zone, and only the moves inside every zone so far
need a search. The live words are a list that each move shortens, on a stack.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, empty, first_of, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.runtime.vectors import credit, no_weights
from wordconfig.kernels.solving.board import uses
from wordconfig.kernels.solving.clock import NO, UNDECIDED, YES, halts
from wordconfig.kernels.solving.depth_first.reductions import dominators, reduce
from wordconfig.kernels.solving.depth_first.search import Search, brief_line, still_fixing
from wordconfig.kernels.solving.depth_first.table import BREAKER, MISS, recall, remember
from wordconfig.kernels.solving.potential import ONE, dangerous, weight
from wordconfig.kernels.solving.sharing import claim_move, release_move
from wordconfig.kernels.solving.symmetry import orbit
from wordconfig.kernels.solving.techniques import DOMINATION, LINES, POTENTIAL, REDUCTIONS, ZONES
from wordconfig.kernels.solving.threats import lowest_two
from wordconfig.kernels.widths import UNBOUNDED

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
def weigh_live(words: Array[Bits], count: int, maker: Bits, bonus: int) -> tuple[Any, int, Bits]:
    """The letters' weights, with a bonus for each word; the potential; and all the letters of the live words."""
    weights, potential, letters = no_weights(maker), 0, empty(maker)
    for i in range(count):
        rest = words[i] & ~maker
        weights = credit(weights, rest, weight(popcount(rest)) + bonus)
        potential += weight(popcount(rest))
        letters |= words[i]
    return weights, potential, letters


@inline
def twos_among(words: Array[Bits], count: int, maker: Bits) -> tuple[Bits, Bits]:
    """The letters in a two, and those in more than one."""
    once = twice = empty(maker)
    for i in range(count):
        rest = words[i] & ~maker
        twice |= once & when(rest, popcount(rest) == 2)
        once |= when(rest, popcount(rest) == 2)
    return once, twice


@inline
def makers_moves(
    s: Search, words: Array[Bits], count: int, maker: Bits, breaker: Bits, free: Bits, heavy: Bits, potential: int
) -> tuple[int, Bits, Bits]:
    """An answer, or else the moves to search; and the zone so far. Only `heavy` moves bring the potential up to 1."""
    if not heavy:
        return NO, heavy, free
    known, zone = recall(s.table, maker, breaker, s.table.stamp + BREAKER)
    if known != MISS:
        return known, heavy, zone
    if (potential >= ONE or not s.board.linear) and uses(s.board, LINES):
        twos, forks = twos_among(words, count, maker)
        zone = brief_line(s, maker, breaker, twos, forks, empty(maker), UNBOUNDED, False)
        if zone:
            return YES, heavy, zone
    return UNDECIDED, heavy, when(free, heavy != free)


@inline
def breakers_moves(words: Array[Bits], count: int, maker: Bits, free: Bits) -> tuple[int, Bits, Bits]:
    """An answer, or else the moves to search; and the zone so far."""
    threats = empty(maker)
    for i in range(count):
        threats |= when(words[i] & ~maker, not without_lowest(words[i] & ~maker))
    if without_lowest(threats):
        return YES, threats, lowest_two(threats)
    return UNDECIDED if free else NO, threats if threats else free, threats


@kernel
def maker_wins(
    s: Search, words: Array[Bits], count: int, maker: Bits, making: bool, symmetries: int
) -> tuple[bool, Bits]:
    """Who wins, and the zone. `words` are the live ones; with Maker to move they are simplified in place."""
    paired = played = empty(maker)
    if halts(s.clock):
        return False, paired
    if making and uses(s.board, REDUCTIONS):
        count, maker, paired, played = reduce(words, count, maker, bool(s.board.linear))
    bonus = when(BLOCKING_BONUS, bool(s.board.linear) & (not making))
    weights, potential, letters = weigh_live(words, count, maker, bonus)
    free, started = letters & ~maker, s.clock.nodes
    maker, breaker = maker & letters, s.board.letters & ~letters  # positions with the same live words get one key
    if making:
        heavy = dangerous(weights, potential, free) if uses(s.board, POTENTIAL) else free
        answer, moves, zone = makers_moves(s, words, count, maker, breaker, free, heavy, potential)
    else:
        answer, moves, zone = breakers_moves(words, count, maker, free)
    if answer != UNDECIDED:
        return answer == YES, zone | (played if answer == YES else paired)

    symmetries = still_fixing(s, symmetries, maker, breaker)
    won, first, dominating = not making, True, making and not s.board.linear and uses(s.board, DOMINATION)
    while moves:
        letter = claim_move(s.claims, maker, breaker, weights, moves, first)
        move, first = only(maker, letter), False
        better = dominators(words, count, move) & free & ~moves if dominating else empty(move)
        if better:
            release_move(s.claims, maker, breaker, letter)
            moves ^= move
            zone |= when(first_of(better), not better & zone)
            continue
        inner = words if making else words + count
        inner_count = count if making else unblocked(words, count, move, inner)
        won, proof = maker_wins(s, inner, inner_count, maker | when(move, making), not making, symmetries)
        release_move(s.claims, maker, breaker, letter)
        if s.clock.halted:
            return False, zone
        if won == making:
            s.move, zone = letter, proof | move
            break
        moves &= (proof if uses(s.board, ZONES) else free) & ~orbit(s.group, symmetries, free, letter)
        zone |= free if symmetries > 1 else proof
    if making:
        remember(s.table, maker, breaker, s.table.stamp + BREAKER, YES if won else NO, zone, s.clock.nodes - started)
    return won, zone | (played if won else paired)
