"""The door to the depth-first searches of one game, and their table."""

import numpy as np

from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.structs import Block, dtype_of
from wordconfig.kernels.solving.clock import UNDECIDED, YES
from wordconfig.kernels.solving.depth_first.plain import decide_plainly
from wordconfig.kernels.solving.depth_first.search import Search
from wordconfig.kernels.solving.depth_first.strong import decide
from wordconfig.kernels.solving.depth_first.table import Entry, Table, add_entries, settles
from wordconfig.solving.layout import Answer, Layout, Question, lay_schedule

FIRST_BUCKETS = 1 << 13


def new_entries(buckets: int, width: int) -> np.ndarray:
    return np.zeros(2 * buckets, dtype_of(Entry, width))


def new_stack(letters: int, words: int, width: int) -> np.ndarray:
    return np.zeros((letters + 4) * (words + 1), dtype_of(Bits, width))


def stamp_of(attacker: int) -> int:
    return 2 + 2 * attacker


class DepthFirst:
    def __init__(self, layout: Layout, memory: int) -> None:
        self.layout = layout
        self.plain = not layout.root.rules.allow_tempo(layout.root.turns)
        bucket = 2 * dtype_of(Entry, layout.width).itemsize
        self.most_buckets = max(min(memory * 3 // 4 // bucket, 1 << 30), 1)
        """A table that grows needs room for the one that it replaces."""
        self.entries = new_entries(min(FIRST_BUCKETS, self.most_buckets), layout.width)
        self.searches: dict[tuple[int, int], Block] = {}

    @property
    def nodes(self) -> int:
        return sum(search.part("clock").get("nodes") for search in self.searches.values())

    def prepare(self) -> None:
        (decide_plainly if self.plain else decide).prepare(self.layout.width)

    def table(self) -> Block:
        return Block(Table, self.layout.width, entries=self.entries, buckets=len(self.entries) // 2)

    def search(self, question: Question, job: int, shared: bool) -> Block:
        layout, attacker = self.layout, question.attacker
        if (attacker, job) not in self.searches:
            search = self.searches[attacker, job] = Block(Search, layout.width)
            layout.equip(search, attacker)
            if not self.plain:
                search.put(stack=new_stack(layout.letters, len(layout.words[attacker]), layout.width))
            search.part("question").put(player=attacker, holder_wins=layout.root.rules.holder_wins)
            lay_schedule(search.part("question").part("schedule"), layout.root.held, layout.root.turns)
        search = self.searches[attacker, job]
        search.part("table").put(
            entries=self.entries, buckets=len(self.entries) // 2, stamp=stamp_of(attacker), shared=shared
        )
        search.part("question").put(attacker=question.hands[0], defender=question.hands[1])
        return search

    def round(self, question: Question, budget: int, jobs: int) -> Answer | None:
        searches = [self.search(question, job, jobs > 1) for job in range(jobs)]

        def work(job: int) -> int:
            if self.plain:
                return decide_plainly(searches[job], len(question.position.turns))
            return decide(searches[job], question.left, question.attacking)

        verdict, job = self.layout.race(searches, budget, work)
        if verdict == UNDECIDED:
            return None
        won = verdict == YES
        return Answer(won, searches[job].get("move") if won == question.attacking else None)

    def knows(self, question: Question) -> bool:
        """Is the answer in the table, or plain to see?"""
        if not question.position.turns:
            return True
        table, (attacker, defender) = self.table(), question.hands
        table.put(stamp=stamp_of(question.attacker))
        left = len(question.position.turns) if self.plain else question.left
        return settles(table, Block(Entry, self.layout.width, attacker=attacker, defender=defender), left)

    def make_room(self, buckets: int) -> None:
        """Fourfold steps keep the copying small, and the old table is never over a third of the limit."""
        if len(self.entries) // 2 < min(buckets, self.most_buckets):
            old, buckets = self.entries, 4 * buckets if 12 * buckets < self.most_buckets else self.most_buckets
            self.entries = new_entries(buckets, self.layout.width)
            self.add(old)

    def add(self, entries: np.ndarray) -> None:
        add_entries(self.table(), entries, len(entries))
