from typing import Any

import click

import wordconfig
from wordconfig.cli.options import game_argument, output_options, rules_option, search_options, turn_options
from wordconfig.cli.output import emit


@click.command()
@game_argument
@click.argument("moves", nargs=-1, required=True)
@rules_option
@turn_options
@click.option("--dual", is_flag=True, help="Exchange words and letters.")
@click.option("--fastest", is_flag=True, help="Also give the length of each win.")
@search_options
@output_options
def command(
    game: str, format: str | None, moves: tuple[str, ...], as_json: bool, out: str | None, **chosen: Any
) -> None:
    """Go through a played game, such as "B U L C E", and mark its mistakes."""
    from wordconfig.reports.analysis import review_view

    games = wordconfig.read_games(game, format=format)
    results = (wordconfig.review(each, " ".join(moves), **chosen) for each in games)
    emit(results, review_view, as_json, out, lambda review: review.undecided)
