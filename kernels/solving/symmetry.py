"""Symmetry: an automorphism that fixes a position carries each move to one that is just as good.

Every use here is sound for any list of automorphisms, so a huge group is given only in part.
"""

from wordconfig.kernels.runtime.bits import Bits, empty, has, only
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte
from wordconfig.kernels.solving.state import Search


@inline
def image(images: Array[Byte], letters: Bits) -> Bits:
    result = empty(letters)
    for letter in letters:
        result |= only(letters, images[letter])
    return result


@inline
def keeps(images: Array[Byte], letters: Bits) -> bool:
    for letter in letters:  # noqa: SIM110 (kernels have no generators)
        if not has(letters, images[letter]):
            return False
    return True


@kernel
def stabilise(s: Search, symmetries: int, attacker: Bits, defender: Bits) -> int:
    """Of the first `symmetries` elements, bring to the front those that fix the position, and count them."""
    kept = 0
    for i in range(symmetries):
        element = s.elements[i]
        images = s.group + element * s.degree
        if keeps(images, attacker) and keeps(images, defender):
            s.elements[i], s.elements[kept] = s.elements[kept], element
            kept += 1
    s.nodes += symmetries >> 5
    return kept


@inline
def orbit(s: Search, symmetries: int, letter: int) -> Bits:
    letters = only(s.letters, letter)
    for i in range(symmetries):
        letters |= only(letters, s.group[s.elements[i] * s.degree + letter])
    return letters


@kernel
def least_image(s: Search, symmetries: int, attacker: Bits, defender: Bits) -> tuple[Bits, Bits, int]:
    """One position to stand for all its images, and the element that leads there, or -1 if it is there."""
    least_attacker, least_defender, by = attacker, defender, -1
    for element in range(symmetries):
        images = s.group + element * s.degree
        moved = image(images, attacker)
        if not moved > least_attacker:
            moved_defender = image(images, defender)
            if moved < least_attacker or moved_defender < least_defender:
                least_attacker, least_defender, by = moved, moved_defender, element
    s.nodes += symmetries >> 4
    return least_attacker, least_defender, by
