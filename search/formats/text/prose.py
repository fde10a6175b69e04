"""The labels, bullets and full stops around words."""

import re

from wordconfig.formats.reading import at_line
from wordconfig.formats.text.lines import QUOTES, TOKEN, Line, tokens_of

LABEL = re.compile(r"[^:=]{0,200}+(?::=?|=)")
SPACED_LABEL = re.compile(rf"{LABEL.pattern}(?=[\s(\[{{]|$)")
"""Where a token is a letter, 1:2 may be one."""
BULLET = re.compile(r"(?:\d+[.)]|\(\d+\)|[-*•])\s+")
FLOATS = re.compile(r"\d+\.\s+\d+\.(?:\s|$)")
FULL_STOP = re.compile(rf"\.(?=[\s{QUOTES}]|$)")
USE_GRAPH6 = "give a Levi graph as graph6 or sparse6, with --format graph6"


def without_labels(lines: list[Line], pattern: re.Pattern[str] = LABEL) -> list[Line]:
    """Drop bullets, and a label such as `M1:` from the first line, or from each line if all below it have one."""
    labels = [pattern.match(text) for _, text in lines]
    if len(lines) > 1 and all(labels[1:]):
        _refuse_neighbours(lines)
    else:
        labels[1:] = [None] * (len(lines) - 1)
    kept = []
    for (number, text), label in zip(lines, labels, strict=True):
        if lead := label or (None if FLOATS.match(text) else BULLET.match(text)):
            text = text[lead.end() :].strip()
        if TOKEN.search(text):
            kept.append((number, text))
    return kept


def without_full_stops(lines: list[Line]) -> list[Line]:
    cleaned = ((number, FULL_STOP.sub(" ", text)) for number, text in lines)
    return [(number, text) for number, text in cleaned if TOKEN.search(text)]


def _refuse_neighbours(lines: list[Line]) -> None:
    """`0 : 7 8 9` is a vertex with its neighbours if 7, 8 and 9 are labels too, and each lists 0."""
    parts = [text.partition(":") for _, text in lines]
    listed = {label.strip(): set(tokens_of(rest)) for label, colon, rest in parts if colon}
    pairs = ((label, other) for label, others in listed.items() for other in others)
    if any(listed.values()) and all(label != other and label in listed.get(other, ()) for label, other in pairs):
        raise at_line(
            lines[0][0], f"this lists a graph's neighbours: {USE_GRAPH6}; if these are words, drop the labels"
        )
