import click

from wordconfig.cli.options import SIGNED_NUMBERS, output_options, search_options
from wordconfig.cli.output import emit


@click.command(context_settings=SIGNED_NUMBERS)
@click.argument("n", type=int)
@click.option("--summary", is_flag=True, help="Give only the heaps of value 0 and the largest value.")
@search_options
@output_options
def command(n: int, summary: bool, jobs: int | None, time_limit: float | None, as_json: bool, out: str | None) -> None:
    """The values of Grundy's game for heaps 0 to N."""
    from wordconfig.reports.words import show_grundy
    from wordconfig.running import usable_jobs
    from wordconfig.words.grundy import grundy

    usable_jobs(jobs)  # each value needs those before it, so one core does the work
    result = grundy(n, summary=summary, time_limit=time_limit)
    emit([result], show_grundy, as_json, out, lambda _: result.status == "unknown")
