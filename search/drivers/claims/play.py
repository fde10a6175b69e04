"""Farrell and Wright, "Games on Word Configurations": the strategies and sample games.

A rule is spelled out as the lines that it allows against every reply, and each line is then solved.
"""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from typing import Any

import wordconfig
from wordconfig.drivers.claims.boards import prism_edges, square
from wordconfig.drivers.claims.evidence import Evidence, a_wins, grouped, key
from wordconfig.drivers.claims.ledger import Answer, Ledger

ledger = Ledger()
ENDS = [("BUL", "OSE"), ("OSE", "BUL")]
"""The triangle of U2's prism that A opens in, and the other."""


def every_opening_wins(e: Evidence, name: str) -> tuple[bool, Any]:
    openings = grouped(e.moves(name, ""))
    return all(map(a_wins, openings)), openings


def mates(e: Evidence, name: str, letter: str) -> str:
    """The other letters of a component of the misgraph."""
    return "".join(part for part in e.parts(name) if letter in part).replace(letter, "")


def others(letters: str, used: str) -> str:
    return key(set(letters) - set(used))


@ledger.claim("P1")
def pyramids(e: Evidence) -> Answer:
    """A wins Pyramids, even from an opening rolled with the die."""
    return every_opening_wins(e, "pyramids")


@ledger.claim("P2")
def mate_rule(e: Evidence) -> Answer:
    """If Z takes the mate of A's letter, any letter wins; otherwise the mate of Z's letter does."""
    mate = dict(zip("DAMYRSPI", "RSPIDAMY", strict=True))
    answers = {a + z: others("PYRAMIDS", a + z) if mate[a] == z else mate[z] for a, z in permutations(mate, 2)}
    holds, value = e.rule("pyramids", [start + answer for start in answers for answer in answers[start]])
    return holds, value | {
        "no other move wins": all(e.winning("pyramids", start) == answers[start] for start in answers)
    }


@ledger.claim("P3")
def one_to_five(e: Evidence) -> Answer:
    """A first player who does not know the strategy has odds of 1:5."""
    guesses = [Fraction(len(e.winning("pyramids", at)), len(e.moves("pyramids", at))) for at in e.starts("pyramids")]
    chances: dict[str, Any] = {
        "guessed second move, best reply": min(guesses),
        "guessed second move, random reply": sum(guesses) / len(guesses),
    }
    for first, second in product(["blind", "careful"], ["blind", "careful", "best"]):
        chances[f"{first} against {second}"] = wordconfig.odds(e.game("pyramids"), first=first, second=second).first
    return {reading: chance == Fraction(1, 6) for reading, chance in chances.items()}, {"chances": chances}


@ledger.claim("M1a")
def m1(e: Evidence) -> Answer:
    """A wins M1 in four moves by opening with E, U or O."""
    return e.rule("m1", "EUO", "A4")[0], grouped(e.moves("m1", ""))


@ledger.claim("M1b")
def m1_rule(e: Evidence) -> Answer:
    """In M1 the third vowel, or one or three steps round TRAMPS, wins in four, with some pair under each vowel."""

    def lines(under: dict[str, str]) -> list[str]:
        steps = [(a, z, step) for a in under for z in "TRAMPS" for step in ((1, -1) if z in under[a] else (3,))]
        return [
            *map("".join, permutations("EUO")),
            *(a + z + "TRAMPS"[("TRAMPS".index(z) + n) % 6] for a, z, n in steps),
        ]

    figures = [dict(zip("EUO", pairs, strict=True)) for pairs in permutations(["TM", "RP", "AS"])]
    under = next((figure for figure in figures if e.rule("m1", lines(figure), "A4")[0]), figures[0])
    holds, value = e.rule("m1", lines(under), "A4")
    return holds, value | {"under": under}


@ledger.claim("M1c")
def m1_defence(e: Evidence) -> Answer:
    """If A opens M1 in PAT or MRS, Z gets at least a draw by replying in the same word."""
    return e.rule("m1", ["".join(pair) for word in ("TAP", "MRS") for pair in permutations(word, 2)], ("draw", "Z"))


@ledger.claim("M2a")
def m2(e: Evidence) -> Answer:
    """A wins M2 from any letter, and turning the ring MOUSETRAP keeps the game."""
    turned = {key(word.translate(str.maketrans("MOUSETRAP", "OUSETRAPM"))) for word in e.words("m2")}
    wins, openings = every_opening_wins(e, "m2")
    return wins and turned == set(map(key, e.words("m2"))), openings


@ledger.claim("M2b")
def m2_delay(e: Evidence) -> Answer:
    """After M in M2, the reply U and no other delays the win to five moves."""
    replies = grouped(e.moves("m2", "M"))
    return replies == {"A4": others("MOUSETRAP", "MU"), "A5": "U"}, replies


@ledger.question("M2c", "not checkable")
def m2_arrows(e: Evidence) -> Any:
    """The scheme of arrows for M2 is a figure. In its place, the fastest answers to each reply after M."""
    return e.fastest_answers("m2", "M")


@ledger.claim("M3a")
def m3_rule(e: Evidence) -> Answer:
    """A wins M3 from any letter by the rule of the grid, whose rows are the triangles of the misgraph."""
    lines = []
    for start in e.starts("m3"):
        thirds = [others(word, start) for word in e.words("m3") if set(start) <= set(word)]
        lines += [start + answer for answer in others(mates(e, "m3", thirds[0] if thirds else start[0]), start)]
    return e.rule("m3", lines)


@ledger.claim("M3b")
def m3_defence(e: Evidence) -> Answer:
    """A reply in the same row of M3's grid leaves A one winning answer."""
    counts: dict[str, set[int]] = {"same row": set(), "other row": set()}
    for a, z in permutations(e.game("m3").letters, 2):
        counts["same row" if z in mates(e, "m3", a) else "other row"].add(len(e.winning("m3", a + z)))
    return counts["same row"] == {1}, {reply: sorted(found) for reply, found in counts.items()}


@ledger.claim("U1a")
def u1(e: Evidence) -> Answer:
    """A wins U1 from any letter."""
    wins, openings = every_opening_wins(e, "u1")
    return wins, {"openings": openings, "replies to A": grouped(e.moves("u1", "A"))}


@ledger.claim("U1b")
def u1_arrows(e: Evidence) -> Answer:
    """The two entries quoted from U1's scheme win: force I after A C, and take U after A N."""
    holds, value = e.rule("u1", [*e.forcing("u1", "AC", "I"), "ANU"])
    return holds, value | {"fastest answers after A": e.fastest_answers("u1", "A")}


@ledger.claim("U2a")
def u2(e: Evidence) -> Answer:
    """A wins U2 from any opening."""
    return every_opening_wins(e, "u2")


@ledger.claim("U2b")
def easiest(e: Evidence) -> Answer:
    """The win in U2 is easiest from I."""
    openings = grouped(e.moves("u2", ""))
    answers = Counter(start[0] for start in e.starts("u2") for _ in e.winning("u2", start))
    most = [letter for letter in answers if answers[letter] == max(answers.values())]
    readings = {"fastest": openings[e.result("u2")] == "I", "most winning second moves": most == ["I"]}
    return readings, {"openings": openings, "winning second moves": answers}


@ledger.claim("U2c")
def third_of_a_triangle(e: Evidence) -> Answer:
    """If A and Z both take from BUL, or both from OSE, A wins by taking the third."""
    holds, value = e.rule("u2", ["".join(line) for end, _ in ENDS for line in permutations(end)])
    return holds, value | {"winning answers": {start: e.winning("u2", start) for start in ("BU", "BL")}}


@ledger.claim("U2d")
def other_triangle(e: Evidence) -> Answer:
    """If Z takes from the other triangle, A wins by forcing another of its letters."""
    return e.rule("u2", [line for own, far in ENDS for a in own for z in far for line in e.forcing("u2", a + z, far)])


@ledger.claim("U2e")
def two_of_can(e: Evidence) -> Answer:
    """If Z takes I, A wins by forcing two of CAN."""
    lines = {
        opening: [line for once in e.forcing("u2", opening + "I", "CAN") for line in e.forcing("u2", once, "CAN")]
        for opening in "BULOSE"
    }
    any_two, value = e.rule("u2", [line for each in lines.values() for line in each])
    right_two = all(any(a_wins(e.result("u2", line)) for line in each) for each in lines.values())
    return {"the right two": right_two, "any two": any_two}, value


@ledger.claim("U2f")
def opposite_letter(e: Evidence) -> Answer:
    """If Z takes from CAN, A wins by forcing the letter of the far triangle on the same edge of the prism."""
    starts = [(a + edge[1], set(edge) & set(far)) for own, far in ENDS for a in own for edge in prism_edges(e)]
    return e.rule("u2", [line for start, forced in starts for line in e.forcing("u2", start, forced)])


@ledger.claim("G1")
def sound_samples(e: Evidence) -> Answer:
    """These sample games are legal, state their threats rightly and have no mistake."""
    return e.samples(
        ("pyramids", "P M S:SIP I:DIM D:SYD,PAD"),
        ("pyramids", "P R D:PAD A:AIR I:MID,SIP"),
        ("m1", "U E O S:ERS R:PRU,ROM"),
        ("m1", "U P M:SUM S: T:MET,TAU"),
        ("m1", "U M T:TAU A: P:POT,PRU"),
        ("m2", "M A R:MER E:EAU U:PRU,TUM"),
        ("m2", "M P S:SAM A: R:MER,ORS"),
        ("m3", "M S R O:OSA A:MAP,ART"),
        ("m3", "M O A:MAP P T:TUM,ART"),
        ("u1", "A C L:AIL I: B:BUL,BOA"),
        ("u2", "B O I:SIB S E:BEN,LIE"),
        ("u2", "B I E:BEN N O:BOA A C:CUE,COL"),
    )


@ledger.claim("G2")
def u1_sample(e: Evidence) -> Answer:
    """The second sample of U1 states its threats rightly and has no mistake."""
    return e.samples(("u1", "A N U: O:ONE E:CUE C:COS S:LES,AIL"))


@ledger.claim("G3")
def u2_sample(e: Evidence) -> Answer:
    """The first sample of U2 states its threats rightly and has no mistake."""
    return e.samples(("u2", "B U L C:CUE E:BEN,LIE"))


@ledger.claim("X2")
def conjecture(e: Evidence) -> Answer:
    """A conjecture: A wins the (16,4)."""
    replies = Counter(result for opening in e.game("shrimp").letters for result in e.moves("shrimp", opening).values())
    return a_wins(e.result("shrimp")), {"openings": grouped(e.moves("shrimp", "")), "replies": replies}


@ledger.claim("X3")
def colour_rule(e: Evidence) -> Answer:
    """If Z replies in another tetrahedron of the (16,4), A wins by taking its other letter of the same colour."""
    starts = [(a, z) for a, z in permutations(e.game("shrimp").letters, 2) if z not in mates(e, "shrimp", a)]
    lines = [a + z + x for a, z in starts for x in mates(e, "shrimp", z) if sum(square(x) + square(z)) % 2 == 0]
    return e.rule("shrimp", lines)


@ledger.claim("X4")
def shrimp_samples(e: Evidence) -> Answer:
    """The four sample games of the (16,4) show A winning against sound play."""
    return e.samples(
        ("shrimp", "H L N M C P:LIMP I:HIND D B:CRIB R S:BOSH O:MORT T:SITE,CANT"),
        ("shrimp", "H L N P B M:LIMP I:HIND D S:BOSH O:COLD C:CRIB R:MORT T:SITE,CANT"),
        ("shrimp", "S N L M C B:NUMB U:CUSP P T:LUTH H E:SITE I:HIND D:COLD,RUDE"),
        ("shrimp", "S R: T N L B U:LUTH H P:CUSP C:CRIB I:LIMP,SITE"),
    )


@ledger.claim("X5")
def shrimp_exercise(e: Evidence) -> Answer:
    """An exercise: A has a forced win in the (16,4) after S R T A B D."""
    value = {"moves": grouped(e.moves("shrimp", "SRTABD")), "line": e.played_out("shrimp", "SRTABD")}
    return bool(e.winning("shrimp", "SRTABD")), value | {"in place of D": grouped(e.moves("shrimp", "SRTAB"))}


@ledger.claim("O2")
def orchard_rule(e: Evidence) -> Answer:
    """In M3 with EAU, A wins by making the first two moves in EAU."""
    name = " ".join([*e.words("m3"), "EAU"])
    holds, value = e.rule(name, [start + answer for start in e.starts(name, "EAU") for answer in others("EAU", start)])
    return holds, value | {"openings": grouped(e.moves(name, ""))}
