"""JSON: {"words": [["A", "I", "R"], ...]}, alone or one a line, and every result that holds such objects."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import lru_cache
from itertools import chain, islice, pairwise, starmap
from typing import IO, Any

from wordconfig.board.game import (
    MAX_LETTERS,
    MAX_WORDS,
    REMEMBERED_WORDS,
    Game,
    Setup,
    Word,
    check_size,
    in_order,
    quoted,
)
from wordconfig.board.rules import USUAL
from wordconfig.errors import InputError
from wordconfig.formats.reading import MAX_IDLE, TOO_EMPTY, at_line, game_of, numbered_lines, whole
from wordconfig.formats.writing import peek
from wordconfig.storage import RESULT_FORMAT, plain

BLANK = re.compile(r"\s*")
LETTER = r'(?:"(?:[^"\\]|\\.)*+"|[^\[\]{}",]++)*+'
WORD = rf"(?:\s*+\[(?:{LETTER},){{0,{MAX_LETTERS - 1}}}+{LETTER}\])?+{LETTER},"
PAST_A_LIMIT = re.compile(
    rf"\s*+\[(?:{WORD}){{0,{MAX_WORDS - 1}}}+(?:(?P<words>{WORD})|\s*+\[(?:{LETTER},){{{MAX_LETTERS}}})"
)
"""A list of too many words, or with too long a word, recognised without building it."""
WORDS_KEY = re.compile(r'"words"\s*+:')
EMPTY = re.compile(r"[\[{]\s*+[\]}]")
FENCE = re.compile(r"```\w*")
MAX_NESTING = 8
"""How deep in a result games are looked for."""
_decode = json.JSONDecoder().raw_decode


def read(file: IO[str]) -> Iterator[Game]:
    """Stream while each line is a whole value; read the rest at once when a value spans lines."""
    for count, (number, line) in enumerate(numbered_lines(file, lambda line: "" if FENCE.fullmatch(line) else line)):
        try:
            data, end = _parse(line, 0)
        except json.JSONDecodeError as error:
            if count or error.pos < len(line):
                raise _not_json(error, number) from None
            end = 0
        if end < len(line):
            yield from _read_whole(whole(file, line + "\n").rstrip().removesuffix("```").rstrip(), number)
            return
        if isinstance(data, dict) and isinstance(data.get("words"), list):  # the common case, made quick
            try:
                yield from_record(data)
            except InputError as error:
                raise at_line(number, error) from None
        else:
            yield from _games_at(data, number)


def _parse(text: str, start: int) -> tuple[Any, int]:
    if not start and len(text) > MAX_WORDS:
        _check_limits(text)
    try:
        return _decode(text, start)
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise InputError("the JSON holds a number that is too long") from None


def _check_limits(text: str) -> None:
    for start in chain([0], map(re.Match.end, WORDS_KEY.finditer(text))):
        if match := PAST_A_LIMIT.match(text, start):
            check_size(*((0, MAX_WORDS + 1) if match["words"] else (MAX_LETTERS + 1, 0)))
    # Each list or object costs far more memory than text, so there must be words enough to account for them.
    containers = text.count("{") + text.count("[")
    if containers > MAX_IDLE and (
        containers > MAX_IDLE + MAX_WORDS * text.count('words"') or any(islice(EMPTY.finditer(text), MAX_IDLE, None))
    ):
        raise InputError(TOO_EMPTY)


def _not_json(error: json.JSONDecodeError, first_line: int) -> InputError:
    fault = "it is cut short" if error.pos >= len(error.doc.rstrip()) else f"{error.msg}, column {error.colno}"
    if error.doc[error.pos : error.pos + 1] in ("/", "#"):
        fault = "JSON has no comments"
    elif re.search(r",\s*[\]}]$", error.doc[max(0, error.pos - 200) : error.pos + 1]):
        fault = f"a comma comes before the closing bracket in column {error.colno}"
    return at_line(first_line + error.lineno - 1, f"not valid JSON: {fault}")


def _read_whole(text: str, first_line: int) -> Iterator[Game]:
    start, number = 0, first_line
    while start < len(text):
        try:
            data, end = _parse(text, start)
        except json.JSONDecodeError as error:
            raise _not_json(error, first_line) from None
        yield from _games_at(data, number)
        end = BLANK.match(text, end).end()  # type: ignore[union-attr]
        start, number = end, number + text.count("\n", start, end)


def _games_at(data: Any, number: int) -> Iterator[Game]:
    try:
        if isinstance(data, list) and data and not isinstance(data[0], dict):
            data = {"words": data}
        found = False
        for record in _records(data, MAX_NESTING):
            found = True
            yield from_record(record)
        if not found and isinstance(data, dict) and data.get("types") == []:
            raise InputError('no game: its list of "types" is empty, as it is for a class or a shard that has none')
        if not found:
            raise InputError('no game: expected an object with a list of "words" or of "types"')
    except InputError as error:
        raise at_line(number, error) from None


def _records(data: Any, depth: int) -> Iterator[dict[str, Any]]:
    """The objects that have a list of words, in order."""
    if isinstance(data, dict) and isinstance(data.get("words"), list):
        yield data
    elif isinstance(data, dict) and isinstance(data.get("types"), list) and depth:
        for place, item in enumerate(data["types"], 1):
            if not (records := list(_records(item, depth - 1))):
                raise InputError(f'type {place} has no list of "words"')
            yield from records
    elif isinstance(data, dict | list) and depth:
        for item in data.values() if isinstance(data, dict) else data:
            if isinstance(item, dict | list):
                yield from _records(item, depth - 1)


def from_record(record: dict[str, Any]) -> Game:
    words, letters, name, setup = (
        _words(record["words"]),
        record.get("letters"),
        record.get("name"),
        record.get("setup"),
    )
    if not words and not setup:
        raise InputError("the game has no words")
    letters = _word(letters) if isinstance(letters, list) else in_order(frozenset().union(*words))
    if not letters and not words:
        raise InputError("the game has no letters")
    game, rules = game_of(words, letters), record.get("usual_rules")
    if name is None and not setup and rules is None:
        return game
    if not isinstance(rules, str | None):
        raise InputError(f'"usual_rules" must be the name of some rules, not {_kind(rules)}')
    name = _text(name) if isinstance(name, str) else None
    return Game(letters, game.words, name, _setup(setup) if setup else None, rules or game.usual_rules)


def _words(words: Any) -> tuple[Word, ...]:
    if not isinstance(words, list):
        raise InputError(f"expected a list of words, not {_kind(words)}")
    check_size(0, len(words))
    if dict not in map(type, words):
        try:
            return tuple(starmap(_letters, words))
        except TypeError:  # `_word` says what is wrong
            pass
    return tuple(map(_word, words))


def _word(word: Any) -> Word:
    """A list of strings or whole numbers, or a string whose characters are the letters."""
    if not isinstance(word, list | str):
        raise InputError(f"a word must be a list of letters, not {_kind(word)}")
    try:
        return _letters(*word)
    except TypeError:
        raise InputError("a letter must be a string or a whole number, not a list or an object") from None


@lru_cache(maxsize=REMEMBERED_WORDS, typed=True)
def _letters(*letters: Any) -> Word:
    check_size(len(letters))
    letters = tuple([int(letter) if _is_whole(letter) else letter for letter in letters])
    for letter in letters:
        if isinstance(letter, bool) or not isinstance(letter, str | int):
            raise InputError(f"a letter must be a string or a whole number, not {_kind(letter)}")
    if "" in letters:
        raise InputError("a letter is the empty string")
    return tuple(map(_text, map(str, letters)))


def _is_whole(value: Any) -> bool:
    """R and pandas write the letter 1 as 1.0."""
    return isinstance(value, float) and value.is_integer() and abs(value) < 2**53


def _text(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError("a letter or the name holds half of a surrogate pair, which is not text") from None
    return text


def _kind(value: Any) -> str:
    return (
        "a list"
        if isinstance(value, list)
        else "an object"
        if isinstance(value, dict)
        else json.dumps(value, default=repr)[:60]
    )


def _setup(data: Any) -> Setup:
    if not isinstance(data, dict) or not isinstance(data.get("turns"), list):
        raise InputError('"setup" must be an object with a list of "turns"')
    if unknown := set(data) - {field.name for field in fields(Setup)}:
        raise InputError(f'"setup" has the unknown key {quoted(min(map(str, unknown)))}')
    held = (_word(data.get(key, [])) for key in ("first_holds", "second_holds", "openings"))
    return Setup(tuple(data["turns"]), _words(data.get("second_words", [])), *held)


def to_record(game: Game) -> dict[str, Any]:
    record: dict[str, Any] = {"name": game.name} if game.name else {}
    record |= {"letters": game.letters, "words": game.words}
    if game.usual_rules != USUAL:
        record["usual_rules"] = game.usual_rules
    return record | {"setup": plain(game.setup)} if game.setup else record


def write_lines(games: Iterable[Game]) -> Iterator[str]:
    for game in games:
        yield json.dumps({"format": RESULT_FORMAT} | to_record(game)) + "\n"


def write(games: Iterable[Game]) -> Iterator[str]:
    """One game as itself; any other number as the `types` of one object."""
    count, games = peek(games)
    if count == 1:
        yield from write_lines(games)
        return
    yield f'{{"format": {RESULT_FORMAT}, "types": [\n'
    for game, following in pairwise(chain(games, [None])):
        yield f" {json.dumps(game and to_record(game))}{',' if following else ''}\n"
    yield "]}\n"
