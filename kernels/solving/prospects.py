"""What the proof-number search sees of one position: moves to try, defences to answer, and how hard each looks.

Only `open_defences` bears on soundness. The rest orders the work.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, empty, only, popcount, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.vectors import credit, heaviest, new_tally, weight_of
from wordconfig.kernels.solving.potential import ONE
from wordconfig.kernels.solving.state import UNBOUNDED, Search
from wordconfig.kernels.solving.threats import wins_by_threats
from wordconfig.kernels.solving.words import scan, weigh

THOROUGH = 400
"""The effort of a threat search."""
USUAL_GUESS = 256
HIS_WEIGHT, THEIR_WEIGHT = 5, 3


@inline
def forced_win(s: Search, attacker: Bits, defender: Bits) -> Bits:
    return wins_by_threats(s, attacker, defender, UNBOUNDED, THOROUGH)


@kernel
def open_defences(s: Search, attacker: Bits, defender: Bits) -> Bits:
    """The defender's moves that no forcing line was found to refute. He has no threat of his own."""
    threats = scan(s.attack, attacker, defender)[0]
    if without_lowest(threats):
        return empty(threats)
    moves = threats if threats else forced_win(s, attacker, defender)
    if not moves:
        return s.letters & ~(attacker | defender)
    tally = weigh(s.attack, attacker, defender, UNBOUNDED, new_tally(moves), 0)[0]
    standing = empty(moves)
    while moves:
        move = only(moves, heaviest(tally, moves))
        moves ^= move
        zone = forced_win(s, attacker, defender | move)
        if zone:
            moves &= zone
            standing &= zone
        else:
            standing |= move
    return standing


@inline
def with_crossings(s: Search, attacker: Bits, defender: Bits, tally: Any) -> Any:
    """Favour words that run through heavy letters, as those are where forks come from."""
    weights = tally
    for i in range(s.attack.count):
        word = s.attack.masks[i]
        if not word & defender:
            load = 0
            for letter in word & ~attacker:
                load += weight_of(weights, letter)
            tally = credit(tally, word & ~attacker, min(load >> min(2 + popcount(word & ~attacker), 31), ONE))
    return tally


@kernel
def next_attack(s: Search, attacker: Bits, defender: Bits, untried: Bits) -> tuple[Bits, Bits, bool]:
    """The best untried move, if any; the others still worth trying; and whether it is a threat made by choice."""
    twos, counters = scan(s.attack, attacker, defender)[1], scan(s.defence, defender, attacker)[0]
    tally, his, _ = weigh(s.attack, attacker, defender, UNBOUNDED, new_tally(twos), 0)
    tally = with_crossings(s, attacker, defender, tally)
    tally, theirs, _ = weigh(s.defence, defender, attacker, UNBOUNDED, tally, 0)
    moves = untried & (counters if counters else his | theirs)
    if without_lowest(counters) or not his or not moves:
        return empty(moves), empty(moves), False
    move = only(moves, heaviest(tally, moves))
    return move, moves ^ move, bool(move & twos) and not counters


@kernel
def weigh_leads(s: Search, attacker: Bits, defender: Bits) -> int:
    """The attacker's lead in potential. `s.leads` gets what is left of it after each move of the defender."""
    his, _, attack = weigh(s.attack, attacker, defender, UNBOUNDED, new_tally(attacker), 0)
    theirs, _, defence = weigh(s.defence, defender, attacker, UNBOUNDED, new_tally(attacker), 0)
    lead = HIS_WEIGHT * attack - THEIR_WEIGHT * defence
    for letter in s.letters & ~(attacker | defender):
        s.leads[letter] = lead - HIS_WEIGHT * weight_of(his, letter) - THEIR_WEIGHT * weight_of(theirs, letter)
    return lead


@kernel
def guess(loss: int, forcings: int) -> int:
    """The cost of a win doubles as the attacker loses his lead, and with each threat that he has spent."""
    return int(USUAL_GUESS * 2.0 ** min(max(loss / (2 * ONE) + forcings, -8.0), 15.0))
