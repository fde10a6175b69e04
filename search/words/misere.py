"""Misere play, where the last player to move loses, by exact search.

Sprague-Grundy values do not decide misere games, so the search is over whole positions. It is kept small by
identities that hold in every misere sum (Conway, On Numbers and Games, chapter 12):

- Heaps whose moves lead to equal positions are equal. Such a class of heaps is a `form`.
- *1 + *1 = 0, and *n + *1 = *(n xor 1).
- The misere mex rule: a heap whose moves all lead to Nim heaps, *0 or *1 among them, is the Nim heap of their mex.
- A position of Nim heaps alone is decided by Bouton's rule.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import xor

from wordconfig.running import Watch
from wordconfig.words.parts import Parts

Position = tuple[int, ...]
"""Whether there is a heap *1, and then the forms of the other heaps in order. Form n, for even n < 64, is *n."""

NIM_FORMS = 64
MAX_MEMO = 3_000_000
"""Positions remembered, which keeps the search under 1 GiB."""


def nim_heap(size: int) -> Position:
    return (size & 1, size & ~1) if size > 1 else (size,)


def together(positions: Iterable[Position]) -> Position:
    odd = 0
    forms: list[int] = []
    for position in positions:
        odd ^= position[0]
        forms += position[1:]
    return (odd, *sorted(forms))


def misere_nim_is_won(sizes: Iterable[int]) -> bool:
    """Bouton: play as in Nim, unless no heap is larger than 1."""
    heaps = list(sizes)
    return reduce(xor, heaps, 0) != (max(heaps, default=0) <= 1)


class MisereSearch:
    def __init__(self, watch: Watch) -> None:
        self.watch = watch
        self.values = list(range(NIM_FORMS))
        self.options = [[(size, nim_heap(size)) for size in range(form)] for form in range(NIM_FORMS)]
        """For each form, the normal-play value and the position after each move."""
        self.forms: dict[frozenset[Position], Position] = {}
        self.heaps: dict[tuple[Parts, int], Position] = {}
        self.memo: dict[Position, bool] = {}

    def position(self, parts: Parts, heaps: Iterable[int]) -> Position:
        return together([self.heaps.get((parts, heap)) or self._reduce(parts, heap) for heap in heaps])

    def _reduce(self, parts: Parts, heap: int) -> Position:
        self._mind_the_clock()
        options = frozenset(self.position(parts, leaves) for leaves in parts.moves(heap))
        if options not in self.forms:
            self.forms[options] = self._form(options, parts.value(heap))
        self.heaps[parts, heap] = self.forms[options]
        return self.forms[options]

    def _form(self, options: frozenset[Position], value: int) -> Position:
        all_nim = all(len(option) <= 2 and option[-1] < NIM_FORMS for option in options)
        if all_nim and (not options or nim_heap(0) in options or nim_heap(1) in options):
            return nim_heap(value)
        self.values.append(value)
        self.options.append(sorted((self._value(option), option) for option in options))
        return (0, len(self.values) - 1)

    def _value(self, position: Position) -> int:
        return reduce(xor, [self.values[form] for form in position[1:]], position[0])

    def _followers(self, position: Position) -> Iterator[Position]:
        """Moves to normal-play value 0 first, then to 1: one of those is nearly always the win, if there is one."""
        value = self._value(position)
        for wanted in 0, 1, None:
            if position[0] and wanted == (value ^ 1 if value < 2 else None):
                yield (0, *position[1:])
            for place in range(1, len(position)):
                form = position[place]
                if place == 1 or form != position[place - 1]:
                    others = value ^ self.values[form]
                    rest = position[:place] + position[place + 1 :]
                    for after, option in self.options[form]:
                        if wanted == (others ^ after if others ^ after < 2 else None):
                            yield together((rest, option))

    def _known(self, position: Position) -> bool | None:
        return misere_nim_is_won(position) if position[-1] < NIM_FORMS else self.memo.get(position)

    def is_won(self, position: Position) -> bool:
        """Does the player to move win? The stack is explicit, as a game of many words can be long."""
        won = self._known(position)
        stack = [(position, self._followers(position))] if won is None else []
        while stack:
            current, followers = stack[-1]
            if won is not False:  # else the move just searched wins
                for follower in followers:
                    won = self._known(follower)
                    if not won:
                        break
                else:
                    won = True
                if won is None:
                    self._mind_the_clock()
                    stack.append((follower, self._followers(follower)))
                    continue
            won = self.memo[current] = not won
            stack.pop()
        return bool(won)

    def _mind_the_clock(self) -> None:
        if self.watch.expired:
            raise TimeoutError
        if len(self.memo) > MAX_MEMO:
            self.memo.clear()
