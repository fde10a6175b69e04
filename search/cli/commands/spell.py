import re
from typing import Any

import click

from wordconfig.cli.options import format_option, output_options, search_options
from wordconfig.cli.output import emit
from wordconfig.cli.paths import read
from wordconfig.cli.words import dictionary_options


def parse_class(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (numbers := re.fullmatch(r"\(?\s*(\d{1,9})[\s,_]+(\d{1,9})\s*\)?", text.strip())):
        raise click.BadParameter(f"{text!r} is not two numbers N,R, such as 16,4")
    return int(numbers[1]), int(numbers[2])


@click.command()
@click.argument("game", required=False, callback=read)
@format_option
@click.option("--class", "class_", metavar="N,R", callback=parse_class, help="Spell any type of this class.")
@click.option("--letters", metavar="LETTERS", help="Use exactly these letters.  [default: any]")
@click.option("--require", multiple=True, metavar="WORDS", help="Words that must be on the board.")
@click.option("--apart", multiple=True, metavar="LETTERS", help="Letters of which no word may have two.")
@click.option("--top", default=1, show_default=True, metavar="K", help="How many spellings to list.")
@click.option("--count", is_flag=True, help="Count all the spellings.")
@click.option("--best", is_flag=True, help="Prove that no spelling has commoner words.")
@dictionary_options
@search_options
@output_options
def command(
    game: str | None,
    format: str | None,
    class_: tuple[int, int] | None,
    as_json: bool,
    out: str | None,
    **settings: Any,
) -> None:
    """Spell GAME, or any configuration of a class, in real words."""
    if (game is None) == (class_ is None):
        raise click.UsageError("give either a GAME or --class N,R")

    from wordconfig.formats.source import read_games
    from wordconfig.reports.words import show_spellings
    from wordconfig.words.spelling import spell, spell_class

    games = () if game is None else read_games(game, format=format)
    results = [spell_class(*class_, **settings)] if class_ else (spell(one, **settings) for one in games)
    emit(results, show_spellings, as_json, out, lambda result: result.status == "unknown")
