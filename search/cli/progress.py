"""A progress bar on standard error, for work that lasts and only on a terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

PATIENCE = 0.7


class Bar:
    def __init__(self) -> None:
        self.progress: Any = None
        self.label: str | None = None
        self.since = 0.0

    def show(self, label: str, done: int, total: int | None) -> None:
        """What follows a colon in the label may change without starting a new bar."""
        if label.partition(":")[0] != self.label:
            self.clear()
            self.label, self.since = label.partition(":")[0], time.monotonic()
        if self.progress is None and time.monotonic() > self.since + PATIENCE:
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

            columns = TextColumn("{task.description}", markup=False), BarColumn(), TextColumn("{task.completed:,}")
            console = Console(stderr=True)
            self.progress = Progress(
                *columns, TimeElapsedColumn(), console=console, transient=True, redirect_stdout=False
            )
            self.progress.add_task(label, total=total)
            self.progress.start()
        if self.progress is not None:
            self.progress.update(0, description=label, completed=done, total=total)

    def clear(self) -> None:
        """Take the bar off the screen, before anything else is printed."""
        if self.progress is not None:
            self.progress.stop()
        self.progress = self.label = None


bar = Bar()


@contextmanager
def showing_progress() -> Iterator[None]:
    if sys.stderr.isatty():
        from wordconfig.running import display

        display.set(bar.show)
    try:
        yield
    finally:
        bar.clear()
