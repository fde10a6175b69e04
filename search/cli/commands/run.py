from pathlib import Path

import click

from wordconfig.cli.options import jobs_option, json_option
from wordconfig.cli.output import emit
from wordconfig.text import table


@click.command()
@click.argument("name", required=False)
@click.option("--results", default="results", show_default=True, metavar="DIR", help="The folder to write in.")
@jobs_option
@json_option
def command(name: str | None, results: str, jobs: int | None, as_json: bool) -> None:
    """Rewrite results/NAME.json, or list the batch runs."""
    from wordconfig.drivers.batch import list_runs, run

    if name is None:
        emit([{"runs": list_runs()}], lambda listed: table(listed["runs"].items()), as_json)
    else:
        emit([run(name, Path(results), jobs)], lambda stored: f"Wrote {stored.path}", as_json)
