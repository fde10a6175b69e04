"""The door to the best-first searches of one game, and their table of nodes."""

from itertools import combinations

import numpy as np

from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.structs import Block, dtype_of
from wordconfig.kernels.solving.best_first.doors import add_nodes, fetch_node
from wordconfig.kernels.solving.best_first.frames import Frame
from wordconfig.kernels.solving.best_first.holding import Holder, prove_hold
from wordconfig.kernels.solving.best_first.nodes import (
    DEAREST,
    HOLDING,
    LEFT_SHIFT,
    PROVER_MOVES,
    SECOND_ATTACKS,
    WAYS,
    Node,
    Nodes,
    Slot,
)
from wordconfig.kernels.solving.best_first.pairing import SINGLE, SPAN, Limb, Mates
from wordconfig.kernels.solving.best_first.shelves import Shelf
from wordconfig.kernels.solving.best_first.winning import Ply, Winner, prove_win
from wordconfig.kernels.solving.clock import UNDECIDED, YES
from wordconfig.kernels.solving.proofs import Log
from wordconfig.kernels.solving.threats import BUILDING
from wordconfig.solving.layout import Answer, Layout, Question
from wordconfig.solving.styles import lay_holding_style, lay_winning_style

TRIES = [*((place, place) for place in range(SPAN)), *combinations(range(SPAN), 2)]
"""The replies, and then the pairs, among the letters that a step of the pairing search spans."""
INSIDE = [
    sum(1 << number for number, (one, other) in enumerate(TRIES) if subset >> one & subset >> other & 1)
    for subset in range(1 << SPAN)
]
TOUCHING = [sum(1 << number for number, ends in enumerate(TRIES) if place in ends) for place in range(SPAN)]
SHELVES_A_NODE = 16
COUNTS = "expanded", "proved", "refuted"
TRIAL = 100
"""The search for holds is slow to prove its first position, so it has the benefit of the doubt for about so many."""


def tag_of(attacker: int, holding: bool, proving: bool, left: int) -> int:
    return PROVER_MOVES * proving + HOLDING * holding + SECOND_ATTACKS * attacker + (left << LEFT_SHIFT)


class NodeTable:
    def __init__(self, layout: Layout, memory: int) -> None:
        self.width, node = layout.width, dtype_of(Node, layout.width)
        room = memory // (node.itemsize + dtype_of(Slot).itemsize)
        room = max(min(room, 4 << min(layout.root.free.bit_count(), 28)), WAYS)
        self.resumed = False
        self.pool, self.used = np.zeros(room, node), np.zeros(1, np.int64)
        self.shelves = np.zeros(room // SHELVES_A_NODE + 1, dtype_of(Shelf, self.width))
        slots = np.zeros(room // WAYS * WAYS, dtype_of(Slot))
        self.block = Block(
            Nodes, self.width, slots=slots, buckets=room // WAYS, pool=self.pool, room=room, used=self.used
        )

    def blank(self, question: Question, holding: bool) -> Block:
        """A node with only its position and its tag."""
        tag = tag_of(question.attacker, holding, question.attacking != holding, question.left)
        attacker, defender = question.hands
        return Block(Node, self.width, attacker=attacker, defender=defender, tag=tag)

    def find(self, question: Question, holding: bool) -> Block | None:
        node = self.blank(question, holding)
        return node if fetch_node(self.block, node) else None

    def add(self, nodes: np.ndarray) -> None:
        self.resumed = True
        add_nodes(self.block, Block(Log, self.width), nodes, len(nodes))


class BestFirst:
    """The search for wins or the search for holds. Either answers only its own way."""

    def __init__(self, layout: Layout, table: NodeTable, log: Block | None, holding: bool) -> None:
        self.layout, self.table, self.log, self.holding = layout, table, log, holding
        self.searches: dict[tuple[int, int], tuple[Block, np.ndarray]] = {}
        self.exhausted: set[tuple[tuple[int, int], int, int]] = set()
        self.proof = 0
        """In the log, that of the last answer."""

    @property
    def nodes(self) -> int:
        return sum(search.part("prover").part("clock").get("nodes") for search, _ in self.searches.values())

    def hope(self, attacker: int) -> float:
        """From 0 to 1, how likely this search looks to succeed. Wins are found where many attacks are proved, and holds
        where many defences are proved and few refuted."""
        provers = [search.part("prover") for (who, _), (search, _) in self.searches.items() if who == attacker]
        expanded, proved, refuted = (sum(prover.get(name) for prover in provers) for name in COUNTS)
        if not expanded:
            return 1.0
        if self.holding:
            return min((3 * proved + TRIAL) / (expanded + TRIAL), (proved + TRIAL) / (proved + refuted + TRIAL)) ** 2
        return min(2 * proved / expanded, 1.0) ** 2

    def has_hope(self, question: Question) -> bool:
        return (question.hands, question.attacker, question.left) not in self.exhausted

    def prepare(self) -> None:
        (prove_hold if self.holding else prove_win).prepare(self.layout.width)

    def round(self, question: Question, budget: int, jobs: int) -> Answer | None:
        searches = [self._search(question.attacker, job) for job in range(jobs)]
        for search, frames in searches:
            if not self.holding:
                search.put(resumed=self.table.resumed)
            frames[0]["nodes"] = self.table.blank(question, self.holding).memory
            frames[0]["limit"], frames[0]["factor"] = DEAREST, 1
        prove = prove_hold if self.holding else prove_win
        provers = [search.part("prover") for search, _ in searches]
        verdict, job = self.layout.race(provers, budget, lambda job: prove(searches[job][0]))
        if verdict == YES:
            root = searches[job][1][0]["nodes"][0]
            self.proof = int(root["proof"])
            return Answer(not self.holding, int(root["choices"][0]) if root["tag"] & PROVER_MOVES else None)
        if verdict != UNDECIDED:
            self.exhausted.add((question.hands, question.attacker, question.left))
        return None

    def _search(self, attacker: int, job: int) -> tuple[Block, np.ndarray]:
        """One thread's search, and its frames."""
        if (attacker, job) not in self.searches:
            layout, width = self.layout, self.layout.width
            depth = 2 * layout.letters + 2  # each move takes a frame, and so does each split into components
            search, frames = Block(Holder if self.holding else Winner, width), np.zeros(depth, dtype_of(Frame, width))
            prover = search.part("prover")
            layout.equip(prover, attacker)
            prover["nodes"] = self.table.block.memory[0]
            if self.log:
                prover["log"] = self.log.memory[0]
            prover.put(start=layout.root.held, frames=frames)
            if self.holding:
                prover.part("line").put(dependency=BUILDING)
                search["sides_swapped"] = layout.board(1 - attacker).memory[0]
                search.part("shelves").put(count=len(self.table.shelves), shelves=self.table.shelves)
                lay_holding_style(search)
                _lay_pairing(search, layout.letters, len(layout.words[attacker]), depth, job)
            else:
                search.put(plies=np.zeros(layout.letters + 2, dtype_of(Ply, width)))
                lay_winning_style(search, layout.words[attacker], layout.letters)
            self.searches[attacker, job] = search, frames
        return self.searches[attacker, job]


def _lay_pairing(search: Block, letters: int, words: int, depth: int, seed: int) -> None:
    pairs, limbs = np.zeros(depth, dtype_of(Mates, search.width)), words // 64 + 1
    pairs["of"] = SINGLE
    search.put(pairs=pairs)
    pairing = search.part("pairing")
    pairing.put(
        words=np.zeros(words + 1, dtype_of(Bits, search.width)),
        rows=np.zeros(letters * limbs, np.int64),
        limbs=np.zeros(limbs, dtype_of(Limb)),
        weights=np.zeros(words + 1, np.int32),
        random=seed,
    )
    pairing["inside"], pairing["touching"], pairing["ends"] = INSIDE, TOUCHING, np.ravel(TRIES)
