from typing import Any

import click

import wordconfig
from wordconfig.cli.options import game_argument, output_options, plain_rules_option, search_options
from wordconfig.cli.output import emit

STYLE = click.Choice(["blind", "careful", "best"], case_sensitive=False)


@click.command()
@game_argument
@click.option("--first", type=STYLE, default="blind", show_default=True, help="How the first player chooses.")
@click.option("--second", type=STYLE, default="blind", show_default=True, help="How the second player chooses.")
@click.option("--die", is_flag=True, help="Roll a die for the opening.")
@plain_rules_option
@search_options
@output_options
def command(game: str, format: str | None, as_json: bool, out: str | None, **chosen: Any) -> None:
    """Give the exact chance of each outcome.

    A blind player takes any free letter. A careful one wins if possible, else blocks if need be, else is blind.
    A best one makes the first player's chance greatest if first, and least if second.
    """
    from wordconfig.reports.analysis import odds_view

    results = (wordconfig.odds(each, **chosen) for each in wordconfig.read_games(game, format=format))
    emit(results, odds_view, as_json, out, lambda odds: odds.first == "unknown")
