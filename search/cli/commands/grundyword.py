from typing import Any

import click

from wordconfig.cli.options import output_options, search_options
from wordconfig.cli.output import emit
from wordconfig.cli.words import dictionary_options, heap_options


@click.command()
@heap_options
@dictionary_options
@search_options
@output_options
def command(words: tuple[str, ...], as_json: bool, out: str | None, **settings: Any) -> None:
    """Solve Grundyword: split a word into two of unequal length."""
    from wordconfig.reports.words import show_position
    from wordconfig.words.heaps import grundyword

    emit([grundyword(words, **settings)], show_position, as_json, out, lambda solved: solved.outcome == "unknown")
