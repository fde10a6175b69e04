"""Answering one question, "can this player force a win?", by whichever search suits it.

A question is worked on in rounds whose budgets grow by half. The first is brief and has one thread, a small table
and no symmetry, so that easy games pay for none of these. Later rounds use every job. They alternate depth-first
search, which can answer either way, with proof-number search, which only finds wins. The table and the graph last
from round to round, so little work is repeated.

Proof-number search gets half the time only while a win looks likely: Maker has been seen to win, as he must if the
attacker does, and the depth-first search has not yet refuted its favourite move.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordconfig.board.game import Game, Setup
from wordconfig.board.subgroup import subgroup
from wordconfig.kernels.runtime.structs import Block, dtype_of
from wordconfig.kernels.solving.plain import decide_plainly
from wordconfig.kernels.solving.proof_numbers import prove_win
from wordconfig.kernels.solving.sharing import CLAIMS
from wordconfig.kernels.solving.state import UNBOUNDED, UNDECIDED, YES, Entry
from wordconfig.kernels.solving.strong import decide
from wordconfig.kernels.solving.table import move_entries
from wordconfig.kernels.solving.words import index_both
from wordconfig.kernels.status import STOP
from wordconfig.kernels.widths import width_for
from wordconfig.running import Watch, start
from wordconfig.solving.position import Position
from wordconfig.solving.searches import SearchBlock, WordArrays, new_graph, new_table

FIRST_BUDGET = 1 << 17
FIRST_BUCKETS = 1 << 13
MOST_SYMMETRIES = 4096
TABLE_SHARE, GRAPH_SHARE = 0.4, 0.15
"""Of the memory. Each player may have a graph, and a table that grows needs room for the one that it replaces."""


class Answer(NamedTuple):
    won: bool
    move: int | None
    """The mover's move, if the answer goes his way."""


class Engine:
    """The searches of one game. It runs inside `watch.call`, and raises TimeoutError once that is stopped."""

    def __init__(self, game: Game, position: Position, watch: Watch, memory: int) -> None:
        self.game, self.watch, self.memory = game, watch, memory
        self.letters, self.width = position.letters, width_for(position.letters)
        self.plain = position.misere or not position.alternates
        self.root = position
        self.words = [WordArrays.of(words, self.letters, self.width) for words in position.words]
        self.most_buckets = max(
            min(int(memory * TABLE_SHARE) // (2 * dtype_of(Entry, self.width).itemsize), 1 << 30), 1
        )
        self.table = new_table(min(FIRST_BUCKETS, self.most_buckets), self.width)
        self.group = np.arange(self.letters, dtype=np.uint8).reshape(1, -1)
        """The identity alone, until a question turns out to be hard."""
        self.knows_symmetry = False
        self.graphs: dict[int, Block] = {}
        self.settled, self.claims = np.zeros(1, np.int64), np.zeros(CLAIMS, np.int32)
        self.searches: dict[tuple[int, int], SearchBlock] = {}

    @property
    def nodes(self) -> int:
        return sum(search.count("nodes") for search in self.searches.values())

    def use_symmetry(self) -> None:
        """Find the automorphisms that keep both players' words, once."""
        if self.knows_symmetry:
            return
        self.knows_symmetry = True
        setup = self.game.setup and Setup((), self.game.setup.second_words)
        self.group = subgroup(replace(self.game, setup=setup), MOST_SYMMETRIES, self.watch.control)
        for search in self.searches.values():
            self._share(search)

    def search(self, attacker: int, job: int = 0) -> SearchBlock:
        if (attacker, job) not in self.searches:
            attack, defence = self.words[attacker], self.words[1 - attacker]
            search = SearchBlock(self.letters, attack, defence, self.watch.control, self.width)
            index_both(search)
            held = self.letters - self.root.free.bit_count()
            search["turns"][held : held + len(self.root.turns)] = [turn == attacker for turn in self.root.turns]
            search["stamp"], search["misere"], search["degree"] = 2 + 2 * attacker, self.root.misere, self.letters
            self._share(search)
            self.searches[attacker, job] = search
        return self.searches[attacker, job]

    def _share(self, search: SearchBlock) -> None:
        search.use_table(self.table)
        elements = np.arange(len(self.group), dtype=np.int32)
        search.put(group=self.group, elements=elements, settled=self.settled, claims=self.claims)

    def stabiliser(self, hands: tuple[int, int]) -> np.ndarray:
        """The places in `group` of the automorphisms that fix both hands."""
        owners = np.array([(hands[0] >> letter & 1) + 2 * (hands[1] >> letter & 1) for letter in range(self.letters)])
        return np.flatnonzero((owners[self.group] == owners).all(axis=1))

    def orbit(self, position: Position, move: int) -> set[int]:
        """The moves that are known to be symmetric to one."""
        return set(self.group[self.stabiliser(position.hands), move].tolist())

    def ask(self, position: Position, attacker: int) -> Answer:
        return next(filter(None, self.rounds(position, attacker)))

    def rounds(self, position: Position, attacker: int) -> Iterator[Answer | None]:
        """None after each round that does not decide, and then the answer."""
        if not position.turns:
            yield Answer(position.winner == attacker, None)
        elif position.openings:
            yield from self._opening_rounds(position, attacker)
        else:
            yield from self._search_rounds(position, attacker)

    def _opening_rounds(self, position: Position, attacker: int) -> Iterator[Answer | None]:
        """Kernels know nothing of limited first moves, so each is a question of its own."""
        attacking = position.turns[0] == attacker
        questions = {move: self.rounds(position.after(move), attacker) for move in position.moves}
        while questions:
            for move, question in list(questions.items()):
                if answer := next(question):
                    if answer.won == attacking:
                        yield Answer(answer.won, move)
                    del questions[move]
            yield None
        yield Answer(not attacking, None)

    def _search_rounds(self, position: Position, attacker: int) -> Iterator[Answer | None]:
        attacking, left = position.turns[0] == attacker, moves_left(position, attacker)

        def depth_first(search: SearchBlock) -> int:
            if self.plain:
                return decide_plainly(search, len(position.turns), len(self.group))
            return decide(search, left, attacking, len(self.group))

        def proof_numbers(search: SearchBlock) -> int:
            return prove_win(search, self._graph(attacker), attacking, len(self.group))

        if attacker in self.graphs and left == UNBOUNDED:  # the position may lie in a proof that is already known
            yield self._round(proof_numbers, position, attacker, 0, 1)
        budget, jobs = FIRST_BUDGET, self.watch.jobs
        yield self._round(depth_first, position, attacker, budget, 1)
        self.use_symmetry()
        stopped_at: set[int] = set()
        while True:
            self._grow_table(budget * jobs // 4)
            if left == UNBOUNDED and not self.plain:
                promising = self._maker_has_won(attacker) and not (attacking and len(stopped_at) > 1)
                if promising or budget >= 8 * FIRST_BUDGET:
                    self._graph(attacker)
                    yield self._round(proof_numbers, position, attacker, budget if promising else budget // 8, jobs)
            yield self._round(depth_first, position, attacker, budget, jobs)
            stopped_at.add(self.search(attacker).count("move"))
            budget += (budget + 1) // 2

    def _maker_has_won(self, attacker: int) -> bool:
        return any(search["maker_games"] for (player, _), search in self.searches.items() if player == attacker)

    def _graph(self, attacker: int) -> Block:
        if attacker not in self.graphs:
            self.graphs[attacker] = new_graph(int(self.memory * GRAPH_SHARE), self.width)
        return self.graphs[attacker]

    def _round(
        self, method: Callable[[SearchBlock], int], position: Position, attacker: int, budget: int, jobs: int
    ) -> Answer | None:
        searches = [self.search(attacker, job) for job in range(jobs)]
        self.settled[STOP] = 0

        def work(job: int) -> int:
            search = searches[job]
            search.put(attacker=position.hands[attacker])
            search.put(defender=position.hands[1 - attacker])
            search.begin(budget, shared=jobs > 1)
            verdict = method(search)
            self.settled[STOP] = 1
            return verdict

        helpers = [start(work, job) for job in range(1, jobs)]
        verdicts = [work(0), *(helper.result() for helper in helpers)]
        self.settled[STOP] = 0
        for search, verdict in zip(searches, verdicts, strict=True):
            if verdict != UNDECIDED:
                won = verdict == YES
                return Answer(won, search.count("move") if won == (position.turns[0] == attacker) else None)
        if self.watch.control[STOP]:
            raise TimeoutError
        return None

    def _grow_table(self, buckets: int) -> None:
        """Fourfold steps keep the copying small, and the old table is never over a third of the limit."""
        if buckets <= len(self.table) // 2 or len(self.table) == 2 * self.most_buckets:
            return
        old = SearchBlock(self.letters, self.words[0], self.words[1], self.watch.control, self.width)
        old.use_table(self.table)
        self.table = new_table(4 * buckets if 12 * buckets < self.most_buckets else self.most_buckets, self.width)
        for search in self.searches.values():
            search.use_table(self.table)
        move_entries(next(iter(self.searches.values())), old)


def moves_left(position: Position, attacker: int) -> int:
    """With alternating turns: the attacker's moves, or UNBOUNDED if a full board would give him no more."""
    free, moves = position.free.bit_count(), position.turns.count(attacker)
    return UNBOUNDED if moves >= (free + (position.turns[0] == attacker)) // 2 else moves
