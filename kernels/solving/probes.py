"""What the writer of a certificate asks of the search, about the position in `s.attacker` and `s.defender`."""

from wordconfig.kernels.bits import only
from wordconfig.kernels.jit import entry
from wordconfig.kernels.solving.breaker import maker_wins, survey, unblocked
from wordconfig.kernels.solving.pairing import close
from wordconfig.kernels.solving.potential import dangerous
from wordconfig.kernels.solving.reductions import drop_supersets, reduce
from wordconfig.kernels.solving.state import Search
from wordconfig.kernels.solving.symmetry import least_image
from wordconfig.kernels.solving.threats import wins_by_threats

LOST, CLOSED, OPEN = 0, 1, 2
EXHAUSTIVE = 4000
"""Ten times the effort of any threat search that the proof may have rested on."""


@entry
def find_line(s: Search, left: int) -> bool:
    """Look for a forcing line, and leave it in `s.line` and its zone in `s.zone`."""
    s.zone = wins_by_threats(s, s.attacker, s.defender, left, EXHAUSTIVE)
    return bool(s.zone)


@entry
def find_least_image(s: Search, symmetries: int) -> int:
    s.attacker, s.defender, element = least_image(s, symmetries, s.attacker, s.defender)
    return element


@entry
def find_defence(s: Search, letter: int, symmetries: int) -> int:
    """Breaker's reply to a move, in `s.move`, and his pairs. If those leave the game OPEN, the position is that game.

    It takes the same path as the search did, so as to find its results in the table.
    """
    words, maker, pending = s.stack, s.attacker | only(s.letters, letter), s.pending
    count = drop_supersets(s, words, unblocked(s.attack.masks, s.attack.count, s.defender, words), s.attacker)
    for i in range(count):
        if not words[i] & ~maker:
            return LOST
    if maker_wins(s, words, count, maker, False, symmetries)[0] or s.halted:
        return LOST
    count, maker, _, _ = reduce(s, words, unblocked(words, count, only(maker, s.move), words), maker)
    tally, potential, letters = survey(words, count, maker)
    s.pending = pending
    if close(s, words, count, maker, potential) or not dangerous(tally, potential, letters & ~maker):
        return CLOSED
    s.attacker, s.defender = maker & letters, s.letters & ~letters
    return OPEN
