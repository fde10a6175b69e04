"""Threat-sequence search (Allis 1994): wins in which every move of the attacker makes a threat.

The defender's replies are forced, so the tree is narrow. A reply may be a counter, and then the attacker must block
it with a move that is itself a threat. A line that is found is a proof; finding none proves nothing, except with at
most three moves left, where no line is missed.

Most threats have nothing to do with one another. As in Allis's dependency-based search, a threat is worth making only
if a later one builds on it. A threat that makes no new two is *barren*. At the level `BUILDING` the next threat must
share a word with a barren one, and at `STRICT` barren threats are left out.

The zone of a line holds its letters and those of every two that the defender has along it. One more letter for
the defender, outside the zone, neither blocks the line nor gives a new counter.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, empty, first_of, lowest, only, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, PerLetter, Short, Struct
from wordconfig.kernels.solving.board import Board, scan_through, threes_through

ANY, BUILDING, STRICT = 0, 1, 2


class Line(Struct):
    dependency: int
    effort: int
    """How many more moves the search may try."""
    length: int
    letters: Annotated[Array[Short], PerLetter()]
    """After a search that won: the attacker's moves and the replies between them, last first."""


@inline
def lowest_two(letters: Bits) -> Bits:
    return letters ^ without_lowest(without_lowest(letters))


@inline
def end_with(line: Line, letter: int) -> None:
    line.length, line.letters[0] = 1, letter


@inline
def first_move(line: Line) -> int:
    return line.letters[line.length - 1]


@kernel
def extend(
    board: Board,
    line: Line,
    attacker: Bits,
    defender: Bits,
    fresh: Bits,
    stale: Bits,
    block: Bits,
    allowed: Bits,
    left: int,
    countering: bool,
) -> Bits:
    """The zone of a winning line, or the empty set. The attacker has no threat, and must play `block` if it is set.

    `fresh` letters lie in twos that the last move made, and `stale` ones in older twos; a letter in both is a
    likely fork. Forcing moves nearly always commute, so one that has failed is dropped until it is fresh again.
    """
    for letter in block if block else fresh & stale:
        move = only(attacker, letter)
        threats = scan_through(board.attack, letter, attacker | move, defender)[0]
        if without_lowest(threats):
            end_with(line, letter)
            return move | lowest_two(threats)
    options = fresh | stale
    moves = block if block else options & allowed
    postponed = when(fresh & stale, bool(block))
    while moves and left > 2 and (line.effort > 0 or left == 3):
        line.effort -= 1
        move = first_of(moves & fresh if moves & fresh else moves)
        letter = lowest(move)
        moves ^= move
        options &= ~when(move, left > 3)
        reply, twos, forks = scan_through(board.attack, letter, attacker | move, defender)
        if not reply:
            continue
        if without_lowest(reply):
            end_with(line, letter)
            return move | lowest_two(reply)
        unplayed = ~(move | reply)
        twos, older = (twos | postponed) & unplayed, (options | forks) & unplayed
        if left == 3 and not twos & older:
            continue
        building = unplayed
        if line.dependency != ANY and not twos:
            if line.dependency == STRICT:
                continue
            building = threes_through(board.attack, letter, attacker | move, defender | reply) & older
            if not building:
                continue
        counters = counter_twos = empty(attacker)
        if countering:
            counters, counter_twos, _ = scan_through(board.defence, lowest(reply), defender | reply, attacker | move)
        if not without_lowest(counters):
            zone = extend(
                board, line, attacker | move, defender | reply, twos, older, counters, building, left - 1, countering
            )
            if zone:
                line.letters[line.length], line.letters[line.length + 1] = lowest(reply), letter
                line.length += 2
                return zone | move | reply | counter_twos
    return empty(attacker)


@inline
def forcing_line(
    board: Board,
    line: Line,
    attacker: Bits,
    defender: Bits,
    threats: Bits,
    twos: Bits,
    forks: Bits,
    counters: Bits,
    left: int,
) -> Bits:
    """With the attacker to move, the zone of a forcing line or of a move that finishes a word, or the empty set.

    The caller sets `line.effort`, and adds to the zone the twos that the defender has already.
    """
    if threats and left > 0:
        end_with(line, lowest(threats))
        return first_of(threats)
    if without_lowest(counters) or not twos or left < 2:
        return empty(twos)
    return extend(board, line, attacker, defender, forks, twos, counters, board.letters, left, board.defence.count > 0)
