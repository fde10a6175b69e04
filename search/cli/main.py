"""The `wordconfig` program: finds the commands, and turns what goes wrong into exit statuses."""

import gc
import importlib
import io
import logging
import os
import pkgutil
import sys
from typing import cast

import click

from wordconfig.cli import commands
from wordconfig.cli.progress import showing_progress
from wordconfig.cli.status import BAD_INPUT, INTERRUPTED
from wordconfig.errors import InputError
from wordconfig.text import printable


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{commands.__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> None:
        try:
            with showing_progress():
                super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:  # the reader has seen enough
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except (InputError, OSError) as error:
            click.echo(printable(f"Error: {error}"), err=True)
            ctx.exit(BAD_INPUT)
        except MemoryError:
            click.echo("Error: out of memory; ask for less with --memory or --jobs", err=True)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(INTERRUPTED)


class Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(printable(record.getMessage()), err=True)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="wordconfig")
def wordconfig() -> None:
    """Enumerate configurations, solve their games with proofs, and spell them in real words."""
    log = logging.getLogger("wordconfig")
    log.setLevel(logging.INFO)
    log.handlers = [Notes()]


def main() -> None:
    cast(io.TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")
    gc.set_threshold(100_000)  # importing Numba makes many objects and no garbage
    try:
        wordconfig(prog_name="wordconfig")
    except SystemExit as done:
        if done.code == INTERRUPTED:
            sys.stderr.flush()
            os._exit(INTERRUPTED)  # a thread may be deep in LLVM or a SAT solver
        gc.freeze()  # spares the collection at exit
        raise
