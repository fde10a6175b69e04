"""The text of `find`."""

import textwrap

from wordconfig.board.game import spelled_all
from wordconfig.sat.find import Finding


def finding_text(finding: Finding) -> str:
    constraints = [
        f"{name} {text}" for name, text in (("misgraph", finding.misgraph), ("group", finding.group)) if text
    ]
    wanted = "({},{}) configuration".format(*finding.class_) + " with " * bool(constraints) + " and ".join(constraints)
    if finding.words:
        lines = [f"Found a {wanted}:"]
        lines += textwrap.wrap(spelled_all(finding.words), 100, break_on_hyphens=False)
        if finding.automorphism:
            lines += textwrap.wrap("Automorphism: " + "".join(f"({' '.join(c)})" for c in finding.automorphism), 100)
    elif finding.reason:
        lines = [f"There is none: no {wanted} exists.", f"By {finding.reason}."]
    else:
        lines = [f"Whether a {wanted} exists is unknown: the time ran out."]
    if finding.proof:
        lines.append(f"{finding.proof} is a DRAT proof for {finding.proof}.cnf.")
    return "\n".join(lines)
