"""Every checkable statement of the three Word Ways articles, with its verdict and value or counterexample."""

from collections import Counter
from pathlib import Path
from typing import Any


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    from wordconfig.drivers.claims import boards, heaps, maoris, play
    from wordconfig.drivers.claims.evidence import LEVEL, Evidence

    articles = {
        "Games on Word Configurations": boards.ledger.claims | play.ledger.claims,
        "Wordnim and Grundyword": heaps.ledger.claims,
        "MAORIS: A Word Puzzle": maoris.ledger.claims,
    }
    evidence = Evidence(jobs=jobs)
    findings = {title: [judge(evidence) for judge in claims.values()] for title, claims in articles.items()}
    verdicts = Counter(finding.verdict for article in findings.values() for finding in article)
    return {"dictionary_level": LEVEL, "verdicts": verdicts, "articles": findings}
