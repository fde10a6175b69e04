import sys

import click

from wordconfig.cli.console import say
from wordconfig.cli.options import games_output_options


@click.command()
@click.argument("game")
@click.option("--from", "source_format", metavar="F", help="The format of GAME, if not its extension's.")
@click.option("--format", metavar="F", help="The format to write.  [default: that of --out, else jsonl]")
@click.option("--canonical", is_flag=True, help="Relabel, so that isomorphic games are written alike.")
@click.option("--unique", is_flag=True, help="Drop each game that is isomorphic to an earlier one.")
@games_output_options
def command(
    game: str,
    source_format: str | None,
    format: str | None,
    canonical: bool,
    unique: bool,
    as_json: bool,
    out: str | None,
) -> None:
    """Write games in another format.

    The formats are json, jsonl, words, csv, tsv, blocks, matrix, graph6, sparse6, inc, gap, hgr and pg. With --json,
    the games are printed as jsonl, and only --out gets the chosen format.
    """
    from wordconfig.board.game import Game
    from wordconfig.formats.convert import selected, write_games
    from wordconfig.formats.table import format_named, format_of
    from wordconfig.storage import atomic_file

    def printed(board: Game) -> Game:
        sys.stdout.writelines(write_games([board], "jsonl"))
        return board

    format = format or (out and format_of(out)) or "jsonl"
    format_named(format)
    games = selected(game, source_format, canonical, unique)
    if out:
        with atomic_file(out) as file:
            file.writelines(map(str.encode, write_games(map(printed, games) if as_json else games, format)))
        return
    for piece in write_games(games, "jsonl" if as_json else format):
        if sys.stdout.isatty():
            say(piece.removesuffix("\n"))
        else:
            sys.stdout.write(piece)
