"""Misere play and turns that do not alternate, where threat sequences, pairings and potentials do not hold.

Here `left` counts the turns of both players. The cuts that remain are these:

- The attacker cannot win if no word that would win for him can be finished in the turns that are left.
- In normal play a letter never hurts, so only letters in words that can be finished are tried.
- In misere play, letters in no such word differ in nothing, so one of them is tried.
"""

from wordconfig.kernels.runtime.bits import Bits, lowest, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, kernel
from wordconfig.kernels.runtime.vectors import inverted, new_tally
from wordconfig.kernels.solving.sharing import claim_move, release_move
from wordconfig.kernels.solving.state import Search, halts, verdict
from wordconfig.kernels.solving.symmetry import orbit, stabilise
from wordconfig.kernels.solving.table import bounds, tighten
from wordconfig.kernels.solving.words import scan, weigh


@kernel
def prevails(s: Search, attacker: Bits, defender: Bits, left: int, symmetries: int) -> bool:
    """Can the attacker win in `left` turns? If the result goes the mover's way, `s.move` is his move."""
    free, held = s.letters & ~(attacker | defender), popcount(attacker | defender)
    if halts(s) or left < 1:
        return False
    attacking = s.turns[held] == 1
    threats, counters = scan(s.attack, attacker, defender)[0], scan(s.defence, defender, attacker)[0]
    own, others = (threats, counters) if attacking else (counters, threats)
    moves = free
    if s.misere:
        moves &= ~own
        if not moves:
            return not attacking
    elif own:
        s.move = lowest(own)
        return attacking
    elif others and left > 1 and s.turns[held + 1] != s.turns[held]:
        moves = others ^ without_lowest(others)
    s.move = lowest(moves)

    attacks = 0
    for turn in range(held, held + left):
        attacks += s.turns[turn]
    tally, his, _ = weigh(s.attack, attacker, defender, attacks, new_tally(free), 0)
    tally, theirs, _ = weigh(s.defence, defender, attacker, left - attacks, tally, 0)
    if not (theirs if s.misere else his):
        return False
    idle = moves & ~(his | theirs)
    moves ^= without_lowest(idle) if s.misere or idle == moves else idle
    if s.misere:
        tally = inverted(tally)

    started = s.nodes
    too_few, enough, best = bounds(s, attacker, defender)
    if left <= too_few or left >= enough:
        s.move = best
        return left >= enough
    if symmetries > 1:
        symmetries = stabilise(s, symmetries, attacker, defender)
    won, first, letter = not attacking, True, 0
    while moves and won != attacking and not s.halted:
        letter = claim_move(s, attacker, defender, tally, moves, first)
        move, first = only(free, letter), False
        won = prevails(s, attacker | when(move, attacking), defender | when(move, not attacking), left - 1, symmetries)
        release_move(s, attacker, defender, letter)
        moves &= ~orbit(s, symmetries, letter)
    if not s.halted:
        best = letter if won == attacking else best
        tighten(s, attacker, defender, (too_few, left, best) if won else (left, enough, best), s.nodes - started)
    s.move = letter
    return won


@entry
def decide_plainly(s: Search, left: int, symmetries: int) -> int:
    return verdict(s, prevails(s, s.attacker, s.defender, left, symmetries))
