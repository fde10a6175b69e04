"""From the log of a search to the lemmas of a certificate. `docs/certificates.md` has their shapes."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from wordconfig.kernels.runtime.structs import Block, dtype_of
from wordconfig.kernels.solving.best_first.holding_ends import OWN_LINE
from wordconfig.kernels.solving.best_first.winning import FOR_OTHERS
from wordconfig.kernels.solving.proofs import JOIN, LETTERS, NO_MOVE, PART, RECORDS, Log, Record
from wordconfig.kernels.widths import UNBOUNDED
from wordconfig.solving.layout import Layout

LETTERS_A_RECORD = 16


class Noted(NamedTuple):
    """A `Record`, with its two lists of letters."""

    first: list[int]
    second: list[int]
    rests_on: int
    earlier: int
    number: int


class ProofLog:
    def __init__(self, memory: int, width: int) -> None:
        room = max(min(memory // (dtype_of(Record).itemsize + 2 * LETTERS_A_RECORD), (1 << 31) - 1), 2)
        self.records, self.letters = np.zeros(room, dtype_of(Record)), np.zeros(room * LETTERS_A_RECORD, np.uint16)
        self.used = np.zeros(2, np.int64)
        self.block = Block(Log, width, record_room=room, letter_room=len(self.letters), used=self.used)
        self.block.put(records=self.records, letters=self.letters)

    @property
    def has_run_over(self) -> bool:
        return bool(self.used[RECORDS] >= len(self.records) or self.used[LETTERS] > len(self.letters))

    def __getitem__(self, index: int) -> Noted:
        start, first, second, rests_on, earlier, number = self.records.item(index)
        letters = self.letters[start : start + first + second].tolist() if first or second else []
        return Noted(letters[:first], letters[first:], rests_on, earlier, number)

    def links(self, last: int) -> Iterator[tuple[int, int]]:
        """The move of each link in a chain, and what it rests on. Chains that threads have joined may overlap."""
        seen, ends = {0}, [last]
        while ends:
            if (index := ends.pop()) not in seen:
                seen.add(index)
                *_, rests_on, earlier, move = self.records.item(index)
                ends.append(earlier)
                if move == JOIN:
                    ends.append(rests_on)
                else:
                    yield move, rests_on


class Lemmas:
    """Those of one strategy, each after all that it rests on. `symmetries` numbers the automorphisms that any uses."""

    method: str

    def __init__(self, log: ProofLog, layout: Layout, symmetries: dict[int, int]) -> None:
        self.log, self.layout, self.symmetries = log, layout, symmetries
        self.listed: list[Any] = []
        self.numbers: dict[int, int] = {}

    def number(self, index: int) -> int:
        """The place in the list of a lemma of the log."""
        if index not in self.numbers:
            self.layout.check_time()
            lemma = self.lemma(self.log[index])
            self.numbers[index] = len(self.listed)
            self.listed.append(lemma)
        return self.numbers[index]

    def lemma(self, noted: Noted) -> list[Any]:
        raise NotImplementedError

    def answer(self, index: int) -> list[Any]:
        raise NotImplementedError

    def start_at(self, lemma: int) -> list[Any]:
        """The answer that makes no move, and leads to a lemma."""
        return [[], self.number(lemma)]

    def symmetry(self, row: int) -> int:
        return self.symmetries.setdefault(row, len(self.symmetries))

    def fixing(self, noted: Noted) -> list[int]:
        """If the lemma used symmetry, a few automorphisms that give the same orbits as all that fix its two sets."""
        if not noted.earlier:
            return []
        group, chosen, orbits = self.layout.group, [], np.arange(self.layout.letters)
        for row in self.layout.stabiliser(*(sum(1 << place for place in part) for part in noted[:2])).tolist():
            if (orbits[group[row]] != orbits).any():
                chosen.append(self.symmetry(row))
                for letter, image in enumerate(group[row].tolist()):
                    orbits[orbits == orbits[image]] = orbits[letter]
        return chosen


class WinLemmas(Lemmas):
    method = "wins"

    def lemma(self, noted: Noted) -> list[Any]:
        answers = []
        for move, answer in self.log.links(noted.rests_on):
            others = move >= FOR_OTHERS + NO_MOVE
            move -= FOR_OTHERS * others
            answers.append([None if move == NO_MOVE else move, int(others), *self.answer(answer)])
        return [noted.first, noted.second, self.fixing(noted), answers]

    def answer(self, index: int) -> list[Any]:
        line, _, lemma, _, image = self.log[index]
        return [line] + ([self.number(lemma)] if lemma else []) + ([self.symmetry(image)] if image else [])


class HoldLemmas(Lemmas):
    method = "holds"

    def lemma(self, noted: Noted) -> list[Any]:
        links = list(self.log.links(noted.rests_on))
        needed = self.needed(noted, [self.log[answer] for move, answer in links if move != PART])
        answers = [self.written(answer, noted.first) for answer in needed]
        parts = sorted({self.number(part) for move, part in links if move == PART})
        left = None if noted.number == UNBOUNDED else noted.number
        return [noted.first, noted.second, left, self.fixing(noted), answers, parts]

    def zone(self, answer: Noted) -> set[int]:
        if answer.rests_on:
            return {answer.number, *self.log[answer.rests_on].first}
        return {answer.number, *answer.first, *answer.second}

    def needed(self, lemma: Noted, answers: list[Noted]) -> list[Noted]:
        """An answer serves for the moves outside its zone, so it can go if the others' zones have no more in common.

        Those that would bring a new lemma with them are the first to be tried, and then the longest.
        """
        if len(answers) < 2:
            return answers
        order = sorted(
            answers, key=lambda each: (each.rests_on > 0 and each.rests_on not in self.numbers, len(each.first))
        )
        zones = list(map(self.zone, order))
        common = list(accumulate(zones[:-1], set.intersection, initial=set(lemma.first)))
        kept, unanswered = [], set(lemma.first)
        for answer, zone, left_by_cheaper in zip(order[::-1], zones[::-1], common[::-1], strict=True):
            if not unanswered & left_by_cheaper <= zone:
                kept.append(answer)
                unanswered &= zone
        return kept

    def written(self, answer: Noted, free: list[int]) -> list[Any]:
        if answer.earlier == OWN_LINE:
            return [[move for move in free if move not in answer.second], answer.first]
        if answer.rests_on:
            return [answer.number, self.number(answer.rests_on)]
        return [None if answer.number == NO_MOVE else answer.number, answer.first, answer.second]

    def answer(self, index: int) -> list[Any]:
        return self.written(self.log[index], [])

    def start_at(self, lemma: int) -> list[Any]:
        return [None, self.number(lemma)]


class PlainLemmas(Lemmas):
    method = "exhaustion"

    def lemma(self, noted: Noted) -> list[Any]:
        answers = [[move, *self.answer(answer)] for move, answer in self.log.links(noted.rests_on)]
        return [noted.first, noted.second, self.fixing(noted), answers]

    def answer(self, index: int) -> list[Any]:
        noted = self.log[index]
        return [noted.first] + ([self.number(noted.rests_on)] if noted.rests_on else [])
