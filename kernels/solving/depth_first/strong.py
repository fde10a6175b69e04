"""Alternating turns in which a finished word wins. The search is complete; the techniques that it calls speed it up.

An extra letter never hurts its holder. So a letter in no word that can still be finished is never worth taking,
and a win against a defender who passes, or who holds one more letter, is a win without it.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, first_of, lowest, only, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.vectors import no_weights
from wordconfig.kernels.solving.board import Board, scan, scan_through, uses, weigh
from wordconfig.kernels.solving.clock import NO, UNDECIDED, YES, halts
from wordconfig.kernels.solving.depth_first.breaker import maker_wins, unblocked
from wordconfig.kernels.solving.depth_first.search import Search, brief_line, still_fixing, verdict
from wordconfig.kernels.solving.depth_first.table import bounds, tighten
from wordconfig.kernels.solving.potential import dangerous
from wordconfig.kernels.solving.sharing import claim_move, release_move
from wordconfig.kernels.solving.symmetry import orbit
from wordconfig.kernels.solving.techniques import AS_BREAKER, LINES, POTENTIAL, ZONES
from wordconfig.kernels.solving.threats import first_move
from wordconfig.kernels.widths import NEVER, UNBOUNDED

SHALLOW = 3
"""With this few moves left, ordering moves and consulting the table cost more than they save."""


@inline
def quiet_tries(board: Board, attacker: Bits, defender: Bits, moves: Bits, twos: Bits, counter_twos: Bits) -> Bits:
    """With three moves left and no forcing line, the moves that might still win. Each makes no threat.

    The next move must be a fork, even if it is the block of a counter. Where no two words share two letters, a fork
    lies in a two that the attacker has already, so he must break each two of the defender's that has a letter outside
    those.
    """
    moves &= ~twos
    if board.linear:
        for letter in counter_twos & ~twos:
            moves &= scan_through(board.defence, letter, defender, attacker)[1]
            if not moves:
                break
    return moves


@inline
def read_threats(
    s: Search, attacker: Bits, defender: Bits, free: Bits, left: int, attacking: bool
) -> tuple[int, Bits, bool]:
    """What threats say: an answer and its zone, or else the moves to search and whether they are forced."""
    threats, twos, forks = scan(s.board.attack, attacker, defender)
    counters, counter_twos, _ = scan(s.board.defence, defender, attacker)
    own, others = (threats, counters) if attacking else (counters, threats)
    s.move = lowest(own if own else others if others else free)
    if left < 1 or not free:
        return NO, free, False
    if own:
        return (YES, first_of(own) | counters, False) if attacking else (NO, free, False)
    if without_lowest(others):
        return NO if attacking else YES, free, False
    if left == 1:
        return NO, free, False
    moves = others if others else free
    if (attacking or not threats) and uses(s.board, LINES):
        zone = brief_line(s, attacker, defender, twos, forks, counters, left, s.board.defence.count > 0)
        if attacking and zone:
            s.move = first_move(s.line)
            return YES, zone | counter_twos, False
        if zone:
            moves = zone | counter_twos
        elif left == 2:
            return NO, free, False
        elif left == 3 and attacking:
            moves = quiet_tries(s.board, attacker, defender, moves, twos, counter_twos)
    return UNDECIDED, moves, bool(others)


@inline
def ask_breaker(s: Search, attacker: Bits, defender: Bits, symmetries: int) -> tuple[int, Bits]:
    """If the defender wins as Breaker, with no use of his own words, then he holds this game too."""
    count = unblocked(s.board.attack.masks, s.board.attack.count, defender, s.stack)
    made, zone = maker_wins(s, s.stack, count, attacker, False, symmetries)
    s.maker_wins += made and not s.clock.halted
    return NO if not made else UNDECIDED if s.board.defence.count else YES, zone


@inline
def weigh_moves(
    board: Board, attacker: Bits, defender: Bits, moves: Bits, left: int, attacking: bool, forced: bool
) -> tuple[bool, Bits, Any]:
    """Whether the potential leaves the attacker any hope, the moves that touch a word in reach, and their weights."""
    weights, useful, potential = weigh(board.attack, attacker, defender, left, no_weights(moves), 0)
    if not (dangerous(weights, potential, useful) if attacking else useful):
        return False, moves, weights
    if not forced:
        weights, theirs, _ = weigh(board.defence, defender, attacker, left - attacking, weights, 1)
        moves &= useful | theirs
    return True, moves, weights


@kernel
def wins(s: Search, attacker: Bits, defender: Bits, left: int, attacking: bool, symmetries: int) -> tuple[bool, Bits]:
    """Can the attacker force a word in `left` moves? If the result goes the mover's way, `s.move` is his move.

    The zone tells the previous mover which other moves might have served him better.
    """
    free = s.board.letters & ~(attacker | defender)
    if halts(s.clock):
        return False, free
    answer, moves, forced = read_threats(s, attacker, defender, free, left, attacking)
    if answer != UNDECIDED:
        return answer == YES, moves

    tabled, started = attacking and left > SHALLOW, s.clock.nodes
    too_few, enough, best = bounds(s.table, attacker, defender) if tabled else (0, NEVER, 0)
    if left <= too_few or left >= enough:
        s.move = best
        return left >= enough, free
    symmetries = still_fixing(s, symmetries, attacker, defender)
    if left == UNBOUNDED and not attacking and uses(s.board, AS_BREAKER):
        answer, zone = ask_breaker(s, attacker, defender, symmetries)
        if answer != UNDECIDED:
            return answer == YES, zone
    weights = no_weights(free)
    if left > SHALLOW and uses(s.board, POTENTIAL):
        hopeful, moves, weights = weigh_moves(s.board, attacker, defender, moves, left, attacking, forced)
        if not hopeful:
            return False, free

    won, first, letter = not attacking, True, 0
    while moves:
        letter = claim_move(s.claims, attacker, defender, weights, moves, first)
        move, first = only(free, letter), False
        his, theirs = attacker | when(move, attacking), defender | when(move, not attacking)
        won, zone = wins(s, his, theirs, left - (attacking and left < UNBOUNDED), not attacking, symmetries)
        release_move(s.claims, attacker, defender, letter)
        if s.clock.halted or won == attacking:
            break
        moves &= (zone if uses(s.board, ZONES) else free) & ~orbit(s.group, symmetries, free, letter)
    if tabled and not s.clock.halted:
        known = (too_few, left, letter) if won else (left, enough, best)
        tighten(s.table, attacker, defender, known, s.clock.nodes - started)
    s.move = letter
    return won, free


@entry
def decide(s: Search, left: int, attacking: bool) -> int:
    return verdict(s.clock, wins(s, s.question.attacker, s.question.defender, left, attacking, s.group.order)[0])
