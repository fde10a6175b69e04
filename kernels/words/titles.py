"""Spelling one board on each of many sets of letters."""

from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.jit import entry
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.runtime.threads import fetch_add, stopped
from wordconfig.kernels.words.lettering import Board, search
from wordconfig.kernels.words.ranking import BOUND, NO_BOUND


class Titles(Struct):
    count: int
    letters: Array[Bits]
    costs: Array[int]  # NO_BOUND for a title with no spelling
    rows: Array[Bits]
    taken: Array[int]  # how many titles the threads have begun


@entry
def spell_titles(board: Board, titles: Titles, rarest: int) -> None:
    """The board's ranking keeps one spelling, and is this thread's alone."""
    ranking = board.ranking
    while not stopped(ranking.control):
        title = fetch_add(titles.taken, 0, 1)
        if title >= titles.count:
            return
        ranking.kept = ranking.halted = 0
        ranking.bound = ranking.shared[BOUND] = NO_BOUND
        search(board, titles.letters[title], rarest)
        if ranking.kept:
            titles.costs[title] = ranking.costs[0]
            for point in range(board.size):
                titles.rows[title * board.size + point] = ranking.rows[point]
