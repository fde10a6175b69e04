"""The memory that a search may use."""

import re

from wordconfig.board.game import quoted
from wordconfig.errors import InputError

DEFAULT = 1 << 30
SIZE = re.compile(r"(\d+\.?\d*|\.\d+)\s*([KMGT]?)(?:I?B)?", re.IGNORECASE)


def memory_in_bytes(memory: int | str | None) -> int:
    """From bytes, or from a size such as 512M or 1.5GiB. Units are powers of 1,024."""
    if memory is None:
        return DEFAULT
    match = SIZE.fullmatch(str(memory).strip()[:40])
    size = int(float(match[1]) * 1024 ** " KMGT".index(match[2].upper() or " ")) if match else 0
    if size < 1024:
        raise InputError(f"memory must be a size of 1K or more, such as 512M or 4G, not {quoted(memory)}")
    return size
