"""Is a list of words the start of a canonical form?

A *start* is an ordered pair of letters in one word, and its *rank* counts the triangles on it. The canonical form
of a type is the relabelling whose sorted words come first, among those that send a start of the highest rank to
(0, 1). Ranks only grow as words are added, so if a start outranks (0, 1), or has its rank and gives an earlier list,
no further words can mend that. This is orderly generation (Read 1978; Faradzev 1978) with an invariant in front.

A relabelling is sought a word at a time. While it agrees with the identity its cells have the same bounds, so all
that it needs is `prefix`, which later words add to and never change: there is nothing to undo.
"""

from wordconfig.kernels.generation.state import Incidence, Level, Search, before
from wordconfig.kernels.runtime.bits import (
    Bits,
    empty,
    has,
    highest,
    lowest,
    only,
    popcount,
    successors,
    when,
    without_lowest,
)
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.threads import stopped

LATER, EARLIER, SAME = 0, 1, 2
"""How the best relabelling down some branch compares with the identity."""
OUTRANKED = -1
ORDER_CAP = 1 << 50
"""Group orders are counted up to this."""


@kernel
def shape(search: Search, place: int, word: Bits) -> None:
    """Note how the word at a place of the canonical form splits the cells."""
    level = search.levels[place]
    cuts = level.cuts
    finer = cuts | (word ^ successors(word)) | search.below[3]  # a start tells 0 and 1 from the rest
    search.levels[place + 1].cuts = finer
    for at, letter in enumerate(word):
        upto = search.below[letter + 1]
        level.cells[at].start = highest(cuts & upto)
        level.cells[at].split = min(lowest(finer & ~upto), search.letters)
        level.cells[at].end = min(lowest(cuts & ~upto), search.letters)


@kernel
def shape_rest(search: Search) -> None:
    """Sort the words that were placed out of order. Few tests get far enough to need it."""
    words = search.board.words
    rest = search.below[search.placed] ^ search.below[search.shaped]
    for place in range(search.shaped, search.placed):
        first = lowest(rest)
        for index in rest:
            first = index if before(words[index], words[first]) else first
        rest ^= only(rest, first)
        search.levels[place].index = first
        shape(search, place, words[first])
    search.shaped = search.placed


@inline
def common(board: Incidence, letter: int, other: int) -> int:
    return popcount(board.met[letter] & board.met[other])


@inline
def rank(search: Search, board: Incidence, word: Bits, first: int, second: int) -> int:
    """The common neighbours of a start. In a word of three, those of the other two pairs break ties."""
    value = common(board, first, second) << 16
    if search.length == 3:
        third = lowest(word ^ only(word, first) ^ only(word, second))
        value |= common(board, first, third) << 8 | common(board, second, third)
    return value


@kernel
def list_starts(search: Search, board: Incidence) -> int:
    """List the starts of `board` that rank with (0, 1), word by word, and return their number or OUTRANKED."""
    wanted = rank(search, search.board, search.board.words[0], 0, 1)
    rivals = search.below[search.placed]
    if search.length == 3:  # the best start of a word has its three counts in falling order
        rivals = empty(rivals)
        top = 0
        for index in range(search.placed):
            word = board.words[index]
            p, q, r = lowest(word), lowest(without_lowest(word)), highest(word)
            a, b, c = common(board, p, q), common(board, p, r), common(board, q, r)
            most, least = max(a, b, c), min(a, b, c)
            best = most << 16 | (a + b + c - most - least) << 8 | least
            top = max(top, best)
            rivals |= when(only(rivals, index), best == wanted)
        if top > wanted:
            return OUTRANKED
    count = 0
    for index in rivals:
        word = board.words[index]
        for first in word:
            for second in word ^ only(word, first):
                value = rank(search, board, word, first, second)
                if value > wanted:
                    return OUTRANKED
                start = search.starts[count]
                start.word, start.first, start.second = index, first, second
                count += value == wanted
    return count


@inline
def ties(search: Search, board: Incidence, level: Level, used: Bits) -> tuple[bool, Bits]:
    """Would some unused word come earlier than the identity's at this level? And which would equal it?

    The letters before the first cell of the identity's word have no words left, so only that cell's words matter.
    """
    prefix, cells = search.prefix, level.cells
    leading = prefix[cells[0].end] ^ prefix[cells[0].start]
    search.consulted |= leading
    rivals, tied = board.through[lowest(leading)], empty(used)
    for letter in without_lowest(leading):
        rivals |= board.through[letter]
    best = 0
    for index in rivals & ~used:
        word, lead = board.words[index], 0
        for at in range(1, search.length):
            # Each letter is in an earlier cell (+1), the same (0) or a later (-1), and outweighs all that follow.
            earlier = popcount(word & prefix[cells[at].start]) > at
            later = popcount(word & prefix[cells[at].end]) <= at
            lead = 2 * lead + earlier - later
        best = max(best, lead)
        tied |= when(only(tied, index), lead == 0)
    return best > 0, tied


@inline
def take(search: Search, board: Incidence, level: Level, index: int) -> None:
    """Put a tied word at this level of the relabelling."""
    prefix, word = search.prefix, board.words[index]
    level.image = index
    for at in range(search.length):
        cell = level.cells[at]
        prefix[cell.split] = prefix[cell.start] | (word & prefix[cell.end])


@kernel
def follow(search: Search, board: Incidence, used: Bits) -> int:
    """Carry on a relabelling that equals the identity on the words `used`.

    SAME ends the branch: an automorphism maps it onto the identity's branch, which is searched in its own right.
    """
    place = popcount(used)
    if place == search.placed:
        return SAME
    if place == search.shaped:
        shape_rest(search)
    level = search.levels[place]
    earlier, tied = ties(search, board, level, used)
    if earlier or stopped(search.control):
        return EARLIER
    for index in tied:
        take(search, board, level, index)
        verdict = follow(search, board, used | only(used, index))
        if verdict != LATER:
            return verdict
    return LATER


@inline
def follow_start(search: Search, board: Incidence, number: int) -> int:
    start = search.starts[number]
    word = board.words[start.word]
    search.prefix[1] = only(word, start.first)
    search.prefix[2] = only(word, start.first) | only(word, start.second)
    search.prefix[search.length] = word
    search.levels[0].image = start.word
    return follow(search, board, only(word, start.word))


@kernel
def join_orbits(search: Search, fixed: int) -> None:
    """Record the automorphism just found, which moves none of the first `fixed` words."""
    search.consulted = search.below[search.letters]
    orbits = search.orbits
    for place in range(fixed, search.placed):
        index, image = search.levels[place].index, search.levels[place].image
        if not has(orbits[index], image):
            joined = orbits[index] | orbits[image]
            for member in joined:
                orbits[member] = joined


@inline
def beaten_from_own_start(search: Search) -> bool:
    """Try the relabellings that keep 0 and 1, those that leave the identity last going first.

    Once a depth's branches have lost on the words of closed letters alone, they lose whatever is added, and the
    depth is in doubt no more. Words placed out of order raise no doubt: by then the open letters were told apart.
    """
    board, level = search.board, search.levels[search.placed]
    in_order = search.ordered == search.placed
    doubts = search.levels[search.ordered - in_order].doubts
    doubts = (doubts | when(only(doubts, search.placed - 1), in_order)) & ~search.below[1]
    level.doubts = doubts
    while doubts:
        place = highest(doubts)
        used = search.below[place]
        doubts &= used
        for cut in search.levels[place].cuts:
            search.prefix[cut] = search.below[cut]
        search.consulted = empty(used)
        earlier, tied = ties(search, board, search.levels[place], used)
        if earlier:
            return True
        for index in without_lowest(tied):
            if lowest(search.orbits[index]) == index:  # else an automorphism maps it to a branch already tried
                take(search, board, search.levels[place], index)
                verdict = follow(search, board, used | only(used, index))
                if verdict == EARLIER:
                    return True
                if verdict == SAME:
                    join_orbits(search, place)
        search.order = min(search.order * popcount(search.orbits[place]), ORDER_CAP)
        level.doubts ^= when(only(used, place), not search.consulted & level.open)
    return False


@kernel
def is_canonical(search: Search, placed: int) -> bool:
    """Can the first `placed` words still be a canonical form? Of a whole type, `order` is then its group's."""
    search.placed, search.shaped, search.order = placed, search.ordered, 1
    ranked = 3 if search.length == 3 else 2  # the rank of (0, 1) is known once this many letters are closed
    starts = 0
    if search.length > 1 and lowest(search.levels[placed].open) >= ranked:
        starts = list_starts(search, search.board)
    if starts == OUTRANKED:
        return False
    for index in range(placed):
        search.orbits[index] = only(search.below[0], index)
    if beaten_from_own_start(search):
        return False
    turns = 1  # the starts in word 0 that are as good as (0, 1)
    for number in range(starts - 1, 0, -1):  # the newest words are the likeliest to reject
        index = search.starts[number].word
        orbit = search.orbits[index]
        if index and (has(orbit, 0) or highest(orbit) > index):  # another word of its orbit stands for it
            continue
        verdict = follow_start(search, search.board, number)
        if verdict == EARLIER:
            return False
        if verdict == SAME:
            join_orbits(search, 0)
            turns += index == 0
    search.order = min(search.order * turns, ORDER_CAP) * popcount(search.orbits[0])
    return True
