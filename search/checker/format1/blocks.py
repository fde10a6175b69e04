"""Blocks: proofs that Breaker stops every rest of a family, with Maker to move and the turns alternating.

More letters never hurt Maker. So a defence also works if he is given every letter outside its *zone*, and
answers all those moves at once.
"""

from typing import Any

from ..board import MAX_LETTERS, Board, Invalid, members, require, union
from ..symmetries import Symmetries

ONE = 1 << MAX_LETTERS


def minimal(rests: Any) -> list[int]:
    """The rests that contain no other. Whatever stops these stops them all."""
    kept: list[int] = []
    for rest in sorted(rests, key=int.bit_count):
        for smaller in kept:
            if smaller & rest == smaller:
                break
        else:
            kept.append(rest)
    return kept


def weights(rests: list[int]) -> dict[int, int]:
    """A rest of k letters weighs 2 to the power of -k, and a letter as much as the rests that it is in."""
    totals: dict[int, int] = {}
    for rest in rests:
        for letter in members(rest):
            totals[letter] = totals.get(letter, 0) + (ONE >> rest.bit_count())
    return totals


def is_too_light(rests: list[int]) -> bool:
    """Erdős–Selfridge: if no move brings the rests' weight up to 1, Breaker wins by taking the heaviest letter."""
    potential = sum([ONE >> rest.bit_count() for rest in rests])
    return 2 * potential < ONE or potential + max(weights(rests).values(), default=0) < ONE


def unpaired(rests: list[int], move: int, reply: int, pairs: list[int]) -> set[int]:
    """What is left to stop. Breaker answers either letter of a pair with the other, and concedes that letter."""
    used = move | reply | sum(pairs)
    require(used.bit_count() == 2 + 2 * len(pairs), "a move, its reply and the pairs must not share a letter")
    rests = [rest for rest in rests if not rest & reply]
    for pair in pairs:
        rests = [rest for rest in rests if rest & pair != pair]
    return {rest & ~used for rest in rests}


def zone_of(rests: list[int], move: int, reply: int, pairs: list[int], later: set[int] | None) -> int:
    """Check one defence. What the pairs leave is too light, or else the rests `later` of another block stand for it."""
    left = unpaired(rests, move, reply, pairs)
    if later is None:
        smallest = minimal(left)
        require(is_too_light(smallest), "the pairs leave too much weight")
        return reply | sum(pairs) | union(smallest)
    for rest in left - later:
        require(any(smaller & rest == smaller for smaller in later), "a word is not stopped by the next block")
    return reply | sum(pairs) | union(later)


def dominators(smallest: list[int], letter: int) -> int:
    """The letters in every minimal rest that this one is in. Taking one of them is at least as good for Maker."""
    common = ~(1 << letter)
    for rest in smallest:
        if rest >> letter & 1:
            common &= rest
    return common


class Blocks:
    """A block is [Maker's letters, Breaker's letters, symmetries, defences], and rests only on earlier ones."""

    def __init__(self, board: Board, symmetries: Symmetries, maker: int, listed: list[Any]) -> None:
        self.board, self.symmetries, self.maker, self.listed = board, symmetries, maker, listed
        self.needed: dict[int, set[int]] = {}

    def family(self, number: int, before: int) -> set[int]:
        require(type(number) is int and 0 <= number < before, "a defence must rest on an earlier block")
        if number not in self.needed:
            maker, breaker = map(self.board.numbered, self.listed[number][:2])
            self.needed[number] = {word & ~maker for word in self.board.words[self.maker] if not word & breaker}
            require(0 not in self.needed[number], f"Maker holds a word in block {number}")
        return self.needed[number]

    def covered(self, rests: list[int], defence: list[Any], before: int) -> int:
        """The moves that a defence answers. It is [move, reply, pairs, block or null]."""
        letter, answer, paired, block = defence
        require(len(paired) <= MAX_LETTERS, "the pairs have more letters than the game")
        bits = self.board.bits
        pairs = [bits[one] | bits[other] for one, other in zip(paired[::2], paired[1::2], strict=True)]
        later = None if block is None else self.family(block, before)
        try:
            return bits[letter] | ~zone_of(rests, bits[letter], bits[answer], pairs, later)
        except Invalid as fault:
            raise Invalid(f"after {self.board.show(bits[letter])}, {fault}") from None

    def check(self, number: int) -> None:
        maker, breaker, symmetries, defences = self.listed[number]
        require(len(defences) <= MAX_LETTERS, "there are more defences than letters")
        rests = list(self.needed.pop(number))
        covered = union(self.covered(rests, defence, number) for defence in defences) & self.board.letters
        fixed = self.board.numbered(maker), self.board.numbered(breaker)
        covered = self.symmetries.with_images(symmetries, fixed, covered)
        if missing := union(rests) & ~covered:
            smallest = minimal(rests)
            for letter in members(missing):
                require(dominators(smallest, letter) & covered, f"{self.board.names[letter]} has no answer")
