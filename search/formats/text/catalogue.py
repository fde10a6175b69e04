"""Whether a list is one game, or a catalogue with a game on each line or in each paragraph."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby
from typing import TypeVar

from wordconfig.board.game import Word
from wordconfig.formats.reading import at_line
from wordconfig.formats.text.lines import END, Listing, is_regular, looks_whole

T = TypeVar("T")
STEPS = {"line": 0, "paragraph": 1}
"""How far apart two neighbouring lines of one game may be."""


def parts(numbered: Iterable[tuple[int, T]], unit: str) -> Iterator[Iterator[tuple[int, T]]]:
    """The items of each line, or of each run of lines that no blank line or comment interrupts."""
    place, last = 0, 0

    def part_of(number: int) -> int:
        nonlocal place, last
        place, last = place + (number - last > STEPS[unit]), number
        return place

    return (part for _, part in groupby(numbered, lambda item: part_of(item[0])))


def unit_of(listing: Listing, complete: bool = True) -> str | None:
    """`line` or `paragraph` if each is a game, and None if all is one game. The last part may not be `complete`."""
    for unit, joining in ("line", "put one word on each line"), ("paragraph", "remove the lines between them"):
        found = [list(part) for part in parts(zip(listing.lines, listing.words, strict=True), unit)]
        found = found if complete else found[:-1]
        if sum(len(part) > 2 for part in found) < 2:
            continue
        games = [[word for _, word in part] for part in found]
        whole = list(filter(looks_whole, games))
        if len(whole) == len(games) and _clash(games):
            return unit
        if len(whole) == len(games) or _clash(whole) or _shared(games) > (0 if whole else 1):
            raise at_line(
                found[1][0][0],
                f"is each {unit} a game of its own? If so, part the games with `{END}`; if not, {joining}",
            )
    if complete:
        _check_run_together(listing)
    return None


def _check_run_together(listing: Listing) -> None:
    """Designs that follow each other with nothing between them would pass for one design with repeated words."""
    words = list(map(frozenset, listing.words))
    if len(set(words)) == len(words):
        return
    for size in range(3, len(words) // 2 + 1):
        if len(words) % size == 0 and is_regular(words[:size]):
            games = {frozenset(words[start : start + size]) for start in range(0, len(words), size)}
            if len(games) > 1 and all(len(game) == size and is_regular(game) for game in games):
                raise at_line(
                    listing.lines[size],
                    f"does a new game start after every {size} words? If so, part the games with `{END}`; "
                    "if not, remove the repeated words",
                )


def _shared(games: list[list[Word]]) -> int:
    """How many words occur in more than one of the longer parts."""
    uses = Counter(word for words in games if len(words) > 2 for word in set(map(frozenset, words)))
    return sum(count > 1 for count in uses.values())


def _clash(games: list[list[Word]]) -> bool:
    """Parts of one design share no word, and if none of them joins two letters twice, nor do all together."""
    return bool(_shared(games)) or (all(map(_is_linear, games)) and not _is_linear([w for ws in games for w in ws]))


def _is_linear(words: Sequence[Word]) -> bool:
    pairs: set[tuple[str, str]] = set()
    for word in words:
        for pair in combinations(sorted(word), 2):
            if pair in pairs:
                return False
            pairs.add(pair)
    return True
