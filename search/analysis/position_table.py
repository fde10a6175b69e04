"""A table of every position of a small game, up to symmetry, for a page that has no search of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import comb

import numpy as np

from wordconfig.board.game import Game
from wordconfig.board.rules import FIRST, SECOND, Rules
from wordconfig.board.subgroup import subgroup
from wordconfig.errors import InputError
from wordconfig.kernels.analysis.position_table import DRAWN, VACANT, Positions, fill
from wordconfig.kernels.runtime.structs import Block
from wordconfig.running import Watch

MAX_LETTERS = 32
"""Keys stay under 2**53, where JavaScript's numbers are exact."""
MAX_POSITIONS = 500_000
MAX_GROUP = 2000


@dataclass(frozen=True)
class PositionTable:
    """Keys and values are as `kernels.analysis.position_table` defines them."""

    group: np.ndarray
    keys: np.ndarray
    """In increasing order."""
    values: np.ndarray


def position_table(
    game: Game, rules: Rules, limit: int = MAX_POSITIONS, time_limit: float | None = None
) -> PositionTable:
    if game.setup:
        raise InputError("a page starts from the empty board, and a .pg game has its own setup")
    letters = len(game.letters)
    too_large = InputError(
        f"this game is too large for a page, whose limits are {MAX_LETTERS} letters and {limit:,} positions"
        " up to symmetry; `wordconfig play` needs no table"
    )
    if letters > MAX_LETTERS:
        raise too_large
    group, turns = subgroup(game, MAX_GROUP), rules.turns(letters)
    if _sure_positions(game, turns) > limit * len(group):
        raise too_large

    watch = Watch("Tabulating positions", jobs=1, time_limit=time_limit)
    keys = np.full(2 << limit.bit_length(), VACANT)
    values = np.zeros(len(keys), np.uint8)
    table = Block(Positions)
    table["letters"], table["word_count"], table["group_order"] = letters, len(game.words), len(group)
    table["turns"] = sum(player << depth for depth, player in enumerate(turns))
    table["second_has_words"], table["holder_wins"] = rules.second_has_words, rules.holder_wins
    ends = {"first": 2 * DRAWN - turns.count(FIRST), "second": turns.count(SECOND), "draw": DRAWN}
    table["full_board"] = ends[rules.full_board]
    table["room"], table["slot_mask"] = limit, len(keys) - 1
    table.put(
        words=np.array(game.masks, np.int64),
        weights=np.ascontiguousarray(3 ** group.T.astype(np.int64)),
        images=np.zeros((letters + 1, len(group)), np.int64),
        keys=keys,
        values=values,
        control=watch.control,
    )
    watch.call(fill, table)
    watch.check()
    if table["room"] < 0:
        raise too_large
    filled = np.flatnonzero(keys != VACANT)
    filled = filled[np.argsort(keys[filled])]
    return PositionTable(group, keys[filled], values[filled])


def _sure_positions(game: Game, turns: Sequence[int]) -> int:
    """Positions that play reaches whatever the words are: no game ends before a player holds a shortest word."""
    letters = len(game.letters)
    shortest, total = min(map(len, game.words), default=letters), 0
    for depth, seconds in enumerate(accumulate(turns, initial=0)):
        total += comb(letters, depth) * comb(depth, seconds)
        if max(seconds, depth - seconds) == shortest:
            break
    return total
