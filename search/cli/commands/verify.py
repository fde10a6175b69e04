import sys
from typing import Any

import click

from wordconfig.cli.options import format_option, output_options, search_options
from wordconfig.cli.output import emit
from wordconfig.cli.paths import read
from wordconfig.cli.status import NO_PROOF


@click.command("verify")
@click.argument("file", callback=read)
@click.option("--game", metavar="GAME", callback=read, help="Fail unless the proof is about exactly these words.")
@format_option
@click.option("--max-size", metavar="SIZE", help="The most that one certificate may take, unpacked.  [default: 64M]")
@search_options
@output_options
def command(file: str, as_json: bool, out: str | None, **options: Any) -> None:
    """Check a certificate, or a .jsonl file of them, without the solver."""
    from wordconfig.reports.verification import verification_text
    from wordconfig.verifying.verify import verify

    verification = verify(file, **options)
    emit([verification], verification_text, as_json, out, lambda found: found.valid == "unknown")
    if not verification.valid:
        sys.exit(NO_PROOF)
