from typing import Any

import click

from wordconfig.cli.options import game_argument, output_options, search_options
from wordconfig.cli.output import emit
from wordconfig.cli.words import dictionary_options


@click.command()
@game_argument
@click.option("--top", default=10, show_default=True, metavar="K", help="How many titles to list.")
@dictionary_options
@search_options
@output_options
def command(game: str, format: str | None, as_json: bool, out: str | None, **settings: Any) -> None:
    """Find the words, like MOUSETRAP, on whose letters GAME can be spelled."""
    from wordconfig.formats.source import read_games
    from wordconfig.reports.words import show_titles
    from wordconfig.words.titles import titles

    results = (titles(one, **settings) for one in read_games(game, format=format))
    emit(results, show_titles, as_json, out, lambda result: result.status == "unknown")
