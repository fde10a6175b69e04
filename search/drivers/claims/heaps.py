"""Farrell and Wright, "Wordnim and Grundyword". The authors used American Heritage; verdicts here are for ours."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import product
from operator import xor
from typing import Any

import wordconfig
from wordconfig.drivers.claims.evidence import Evidence, key
from wordconfig.drivers.claims.ledger import Answer, Ledger

ledger = Ledger()
EXAMPLE = ["O", "HIP", "LLAMA", "PIASTER"]
AFTER_TRIPE = ["O", "HIP", "LLAMA", "AS"]
NIM_SUMS = "01234567 10325476 23016745 32107654 45670123 54761032 67452301 76543210"
GRUNDY_TABLE = "001021021021321324304304"
ASTONISHED = (
    "DISHONEST-A HEDONIST-AS SEDATION-SH HANDSET-ISO INSTEAD-OHS DISSENT-HAO DONATE-HISS DANISH-TOES SADIST-HONE "
    "THESIS-DONA ADONIS-SETH HONEST-SAID ANODES-HITS DESIST-NOAH ONSHIDE-HAST SHINED-TAOS"
)


def wordnim(e: Evidence, words: Iterable[str], **rules: bool) -> Any:
    return wordconfig.wordnim(words, dictionary=e.dictionary, jobs=e.jobs, **rules)


def grundyword(e: Evidence, words: Iterable[str], **rules: bool) -> Any:
    return wordconfig.grundyword(words, dictionary=e.dictionary, jobs=e.jobs, **rules)


def heaps(*sizes: int) -> list[str]:
    return ["A" * size for size in sizes if size]


def splits(position: Any) -> list[str]:
    return ["-".join(move.leaves) for move in position.moves]


def among(split: str, position: Any) -> bool:
    return sorted(map(key, split.split("-"))) in [sorted(map(key, move.leaves)) for move in position.moves]


def shape(sizes: Iterable[int]) -> str:
    return "-".join(map(str, sorted(sizes, reverse=True)))


def sums(e: Evidence, *sizes: int) -> dict[str, int]:
    """The nim-sum after each move of Grundy's game."""
    moves = grundyword(e, heaps(*sizes), pure=True, each_move=True).moves
    left = {move: Counter([*sizes, *map(len, move.leaves)]) - Counter([len(move.word)]) for move in moves}
    return dict(sorted(((shape(left[move].elements()), move.value) for move in moves), reverse=True))


def misfits(word: str, listed: str) -> list[str]:
    return [split for split in listed.split() if key(split.replace("-", "")) != key(word)]


def missing(e: Evidence, words: Iterable[str]) -> list[str]:
    return [word for word in words if word not in e.dictionary]


def fecundity(e: Evidence, word: str) -> Any:
    return wordconfig.fecund(word, dictionary=e.dictionary, jobs=e.jobs).ranking[0]


@ledger.claim("W1")
def nim_table(e: Evidence) -> Answer:
    """The printed table of nim-sums is right."""
    cells = {(a, b): int(NIM_SUMS.split()[a][b]) for a, b in product(range(8), repeat=2)}
    wrong = [cell for cell in cells if cells[cell] != (wordnim(e, heaps(*cell), pure=True).value if any(cell) else 0)]
    return not wrong, {"cells": len(cells), "wrong": wrong}


@ledger.claim("W2")
def nim_example(e: Evidence) -> Answer:
    """Heaps 1, 3, 5, 7 sum to 0; with 7 cut to 2 they sum to 5, and taking the heap of 5 wins."""
    before, after = (wordnim(e, heaps(1, 3, 5, last), pure=True) for last in (7, 2))
    wins = [(len(move.word), len(move.takes)) for move in after.moves]
    return (before.value, after.value) == (0, 5) and (5, 5) in wins, {"winning moves (heap, taken)": wins}


@ledger.claim("W3")
def tripe(e: Evidence) -> Answer:
    """Taking TRIPE from PIASTER leaves AS."""
    moves = wordnim(e, ["PIASTER"], each_move=True).moves
    left = [word for move in moves if key(move.takes) == key("TRIPE") for word in move.leaves]
    return list(map(key, left)) == ["AS"], left


@ledger.claim("W4")
def llama(e: Evidence) -> Answer:
    """In O, HIP, LLAMA, AS the only winning move takes LLAMA."""
    rules = {"standard": {}, "remainder only": {"remainder_only": True}, "pure": {"pure": True}}
    wins = {name: [move.takes for move in wordnim(e, AFTER_TRIPE, **rule).moves] for name, rule in rules.items()}
    return all(taken == ["LLAMA"] for taken in wins.values()), wins


@ledger.claim("W5")
def example_values(e: Evidence) -> Answer:
    """The words of the example behave as Nim heaps of their lengths, in both variants."""
    words = [*EXAMPLE, "AS", "PIRATES"]
    values = [wordnim(e, words, remainder_only=variant).values for variant in (False, True)]
    return set(values) == {tuple(map(len, words))}, dict(zip(words, zip(*values, strict=True), strict=True))


@ledger.claim("W6")
def lengths_suffice(e: Evidence) -> Answer:
    """Word lengths tell who wins in every position of the example."""
    values, names = {"": 0}, {}

    def reachable(word: str) -> set[str]:
        found, waiting = {"", key(word)}, [word]
        for word in waiting:
            position = wordnim(e, [word], each_move=True)
            values[key(word)], names[key(word)] = position.value, word
            new = {key(left): left for move in position.moves for left in move.leaves if key(left) not in found}
            found |= new.keys()
            waiting += new.values()
        return found

    positions = {tuple(sorted(words)) for words in product(*map(reachable, EXAMPLE))}
    wrong = sum(bool(reduce(xor, map(len, at))) != bool(reduce(xor, map(values.__getitem__, at))) for at in positions)
    unlike = {word: values[letters] for letters, word in names.items() if values[letters] != len(word)}
    return not wrong, {"positions": len(positions), "misjudged": wrong, "values other than the length": unlike}


@ledger.claim("W7")
def misere(e: Evidence) -> Answer:
    """Misere play has the same winning moves early in the example."""
    wins = {
        ", ".join(words): [[move.takes for move in wordnim(e, words, misere=rule).moves] for rule in (False, True)]
        for words in (EXAMPLE, AFTER_TRIPE)
    }
    return all(normal == misere for normal, misere in wins.values()), wins


@ledger.claim("W8")
def beheadments(e: Evidence) -> Answer:
    """Every tail of PHI, LLAMA and PIRATES is a word."""
    absent = missing(e, [word[cut:] for word in ("PHI", "LLAMA", "PIRATES") for cut in range(len(word))])
    return not absent, {"not in the dictionary": absent}


@ledger.claim("W9")
def piaster(e: Evidence) -> Answer:
    """The letters of PIASTER give more than 265 words."""
    return (found := fecundity(e, "PIASTER")).words > 265, found


@ledger.claim("W10")
def wiretaps(e: Evidence) -> Answer:
    """Every subset of WIRETAPS spells a word."""
    return (found := fecundity(e, "WIRETAPS")).subsets == found.possible, found


@ledger.claim("W11")
def neustria(e: Evidence) -> Answer:
    """At least 247 subsets of NEUSTRIA spell words."""
    return (found := fecundity(e, "NEUSTRIA")).subsets >= 247, found


@ledger.claim("W12")
def ideal_words(e: Evidence) -> Answer:
    """WIRETAPS and NEUSTRIA are ideal: no word of eight letters has more subsets that spell words."""
    best = {each.word: each.subsets for each in wordconfig.fecund(8, dictionary=e.dictionary, top=5).ranking}
    return max(fecundity(e, word).subsets for word in ("WIRETAPS", "NEUSTRIA")) >= max(best.values(), default=0), best


@ledger.claim("G1")
def grundy_table(e: Evidence) -> Answer:
    """The table to 24 has the values of Grundy's game."""
    values = "".join(map(str, (wordconfig.grundy(len(GRUNDY_TABLE)).values or ())[1:]))
    return values == GRUNDY_TABLE, values


@ledger.claim("G2")
def equal_splits(e: Evidence) -> Answer:
    """If equal splits are allowed, the first player wins exactly the even heaps; tried to 50."""
    values = [0, 0]
    for size in range(2, 51):
        options = {values[part] ^ values[size - part] for part in range(1, size)}
        values.append(min(set(range(size + 1)) - options))
    return all(bool(values[size]) == (size % 2 == 0) for size in range(1, 51)), "".join(map(str, values[1:]))


@ledger.claim("G3")
def mousetrap_splits(e: Evidence) -> Answer:
    """The five splits of MOUSETRAP, and SOME-U, use the right letters and are words."""
    listed = "MOUSE-TRAP UPSTREAM-O MAESTRO-UP MATURE-SOP STEAM-POUR"
    wrong = misfits("MOUSETRAP", listed) + misfits("MOUSE", "SOME-U")
    wrong += missing(e, f"{listed} SOME-U".replace("-", " ").split())
    return not wrong, {"wrong": wrong}


@ledger.claim("G4")
def nine(e: Evidence) -> Answer:
    """The splits of 9 sum to 2, 0, 0, 2, and the replies to 5-4 to 0, 1, 3."""
    found = sums(e, 9) | sums(e, 5, 4)
    return found == {"8-1": 2, "7-2": 0, "6-3": 0, "5-4": 2, "4-4-1": 0, "4-3-2": 1, "5-3-1": 3}, found


@ledger.claim("G5")
def mousetrap(e: Evidence) -> Answer:
    """MOUSETRAP has value 1, and MAESTRO-UP and MATURE-SOP win."""
    position, legal = grundyword(e, ["MOUSETRAP"]), len(grundyword(e, ["MOUSETRAP"], each_move=True).moves)
    holds = position.value == 1 and among("MAESTRO-UP", position) and among("MATURE-SOP", position)
    return holds, {"value": position.value, "splits": legal, "winning": len(position.moves)}


@ledger.claim("G6")
def blunder(e: Evidence) -> Answer:
    """MOUSE-TRAP loses, to SOME-U."""
    position = grundyword(e, ["MOUSE", "TRAP"])
    return among("SOME-U", position), {"values": position.values, "winning": splits(position)}


@ledger.claim("G7")
def astonished_splits(e: Evidence) -> Answer:
    """The 16 splits listed for ASTONISHED use its letters."""
    wrong = misfits("ASTONISHED", ASTONISHED)
    return not wrong, {"wrong": wrong, "not in the dictionary": missing(e, ASTONISHED.replace("-", " ").split())}


@ledger.claim("G8")
def ten(e: Evidence) -> Answer:
    """The splits of 10 sum to 1, 2, 1, 1, and the replies listed bring the sum to 0."""
    stated = {(9, 1): {"7-2-1", "6-3-1"}, (8, 2): {"7-2-1"}, (7, 3): {"7-2-1"}, (6, 4): {"4-4-2"}}
    replies = {shape(split): [reply for reply, value in sums(e, *split).items() if not value] for split in stated}
    holds = list(sums(e, 10).values()) == [1, 2, 1, 1] and all(stated[at] <= {*replies[shape(at)]} for at in stated)
    return holds, {"sums": sums(e, 10), "winning replies": replies}


@ledger.claim("G9")
def astonished(e: Evidence) -> Answer:
    """ASTONISHED has value 0."""
    position = grundyword(e, ["ASTONISHED"])
    return position.value == 0, {"value": position.value, "winning": splits(position)}


@ledger.claim("G10")
def hedonist(e: Evidence) -> Answer:
    """HEDONIST-AS must be met by a 7-1 split."""
    position = grundyword(e, ["HEDONIST", "AS"])
    shapes = {shape(map(len, move.leaves)) for move in position.moves}
    return shapes == {"7-1"}, {"values": position.values, "winning": splits(position)}


@ledger.claim("G11")
def histone(e: Evidence) -> Answer:
    """HISTONE-D is the only 7-1 split of HEDONIST."""
    found = [split for split in splits(grundyword(e, ["HEDONIST"], each_move=True)) if split.index("-") in (1, 7)]
    return found == ["HISTONE-D"], found


@ledger.question("G12")
def quiz(e: Evidence) -> Any:
    """A quiz: what is the best play in Grundyword with O, HIP, LLAMA and PIASTER?"""
    position = grundyword(e, EXAMPLE)
    return {"values": position.values, "winning": splits(position)}
