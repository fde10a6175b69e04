"""Which replies the holding search tries, and how dear it takes them to be. Nothing here bears on soundness."""

import math

from wordconfig.kernels.runtime.bits import Bits, popcount
from wordconfig.kernels.runtime.jit import kernel
from wordconfig.kernels.runtime.structs import Real, Struct
from wordconfig.kernels.solving.best_first.frames import Frame, Prover, add_choice, bounded, left_of, rank
from wordconfig.kernels.solving.best_first.nodes import Node
from wordconfig.kernels.solving.best_first.pairing import Pairing
from wordconfig.kernels.solving.board import Words, scan
from wordconfig.kernels.solving.potential import ONE, weight

REPLIES = 8


class Style(Struct):
    by_fewest: Real
    by_mean: Real
    by_potential: Real
    by_own_potential: Real
    by_twos: Real
    """The logarithm of a guess grows with the words that a pairing missed, with the attacker's potential less the
    defender's, and with the threats that the attacker could make."""
    each_counter: Real
    each_reply: Real
    """The factors of a guess for the defender's moves on the way. A counter often only puts things off."""
    by_rank: Real
    kept_reply: Real
    own_words: Real
    each_word: Real
    countering: Real
    """A reply's score is its weight, and these: for how long the pairing search kept it, for its weight among the
    defender's words, for each word that it blocks, and for making a counter."""
    unseen_share: Real
    """An attack that has not been looked at counts for this much of the last that was."""
    slack: Real


@kernel
def add_weights(p: Prover, words: Words, own: Bits, other: Bits, left: int, share: float, each: float) -> float:
    """Add to the letters' scores, and return the potential."""
    potential = 0
    for i in range(words.count):
        rest = words.masks[i] & ~own
        if not words.masks[i] & other and popcount(rest) <= left:
            potential += weight(popcount(rest))
            for letter in rest:
                p.scores[letter] += share * weight(popcount(rest)) / ONE + each
    return potential / ONE


@kernel
def score_attacks(p: Prover, node: Node, each: float) -> float:
    for letter in range(p.group.degree):
        p.scores[letter] = 0.0
    return add_weights(p, p.board.attack, node.attacker, node.defender, left_of(node), 1.0, each)


@kernel
def add_replies(p: Prover, style: Style, frame: Frame, pairing: Pairing) -> None:
    """Fill up the defender's choices. The first time, `pairing` has just failed on this position."""
    node = frame.nodes[0]
    potential = score_attacks(p, node, style.each_word)
    own = add_weights(p, p.board.defence, node.defender, node.attacker, left_of(node), style.own_words, 0.0)
    twos = scan(p.board.attack, node.attacker, node.defender)[1]
    own_twos = scan(p.board.defence, node.defender, node.attacker)[1]
    for letter in own_twos:
        p.scores[letter] += style.countering
    if not node.tried:
        exponent = style.by_fewest * pairing.fewest_missed + style.by_mean * pairing.mean_missed
        exponent += style.by_potential * potential - style.by_own_potential * own + style.by_twos * popcount(twos)
        node.guess = bounded(frame.factor * math.exp(min(max(exponent, -30.0), 30.0)))
        for letter in node.pending:
            p.scores[letter] += style.kept_reply * pairing.replies[letter] / pairing.steps
    for place in range(rank(p, node.pending, REPLIES - node.choice_count)):
        add_choice(node, p.ranked[place], bounded(node.guess * style.by_rank ** min(node.tried, 100)))
