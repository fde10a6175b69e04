"""Symmetry: an automorphism that fixes a position carries each move to one that is just as good.

A huge group is given only in part, as a subgroup.
"""

from wordconfig.kernels.runtime.bits import Bits, empty, has, only, when
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Short, Struct


class Group(Struct):
    order: int
    degree: int
    images: Array[Short]
    """A row of `degree` images for each automorphism."""
    elements: Array[Int32]
    """The numbers of the rows, ordered so that those that fix the current position come first."""


@inline
def keeps(images: Array[Short], letters: Bits) -> bool:
    for letter in letters:  # noqa: SIM110 (kernels have no generators)
        if not has(letters, images[letter]):
            return False
    return True


@kernel
def stabilise(group: Group, symmetries: int, attacker: Bits, defender: Bits) -> int:
    """Of the first `symmetries` elements, bring to the front those that fix the position, and count them."""
    kept = 0
    for i in range(symmetries):
        element = group.elements[i]
        images = group.images + element * group.degree
        if keeps(images, attacker) and keeps(images, defender):
            group.elements[i], group.elements[kept] = group.elements[kept], element
            kept += 1
    return kept


@inline
def orbit(group: Group, symmetries: int, like: Bits, letter: int) -> Bits:
    """A letter, with its images under the first `symmetries` elements."""
    letters = only(like, letter)
    for i in range(symmetries if symmetries > 1 else 0):
        letters |= only(like, group.images[group.elements[i] * group.degree + letter])
    return letters


@kernel
def orbits(group: Group, symmetries: int, letters: Bits) -> Bits:
    found = empty(letters)
    for letter in letters:
        if not has(found, letter):
            found |= orbit(group, symmetries, letters, letter)
    return found


@kernel
def unlike(group: Group, symmetries: int, letters: Bits) -> Bits:
    """The lowest of each orbit, among some letters."""
    for letter in letters:
        if has(letters, letter):
            letters &= ~orbit(group, symmetries, letters, letter) | only(letters, letter)
    return letters


@inline
def image(images: Array[Short], letters: Bits) -> Bits:
    result = empty(letters)
    for letter in letters:
        result |= only(letters, images[letter])
    return result


@inline
def preimage(images: Array[Short], degree: int, letters: Bits) -> Bits:
    result = empty(letters)
    for letter in range(degree):
        result |= when(only(letters, letter), has(letters, images[letter]))
    return result


@kernel
def least_image(group: Group, attacker: Bits, defender: Bits) -> tuple[Bits, Bits, int]:
    """One position to stand for all its images, and the row that leads there. Row 0 is the identity."""
    least_attacker, least_defender, by = attacker, defender, 0
    for element in range(1, group.order):
        images = group.images + element * group.degree
        moved = image(images, attacker)
        if not moved > least_attacker:
            moved_defender = image(images, defender)
            if moved < least_attacker or moved_defender < least_defender:
                least_attacker, least_defender, by = moved, moved_defender, element
    return least_attacker, least_defender, by
