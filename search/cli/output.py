"""The one way that an answer leaves the program."""

import json
import shlex
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import Any, TypeVar

from wordconfig.cli.console import say
from wordconfig.cli.status import UNDECIDED
from wordconfig.storage import atomic_file, layout, plain, provenance

R = TypeVar("R")
REMEMBERED, SHORT = 4096, 100
"""A long file of small games repeats the same few result objects, so the text of short ones is kept."""


def emit(
    results: Iterable[R],
    view: Callable[[R], str],
    as_json: bool,
    out: str | None = None,
    undecided: Callable[[R], bool] = lambda _: False,
) -> None:
    """Print each result, store them in `out`, and exit with 3 if one is undecided.

    `out` gets one object a line, except that a lone result in a file not named .jsonl is laid out to be read.
    """
    unknown = False
    shown: dict[int, tuple[R, str]] = {}
    with ExitStack() as stack:
        file = stack.enter_context(atomic_file(out)) if out else None
        stamp = provenance(shlex.join(["wordconfig", *sys.argv[1:]])) if out else {}
        stored: list[dict[str, Any]] = []
        lone = not str(out).lower().endswith((".jsonl", ".ndjson"))
        for result in results:
            _, text = shown.get(id(result)) or (result, json.dumps(plain(result)) if as_json else view(result))
            if len(text) < SHORT and len(shown) < REMEMBERED:
                shown[id(result)] = result, text
            say(text)
            unknown |= undecided(result)
            if file and stored:
                file.write(json.dumps(stored.pop()).encode() + b"\n")
                lone = False
            if file:
                stored.append(stamp | plain(result))
        if file and stored:
            text = layout(stored[0]) if lone else json.dumps(stored[0])
            file.write(text.encode(errors="backslashreplace") + b"\n")  # a file's name need not be UTF-8
    if unknown:
        sys.stdout.flush()
        sys.exit(UNDECIDED)
