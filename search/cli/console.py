"""Standard output and standard error: always UTF-8, and never the reason that a result is lost."""

import io
import os
import sys
from contextlib import suppress
from typing import Any

from wordconfig.cli.progress import bar
from wordconfig.text import printable


class Outlet(io.RawIOBase):
    """The lowest layer of a standard stream. It remembers its first failure, and drops all that comes after."""

    def __init__(self, descriptor: int, patient: bool) -> None:
        self.descriptor = descriptor
        self.patient = patient
        """Does the program go on after a failure? If not, the write that fails raises the error."""
        self.fault: BaseException | None = None

    def fileno(self) -> int:
        return self.descriptor

    def isatty(self) -> bool:
        return os.isatty(self.descriptor)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        try:
            return len(data) if self.fault else os.write(self.descriptor, data)
        except BaseException as error:  # After Ctrl-C it is unknown how much went out, so a retry might repeat it.
            self.fault = error
            if self.patient and isinstance(error, OSError):
                return len(data)
            raise

    def opened_like(self, stream: Any) -> io.TextIOWrapper:
        """Python's unbuffered streams ignore a write that is cut short, so there is always a buffer."""
        if stream is None:  # The descriptor is closed, and the next file to be opened must not take its number.
            os.dup2(os.open(os.devnull, os.O_RDONLY), self.descriptor)
        prompt = stream is None or stream.line_buffering or stream.write_through
        buffer = io.BufferedWriter(self)
        return io.TextIOWrapper(buffer, "utf-8", "backslashreplace", line_buffering=prompt, write_through=True)


output, errors = Outlet(1, patient=False), Outlet(2, patient=True)


def take_over_streams() -> None:
    sys.stdout, sys.stderr = output.opened_like(sys.stdout), errors.opened_like(sys.stderr)


def output_arrived() -> bool:
    """Flush standard output, and say so if any of it was lost. A reader that has seen enough has lost nothing."""
    with suppress(OSError):
        sys.stdout.flush()
    if not isinstance(output.fault, OSError) or isinstance(output.fault, BrokenPipeError):
        return True
    note(f"Error: cannot write standard output: {str(output.fault.strerror).lower()}")
    return False


def say(text: str) -> None:
    bar.clear()
    sys.stdout.write((text if text.replace("\n", "").isprintable() else printable(text)) + "\n")


def note(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
