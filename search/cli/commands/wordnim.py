from typing import Any

import click

from wordconfig.cli.options import output_options, search_options
from wordconfig.cli.output import emit
from wordconfig.cli.words import dictionary_options, heap_options


@click.command()
@heap_options
@click.option("--remainder-only", is_flag=True, help="The letters taken need not spell a word.")
@dictionary_options
@search_options
@output_options
def command(words: tuple[str, ...], as_json: bool, out: str | None, **settings: Any) -> None:
    """Solve Wordnim: take a word from a word, and leave a word."""
    from wordconfig.reports.words import show_position
    from wordconfig.words.heaps import wordnim

    emit([wordnim(words, **settings)], show_position, as_json, out, lambda solved: solved.outcome == "unknown")
