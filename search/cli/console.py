"""Standard output and standard error."""

import sys

from wordconfig.cli.progress import bar
from wordconfig.text import printable


def say(text: str) -> None:
    bar.clear()
    sys.stdout.write((text if text.replace("\n", "").isprintable() else printable(text)) + "\n")
