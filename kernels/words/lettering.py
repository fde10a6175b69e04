"""Putting letters on the points of a board so that every line spells a word.

Each empty point has a domain, the letters that would leave each of its lines part of some word, and the search
fills the point with the smallest. Letters are numbered from the commonest, and a word is its set of letters.

Symmetry is broken as Puget (2005) showed for variables that all differ: each base point of the board's group gets a
higher letter than the rest of its orbit under the stabiliser of the base points before it. Exactly one lettering
of each orbit obeys this, and as an orbit is one set of words, each spelling is met once.
"""

from wordconfig.kernels.runtime.bits import Bits, below, empty, has, highest, mix, only, popcount, when
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Struct
from wordconfig.kernels.words.ranking import (
    Ranking,
    claims_subtree,
    cost_of,
    is_too_dear,
    must_halt,
    record,
)


class Completion(Struct):
    """What the words of one length have to say about some letters."""

    held: Bits
    extends: Bits  # the other letters of the words that have them all
    rarity: Int32  # of the commonest such word
    stamp: Int32  # the memo's era, plus the length


class Line(Struct):
    points: Bits
    held: Bits
    length: Int32
    rarity: Int32  # the least that its word can have


class Point(Struct):
    higher: Bits  # the points that must get a higher letter
    lower: Bits
    first: Int32  # its lines are `links[first:end]`
    end: Int32


class Link(Struct):
    line: Int32
    rarity: Int32  # the line's, with the point's letter; while that is on the board, without it


class Board(Struct):
    size: int
    points: Array[Point]
    line_count: int
    lines: Array[Line]
    links: Array[Link]
    required_count: int
    required: Array[Bits]
    required_letters: Bits
    vocabulary_size: int
    vocabulary: Array[Bits]  # by length, and then by rarity
    vocabulary_rarities: Array[Int32]
    words: Array[Bits]  # those of the vocabulary that this search may use
    rarities: Array[Int32]
    ends: Array[int]  # where the words of each length end
    memo: Array[Completion]
    memo_mask: int
    memo_used: int
    era: int
    domains: Array[Bits]  # a row for each depth
    letters: Array[Bits]  # each point's letter, as a set
    split: int  # the depth at which threads part
    ranking: Ranking


ERA = 256
"""More than any length."""


@inline
def forget(board: Board) -> None:
    board.era += ERA
    board.memo_used = 0
    if board.era >= 1 << 30:
        board.era = ERA
        for slot in range(board.memo_mask + 1):
            board.memo[slot].stamp = 0


@kernel
def look_up(board: Board, known: Completion, held: Bits, length: int) -> None:
    words, start, end = board.words, board.ends[length - 1], board.ends[length]
    while start < end and held & ~words[start]:
        start += 1
    letters = empty(held)
    for place in range(start, end):
        letters |= when(words[place], words[place] & held == held)
    known.held, known.extends, known.stamp = held, letters & ~held, board.era + length
    known.rarity = board.rarities[start] if start < end else 0
    board.memo_used += 1


@inline
def completion(board: Board, held: Bits, length: int) -> Completion:
    slot = mix(length, held)
    while True:
        known = board.memo[slot & board.memo_mask]
        if known.stamp == board.era + length and known.held == held:
            return known
        if known.stamp < board.era:
            look_up(board, known, held, length)
            if 2 * board.memo_used > board.memo_mask:
                forget(board)
            return known
        slot += 1


@kernel
def can_hold_required(board: Board, used: Bits) -> bool:
    """Has each required word a line that holds all its letters so far, and no others?"""
    for place in range(board.required_count):
        word = board.required[place]
        line = 0
        while line < board.line_count and not (
            board.lines[line].held == word & used and board.lines[line].length == popcount(word)
        ):
            line += 1
        if line == board.line_count:
            return False
    return True


@inline
def narrow(board: Board, domains: Array[Bits], free: Bits, point: Point, bit: Bits) -> bool:
    """Write the next depth's domains for a letter at `point`. False if the `free` points cannot all be filled."""
    after = domains + board.size
    for other in free:
        after[other] = domains[other] & ~bit
    for other in point.lower & free:
        after[other] &= below(bit)
    for other in point.higher & free:
        after[other] &= ~below(bit)
    for place in range(point.first, point.end):
        line = board.lines[board.links[place].line]
        known = completion(board, line.held | bit, line.length)
        board.links[place].rarity = known.rarity
        for other in line.points & free:
            after[other] &= known.extends
            if not after[other]:
                return False
    return True


@inline
def toggle(board: Board, point: Point, bit: Bits) -> int:
    """Put a letter on the point's lines, or take it off again. Returns the change in their rarities."""
    change = 0
    for place in range(point.first, point.end):
        link = board.links[place]
        line = board.lines[link.line]
        change += link.rarity - line.rarity
        line.held ^= bit
        line.rarity, link.rarity = link.rarity, line.rarity
    return change


@kernel
def fill(board: Board, free: Bits, used: Bits, worst: int, total: int) -> None:
    ranking, depth = board.ranking, popcount(used)
    domains = board.domains + depth * board.size
    if depth == board.split and not claims_subtree(ranking):
        return
    cost = cost_of(worst, total)
    if depth >= board.split and is_too_dear(ranking, cost):
        return
    if not free:
        record(ranking, board.letters, cost)
        return
    tightest, fewest, available = 0, 1 << 10, empty(free)
    for place in free:
        available |= domains[place]
        if popcount(domains[place]) < fewest:
            tightest, fewest = place, popcount(domains[place])
    owed = board.required_letters & ~used
    if popcount(available) < popcount(free) or owed & ~available:
        return
    if depth == board.size - 1 and cost >= ranking.bound and not owed:
        ranking.count += fewest
        return
    # The letters of required words go first, each on every point in turn.
    for choice in free if owed else domains[tightest]:
        place, letter = (choice, highest(owed)) if owed else (tightest, choice)
        if must_halt(ranking):
            return
        point, bit, rest = board.points[place], only(free, letter), free ^ only(free, place)
        if has(domains[place], letter) and narrow(board, domains, rest, point, bit):
            dearest = worst
            for link in range(point.first, point.end):
                dearest = max(dearest, board.links[link].rarity)
            change = toggle(board, point, bit)
            if not owed or can_hold_required(board, used | bit):
                board.letters[place] = bit
                fill(board, rest, used | bit, dearest, total + change)
            toggle(board, point, bit)


@kernel
def search(board: Board, letters: Bits, rarest: int) -> None:
    """Spell the board with the words that have these letters only and are no rarer than `rarest`."""
    forget(board)
    count = length = 0
    for place in range(board.vocabulary_size):
        word = board.vocabulary[place]
        if not word & ~letters and board.vocabulary_rarities[place] <= rarest:
            while length < popcount(word):
                board.ends[length] = count
                length += 1
            board.words[count], board.rarities[count] = word, board.vocabulary_rarities[place]
            count += 1
    for longer in range(length, board.size + 1):
        board.ends[longer] = count
    free = empty(letters)
    for point in range(board.size):
        free |= only(free, point)
        board.domains[point] = letters
    worst = total = 0
    for place in range(board.line_count):
        line = board.lines[place]
        known = completion(board, line.held, line.length)
        line.rarity = known.rarity
        worst, total = max(worst, known.rarity), total + known.rarity
        for point in line.points:
            board.domains[point] &= known.extends
    fill(board, free, empty(free), worst, total)


@entry
def spell_board(board: Board, rarest: int) -> None:
    search(board, ~empty(board.required_letters), rarest)
