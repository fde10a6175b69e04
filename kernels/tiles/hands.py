"""The game with two open hands of four tiles: the first to place a whole hand wins.

A player's legal moves are one integer, with a lane of 16 cells for each tile in the hand:

    bit 63 ... 48 | 47 ... 32 | 31 ... 16 | 15 ... 0
         tile 3   |  tile 2   |  tile 1   |  tile 0
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import lowest, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.runtime.threads import advance, stopped

LOSES, PASSES, DRAWS = 0, 1, 2
"""What becomes of a player who cannot place a tile."""
LOSS, DRAW, WIN, UNDECIDED = -1, 0, 1, 2
HAND = 4
LANE, LANES = 0xFFFF, 0x0001_0001_0001_0001
ROW, COLUMN = 0x000F, 0x1111


class Hand(Struct):
    left: int
    own: Annotated[Array[int], 64]
    """For each of this hand's moves, those of its moves that stay legal."""
    other: Annotated[Array[int], 64]
    """The same for the other hand's moves."""


class Deal(Struct):
    tile_count: int
    sharing: Array[int]
    """For each two tiles, whether they share a letter."""
    stuck: int
    hands: Annotated[Array[Hand], 2]
    control: Array[int]


@inline
def worth_trying(rows: int, columns: int) -> int:
    """Moves in used rows and columns or in the first empty one of each: empty ones can be exchanged freely."""
    return (rows << 4 | ROW) & ((columns << 1 | COLUMN) & LANE)


@kernel
def value(deal: Deal, player: int, mine: int, theirs: int, rows: int, columns: int, low: int, high: int) -> int:
    """The value for the player to move, by alpha-beta between `low` and `high`.

    `rows` and `columns` have the cells of the used ones, which are always the first few.
    """
    if not mine:
        if deal.stuck == PASSES and theirs:
            return -value(deal, 1 - player, theirs, mine, rows, columns, -high, -low)
        return LOSS if deal.stuck == LOSES else DRAW
    hand = deal.hands[player]
    if hand.left == 1:
        return WIN
    hand.left -= 1
    moves = mine & worth_trying(rows, columns) * LANES
    while moves and low < high:
        move = lowest(moves)
        moves = without_lowest(moves)
        now_rows, now_columns = rows | ROW << (move & 12), columns | COLUMN << (move & 3)
        reply = value(
            deal, 1 - player, theirs & hand.other[move], mine & hand.own[move], now_rows, now_columns, -high, -low
        )
        low = max(low, -reply)
    hand.left += 1
    return low


@kernel
def hand_out(deal: Deal, tiles: Array[int]) -> None:
    for place in range(2 * HAND):
        player = place // HAND
        sharing = deal.sharing + tiles[place] * deal.tile_count
        own = other = 0
        for lane in range(HAND):
            own |= sharing[tiles[player * HAND + lane]] << 16 * lane
            other |= sharing[tiles[(1 - player) * HAND + lane]] << 16 * lane
        hand, start = deal.hands[player], place % HAND * 16
        hand.left = HAND
        for cell in range(16):
            cross = ROW << (cell & 12) | COLUMN << (cell & 3)
            hand.own[start + cell] = ~(cross * own | LANES << cell | LANE << start)
            hand.other[start + cell] = ~(cross * other | LANES << cell)


@entry
def solve_openings(deal: Deal, deals: Array[int], count: int, values: Array[int], job: int, jobs: int) -> None:
    """For this job's share of the deals, the first player's value when he opens with each of his tiles."""
    first = deal.hands[0]
    for number in range(job, count, jobs):
        if stopped(deal.control):
            return
        hand_out(deal, deals + number * 2 * HAND)
        first.left -= 1
        for lane in range(HAND):
            mine, theirs = first.own[16 * lane], first.other[16 * lane]
            values[number * HAND + lane] = -value(deal, 1, theirs, mine, ROW, COLUMN, LOSS, WIN)
        advance(deal.control, 1)
