import os
import re
from pathlib import Path
from typing import Any

import click

import wordconfig
from wordconfig.cli.options import options, output_options, search_options, time_limit_option
from wordconfig.cli.output import emit
from wordconfig.cli.paths import read
from wordconfig.cli.words import dictionary_options
from wordconfig.reports import tiles as reports

MAX_CHARACTERS = 1 << 16
FILE_NAME = r".*\w\.[A-Za-z]{3,4}"
"""No tile has three letters, so this is a file even if it is missing."""


def text_or_file(context: click.Context, option: click.Parameter, value: str | None) -> str | None:
    if value is None or not (os.path.exists(value) or re.fullmatch(FILE_NAME, value)):
        return value
    read(context, option, value)
    with Path(value).open(encoding="utf-8-sig", errors="replace") as file:
        text = file.read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise click.BadParameter(f"{value} is over the limit of {MAX_CHARACTERS:,} characters")
    return text


shared_options = options(
    click.option("--dimension", type=int, metavar="D", help="The hypercube's dimension.  [default: 3, MAORIS]"),
    click.option("--tiles", metavar="TILES", callback=text_or_file, help='Other tiles, as "AB AC ..." or a file.'),
    search_options,
    output_options,
)
grid_option = click.option(
    "--grid", metavar="ROWS", callback=text_or_file, help='Tiles already placed, as "AI . . . / . SO ..." or a file.'
)


@click.group()
def command() -> None:
    """MAORIS and its hypercubes: the puzzle and the games."""


@command.command()
@shared_options
def count(as_json: bool, out: str | None, **chosen: Any) -> None:
    """Count the squares and their classes."""
    emit([wordconfig.tiles_count(**chosen)], reports.count_view, as_json, out, lambda found: found.status == "unknown")


@command.command()
@grid_option
@shared_options
def solve(as_json: bool, out: str | None, **chosen: Any) -> None:
    """Find a square, or complete a partly filled grid."""
    emit([wordconfig.tiles_solve(**chosen)], reports.square_view, as_json, out, lambda found: found.status == "unknown")


@command.command()
@click.option("--moves", default="", metavar="MOVES", help='Moves made, as "AI@a1 SO@b1".')
@grid_option
@shared_options
def game(as_json: bool, out: str | None, **chosen: Any) -> None:
    """Solve the placement game, in which the player who cannot place a tile loses."""
    result = wordconfig.tiles_game(**chosen)
    emit([result], reports.game_view, as_json, out, lambda found: "unknown" in found.moves.values())


@command.command()
@click.option(
    "--stuck",
    type=click.Choice(["loses", "passes", "draws"], case_sensitive=False),
    default="loses",
    show_default=True,
    help="What becomes of a player who cannot place a tile.",
)
@click.option("--first", metavar="TILES", help="The first player's four tiles.  [default: every deal]")
@click.option("--second", metavar="TILES", help="The second player's four tiles.")
@shared_options
def hands(as_json: bool, out: str | None, **chosen: Any) -> None:
    """Solve the game with open hands of four tiles."""
    emit(
        [wordconfig.tiles_hands(**chosen)], reports.hands_view, as_json, out, lambda found: "unknown" in found.outcomes
    )


@command.command()
@click.option("--dimension", default=3, show_default=True, metavar="D", help="The hypercube's dimension.")
@click.option("--top", default=10, show_default=True, metavar="N", help="How many sets to list.")
@dictionary_options
@time_limit_option
@output_options
def sets(as_json: bool, out: str | None, **chosen: Any) -> None:
    """Look for other letters whose tiles are all words."""
    emit([wordconfig.tile_sets(**chosen)], reports.sets_view, as_json, out, lambda found: found.status == "unknown")
