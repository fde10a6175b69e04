from typing import Any

import click

from wordconfig.cli.options import SIGNED_NUMBERS, output_options, search_options
from wordconfig.cli.output import emit
from wordconfig.cli.words import dictionary_options


@click.command(context_settings=SIGNED_NUMBERS)
@click.argument("words", nargs=-1, required=True, metavar="LENGTH | WORD...")
@click.option("--top", default=10, show_default=True, metavar="K", help="How many words of that length to list.")
@dictionary_options
@search_options
@output_options
def command(words: tuple[str, ...], as_json: bool, out: str | None, **settings: Any) -> None:
    """Rank words by how many subsets of their letters spell words."""
    from wordconfig.reports.words import show_fecundity
    from wordconfig.words.fecund import fecund

    is_length = len(words) == 1 and words[0].removeprefix("-").isdecimal()
    result = fecund(click.INT(words[0]) if is_length else words, **settings)
    emit([result], show_fecundity, as_json, out, lambda _: result.status == "unknown")
