"""Permutations of the letters that keep both players' words, and so carry a strategy to one that is as good."""

from collections.abc import Callable
from operator import itemgetter

from .board import Board, require


def gathering(places: list[int]) -> Callable[[int], int]:
    """The function whose result has letter i if its argument has letter `places[i]`. It shuffles binary digits."""
    digits, shuffle = f"0{len(places)}b", itemgetter(*[len(places) - 1 - place for place in reversed(places)])
    return lambda letters: int("".join(shuffle(format(letters, digits))), 2)


class Symmetries:
    def __init__(self, board: Board, listed: list[list[int]]) -> None:
        self.board, self.listed = board, listed
        self.checked: dict[int, tuple[Callable[[int], int], Callable[[int], int]]] = {}

    def both_ways(self, number: int) -> tuple[Callable[[int], int], Callable[[int], int]]:
        """A symmetry and its inverse. It is checked when it is first used."""
        if number not in self.checked:
            require(type(number) is int and 0 <= number < len(self.listed), f"there is no symmetry {number}")
            images, places = self.listed[number], list(self.board.bits)
            require(sorted(images) == places, f"symmetry {number} is not a permutation")
            forward = gathering(sorted(places, key=images.__getitem__))
            first, second = self.board.words
            for words in [first] if first == second else [first, second]:
                require(words.issuperset(map(forward, words)), f"symmetry {number} breaks a word")
            self.checked[number] = forward, gathering(images)
        return self.checked[number]

    def image(self, number: int, letters: int) -> int:
        return self.both_ways(number)[0](letters)

    def preimage(self, number: int, letters: int) -> int:
        return self.both_ways(number)[1](letters)

    def with_images(self, numbers: list[int], fixed: tuple[int, ...], covered: int) -> int:
        """The moves that are covered, with their images under symmetries that leave the position as it is."""
        images = covered
        for number in set(numbers):
            require(all(self.image(number, part) == part for part in fixed), f"symmetry {number} moves the position")
            images |= self.image(number, covered)
        return images

    def closure(self, numbers: list[int], fixed: tuple[int, ...], covered: int) -> int:
        """The same, with the images of those images, and so on."""
        while numbers and (images := self.with_images(numbers, fixed, covered)) != covered:
            covered = images
        return covered
