"""The text of `info`."""

import textwrap
from collections.abc import Sequence

from wordconfig.board.configuration import counted
from wordconfig.board.game import spelled
from wordconfig.board.info import Info
from wordconfig.text import printable, table

MOST_LISTED = 128
MOST_VIOLATIONS = 12


def _listed(items: Sequence[str]) -> list[str]:
    rest = f" and {len(items) - MOST_LISTED:,} more" if len(items) > MOST_LISTED else ""
    text = printable(" ".join(items[:MOST_LISTED])).replace("\n", "\\n") + rest
    return textwrap.wrap(text, 84, break_on_hyphens=False, break_long_words=False) or [""]


def info_text(info: Info) -> str:
    faults = list(info.violations[:MOST_VIOLATIONS])
    if len(info.violations) > MOST_VIOLATIONS:
        faults.append("and more: see --json")
    edges = [spelled(edge) for edge in info.misgraph.edges]
    rows = {
        counted(len(info.letters), "letter"): _listed(info.letters),
        counted(len(info.words), "word"): _listed([spelled(word) for word in info.words]),
        "Class": ["({},{})".format(*info.class_)] if info.class_ else ["not a configuration:", *faults],
        "Misgraph": [info.misgraph.description, *(_listed(edges) if 0 < len(edges) <= 24 else [])],
        "Automorphisms": [str(info.automorphisms)],
        "Self-dual": ["yes" if info.self_dual else "no"],
        "Known as": [", ".join(info.known_as)] if info.known_as else [],
        "Id": [info.id],
    }
    if setup := info.setup:
        rows["Turns"] = _listed(["Black" if turn == "first" else "White" for turn in setup.turns])
        rows["White's words"] = _listed([spelled(word) for word in setup.second_words] or ["none"])
        held = {"Black holds": setup.first_holds, "White holds": setup.second_holds, "First moves": setup.openings}
        rows |= {title: _listed(letters) for title, letters in held.items() if letters}
    return table(("" if place else title, line) for title, lines in rows.items() for place, line in enumerate(lines))
