"""The placement game: the player who cannot place a tile loses.

A move is a tile on a cell. Two moves clash if they cannot both be on the grid, and nothing else makes a move
illegal. So all that matters of a position is its set of legal moves, `width` integers of 64 bits.
"""

from wordconfig.kernels.runtime.bits import has, lowest, mix, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.runtime.threads import advance, stopped

UNDECIDED, LOST, WON = 0, 1, 2
"""For the player to move."""


class Search(Struct):
    width: int
    clashes: Array[int]
    """For each move, the set of moves that it makes illegal, itself included."""
    lines: Array[int]
    """For each move, a bit for its row among bits 0 to 7, and one for its column among bits 8 to 15."""
    mirror: Array[int]
    """For each move, the opposite tile on the cell a half turn away."""
    stack: Array[int]
    """The legal moves at the root, then after one move, and so on."""
    table: Array[int]
    """Slots of a whole set of legal moves, then its result."""
    slots: int
    control: Array[int]
    nodes: int


@inline
def holds(legal: Array[int], move: int) -> bool:
    return has(legal[move >> 6], move & 63)


@kernel
def mirrored(search: Search, legal: Array[int]) -> bool:
    """Is each legal move's mirror legal too? Then the player to move loses.

    A move and its mirror share no tile, row or column, so the mirror is a legal answer, and it leaves the legal
    moves mirrored again.
    """
    for part in range(search.width):
        moves = legal[part]
        while moves:
            if not holds(legal, search.mirror[part * 64 + lowest(moves)]):
                return False
            moves = without_lowest(moves)
    return True


@kernel
def slot_of(search: Search, legal: Array[int]) -> Array[int]:
    key = 0
    for part in range(search.width):
        key = mix(key, legal[part])
    return search.table + (key & (search.slots - 1)) * (search.width + 1)


@kernel
def recall(search: Search, slot: Array[int], legal: Array[int]) -> int:
    for part in range(search.width):
        if slot[part] != legal[part]:
            return UNDECIDED
    return slot[search.width]


@inline
def worth_trying(used: int) -> int:
    """The used rows and columns, and the first empty one of each: empty ones can be exchanged freely."""
    return used | ((used + 1) & 0xFF) | ((used + 0x100) & 0xFF00)


@kernel
def after(search: Search, before: Array[int], used: int, last: int) -> int:
    """The result for whoever has to answer the move `last`. `used` has the rows and columns filled before it."""
    legal, clashes = before + search.width, search.clashes + last * search.width
    for part in range(search.width):
        legal[part] = before[part] & ~clashes[part]
    used |= search.lines[last]
    search.nodes += 1
    if mirrored(search, legal):
        return LOST
    slot = slot_of(search, legal)
    result = recall(search, slot, legal)
    if result != UNDECIDED or stopped(search.control):
        return result
    answer = search.mirror[last]
    reply = after(search, legal, used, answer) if holds(legal, answer) else WON
    skipped = ~worth_trying(used)
    for part in range(search.width):
        moves = legal[part]
        while moves and reply == WON:
            move = part * 64 + lowest(moves)
            moves = without_lowest(moves)
            if not search.lines[move] & skipped:
                reply = after(search, legal, used, move)
    if reply == UNDECIDED:
        return UNDECIDED
    for part in range(search.width):
        slot[part] = legal[part]
    slot[search.width] = WON if reply == LOST else LOST
    return slot[search.width]


@entry
def result_after(search: Search, used: int, move: int) -> int:
    """The result for the opponent of a move at the root."""
    result = after(search, search.stack, used, move)
    advance(search.control, 1)
    return result
