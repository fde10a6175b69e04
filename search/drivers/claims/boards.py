"""Farrell and Wright, "Games on Word Configurations": the word lists, their misgraphs, duals and types."""

from collections import Counter
from itertools import combinations, count, pairwise, permutations, product
from typing import Any

import networkx as nx

import wordconfig
from wordconfig.drivers.claims.evidence import GAMES, Evidence, a_wins, grouped, key
from wordconfig.drivers.claims.ledger import Answer, Ledger
from wordconfig.drivers.claims.straightedge import impossible_equation

ledger = Ledger()
TITLES = {
    "PYRAMIDS": (3, ["pyramids"]),
    "MOUSETRAP": (3, ["m1", "m2", "m3", "exercise"]),
    "UNSOCIABLE": (3, ["u1", "u2"]),
    "SAID": (2, ["said"]),
    "SHRIMPBOATUNCLED": (4, ["shrimp"]),
}
CHESSBOARD = ("OBHS", "CNAT", "LMPI", "DURE")
"""The (16,4) board by rows, rebuilt from the article's description."""


def cycles(e: Evidence, name: str) -> list[int] | None:
    """The lengths of the misgraph's cycles, if it is made of cycles."""
    return list(map(len, e.parts(name))) if {degree for _, degree in e.misgraph(name).degree} == {2} else None


def cliques(e: Evidence, name: str) -> list[int] | None:
    graph = e.misgraph(name)
    complete = all(graph.has_edge(*pair) for part in e.parts(name) for pair in combinations(part, 2))
    return list(map(len, e.parts(name))) if complete else None


def prism_edges(e: Evidence) -> list[str]:
    """The paths of U2's misgraph from BUL through CAN to OSE."""
    graph = e.misgraph("u2")
    return ["".join(path) for path in product("BUL", "CAN", "OSE") if nx.is_path(graph, path)]


def square(letter: str) -> tuple[int, int]:
    return divmod("".join(CHESSBOARD).find(letter), 4)


def chess_piece(word: str) -> str:
    """The piece that can visit the word's squares. A bishop's are any of one colour."""
    squares = list(map(square, word))
    for tour in permutations(squares):
        if all(abs((a - c) * (b - d)) == 2 for (a, b), (c, d) in pairwise(tour)):
            return "knight"
    if any(len(set(line)) == 1 for line in zip(*squares, strict=True)):
        return "rook"
    return "bishop" if len({sum(place) % 2 for place in squares}) == 1 else "none"


def board(e: Evidence, name: str) -> tuple[bool, Any]:
    drawing = wordconfig.draw(e.game(name))
    return drawing.straight, {letter: [round(x, 6), round(y, 6)] for letter, (x, y) in drawing.coordinates.items()}


@ledger.claim("L1")
def classes(e: Evidence) -> Answer:
    """Each list has its stated class and uses the letters of its title."""
    stated = {name: (key(title), (len(title), r)) for title, (r, names) in TITLES.items() for name in names}
    found = {name: (key(e.game(name).letters), e.info(name).class_) for name in stated}
    return found == stated, {name: class_ for name, (_, class_) in found.items()}


@ledger.question("L2")
def symmetries(e: Evidence) -> Any:
    """How symmetric are the lists?"""
    return {name: {"automorphisms": e.info(name).automorphisms, "self_dual": e.info(name).self_dual} for name in GAMES}


@ledger.claim("L3")
def pyramids_misgraph(e: Evidence) -> Answer:
    """The misgraph of Pyramids is DR, AS, MP, YI."""
    return e.parts("pyramids") == sorted(map(key, ["DR", "AS", "MP", "YI"])), e.parts("pyramids")


@ledger.claim("L4")
def mousetrap_misgraphs(e: Evidence) -> Answer:
    """The misgraphs of M1 and M2 are cycles 3+6 and 9."""
    return (cycles(e, "m1"), cycles(e, "m2")) == ([3, 6], [9]), {"m1": e.parts("m1"), "m2": e.parts("m2")}


@ledger.claim("L5")
def m3_misgraph(e: Evidence) -> Answer:
    """The misgraph of M3 is cycles 3+3+3+3."""
    return cycles(e, "m3") == [3, 3, 3, 3], e.parts("m3")


@ledger.claim("L6")
def exercise(e: Evidence) -> Answer:
    """The list in the exercise is of one of the three types."""
    types = [name for name in ("m1", "m2", "m3") if e.info(name).id == e.info("exercise").id]
    return len(types) == 1, {"type": types, "misgraph": e.parts("exercise")}


@ledger.claim("L7")
def bracelet(e: Evidence) -> Answer:
    """The misgraph of U1 is a bracelet of five vowels over five consonants."""
    graph = e.misgraph("u1")
    rings = all(nx.is_isomorphic(graph.subgraph(ring), nx.cycle_graph(5)) for ring in ("AEIOU", "BCLNS"))
    return rings and nx.is_isomorphic(graph, nx.circular_ladder_graph(5)), sorted(map(key, graph.edges))


@ledger.claim("L8")
def prism(e: Evidence) -> Answer:
    """The misgraph of U2 lies on a prism, with ends BUL and OSE, CAN along its edges and I inside."""
    edges = prism_edges(e)
    drawn = [*combinations("BUL", 2), *combinations("OSE", 2), *product("I", "CAN")]
    drawn += [(edge[1], end) for edge in edges for end in edge[::2]]
    return key("".join(edges)) == key("BULCANOSE") and nx.utils.edges_equal(drawn, e.misgraph("u2").edges), edges


@ledger.question("L9")
def classical_names(e: Evidence) -> Any:
    """Which lists are classical configurations?"""
    classics = ["pappus", "desargues", *(f"cyclic:{n}:0,1,3" for n in (8, 9, 10))]
    return {classic: [name for name in GAMES if e.info(name).id == e.info(classic).id] for classic in classics}


@ledger.question("L10", "not checkable")
def other_games(e: Evidence) -> Any:
    """M1 is Tri-Hex and M3 is Pygmalion; the text defines neither."""
    return {"misgraphs of the (9,3) types": sorted(e.info(each).misgraph.description for each in e.types(9, 3))}


@ledger.claim("D1")
def duals(e: Evidence) -> Answer:
    """AIR, DIM and SIP capture I, and the dual of each list has the same class and strategies."""
    capture = [word for word in e.words("pyramids") if "I" in word]
    self_dual = [name for name in GAMES if e.info(name).self_dual]
    return set(capture) == {"AIR", "DIM", "SIP"} and len(self_dual) == len(GAMES), {"self_dual": self_dual}


@ledger.claim("D2")
def every_dual(e: Evidence) -> Answer:
    """Strategies carry over to the dual of any configuration; tried on the class (11,3)."""
    others = [each for each in e.types(11, 3) if not e.info(each).self_dual]
    results = {each: (e.result(each), e.result(each, dual=True)) for each in others}
    differing = {each: {"game": own, "dual": dual} for each, (own, dual) in results.items() if own != dual}
    return not differing, {"not self-dual": len(others), "counterexamples": differing}


@ledger.claim("P4")
def pyramids_board(e: Evidence) -> Answer:
    """Pyramids has no board of straight lines."""
    if equation := impossible_equation(e.words("pyramids")):
        return True, {"a board needs a real root of the polynomial with coefficients": equation}
    straight, points = board(e, "pyramids")
    return (False, points) if straight else (None, "neither a board nor a proof was found")


@ledger.claim("U2g")
def u2_board(e: Evidence) -> Answer:
    """U2 has no board of straight lines, so that C must be split."""
    straight, points = board(e, "u2")
    return (False, points) if straight else (None, "no board was found")


@ledger.claim("S1")
def smallest_square(e: Evidence) -> Answer:
    """There is one game of class (4,2), and A wins it."""
    types, openings = len(e.types(4, 2)), grouped(e.moves("said", ""))
    return types == 1 and all(map(a_wins, openings)), {"types": types, "openings": openings}


@ledger.claim("S2")
def least_sizes(e: Evidence) -> Answer:
    """The least n for r = 2, 3 and 4 is 3, 7 and 13."""
    least = {r: next(n for n in count(r) if e.types(n, r)) for r in (2, 3, 4)}
    return list(least.values()) == [3, 7, 13], {f"({n},{r})": e.result(e.types(n, r)[0]) for r, n in least.items()}


@ledger.claim("S3")
def always_a_win(e: Evidence) -> Answer:
    """An open question: A wins on every configuration."""
    classes = [(n, 3) for n in range(7, 12)] + [(13, 4), (16, 4)]
    found = {f"({n},{r})": wordconfig.census(n, r, jobs=e.jobs).outcomes for n, r in classes}
    return all(set(outcomes) == {"first"} for outcomes in found.values()), found


@ledger.claim("X1")
def chessboard(e: Evidence) -> Answer:
    """The (16,4) is 8 rook sweeps, 4 bishop moves and 4 knight tours; its misgraph is 4 tetrahedra, also tours."""
    pieces = Counter(map(chess_piece, e.words("shrimp")))
    tetrahedra = cliques(e, "shrimp") == [4] * 4 and set(map(chess_piece, e.parts("shrimp"))) == {"knight"}
    holds = pieces == {"rook": 8, "bishop": 4, "knight": 4} and tetrahedra
    return holds, {"words": pieces, "misgraph": e.parts("shrimp")}


@ledger.claim("T1")
def few_types(e: Evidence) -> Answer:
    """There is one (8,3) type and there are three (9,3) types, none with misgraph 4+5."""
    found = sorted(cycles(e, each) or [] for each in e.types(9, 3))
    holds = len(e.types(8, 3)) == 1 and len(found) == 3 and [4, 5] not in found
    return holds, {"(8,3) types": len(e.types(8, 3)), "(9,3) misgraphs": found}


@ledger.claim("T2")
def unsociable_types(e: Evidence) -> Answer:
    """There are at least three (10,3) types. The article asks whether all can be spelled on UNSOCIABLE."""
    spellings = {
        each: wordconfig.spell(each, letters="UNSOCIABLE", dictionary=e.dictionary, jobs=e.jobs).spelling
        for each in e.types(10, 3)
    }
    return len(spellings) >= 3, {f"({n},3)": len(e.types(n, 3)) for n in (10, 11)} | {"spellings": spellings}


@ledger.claim("T3")
def misgraph_decides(e: Evidence) -> Answer:
    """The misgraph determines the configuration; tried from (7,3) to (11,3)."""
    twins = [
        {each: grouped(e.moves(each, "")) for each in pair}
        for n in range(7, 12)
        for pair in combinations(e.types(n, 3), 2)
        if nx.is_isomorphic(*map(e.misgraph, pair))
    ]
    return not twins, {"types that share a misgraph, with their openings": twins}


@ledger.claim("O1")
def orchard(e: Evidence) -> Answer:
    """M3 with EAU is an orchard of 9 trees in 10 rows, and no configuration."""
    name = " ".join([*e.words("m3"), "EAU"])
    straight, points = board(e, name)
    holds = (len(e.game(name).letters), len(e.words(name)), e.info(name).class_) == (9, 10, None)
    return holds and (straight or None), {"violations": e.info(name).violations, "board": points}


def torus() -> str:
    """Rook, bishop and knight lines on a 5×5 board whose edges wrap round."""
    lines = {
        key(chr(65 + (row + step * down) % 5 * 5 + (column + step * across) % 5) for step in range(5))
        for down, across in [(0, 1), (1, 0), (1, 1), (1, -1), (1, 2)]
        for row, column in product(range(5), repeat=2)
    }
    return " ".join(sorted(lines))


@ledger.claim("F1")
def five_by_five(e: Evidence) -> Answer:
    """Rook, bishop and knight lines make a (25,5) with misgraph 5 K5, and each K5 meets every word."""
    meets = all(set(part) & set(word) for part in e.parts(torus()) for word in e.words(torus()))
    holds = e.info(torus()).class_ == (25, 5) and cliques(e, torus()) == [5] * 5 and meets
    return holds, {"words": torus(), "misgraph": e.parts(torus())}


@ledger.question("F2")
def five_by_five_outcome(e: Evidence) -> Any:
    """Who wins that (25,5)?"""
    return e.result(torus())
