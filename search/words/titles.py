"""Title words: those, like MOUSETRAP, on whose letters a game can be spelled."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from wordconfig.formats.source import GameLike, load
from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.status import STOP
from wordconfig.kernels.words import titles as kernel
from wordconfig.kernels.words.ranking import ANY, BEST, NO_BOUND
from wordconfig.running import Watch
from wordconfig.words.dictionary import AVOIDED, Dictionary, or_default
from wordconfig.words.rounds import EVERY_WORD, Ranked, Row
from wordconfig.words.searches import BoardSearch
from wordconfig.words.spelling import check_top, has_letters_for, spelling_of
from wordconfig.words.vocabulary import Vocabulary, isograms, masks_in


@dataclass(frozen=True)
class Title:
    word: str
    level: int
    """That of the rarest word among the title and its spelling."""
    spelling: tuple[str, ...]
    """The best on its letters, in the order of the game's words."""


@dataclass(frozen=True)
class Titles:
    status: str
    """`found`, `none`, or `unknown` if time ran out."""
    count: int | None
    """How many titles there are. Anagrams count once."""
    titles: tuple[Title, ...]


def titles(
    game: GameLike,
    *,
    dictionary: Dictionary | None = None,
    top: int = 10,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> Titles:
    """The `top` title words of a game: by `level`, then by the title's own level, then by its spelling."""
    board, dictionary, watch = load(game), or_default(dictionary), Watch("Trying titles", jobs, time_limit)
    check_top(top)
    vocabulary = Vocabulary(dictionary, len(board.letters), map(len, board.words))
    rarities = dict(isograms(dictionary, len(board.letters)))
    if not has_letters_for(board, vocabulary) or not rarities:
        return Titles("none", 0, ())
    try:
        search = BoardSearch(board, vocabulary, watch)
        waiting = list(_spell_on(list(rarities), search, ANY, EVERY_WORD, watch))
        count, found = len(waiting), []
        for level in sorted({*vocabulary.levels(), *(rarity for rarity in rarities.values() if rarity < AVOIDED)}):
            spelled = _spell_on([word for word in waiting if rarities[word] <= level], search, BEST, level, watch)
            for word in sorted(spelled, key=lambda word: (rarities[word], spelled[word][0], word)):
                found.append((word, level, spelled[word][1]))
            waiting = [word for word in waiting if word not in spelled]
            if len(found) >= top:
                break
    except TimeoutError:
        return Titles("unknown", None, ())
    best = tuple(Title(word, level, spelling_of(search, row).words) for word, level, row in found[:top])
    return Titles("found" if count else "none", count, best)


def _spell_on(
    words: list[str], search: BoardSearch, goal: int, rarest: int, watch: Watch
) -> dict[str, tuple[int, Row]]:
    """The cost and row of a spelling on the letters of each word that has one."""
    vocabulary, size = search.vocabulary, search.size
    costs, rows = np.full(len(words), NO_BOUND), vocabulary.blank(len(words) * size)
    batch: Any = Block(kernel.Titles, vocabulary.width)
    batch["count"] = len(words)
    batch.put(
        letters=vocabulary.array(map(vocabulary.mask, words)), costs=costs, rows=rows, taken=np.zeros(1, np.int64)
    )

    def work(_: int) -> Ranked:
        board, _call = search.prepare(rarest)
        board["split"] = -1
        ranked = Ranked(board, search, goal, 1, np.zeros(2, np.int64), watch)
        kernel.spell_titles(board, batch, rarest)
        return ranked

    watch.run(work)
    if watch.control[STOP]:
        raise TimeoutError
    spelled = np.flatnonzero(costs < NO_BOUND).tolist()
    return {words[place]: (costs.item(place), masks_in(rows[place * size : (place + 1) * size])) for place in spelled}
