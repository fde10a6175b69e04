"""A table of every position of a small game, up to symmetry, for a page that has no search of its own."""

from dataclasses import dataclass
from math import comb

import numpy as np

from wordconfig.board.game import Game
from wordconfig.board.subgroup import subgroup
from wordconfig.errors import InputError
from wordconfig.kernels.analysis.position_table import DRAWN, VACANT, Positions, fill
from wordconfig.kernels.runtime.structs import Block
from wordconfig.running import Watch

MAX_LETTERS = 32
"""Keys stay under 2**53, where JavaScript's numbers are exact."""
MAX_POSITIONS = 500_000
MAX_GROUP = 2000
COMPLETING = {"strong": (1, 1), "maker-breaker": (1, 0), "misere": (-1, -1)}
"""What holding a word does for each player: it wins, loses or does nothing."""


@dataclass(frozen=True)
class PositionTable:
    """Keys and values are as `kernels.analysis.position_table` defines them."""

    group: np.ndarray
    keys: np.ndarray
    """In increasing order."""
    values: np.ndarray


def position_table(
    game: Game, rules: str = "strong", limit: int = MAX_POSITIONS, time_limit: float | None = None
) -> PositionTable:
    if game.setup:
        raise InputError("a page needs a game in which the players alternate from an empty board")
    letters = len(game.letters)
    too_large = InputError(
        f"this game is too large for a page, whose limits are {MAX_LETTERS} letters and {limit:,} positions"
        " up to symmetry; `wordconfig play` needs no table"
    )
    if letters > MAX_LETTERS:
        raise too_large
    group = subgroup(game, MAX_GROUP)
    if _sure_positions(game) > limit * len(group):
        raise too_large

    watch = Watch("Tabulating positions", jobs=1, time_limit=time_limit)
    keys = np.full(2 << limit.bit_length(), VACANT)
    values = np.zeros(len(keys), np.uint8)
    table = Block(Positions)
    table["letters"], table["word_count"], table["group_order"] = letters, len(game.words), len(group)
    table["first_completes"], table["second_completes"] = COMPLETING[rules]
    table["full_board"] = letters // 2 if rules == "maker-breaker" else DRAWN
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


def _sure_positions(game: Game) -> int:
    """Positions that play reaches whatever the words are: no game ends before a player holds a shortest word."""
    letters = len(game.letters)
    shortest = min(map(len, game.words), default=letters)
    depths = range(min(letters, 2 * shortest - 1) + 1)
    return sum(comb(letters, depth) * comb(depth, depth // 2) for depth in depths)
