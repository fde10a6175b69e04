"""Reading words as people type and save them."""

import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from wordconfig.board.case import upper
from wordconfig.errors import InputError
from wordconfig.kernels.status import log
from wordconfig.words.entries import SEPARATORS, entries_of

WordList = str | os.PathLike[str] | Iterable[str]
"""The path of a file of words, or the words themselves."""

MAX_FILE_BYTES = 64 << 20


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
        entries = [entry for entry in SEPARATORS.split(upper(text)) if entry]
        for entry in entries or [""]:
            if not is_word(entry):
                raise InputError(f"{entry!r} is not a word: a word is one or more letters and nothing else")
        found += entries
    return tuple(found)


def read_words(source: WordList) -> list[str]:
    """The words of a list. Entries that are not all letters, such as CAN'T, are left out with a note."""
    if isinstance(source, str | os.PathLike):
        name, entries = os.fspath(source), entries_of(os.fspath(source), _text_of(Path(source)))
    else:
        name, entries = "the word list", [upper(str(entry)).strip() for entry in source]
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
