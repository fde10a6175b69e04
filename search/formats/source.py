"""From anything that stands for a game to the game: a name, a family, words typed in place, a file or a list."""

import io
import os
import re
import sys
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing
from itertools import islice
from typing import IO, Any

from wordconfig.board import configuration
from wordconfig.board.game import MAX_WORDS, Game, quoted
from wordconfig.board.game import GameLike as GameLike
from wordconfig.board.named import FAMILIES, NAMES, named, suggestion
from wordconfig.errors import InputError
from wordconfig.formats.native import from_record
from wordconfig.formats.reading import MAX_TEXT, TOO_LONG
from wordconfig.formats.table import Format, format_named, format_of

LIKE_A_PATH = re.compile(r"[^,;\n]*(/.*|\.[A-Za-z]\w*)")
LIKE_A_MEMBER = re.compile(r"([\w-]+):([-+\w,: ]*)")
LABELLED = re.compile(r"\s*+[^\W\d]{2,}+(?:[\s,]++[^\W\d]{2,}+)++")
"""What follows the colon in `M1: POT, MET`."""
LIKE_JSON = re.compile(r'(?:```\w*\s*)?(?:\{(?!\s*[\w{\'])|\[\s*\{\s*"\w+"\s*:)')


def load(source: GameLike, *, format: str | None = None) -> Game:
    """The one game that `source` stands for. `format` overrides a file's extension."""
    if isinstance(source, Game):
        return source
    with closing(_read(source, format)) as games:
        first, *others = islice(games, 2)
    if others:
        raise InputError(f"{quoted(source)} holds several games, and one is needed here")
    return first


def load_side(source: GameLike, dual: bool) -> Game:
    """The game, or its dual."""
    return configuration.dual(load(source)) if dual else load(source)


def read_games(source: GameLike, *, format: str | None = None) -> Iterator[Game]:
    """Every game of `source` in order, read as it is needed. There is at least one."""
    return _read(source, format)


def _read(source: Any, format: str | None) -> Generator[Game, None, None]:
    chosen = None if format is None else format_named(format)
    if isinstance(source, Game):
        yield source
    elif isinstance(source, os.PathLike):
        yield from _from_file(os.fspath(source), chosen)
    elif isinstance(source, str):
        yield from _from_string(source, chosen)
    elif isinstance(source, Mapping) and isinstance(source.get("words"), list):
        yield from_record(dict(source))
    elif isinstance(source, Iterable) and not isinstance(source, bytes | Mapping):
        yield _from_list(list(islice(source, MAX_WORDS + 1)))
    elif isinstance(getattr(source, "words", None), Iterable):  # a result, such as a type or a find
        yield _from_list(list(source.words))
    else:
        raise InputError(f"{quoted(source)} is not a game: give a name, words, a path or a list of words")


def _from_list(words: list[Any]) -> Game:
    """Strings are words as typed, so they are upper-cased; lists of letters keep their case, as in JSON."""
    from wordconfig.formats.text.words import letters_of  # a named game does without the readers of text

    def letters(word: Any) -> Any:
        if isinstance(word, str):
            return list(letters_of(word))
        if not isinstance(word, Iterable):
            raise InputError(f"a word must be a string or a list of letters, not {quoted(word)}")
        return [letter.__index__() if hasattr(letter, "__index__") else letter for letter in word]

    return from_record({"words": list(map(letters, words))})


def _from_string(text: str, format: Format | None) -> Iterator[Game]:
    if text == "-":
        return _from_stream(sys.stdin.buffer, format, "standard input")
    is_file = os.path.exists(text)
    if not (is_file and (format or format_of(text))) and (game := named(text)):
        return iter([game])
    if is_file or (LIKE_A_PATH.fullmatch(text) and not text.startswith("{")):
        return _from_file(text, format)
    if not format and (member := LIKE_A_MEMBER.fullmatch(text.strip())) and not LABELLED.fullmatch(member[2]):
        close = suggestion(text)
        if close or not re.search(r"\s", member[2]) or not re.search(r"[^-\d,:\s]", member[2]):
            hint = f"did you mean {close}?" if close else f"the families are {', '.join(FAMILIES)}"
            raise InputError(f"there is no such family as {quoted(member[1])}; {hint}")
    if not format and re.fullmatch(r"[\w-]+", text.strip()):
        close = suggestion(text)
        if close or not (text.isalpha() and text.isupper()):
            known = f"the names are {', '.join(NAMES)}; the families are {', '.join(FAMILIES)}"
            raise InputError(f"unknown game {quoted(text)}; " + (f"did you mean {close}?" if close else known))
    return _from_stream(io.BufferedReader(io.BytesIO(text.encode(errors="surrogatepass"))), format, None)


def _from_file(path: str, format: Format | None) -> Iterator[Game]:
    if not format and (name := format_of(path)):
        format = format_named(name)
    try:
        with open(path, "rb") as file:
            if format and not format.streams and os.fstat(file.fileno()).st_size > MAX_TEXT:
                raise InputError(f"{path}: {TOO_LONG}")
            yield from _from_stream(file, format, path)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def _from_stream(stream: IO[bytes], format: Format | None, origin: str | None) -> Iterator[Game]:
    """With no format, a stream is JSON if it starts with {, else words."""
    buffered: Any = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
    if format is None:
        start = buffered.peek(1).decode("utf-8-sig", errors="replace").lstrip()
        format = format_named("jsonl" if LIKE_JSON.match(start) else "words")
    text = io.TextIOWrapper(buffered, encoding="utf-8-sig")
    prefix = f"{origin}: " if origin else ""
    try:
        games = format.read(text)
        if (first := next(games, None)) is None:
            raise InputError("no game: there are no words")
        yield first
        yield from games
    except UnicodeDecodeError:
        raise InputError(f"{prefix}not UTF-8 text; save it as UTF-8") from None
    except MemoryError:
        raise InputError(f"{prefix}too large for the memory that there is") from None
    except InputError as error:
        raise InputError(f"{prefix}{error}") from None
    finally:
        if not text.closed:
            text.detach()  # standard input stays open
