"""Threat-sequence search (Allis 1994): wins in which every move of the attacker makes a threat.

The defender's replies are forced, so the tree is narrow. A reply may be a counter-threat, and then the attacker
must block it with a move that is itself a threat. A line that is found is a proof; finding none proves nothing,
except with at most three moves left, where no line is missed.

The zone of a line holds its letters and those of every two that the defender has along it. One more letter for
the defender, outside the zone, neither blocks the line nor gives a new counter-threat.
"""

from wordconfig.kernels.runtime.bits import Bits, empty, lowest, only, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.solving.state import Search
from wordconfig.kernels.solving.words import scan, scan_through

BRIEF = 30
"""The moves that a depth-first search spends on threats at each node. More costs more than it finds."""


@inline
def lowest_two(letters: Bits) -> Bits:
    return letters ^ without_lowest(without_lowest(letters))


@inline
def play_first(s: Search, letter: int) -> None:
    s.line[s.line_length] = s.move = letter
    s.line_length += 1


@kernel
def follow(
    s: Search, attacker: Bits, defender: Bits, fresh: Bits, stale: Bits, block: Bits, left: int, countering: bool
) -> Bits:
    """The zone of a winning line, or the empty set. The attacker has no threat, and must play `block` if it is set.

    `fresh` letters lie in twos that the last move made, and `stale` ones in older twos; a letter in both is a
    likely fork. Forcing moves nearly always commute, so one that has failed is dropped until it is fresh again.
    """
    for letter in block if block else fresh & stale:
        move = only(attacker, letter)
        threats = scan_through(s.attack, letter, attacker | move, defender)[0]
        if without_lowest(threats):
            s.line_length = 0
            play_first(s, letter)
            return move | lowest_two(threats)
    options = fresh | stale
    moves = block if block else options
    postponed = when(fresh & stale, bool(block))
    while moves and left > 2 and (s.effort > 0 or left == 3):
        s.effort -= 1
        letter = lowest(moves & fresh if moves & fresh else moves)
        move = only(attacker, letter)
        moves ^= move
        options &= ~when(move, left > 3)
        reply, twos, forks = scan_through(s.attack, letter, attacker | move, defender)
        if not reply:
            continue
        if without_lowest(reply):
            s.line_length = 0
            play_first(s, letter)
            return move | lowest_two(reply)
        unplayed = ~(move | reply)
        twos, older = (twos | postponed) & unplayed, (options | forks) & unplayed
        if left == 3 and not twos & older:
            continue
        counter = loose = empty(attacker)
        if countering:
            counter, loose, _ = scan_through(s.defence, lowest(reply), defender | reply, attacker | move)
        if not without_lowest(counter):
            zone = follow(s, attacker | move, defender | reply, twos, older, counter, left - 1, countering)
            if zone:
                play_first(s, letter)
                return zone | move | reply | loose
    return empty(attacker)


@inline
def forcing_line(
    s: Search, attacker: Bits, defender: Bits, twos: Bits, forks: Bits, block: Bits, left: int, countering: bool
) -> Bits:
    """A brief search. The caller adds to the zone the twos that the defender has already."""
    if not twos:
        return twos
    s.effort = BRIEF
    zone = follow(s, attacker, defender, forks, twos, block, left, countering)
    s.nodes += (BRIEF - s.effort) >> 2
    return zone


@kernel
def wins_by_threats(s: Search, attacker: Bits, defender: Bits, left: int, effort: int) -> Bits:
    """With the attacker to move, the zone of a forcing line or of a move that finishes a word, or the empty set."""
    threats, twos, forks = scan(s.attack, attacker, defender)
    counters, loose, _ = scan(s.defence, defender, attacker)
    if threats:
        s.line_length = 0
        play_first(s, lowest(threats))
        return only(threats, s.move) | counters
    if without_lowest(counters) or not twos or left < 2:
        return threats
    s.effort = effort
    zone = follow(s, attacker, defender, forks, twos, counters, left, s.defence.count > 0)
    s.nodes += 1 + ((effort - s.effort) >> 2)
    return zone | loose if zone else zone
