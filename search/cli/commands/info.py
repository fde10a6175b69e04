import click

from wordconfig.cli.options import game_argument, output_options
from wordconfig.cli.output import emit


@click.command()
@game_argument
@click.option("--dual", is_flag=True, help="Exchange words and letters first.")
@output_options
def command(game: str, format: str | None, dual: bool, as_json: bool, out: str | None) -> None:
    """Describe a game: its class, symmetry and misgraph.

    GAME is a name (pyramids, fano, qubic), a family (mnk:5,5,4, projective:3), words ("AIR DIM MRS"), a file, or -
    for standard input.
    """
    from wordconfig import info, read_games
    from wordconfig.reports.info import info_text

    gaps = iter([""])  # a blank line before every game but the first
    results = (info(board, dual=dual) for board in read_games(game, format=format))
    emit(results, lambda result: next(gaps, "\n") + info_text(result), as_json, out)
