"""Any turn order, and words that lose for their holder. Threat sequences, pairings and potentials do not hold there.

Here `left` counts the turns of both players. The cuts that remain are these:

- The attacker cannot win if no word that would win for him can be finished in the turns that are left.
- A letter in no word that can be finished is *idle*. Idle letters differ in nothing, so one stands for them all.
- Where a word wins for its holder, a letter never hurts, so an idle letter is tried only if there is no other.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, first_of, lowest, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.vectors import inverted, no_weights
from wordconfig.kernels.solving.board import Board, scan, weigh
from wordconfig.kernels.solving.clock import halts
from wordconfig.kernels.solving.depth_first.search import Question, Search, still_fixing, verdict
from wordconfig.kernels.solving.depth_first.table import bounds, tighten
from wordconfig.kernels.solving.schedule import mover_at, moves_of
from wordconfig.kernels.solving.sharing import claim_move, release_move
from wordconfig.kernels.solving.symmetry import orbit


@inline
def attacks_at(question: Question, turn: int) -> bool:
    return mover_at(question.schedule, turn) == question.player


@kernel
def within_reach(board: Board, question: Question, attacker: Bits, defender: Bits, left: int) -> tuple[bool, Bits, Any]:
    """Of the words that can still be finished: whether one wins for the attacker, their letters, and the weights."""
    attacks = moves_of(question.schedule, question.player, popcount(attacker | defender), left)
    weights, his, _ = weigh(board.attack, attacker, defender, attacks, no_weights(attacker), 0)
    weights, theirs, _ = weigh(board.defence, defender, attacker, left - attacks, weights, 0)
    return bool(his if question.holder_wins else theirs), his | theirs, weights


@kernel
def prevails(s: Search, attacker: Bits, defender: Bits, left: int, symmetries: int) -> bool:
    """Can the attacker win in `left` turns? If the result goes the mover's way, `s.move` is his move."""
    moves, turn = s.board.letters & ~(attacker | defender), popcount(attacker | defender)
    if halts(s.clock) or left < 1:
        return False
    attacking, holder_wins = attacks_at(s.question, turn), s.question.holder_wins
    threats, counters = scan(s.board.attack, attacker, defender)[0], scan(s.board.defence, defender, attacker)[0]
    own, others = (threats, counters) if attacking else (counters, threats)
    if not holder_wins:
        moves &= ~own
        if not moves:
            return not attacking
    elif own:
        s.move = lowest(own)
        return attacking
    elif others and left > 1 and attacks_at(s.question, turn + 1) != attacking:
        moves = first_of(others)
    s.move = lowest(moves)

    hopeful, useful, weights = within_reach(s.board, s.question, attacker, defender, left)
    if not hopeful:
        return False
    idle = moves & ~useful
    moves ^= idle if holder_wins and idle != moves else without_lowest(idle)
    if not holder_wins:
        weights = inverted(weights)

    started = s.clock.nodes
    too_few, enough, best = bounds(s.table, attacker, defender)
    if left <= too_few or left >= enough:
        s.move = best
        return left >= enough
    symmetries = still_fixing(s, symmetries, attacker, defender)
    won, first, letter = not attacking, True, 0
    while moves and won != attacking and not s.clock.halted:
        letter = claim_move(s.claims, attacker, defender, weights, moves, first)
        move, first = only(moves, letter), False
        won = prevails(s, attacker | when(move, attacking), defender | when(move, not attacking), left - 1, symmetries)
        release_move(s.claims, attacker, defender, letter)
        moves &= ~orbit(s.group, symmetries, moves, letter)
    if not s.clock.halted:
        best = letter if won == attacking else best
        known = (too_few, left, best) if won else (left, enough, best)
        tighten(s.table, attacker, defender, known, s.clock.nodes - started)
    s.move = letter
    return won


@entry
def decide_plainly(s: Search, turns: int) -> int:
    return verdict(s.clock, prevails(s, s.question.attacker, s.question.defender, turns, s.group.order))
