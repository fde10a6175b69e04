"""Permutations of the letters that keep both players' words, and so carry a strategy to one that is as good."""

from .board import Board, members, require


class Symmetries:
    def __init__(self, board: Board, listed: list[list[int]]) -> None:
        self.board, self.listed = board, listed
        self.checked: dict[int, list[int]] = {}

    def image(self, number: int, letters: int) -> int:
        if number not in self.checked:
            require(type(number) is int and 0 <= number < len(self.listed), f"there is no symmetry {number}")
            require(len(self.listed[number]) == len(self.board.bits), f"symmetry {number} is not a permutation")
            bits = self.checked[number] = [self.board.bits[place] for place in self.listed[number]]
            require(sorted(bits) == list(self.board.bits.values()), f"symmetry {number} is not a permutation")
            for words in self.board.words:
                require(all(self.image(number, word) in words for word in words), f"symmetry {number} breaks a word")
        return sum(map(self.checked[number].__getitem__, members(letters)))

    def with_images(self, numbers: list[int], fixed: tuple[int, ...], covered: int) -> int:
        """The moves that are covered, with their images under symmetries that leave the position as it is."""
        images = covered
        for number in set(numbers):
            require(all(self.image(number, part) == part for part in fixed), f"symmetry {number} moves the position")
            images |= self.image(number, covered)
        return images

    def preimage(self, number: int, letters: int) -> int:
        """Call it after `image`."""
        return sum([1 << place for place, bit in enumerate(self.checked[number]) if bit & letters])

    def closure(self, numbers: list[int], fixed: tuple[int, ...], covered: int) -> int:
        """The same, with the images of those images, and so on."""
        while numbers and (images := self.with_images(numbers, fixed, covered)) != covered:
            covered = images
        return covered
