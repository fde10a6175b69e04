"""Text for exact chances."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordconfig.views.text import table

if TYPE_CHECKING:
    from wordconfig.solving.odds import Chances, Odds


def odds_view(odds: Odds) -> str:
    if odds.first == "unknown":
        return "Unknown: the time ran out."
    rows = ("First wins", odds.first), ("Second wins", odds.second), ("Draw", odds.draw)
    text = table((name, f"{float(chance):7.2%}", chance) for name, chance in rows)
    alike: dict[Chances, list[str]] = {}
    for letter, chances in odds.openings.items():
        alike.setdefault(chances, []).append(letter)
    if len(alike) == 1:
        return text
    openings = [
        [" ".join(alike[chances]), *(f"{float(part):7.2%}" for part in (chances.first, chances.second, chances.draw))]
        for chances in sorted(alike, key=lambda chances: -chances.first)
    ]
    return f"{text}\n\n" + table([["Opening", "  First", " Second", "   Draw"], *openings])
