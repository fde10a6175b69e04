"""The errors that users are meant to see."""


class InputError(ValueError):
    """Bad input, or input past a limit. The message names the cause; the command line prints it and exits with 2."""


class WriteError(OSError):
    """A file could not be written. The message names the file and the cause."""

    result: object = None
    """The answer that had been found by then, if the error kept it from being returned."""
