"""What all the searches of one game share, laid out as the kernels read it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

import numpy as np

from wordconfig.board.game import Game, Setup, numbered, places
from wordconfig.errors import InputError
from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.structs import Block, dtype_of, packed
from wordconfig.kernels.runtime.vectors import MOST_LANES
from wordconfig.kernels.solving.board import Board, Row, index_board
from wordconfig.kernels.solving.clock import UNDECIDED
from wordconfig.kernels.solving.sharing import CLAIMS
from wordconfig.kernels.status import STOP
from wordconfig.kernels.widths import MAX_WORDS, UNBOUNDED, width_for
from wordconfig.running import start
from wordconfig.solving.position import Position

NO_LIMIT = 1 << 62
MOST_SYMMETRIES = 4096


class Question(NamedTuple):
    """Can the attacker force a word that wins for him, in the turns that the position has?"""

    position: Position
    attacker: int

    @property
    def hands(self) -> tuple[int, int]:
        """The attacker's and the defender's."""
        return self.position.hands[self.attacker], self.position.hands[1 - self.attacker]

    @property
    def attacking(self) -> bool:
        return self.position.turns[0] == self.attacker

    @property
    def left(self) -> int:
        """With alternating turns: the attacker's moves, or UNBOUNDED if a full board would give him no more."""
        moves = self.position.turns.count(self.attacker)
        return UNBOUNDED if moves >= (self.position.free.bit_count() + self.attacking) // 2 else moves

    def after(self, letter: int) -> "Question":
        return Question(self.position.after(letter), self.attacker)


class Answer(NamedTuple):
    won: bool
    move: int | None
    """The mover's move, if the answer goes his way."""


def lay_words(words: Block, masks: Sequence[int], letters: int, incidences: int) -> None:
    """Fill in a `Words`, with room for the index that a kernel builds."""
    through = np.zeros(incidences + letters * MOST_LANES, dtype_of(Bits, words.width))
    rows = np.zeros(letters, dtype_of(Row))
    words.put(count=len(masks), masks=packed(masks, words.width, MOST_LANES), through=through, rows=rows)


def lay_schedule(schedule: Block, start: int, turns: Sequence[int]) -> None:
    schedule["seconds"][start : start + len(turns) + 1] = list(accumulate(turns, initial=0))


class Layout:
    def __init__(self, root: Position, control: np.ndarray) -> None:
        self.root, self.control = root, control
        self.letters, self.width = root.letters, width_for(root.letters)
        self.words = root.words_in_reach(0), root.words_in_reach(1)
        if (count := max(map(len, self.words))) > MAX_WORDS:
            raise InputError(f"{count:,} words can still be finished, and the limit for solving is {MAX_WORDS:,}")
        self.group = np.arange(self.letters, dtype=np.uint16).reshape(1, -1)
        """A row of images for each automorphism. It has only the identity until a question turns out to be hard."""
        self.knows_symmetry = False
        self.settled, self.claims = np.zeros(1, np.int64), np.zeros(CLAIMS, np.int32)
        self._boards: dict[int, Block] = {}

    def board(self, attacker: int) -> Block:
        if attacker not in self._boards:
            board = self._boards[attacker] = Block(Board, self.width, letters=(1 << self.letters) - 1)
            for name, masks in ("attack", self.words[attacker]), ("defence", self.words[1 - attacker]):
                lay_words(board.part(name), masks, self.letters, sum(map(int.bit_count, masks)))
            index_board(board)
        return self._boards[attacker]

    def find_symmetry(self) -> None:
        """Find, once, the automorphisms that keep both players' words. They fix the letters that are in none."""
        from wordconfig.board.subgroup import subgroup

        used = places(reduce(or_, self.words[0] + self.words[1], 0))
        if used and not self.knows_symmetry:
            names = numbered(self.letters)
            first, second = (tuple(tuple(names[place] for place in places(word)) for word in own) for own in self.words)
            setup = Setup((), second) if second and first != second else None
            found = subgroup(
                Game(tuple(names[place] for place in used), first, setup=setup), MOST_SYMMETRIES, self.control
            )
            self.group = np.tile(self.group, (len(found), 1))
            self.group[:, used] = np.array(used, np.uint16)[found]
        self.knows_symmetry = True

    def stabiliser(self, *sets: int) -> np.ndarray:
        """The rows of the automorphisms that fix each of some sets."""
        marks = np.zeros(self.letters, np.int8)
        for number, letters in enumerate(sets):
            marks[places(letters)] += 1 << number
        return np.flatnonzero((marks[self.group] == marks).all(axis=1))

    def orbit(self, position: Position, move: int) -> set[int]:
        """The moves that are known to be symmetric to one."""
        return set(self.group[self.stabiliser(*position.hands), move].tolist())

    def images(self, question: Question, rows: Iterable[int]) -> Iterator[Question]:
        for row in rows:
            images = self.group[row].tolist()
            first, second = (sum(1 << images[letter] for letter in places(hand)) for hand in question.position.hands)
            yield Question(replace(question.position, hands=(first, second)), question.attacker)

    def check_time(self) -> None:
        if self.control[STOP]:
            raise TimeoutError

    def equip(self, search: Block, attacker: int) -> None:
        """Give one thread's search the parts that every search has."""
        search["board"] = self.board(attacker).memory[0]
        search.part("clock").put(control=self.control, settled=self.settled)
        search.part("claims").put(marks=self.claims)

    def race(self, searches: Sequence[Block], budget: int, work: Callable[[int], int]) -> tuple[int, int]:
        """Run `work(job)` for each search until one decides. Gives the verdict and its job, or raises TimeoutError."""
        for search in searches:
            clock, group = search.part("clock"), search.part("group")
            clock.put(budget=clock.get("nodes") + budget, halted=0, next_poll=0)
            search.part("claims").put(shared=len(searches) > 1)
            if group.get("order") != len(self.group):
                elements = np.arange(len(self.group), dtype=np.int32)
                group.put(order=len(self.group), degree=self.letters, images=self.group, elements=elements)

        def run(job: int) -> int:
            verdict = work(job)
            self.settled[STOP] = 1
            return verdict

        self.settled[STOP] = 0
        others = [start(run, job) for job in range(1, len(searches))]
        verdicts = [run(0), *(other.result() for other in others)]
        for job, verdict in enumerate(verdicts):
            if verdict != UNDECIDED:
                return verdict, job
        self.check_time()
        return UNDECIDED, 0
