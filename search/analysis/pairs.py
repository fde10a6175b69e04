"""Pairings for a person to defend with.

If disjoint pairs of letters put a pair in every word, the defender answers each letter with its partner, and so
has a letter of every word. Finding them is a small integer program.
"""

import time
from itertools import combinations

import numpy as np
from scipy.optimize import LinearConstraint, milp
from scipy.sparse import lil_array

from wordconfig.board.game import Game, Word
from wordconfig.running import Watch

OUT_OF_TIME = 1
"""A status of `milp`."""


def find_pairing(game: Game, watch: Watch, opening: str | None = None) -> list[Word] | None:
    """Pairs that defend every word. After an opening, one part is a single letter: the reply to make first."""
    covers: dict[Word, list[int]] = {}
    for number, mask in enumerate(game.masks):
        letters = [letter for letter in game.letters_in(mask) if letter != opening]
        for part in [*combinations(letters, 2), *combinations(() if opening is None else letters, 1)]:
            covers.setdefault(part, []).append(number)
    if not covers:
        return None
    words, reply = len(game.words), len(game.words) + len(game.letters)
    uses = lil_array((reply + 1, len(covers)))
    for column, (part, covered) in enumerate(covers.items()):
        uses[[*covered, *(words + game.index[letter] for letter in part), *[reply] * (len(part) == 1)], column] = 1
    is_word = np.arange(reply + 1) < words
    least = np.append(is_word[:-1], opening is not None)
    rules = LinearConstraint(uses.tocsc(), least, np.where(is_word, np.inf, 1))
    limit = {"time_limit": max(watch.deadline - time.monotonic(), 0)}
    found = milp(np.zeros(len(covers)), integrality=1, bounds=(0, 1), constraints=rules, options=limit)
    if found.x is None and found.status == OUT_OF_TIME:
        raise TimeoutError
    return None if found.x is None else sorted(part for part, used in zip(covers, found.x, strict=True) if used > 0.5)
