"""Check a certificate, or a .jsonl file of them. Exit status: 0 if all is valid, 1 if not, 2 for bad usage."""

import argparse
import sys
from collections import Counter
from typing import IO

from .board import Invalid, require
from .certificate import check
from .reading import MAX_BYTES, holds_many, texts
from .summary import file_text, kind_text, proof_text


def summary(file: IO[bytes], name: str, max_bytes: int) -> str:
    many, claims = holds_many(name), Counter[str]()
    for number, text in texts(file, name, max_bytes):
        if many and text.isspace():
            continue
        claim, fault, game = check(text, max_bytes)
        if not (claim and game):
            raise Invalid(f"line {number}: {fault}" if many else fault)
        if not many:
            return proof_text(claim, game)
        claims[kind_text(claim, game)] += 1
    require(claims, "the file has no certificate")
    return file_text(claims)


def size(text: str) -> int:
    unit = 1024 ** (" KMGT".find(text[-1].upper())) if text[-1:].upper() in ("K", "M", "G", "T") else 1
    return int(text if unit == 1 else text[:-1]) * unit


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m checker", description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--max-size", type=size, default=MAX_BYTES, help="for one certificate, unpacked (default: 64M)")
    arguments = parser.parse_args()
    try:
        with open(arguments.file, "rb") as file:
            print(summary(file, arguments.file, arguments.max_size))
    except Invalid as fault:
        print(f"Not valid: {ascii(str(fault))[1:-1]}")
        return 1
    except (OSError, MemoryError) as error:
        parser.error(str(error) or "out of memory")
    return 0


if __name__ == "__main__":
    sys.exit(main())
