"""The strong game with alternating turns, by depth-first search. It is complete; the other searches speed it up.

An extra letter never hurts its holder. So a letter in no word that can still be finished is never worth taking,
and a win against a defender who passes, or who holds one more letter, is a win without it.
"""

from wordconfig.kernels.runtime.bits import Bits, lowest, only, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.vectors import new_tally
from wordconfig.kernels.solving.breaker import maker_wins, unblocked
from wordconfig.kernels.solving.potential import dangerous
from wordconfig.kernels.solving.sharing import claim_move, release_move
from wordconfig.kernels.solving.state import UNBOUNDED, Search, halts, verdict
from wordconfig.kernels.solving.symmetry import orbit, stabilise
from wordconfig.kernels.solving.table import NEVER, bounds, tighten
from wordconfig.kernels.solving.threats import forcing_line
from wordconfig.kernels.solving.words import scan, scan_through, weigh

SHALLOW = 3
"""With this few moves left, ordering moves and consulting the table cost more than they save."""


@inline
def quiet_tries(s: Search, attacker: Bits, defender: Bits, moves: Bits, twos: Bits, loose: Bits) -> Bits:
    """With three moves left and no forcing line, the moves that might still win. Each makes no threat.

    The next move must be a fork, even if it is the block of a counter-threat. Where no two words share two letters,
    a fork lies in a two that the attacker has already, so he must break each two of the defender's that has a letter
    outside those.
    """
    moves &= ~twos
    if s.linear:
        for letter in loose & ~twos:
            moves &= scan_through(s.defence, letter, defender, attacker)[1]
            if not moves:
                break
    return moves


@kernel
def wins(s: Search, attacker: Bits, defender: Bits, left: int, attacking: bool, symmetries: int) -> tuple[bool, Bits]:
    """Can the attacker force a word in `left` moves? If the result goes the mover's way, `s.move` is his move.

    The zone tells the previous mover which other moves might have served him better.
    """
    free = s.letters & ~(attacker | defender)
    if halts(s):
        return False, free
    threats, twos, forks = scan(s.attack, attacker, defender)
    counters, loose, _ = scan(s.defence, defender, attacker)
    own, others = (threats, counters) if attacking else (counters, threats)
    s.move = lowest(own if own else others if others else free)
    if left < 1 or not free:
        return False, free
    if own:
        return attacking, only(free, s.move) | counters if attacking else free
    if without_lowest(others):
        return not attacking, free
    if left == 1:
        return False, free

    moves = others if others else free
    if attacking or not threats:
        zone = forcing_line(s, attacker, defender, twos, forks, counters, left, s.defence.count > 0)
        if attacking and zone:
            return True, zone | loose
        if zone:
            moves = zone | loose
        elif left == 2:
            return False, free
        elif left == 3 and attacking:
            moves = quiet_tries(s, attacker, defender, moves, twos, loose)
    too_few, enough, best, started = 0, NEVER, 0, s.nodes
    if attacking and left > SHALLOW:
        too_few, enough, best = bounds(s, attacker, defender)
        if left <= too_few or left >= enough:
            s.move = best
            return left >= enough, free
    if symmetries > 1:
        symmetries = stabilise(s, symmetries, attacker, defender)
    if left == UNBOUNDED and not attacking:
        count = unblocked(s.attack.masks, s.attack.count, defender, s.stack)
        made, zone = maker_wins(s, s.stack, count, attacker, attacking, symmetries)
        s.maker_games += made and not s.halted
        if not made or not s.defence.count:
            return made, zone

    tally = new_tally(free)
    if left > SHALLOW:
        tally, useful, potential = weigh(s.attack, attacker, defender, left, tally, 0)
        if not (dangerous(tally, potential, useful) if attacking else useful):
            return False, free
        if not others:
            tally, theirs, _ = weigh(s.defence, defender, attacker, left - attacking, tally, 1)
            moves &= useful | theirs
    won, first, letter = not attacking, True, 0
    while moves:
        letter = claim_move(s, attacker, defender, tally, moves, first)
        move, first = only(free, letter), False
        won, zone = wins(
            s,
            attacker | when(move, attacking),
            defender | when(move, not attacking),
            left - (attacking and left < UNBOUNDED),
            not attacking,
            symmetries,
        )
        release_move(s, attacker, defender, letter)
        if s.halted or won == attacking:
            break
        moves &= zone
        if symmetries > 1:
            moves &= ~orbit(s, symmetries, letter)
    if attacking and left > SHALLOW and not s.halted:
        tighten(s, attacker, defender, (too_few, left, letter) if won else (left, enough, best), s.nodes - started)
    s.move = letter
    return won, free


@entry
def decide(s: Search, left: int, attacking: bool, symmetries: int) -> int:
    won, s.zone = wins(s, s.attacker, s.defender, left, attacking, symmetries)
    return verdict(s, won)
