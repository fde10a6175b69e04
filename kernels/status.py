"""What kernels and their callers tell each other. Importing it does not import Numba."""

import logging
import threading

STOP, DONE = 0, 1
"""The places in a control array: a flag that asks kernels to return, and a count of their work."""

compiling = threading.Event()
"""Set while a kernel compiles."""

log = logging.getLogger("wordconfig")
"""Notes for a person. The command line prints them on standard error."""
