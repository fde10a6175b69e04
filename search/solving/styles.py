"""The numbers that guide the best-first searches. They change how long those take, and never what they say.

They were fitted by CMA-ES to the work of searches: `CLOSE` on Qubic and mnk:9,4,4, `WIDE` on positions of Qubic and
gomoku, and `HOLDING` and `PAIRING` on openings of mnk:8,4,4 and mnk:8,7,5. The structs that they fill say what each
means, in `guesses.py`, `replies.py` and `pairing.py` of `kernels/solving/best_first/`.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from wordconfig.board.game import places
from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.solving.threats import BUILDING, STRICT

CLOSE: dict[str, Any] = {
    "making": (1.7, 1, 0.195, 0.1),
    "blocking": (3.66, 0.385, 0.37, 0.045),
    "crossing": 0.36,
    "forcing": 1.08,
    "lead": (0.56, 0.151, 0.03, 0.015),
    "lag": (1.24, 0.079, 0.06, 0.029),
    "choices": 16,
    "by_rank": 1.34,
    "by_worth": 0.5,
    "by_place": 0.176,
    "each_move": 1.066,
    "each_threat": 1.59,
    "each_quiet_move": 1.1,
    "countering": 1.08,
    "quiet_share": 0.69,
    "quiet_focus": 0.03,
    "hardest_first": False,
    "slack": 0.071,
    "effort": 244,
    "dependency": BUILDING,
}
"""For boards on which most letters share words with many of the others, so that every quiet move has many replies."""
WIDE: dict[str, Any] = {
    "making": (0.24, 1, 0.29, 0.066),
    "blocking": (3.36, 0.18, 0.25, 0.078),
    "crossing": 0.88,
    "forcing": 0.001,
    "lead": (0.48, 0.38, 0.082, 0.01),
    "lag": (1.86, 0.113, 0.03, 0.024),
    "choices": 8,
    "by_rank": 2.04,
    "by_worth": 0.144,
    "by_place": 0.105,
    "each_move": 1.65,
    "each_threat": 5.6,
    "each_quiet_move": 2.27,
    "countering": 0.26,
    "quiet_share": 2.2,
    "quiet_focus": 2.04,
    "hardest_first": True,
    "slack": 0.58,
    "effort": 110,
    "dependency": STRICT,
}
"""For boards on which play is local, and zones answer most replies."""
HOLDING = {
    "by_fewest": 0.105,
    "by_mean": 0.088,
    "by_potential": 1.62,
    "by_own_potential": 0.785,
    "by_twos": 0.021,
    "each_counter": 1.54,
    "each_reply": 1.08,
    "by_rank": 1.39,
    "kept_reply": 0.11,
    "own_words": 3.62,
    "each_word": 0.005,
    "countering": 0.019,
    "unseen_share": 0.304,
    "slack": 0.083,
}
PAIRING = {"least_steps": 58.9, "steps_a_word": 2.48, "impatience": 0.261}
LOCAL = 0.2
"""Play is local if a letter shares words with less than this part of the board, on average."""


def lay_winning_style(search: Block, words: Sequence[int], letters: int) -> None:
    """Give a `Winner` the style that suits the attacker's words."""
    neighbours = [0] * letters
    for word in words:
        for letter in places(word):
            neighbours[letter] |= word
    used = [each.bit_count() for each in neighbours if each]
    numbers, style = dict(WIDE if sum(used) < LOCAL * len(used) ** 2 else CLOSE), search.part("style")
    search.part("prover").part("line").put(dependency=numbers.pop("dependency"))
    lag = numbers["lag"]
    numbers["lag_gained"] = (0, *(shorter - longer for shorter, longer in pairwise(lag)))
    for name, value in numbers.items():
        style[name] = (0, 0, *value) if isinstance(value, tuple) else value  # a tuple starts at rests of two letters


def lay_holding_style(search: Block) -> None:
    for part, numbers in ("style", HOLDING), ("pairing", PAIRING):
        for name, value in numbers.items():
            search.part(part)[name] = value
