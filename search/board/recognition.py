"""Putting names to a game and to its misgraph."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from wordconfig.board.configuration import counted
from wordconfig.board.game import Game, from_places, numbered, places
from wordconfig.board.misgraph import graph, missed
from wordconfig.board.named import MEMBERS, NAMES, named
from wordconfig.board.symmetry import Symmetry, canonical, components, elements, symmetry
from wordconfig.errors import InputError

MOST_ELEMENTS = 5000
"""How much of a group is searched for a cycle through every letter."""


def known_as(game: Game, found: Symmetry) -> tuple[str, ...]:
    """The names and family members that are isomorphic to the game."""
    if len(set(map(len, game.words))) != 1:
        return ()
    shape = len(game.letters), len(game.words), len(game.words[0])
    names = [name for name, other in _of_shape(*shape).items() if other == found.id]
    return tuple(dict.fromkeys([*names, *_as_cyclic(game, found)]))


@lru_cache(maxsize=256)
def _of_shape(letters: int, words: int, length: int) -> dict[str, str]:
    """The ids of the known games of one size."""
    games = {name: _built(name) for name in dict.fromkeys([*NAMES, *_members(letters, length), *MEMBERS.values()])}
    return {
        name: symmetry(game).id
        for name, game in games.items()
        if game and (len(game.letters), len(game.words), len(game.words[0])) == (letters, words, length)
    }


@lru_cache(maxsize=128)
def _built(name: str) -> Game | None:
    try:
        return named(name)
    except InputError:
        return None


def _members(letters: int, length: int) -> Iterator[str]:
    """The members of each family that may have so many letters, and words so long."""
    if letters == length**2:
        yield f"affine:{length}"
    if letters == length**2 - length + 1:
        yield f"projective:{length - 1}"
    if length == 3:
        yield f"orchard:{letters}"
    if letters % length == 0:
        yield f"transversal:{length},{letters // length}"
    yield from (f"cube:{length},{dimension}" for dimension in range(2, 9) if length**dimension == letters)
    for rows in range(1, math.isqrt(letters) + 1):
        if letters % rows == 0:
            yield f"mnk:{letters // rows},{rows},{length}"


def _as_cyclic(game: Game, found: Symmetry) -> Iterator[str]:
    """`cyclic:n:...`, if one automorphism turns up that runs through all the letters and all the words."""
    n = len(game.letters)
    if game.setup or len(game.words) != n or found.order % n or n > 256:
        return
    game = canonical(game, found.labelling)  # so that isomorphic games get one answer
    for element in elements(symmetry(game).generators, MOST_ELEMENTS).tolist():
        place, letter = {0: 0}, element[0]
        while letter:
            place[letter], letter = len(place), element[letter]
        if len(place) == n:
            base = [place[letter] for letter in places(game.masks[0])]
            if len({frozenset((a + shift) % n for a in base) for shift in range(n)}) == n:
                units = [unit for unit in range(1, n + 1) if math.gcd(unit, n) == 1]
                least = min(sorted((a - zero) * unit % n for a in base) for zero in base for unit in units)
                yield f"cyclic:{n}:{','.join(map(str, least))}"
                return


def describe_misgraph(game: Game) -> str:
    """Such as "cycles 3+6", "5 K5", "Petersen" or "K4 + K3,3"."""
    neighbours = missed(game)
    if not any(neighbours):
        return "empty"
    parts = components(len(neighbours), (others | 1 << letter for letter, others in enumerate(neighbours)))
    parts.sort(key=int.bit_count)
    if all(others.bit_count() == 2 for others in neighbours):
        return f"cycle{'s' * (len(parts) > 1)} {'+'.join(str(part.bit_count()) for part in parts)}"
    names = Counter(name for _, name in sorted((part.bit_count(), _graph_name(part, neighbours)) for part in parts))
    return " + ".join(
        name if copies == 1 else f"{copies} {'× ' * name[0].isdigit()}{name}" for name, copies in names.items()
    )


def _graph_name(part: int, neighbours: list[int]) -> str:
    """The name of a connected graph."""
    members = places(part)
    size, degrees = len(members), sorted(neighbours[letter].bit_count() for letter in members)
    if degrees[0] == size - 1:
        return f"K{size}"
    if degrees[-1] == 2:
        return f"{'C' if degrees[0] == 2 else 'P'}{size}"
    if len({neighbours[letter] for letter in members}) == 2:
        return f"K{degrees[0]},{degrees[-1]}"
    if degrees[0] != degrees[-1]:
        return f"{size}-letter graph with {counted(sum(degrees) // 2, 'edge')}"
    if degrees[0] == 3:
        edges = [(members.index(a), members.index(b)) for a in members for b in places(neighbours[a]) if a < b]
        if name := _cubic_graphs(size // 2).get(symmetry(from_places(numbered(size), edges)).id):
            return name
    return f"{degrees[0]}-regular graph on {size} letters"


@lru_cache(maxsize=16)
def _cubic_graphs(half: int) -> dict[str, str]:
    kinds = {"PRISM": f"prism {half}", "MOBIUS": f"Möbius ladder {half}"} | (
        {"PETERSEN": "Petersen"} if half == 5 else {}
    )
    return {symmetry(from_places(numbered(2 * half), graph(kind, half)[1])).id: name for kind, name in kinds.items()}
