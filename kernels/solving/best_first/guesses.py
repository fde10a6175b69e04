"""How dear the winning search takes a position to be before it has looked. Nothing here bears on soundness.

The attacker's *lead* is a weighted count of his live words less one of the defender's. A guess doubles with each unit
of lead that he has lost since the root, and grows with each move on the way. Python sets the numbers, as a `Style`.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, empty, has, only, popcount
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, PerLetter, Real, Struct
from wordconfig.kernels.solving.best_first.counts import ATTACK, DEFENCE, SIZES, Counts, in_rests, total_worth, worth
from wordconfig.kernels.solving.best_first.frames import Prover, add_choice, bounded, free_in, rank, symmetries_of
from wordconfig.kernels.solving.best_first.nodes import Node
from wordconfig.kernels.solving.board import words_through
from wordconfig.kernels.solving.symmetry import orbit

BySize = Annotated[Array[Real], SIZES + 1]


class Style(Struct):
    making: BySize
    blocking: BySize
    """What a move is worth to the attacker for each word of his that it lies in, and each of the defender's."""
    crossing: Real
    """And for the worth of the other letters of his words, since that is where forks come from."""
    forcing: Real
    """The share of its worth that a threat keeps. It is nearly always better saved for the forcing line."""
    lead: BySize
    lag: BySize
    lag_gained: BySize
    """What one more letter adds to a word's part in the lag."""
    choices: int
    by_rank: Real
    by_worth: Real
    by_place: Real
    """A choice's guess grows with its rank and falls with its worth. Its cost, once known, grows with its place."""
    each_move: Real
    each_threat: Real
    each_quiet_move: Real
    """The factors of a guess for the attacker's moves on the way. A quiet move leaves him no forcing line."""
    countering: Real
    """The factor for a defence that makes a counter, and so only puts things off."""
    quiet_share: Real
    quiet_focus: Real
    """Zones will answer many replies to a quiet move at once, so each counts in part, and the light ones least."""
    hardest_first: int
    slack: Real
    effort: int


class Worths(Struct):
    own: Annotated[Array[Real], PerLetter()]


@inline
def lead_of(counts: Counts, style: Style) -> float:
    return total_worth(counts, ATTACK, style.lead) - total_worth(counts, DEFENCE, style.lag)


@inline
def lead_lost(counts: Counts, style: Style, like: Bits, letter: int) -> float:
    """By the defender's taking a letter."""
    return worth(counts, like, ATTACK, style.lead, letter) + worth(counts, like, DEFENCE, style.lag_gained, letter)


@inline
def crossings(p: Prover, style: Style, worths: Worths, node: Node, letter: int) -> float:
    row, size = words_through(p.board.attack, letter)
    total = 0.0
    for i in range(size):
        if not row[i] & node.defender:
            rest = row[i] & ~node.attacker
            own = style.making[min(popcount(rest), SIZES)]
            for other in rest ^ only(rest, letter):
                total += own * (worths.own[other] - own)
    return total


@kernel
def add_attacks(p: Prover, style: Style, worths: Worths, counts: Counts, node: Node) -> None:
    """Fill up the attacker's choices with the best of his pending moves."""
    free = free_in(p.board, node)
    twos, forced = in_rests(counts, ATTACK + 2, free, 1), counts.totals[DEFENCE + 1] > 0
    for letter in free:
        worths.own[letter] = worth(counts, free, ATTACK, style.making, letter)
        p.scores[letter] = worths.own[letter] + worth(counts, free, DEFENCE, style.blocking, letter)
    likely = empty(free)
    for place in range(rank(p, node.pending, 2 * style.choices)):
        letter = p.ranked[place]
        likely |= only(free, letter)
        p.scores[letter] += style.crossing * crossings(p, style, worths, node, letter) + 0.01
        p.scores[letter] *= style.forcing if has(twos, letter) else 1.0
    symmetries = symmetries_of(p, node)
    for place in range(rank(p, likely, 2 * style.choices)):
        letter = p.ranked[place]
        if has(node.pending, letter) and node.choice_count < style.choices:
            factor = (1 + style.by_rank * node.tried) * (p.scores[letter] / 8) ** -style.by_worth
            add_choice(node, letter, bounded(node.guess * (1.0 if forced else factor)))
            node.pending &= ~orbit(p.group, symmetries, free, letter)
