"""Reading words as people type and save them."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from wordconfig.errors import InputError
from wordconfig.kernels.status import log

WordList = str | os.PathLike[str] | Iterable[str]
"""The path of a file of words, or the words themselves."""

MAX_FILE_BYTES = 64 << 20
SEPARATORS = re.compile(r"[\s,;|]+")
COLUMNS = re.compile(r"[\t,;|]")
NUMBER = re.compile(r"[-+]?[\d.]+(E[-+]?\d+)?\)?")
WRAPPING = "\"'“”‘’[]"  # noqa: RUF001


def normal(text: str) -> str:
    """Upper case, with each accent joined to its letter: É is one letter however it was typed, and is not E."""
    return unicodedata.normalize("NFC", text.upper())


def is_word(text: str) -> bool:
    """Letters only. The vowel signs of scripts such as Devanagari count as letters."""
    return text.isalpha() or (text[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in text))


def typed_words(words: str | Iterable[str]) -> tuple[str, ...]:
    """Words given as arguments, one a string or several."""
    texts = [words] if isinstance(words, str) else list(words)
    found: list[str] = []
    for text in texts:
        if not isinstance(text, str):
            raise InputError(f"a word must be text, not {text!r}")
        entries = [entry for entry in SEPARATORS.split(normal(text)) if entry]
        for entry in entries or [""]:
            if not is_word(entry):
                raise InputError(f"{entry!r} is not a word: a word is one or more letters and nothing else")
        found += entries
    return tuple(found)


def read_words(source: WordList) -> list[str]:
    """The words of a list. Entries that are not all letters, such as CAN'T, are left out with a note."""
    if isinstance(source, str | os.PathLike):
        name, entries = os.fspath(source), _entries(os.fspath(source), normal(_text_of(Path(source))))
    else:
        name, entries = "the word list", [normal(str(entry)).strip() for entry in source]
    words = [entry for entry in entries if is_word(entry)]
    if len(words) < len(entries) and (others := [entry for entry in entries if entry and not is_word(entry)]):
        log.info(
            f"{name}: left out what is not one word of letters, such as {others[0][:40]!r} ({len(others):,} in all)."
        )
    return words


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of 64 MiB for a word list")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path} is not UTF-8 text (line {line}); save it as UTF-8") from None


def _entries(name: str, text: str) -> list[str]:
    """What stands between the separators, less comments and numbers (a list may rank or count its words).

    Where most lines hold one entry, a line of several with spaces alone between them is a title or a phrase, and
    stays whole: ICE CREAM must not add ICE.
    """
    lines = [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]
    if "".join(lines).isalpha():
        return lines
    lines = [line.partition("#")[0] for line in lines if _cells(line)]
    numbered = [place for place, line in enumerate(lines) if any(map(NUMBER.fullmatch, _cells(line)))]
    if 2 * len(numbered) >= len(lines) > 1:
        lines = _word_column(name, lines, numbered[0])
    rows = [(line, [cell for cell in _cells(line) if not NUMBER.fullmatch(cell)]) for line in lines]
    one_a_line = 2 * sum(len(cells) == 1 for _, cells in rows) > len(rows)
    entries: list[str] = []
    for line, cells in rows:
        entries += [line] if one_a_line and len(cells) > 1 and " ".join(cells[:2]) in line else cells
    return entries


def _word_column(name: str, lines: list[str], first_numbered: int) -> list[str]:
    """A table's first text of each row. The rows start under the header, or else at the first number."""
    start = next((place + 1 for place in range(first_numbered) if len(_texts(lines[place])) > 1), first_numbered)
    if start:
        log.info(f"{name}: skipped the heading, down to {lines[start - 1][:40]!r}.")
    rows = [texts for line in lines[start:] if (texts := _texts(line))]
    if wider := next((texts for texts in rows if len(texts) > 1), None):
        log.info(f"{name}: read as a table with one word a row, such as {wider[0][:40]!r} and not {wider[1][:40]!r}.")
    return [texts[0] for texts in rows]


def _texts(line: str) -> list[str]:
    return [column for column in COLUMNS.split(line) if not all(map(NUMBER.fullmatch, _cells(column)))]


def _cells(line: str) -> list[str]:
    cells = (cell.strip(WRAPPING) for cell in SEPARATORS.split(line.partition("#")[0]))
    return [cell for cell in cells if cell]
