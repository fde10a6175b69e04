"""Is the last lemma that the checker accepted true, by plain minimax?"""

from functools import cache
from itertools import product

from wordconfig.checker.board import members, union


@cache
def forces(words, misere, letters, hands, turns, attacker):
    """Can the attacker force a word that wins for him? `words` has each player's."""
    for player in (0, 1):
        if any(not word & ~hands[player] for word in words[player]):
            return player ^ misere == attacker
    free = letters & ~(hands[0] | hands[1])
    if not (turns and free):
        return False
    after = (
        (hands[0] | 1 << move, hands[1]) if turns[0] == 0 else (hands[0], hands[1] | 1 << move)
        for move in members(free)
    )
    results = (forces(words, misere, letters, one, turns[1:], attacker) for one in after)
    return any(results) if turns[0] == attacker else all(results)


def wins(board, attacker, his, theirs, turns):
    hands = (his, theirs) if attacker == 0 else (theirs, his)
    turns = tuple(turns[: board.free(hands).bit_count()])
    return forces(tuple(map(frozenset, board.words)), board.misere, board.letters, hands, turns, attacker)


def win_is_true(method):
    board, attacker = method.board, method.attacker
    (his, theirs), (*zones, moves) = method.lemmas[-1]
    choices = ([0, *(1 << letter for letter in members(board.free((his, theirs)) & ~zone))] for zone in zones)
    gifts = set(map(union, product(*choices)))
    return all(wins(board, attacker, his, theirs | given, [1 - attacker, attacker] * moves) for given in gifts)


def hold_is_true(method):
    board, attacker, (zone, theirs, left) = method.board, 1 - method.defender, method.lemmas[-1]
    return not wins(board, attacker, board.letters & ~(zone | theirs), theirs, [attacker, 1 - attacker] * left)


def exhaustion_is_true(method):
    board, attacker, hands = method.board, method.attacker, method.lemmas[-1]
    turns = method.turns[union(hands).bit_count() - board.held :]
    return wins(board, attacker, hands[attacker], hands[1 - attacker], turns) == method.goal.to_win
