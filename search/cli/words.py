"""The options of the commands that use a dictionary."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from wordconfig.cli.options import options
from wordconfig.cli.paths import read

_options = options(
    click.option("--level", default=80, show_default=True, help="Use SCOWL up to this level; 35 is everyday words."),
    click.option("--dictionary", metavar="FILE", callback=read, help="Use the words of FILE in place of SCOWL."),
    click.option("--extra", metavar="FILE", callback=read, help="Add the words of FILE."),
    click.option("--exclude", metavar="FILE", callback=read, help="Remove the words of FILE."),
    click.option("--uncensored", is_flag=True, help="Show slurs and obscenities like other words."),
)


def dictionary_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command receives them as one argument, `dictionary`."""

    @wraps(command)
    def load(
        level: int, dictionary: str | None, extra: str | None, exclude: str | None, uncensored: bool, **others: Any
    ) -> None:
        from wordconfig.words.dictionary import load_dictionary

        loaded = load_dictionary(
            dictionary, level=level, extra=extra or (), exclude=exclude or (), uncensored=uncensored
        )
        command(dictionary=loaded, **others)

    return _options(load)


heap_options = options(
    click.argument("words", nargs=-1, required=True, metavar="WORD..."),
    click.option("--misere", is_flag=True, help="The last player to move loses."),
    click.option("--pure", is_flag=True, help="Any letters form a word."),
    click.option("--each-move", is_flag=True, help="List the losing moves too."),
)
