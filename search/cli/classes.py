"""What `enumerate` and `census` share: the options that choose types, and the streaming of many."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import click

from wordconfig.cli.console import say
from wordconfig.cli.options import games_output_options, options, search_options
from wordconfig.cli.status import UNDECIDED
from wordconfig.errors import InputError
from wordconfig.storage import atomic_file
from wordconfig.text import printable

T = TypeVar("T")

class_options = options(
    click.argument("n", type=int),
    click.argument("r", type=int),
    click.option("--count", "count_only", is_flag=True, help="Do not list the types."),
    click.option("--words", type=int, metavar="B", help="B words of R letters, each letter in B*R/N.  [default: N]"),
    click.option("--connected", is_flag=True, help="Only connected types."),
    click.option("--self-dual", is_flag=True, help="Only types that are isomorphic to their duals."),
    click.option("--triangle-free", is_flag=True, help="Only types with no triangle of words."),
    click.option("--min-automorphisms", type=int, default=1, metavar="K", help="Only types with K or more."),
    click.option("--misgraph", metavar="GRAPH", help="Only types with this misgraph, such as 3+6 or 4K4."),
    click.option("--shard", metavar="I/K", help="Only the I-th of K even parts, I from 1."),
    click.option("--work", metavar="DIR", help="Keep finished pieces in DIR, to resume or to merge shards."),
    click.option("--scheduler", metavar="ADDRESS", help="Run the pieces on this Dask scheduler."),
    search_options,
    games_output_options,
)


def streamed_format(format: str | None, out: str | None) -> str | None:
    """The format in which to stream the types: the one named, or that of `out` unless it is plain JSON."""
    if format is not None or out is None:
        return format
    from wordconfig.formats.table import format_of

    return None if format_of(out) == "json" else format_of(out)


def for_streaming(chosen: dict[str, Any]) -> dict[str, Any]:
    """The options less those that a stream cannot have, which must not have been given."""
    flags = {"count_only": "--count", "work": "--work", "scheduler": "--scheduler"}
    for name, flag in flags.items():
        if chosen[name] not in (None, False):
            raise InputError(f"{flag} does not go with writing every type in a format; --shard cuts up a long stream")
    return {name: value for name, value in chosen.items() if name not in flags}


def write_stream(
    items: Iterable[T], write: Callable[[Iterable[T]], Iterator[str]], out: str | None, as_json: bool
) -> None:
    """Write to `out`, whole or not at all, and then print the count; or else to standard output as they come."""
    count = 0

    def counted() -> Iterator[T]:
        nonlocal count
        for item in items:
            count += 1
            yield item

    try:
        if out:
            with atomic_file(out) as file:
                file.writelines(map(str.encode, write(counted())))
            say(json.dumps({"status": "complete", "count": count}) if as_json else f"Wrote {count:,} to {out}.")
        elif sys.stdout.isatty():
            for text in write(counted()):
                say(text.removesuffix("\n"))
        else:
            sys.stdout.writelines(write(counted()))
    except TimeoutError:
        if out and as_json:
            say(json.dumps({"status": "unknown", "count": None, "found": count}))
        sys.stdout.flush()
        fate = f"{out} was not written" if out else "the list is incomplete"
        click.echo(printable(f"Unknown: the time ran out after {count:,} types, and {fate}."), err=True)
        sys.exit(UNDECIDED)
