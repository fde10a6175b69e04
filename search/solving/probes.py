"""The engine's answers to a writer of certificates, in plain integers."""

from typing import NamedTuple

from wordconfig.board.game import places
from wordconfig.kernels.solving.probes import LOST, OPEN, find_defence, find_least_image, find_line
from wordconfig.kernels.status import STOP
from wordconfig.solving.engine import Engine
from wordconfig.solving.searches import NO_LIMIT


class Defence(NamedTuple):
    reply: int
    pairs: list[int]
    onward: tuple[int, int] | None
    """Maker's and Breaker's letters in the game that is left, if the potential does not settle it."""


class Probes:
    """Hands are given as the attacker's and the defender's."""

    def __init__(self, engine: Engine, attacker: int) -> None:
        self.engine, self.search = engine, engine.search(attacker)
        self.images = [[1 << letter for letter in row] for row in engine.group.tolist()]

    def _set(self, attacker: int, defender: int) -> None:
        if self.engine.watch.control[STOP]:
            raise TimeoutError
        self.search.put(attacker=attacker)
        self.search.put(defender=defender)

    def line(self, attacker: int, defender: int, left: int) -> tuple[list[int], int] | None:
        """The attacker's moves in a forcing line, and its zone."""
        self._set(attacker, defender)
        if not find_line(self.search, left):
            return None
        return self.search["line"][: self.search["line_length"]][::-1].tolist(), self.search.get("zone")

    def least_image(self, attacker: int, defender: int) -> int | None:
        """The automorphism that leads to the position that stands for this one, unless it stands for itself."""
        self._set(attacker, defender)
        element = find_least_image(self.search, len(self.images))
        return element if element >= 0 else None

    def image(self, element: int, letters: int) -> int:
        return sum(map(self.images[element].__getitem__, places(letters)))

    def defence(self, maker: int, breaker: int, move: int, pending: int, symmetric: bool) -> Defence | None:
        """How Breaker wins after a move, if he does; with pairs that avoid the `pending` moves, where they can."""
        search = self.search
        self._set(maker, breaker)
        search.put(pending=pending)
        search.begin(NO_LIMIT, shared=False)
        found = find_defence(search, move, len(self.images) if symmetric else 1)
        if found == LOST:
            self._set(maker, breaker)  # raises if that is because the time ran out
            return None
        pairs = [search.get("pairs", item) for item in range(search.count("pair_count"))]
        onward = (search.get("attacker"), search.get("defender")) if found == OPEN else None
        return Defence(search.count("move"), pairs, onward)
