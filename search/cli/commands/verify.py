import sys

import click

from wordconfig.cli.options import output_options
from wordconfig.cli.output import emit
from wordconfig.cli.paths import read
from wordconfig.cli.status import NO_PROOF


@click.command("verify")
@click.argument("file", callback=read)
@output_options
def command(file: str, as_json: bool, out: str | None) -> None:
    """Check a certificate, without the solver."""
    from wordconfig.checker.certificate import verify
    from wordconfig.reports.verification import verification_text

    verification = verify(file)
    emit([verification], verification_text, as_json, out)
    if not verification.valid:
        sys.exit(NO_PROOF)
