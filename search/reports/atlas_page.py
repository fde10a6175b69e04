"""The stored results as one page: plots of the census and the benchmarks, and a gallery of the small types."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, groupby
from typing import Any

from wordconfig.board.configuration import counted
from wordconfig.board.game import Game, spelled, spelled_all
from wordconfig.drawing.board_picture import word_colours
from wordconfig.drawing.figure import Token, line_figure, with_tokens
from wordconfig.drawing.html_page import asset, html_page
from wordconfig.drawing.line_board import LineBoard
from wordconfig.drawing.svg import escaped, tag
from wordconfig.reports.charts import LogScale, html_table, shares
from wordconfig.text import result_text

Record = Mapping[str, Any]
"""A JSON object from a stored result."""
WIN_COLOURS = ("#9cc3e6", "#1f6fb2", "#e69f1f", "#d1495b", "#7b52ab", "#2a9d78")
DRAW_COLOUR = "#b4b9c4"
MARKS = {"found": "●", "none": "–", "unknown": "?"}


@dataclass(frozen=True)
class Exhibit:
    class_: tuple[int, int]
    game: Game
    board: LineBoard
    record: Record
    """Its row among the stored types."""


def atlas_page(
    censuses: Sequence[Record], exhibits: Sequence[Exhibit], existence: Sequence[Record], benchmarks: Record | None
) -> str:
    sections = [
        ("census", "Who wins", _census(censuses) if censuses else None),
        ("gallery", "The small types", _gallery(exhibits) if exhibits else None),
        ("existence", "Which classes exist", _existence(existence) if existence else None),
        ("benchmarks", "Speed", _benchmarks(benchmarks) if benchmarks else None),
    ]
    about = (
        "A configuration of class (n,r) has n letters and n words, with r letters in a word, r words on a letter,"
        " and no two letters in two words. Two players take letters in turn, and the first to hold a word wins."
    )
    links = tag("nav", *(tag("a", title, href=f"#{name}") for name, title, _ in sections))
    missing = _note("These results have not been computed yet.")
    parts = (tag("section", tag("h2", title), body or missing, id=name) for name, title, body in sections)
    title = "An atlas of word configurations"
    header = tag("header", tag("h1", title), tag("p", about), links)
    return html_page(title, asset("reports", "atlas.css"), header + tag("main", "\n".join(parts)))


def _note(text: str) -> str:
    return tag("p", escaped(text), class_="note")


def _results(census: Record) -> dict[str, int]:
    """How many types have each result. The second player never wins, so every length is a first player's."""
    outcomes = dict(census["outcomes"])
    wins = {f"win in {length}": count for length, count in (census.get("win_in") or {}).items()}
    if wins:
        del outcomes["first"]
    return wins | {result_text(outcome): count for outcome, count in outcomes.items()}


def _census(censuses: Sequence[Record]) -> str:
    names = sorted({name for census in censuses for name in _results(census)} - {"draw"}, key=lambda x: (len(x), x))
    colours = dict(zip(names, cycle(WIN_COLOURS))) | {"draw": DRAW_COLOUR}
    scale = LogScale([census["count"] for census in censuses if census["count"]])

    def row(census: Record) -> tuple[str, ...]:
        name, count = f"({census['n']},{census['r']})", census["count"]
        if not count:
            return name, "0", "", ""
        return name, f"{count:,}", scale.bar(count), shares(_results(census), colours)

    parts = [
        _note(
            "Every type of each class, solved. A win in 4 is one that the first player forces by the time they hold"
            " four letters, and no sooner. The black bars show the number of types, with a tick for each factor of ten."
        )
    ]
    for r, group in groupby(censuses, lambda census: census["r"]):
        parts.append(tag("h3", f"Words of {r} letters"))
        parts.append(html_table(("Class", "Types", "", "Results"), map(row, group), "census"))
    return "\n".join(parts)


def _gallery(exhibits: Sequence[Exhibit]) -> str:
    parts = [_note("A word is curved where no straight board was found, which is not a proof that none exists.")]
    for (n, r), group in groupby(exhibits, lambda exhibit: exhibit.class_):
        members = list(group)
        parts.append(tag("h3", f"({n},{r}): {counted(len(members), 'type')}"))
        parts.append(tag("div", *(_exhibit(number, one) for number, one in enumerate(members, 1)), class_="gallery"))
    return "\n".join(parts)


def _exhibit(number: int, exhibit: Exhibit) -> str:
    game, record = exhibit.game, exhibit.record
    figure = line_figure(game, exhibit.board, word_colours(game), 34)
    band = with_tokens(figure, game.letters, [Token()] * len(game.letters))
    words = spelled_all(game.words)
    view = f"{figure.left:.2f} 0 {figure.width:.2f} {band.height:.2f}"
    result = result_text(record["outcome"], record["win_in"])
    names = (name.title() for name in record["known_as"] if ":" not in name)
    facts = [counted(record["automorphisms"], "automorphism"), words]
    facts += [f"{spelled(word)} is curved" for word, bent in zip(game.words, exhibit.board.curved, strict=True) if bent]
    caption = (
        tag("strong", escaped(f"{number}. {', '.join(names)}".strip())),
        escaped(f" {result}"),
        *(tag("small", escaped(fact)) for fact in facts),
    )
    picture = tag("svg", band.markup, viewBox=view, role="img", aria_label=f"The board of {words}")
    return "\n" + tag("figure", picture, tag("figcaption", *caption))


def _existence(classes: Sequence[Record]) -> str:
    parts = [_note("● An example is stored.   – There is none.   ? Undecided here.")]
    for r, group in groupby(classes, lambda row: row["class"][1]):
        cells = (
            tag("span", tag("small", escaped(row["class"][0])), MARKS[row["status"]], class_=row["status"])
            for row in group
        )
        parts += [tag("h3", escaped(f"Words of {r} letters, by n")), tag("div", *cells, class_="classes")]
    return "\n".join(parts)


def _benchmarks(benchmarks: Record) -> str:
    comparisons = benchmarks["comparisons"]
    scale = LogScale([one["ratio"] for one in comparisons if one["ratio"]])

    def row(one: Record) -> Sequence[str]:
        ratio = one["ratio"]
        measured = (f"{ratio:,.{0 if ratio >= 100 else 1 if ratio >= 1 else 2}f}×", scale.bar(ratio)) if ratio else None
        return escaped(one["work"]), escaped(one["peer"]), *(measured or ("–", "not measured"))

    hardware = benchmarks["hardware"]
    note = (
        "The peer's time divided by ours: over 1, wordconfig is faster. Each tick is a factor of ten."
        f" Measured on {hardware['processor']}, with {counted(hardware['cores'], 'core')}."
    )
    return _note(note) + html_table(("Work", "Peer", "Ratio", ""), map(row, comparisons), "benchmarks")
