from typing import Any

import click

from wordconfig.cli.options import SIGNED_NUMBERS, output_options, search_options
from wordconfig.cli.output import emit
from wordconfig.cli.paths import claim, written
from wordconfig.storage import same_file


@click.command(context_settings=SIGNED_NUMBERS)
@click.argument("n", type=int)
@click.argument("r", type=int)
@click.option("--misgraph", metavar="GRAPH", help="The pairs that share no word: 5K5, 3+6, Petersen...")
@click.option("--group", metavar="cyclic:K", help="Demand an automorphism of order exactly K.")
@click.option("--seed", type=int, default=0, help="Another seed may find another configuration.")
@click.option(
    "--proof",
    metavar="FILE",
    callback=written(".drat"),
    help="If there is none, write a DRAT proof, and its formula to FILE.cnf.",
)
@click.option("--dimacs", metavar="FILE", callback=written(".cnf"), help="Write the formula, for another SAT solver.")
@search_options
@output_options
def command(n: int, r: int, as_json: bool, out: str | None, **options: Any) -> None:
    """Find a configuration of class (N,R) by SAT, or refute it."""
    from wordconfig import find
    from wordconfig.reports.find import finding_text

    if options["proof"] and not (options["dimacs"] and same_file(options["dimacs"], f"{options['proof']}.cnf")):
        claim(click.get_current_context(), "the formula of --proof", f"{options['proof']}.cnf", writes=True)
    findings = (find(*class_, **options) for class_ in [(n, r)])
    emit(findings, finding_text, as_json, out, lambda finding: finding.status == "unknown")
