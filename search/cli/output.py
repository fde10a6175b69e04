"""The options that commands share, and the one way that an answer leaves the program."""

import json
import shlex
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import Any, TypeVar

import click

from wordconfig.cli.progress import bar
from wordconfig.storage import atomic_file, check_writable, layout, plain, provenance
from wordconfig.text import printable

R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])
UNDECIDED = 3
REMEMBERED, SHORT = 4096, 100
"""A long file of small games repeats the same few result objects, so the text of short ones is kept."""
SIGNED_NUMBERS = {"ignore_unknown_options": True}
"""Context settings under which -3 is a number to be refused by name, and not an unknown option."""


def writable(context: click.Context, option: click.Parameter, path: str | None) -> str | None:
    if path is not None:
        check_writable(path)
    return path


def options(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several click options as one decorator."""

    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
jobs_option = click.option("--jobs", type=int, metavar="N", help="Cores to use.  [default: all]")
time_limit_option = click.option("--time-limit", type=float, metavar="SECONDS", help="Give up, with `unknown`.")
format_option = click.option("--format", metavar="F", help="The format of GAME, if not its extension's.")
output_options = options(
    json_option, click.option("--out", metavar="FILE", callback=writable, help="Write the result to FILE.")
)
search_options = options(jobs_option, time_limit_option)
rules_option = click.option(
    "--rules",
    default="strong",
    metavar="RULES",
    callback=lambda _, __, rules: rules.lower(),
    help="strong (the default), maker-breaker or misere.",
)
game_argument = options(click.argument("game"), format_option)


def say(text: str) -> None:
    bar.clear()
    sys.stdout.write((text if text.replace("\n", "").isprintable() else printable(text)) + "\n")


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
