"""An invariant for Steiner systems, in which refinement sees nothing until three letters are singled out."""

from typing import Annotated

from wordconfig.kernels.runtime.bits import mix
from wordconfig.kernels.runtime.jit import entry, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Struct


class LinearSpace(Struct):
    """Words of one length, of which two letters share at most one."""

    letters: int
    length: int
    words: Array[Int32]
    joining: Array[Int32]
    """For each pair of letters, where their word starts in `words`, or -1."""
    through: Annotated[Array[Int32], 512]
    seen: Annotated[Array[int], 512]
    stamp: int


@kernel
def crossings(space: LinearSpace, apex: int, one: int, other: int) -> int:
    """How often the words that join two words through `apex` meet again elsewhere: Pasch figures, for triples."""
    count = 0
    space.stamp += 1
    for pair in range(space.length * space.length):
        a, b = space.words[one + pair // space.length], space.words[other + pair % space.length]
        joining = space.joining[a * space.letters + b]
        for at in range(space.length if a != apex and b != apex and joining >= 0 else 0):
            letter = space.words[joining + at]
            if letter != a and letter != b:
                count += space.seen[letter] == space.stamp
                space.seen[letter] = space.stamp
    return count


@entry
def count_crossings(space: LinearSpace, apex: int) -> int:
    """A hash of the crossings of every two words through a letter."""
    invariant = degree = 0
    for letter in range(space.letters):
        word = space.joining[apex * space.letters + letter]
        if word >= 0 and letter == space.words[word + (space.words[word] == apex)]:
            for earlier in range(degree):
                invariant += mix(1, crossings(space, apex, word, space.through[earlier]) << 1)
            space.through[degree] = word
            degree += 1
    return invariant
