"""Positional Game Description 1.0, the format of the QBF game-solving literature. Black is `first`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import IO

from wordconfig.board.game import (
    MAX_WORDS,
    Game,
    Player,
    Setup,
    Word,
    check_size,
    numbered,
    quoted,
    repeated,
    usual_setup,
)
from wordconfig.board.rules import rules_of
from wordconfig.errors import InputError
from wordconfig.formats.reading import MAX_IDLE, MAX_TEXT, TOO_EMPTY, TOO_LONG, at_line, numbered_lines
from wordconfig.formats.writing import peek

LETTER_SECTIONS = ("positions", "blackwins", "whitewins", "blackinitials", "whiteinitials", "firstmoves")
SECTIONS = ("version", "times", "blackturns", *LETTER_SECTIONS)
Sections = dict[str, list[tuple[int, list[str]]]]
"""For each section, its lines as their number and their tokens."""


def read(file: IO[str]) -> Iterator[Game]:
    sections = _sections(file)
    if not any(sections.values()):
        return

    def listed(section: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(chain.from_iterable(tokens for _, tokens in sections[section])))

    def sets(section: str) -> tuple[Word, ...]:
        return tuple({frozenset(tokens): tuple(dict.fromkeys(tokens)) for _, tokens in sections[section]}.values())

    if listed("version") not in ((), ("1.0",), ("1",)):
        raise InputError(f"#version is {quoted(' '.join(listed('version')))}, but only 1.0 can be read")
    letters, times, black_turns = listed("positions"), listed("times"), set(listed("blackturns"))
    check_size(len(letters))
    if not letters:
        raise InputError("#positions is missing or empty")
    if len(times) < len(labels := [token for _, tokens in sections["times"] for token in tokens]):
        raise InputError(f"#times has {quoted(repeated(labels))} twice; each move needs a label of its own")
    for section in LETTER_SECTIONS:
        _check_known(sections, section, set(letters), "positions")
    _check_known(sections, "blackturns", set(times), "times")
    black, white = listed("blackinitials"), listed("whiteinitials")
    free = len(letters) - len({*black, *white})
    turns: list[Player] = ["first" if time in black_turns else "second" for time in times[:free]]
    setup = Setup(tuple(turns), sets("whitewins"), black, white, listed("firstmoves"))
    yield Game(letters, sets("blackwins"), setup=setup)


def _sections(file: IO[str]) -> Sections:
    sections: Sections = {name: [] for name in SECTIONS}
    opened = set()
    section, size = None, 0
    lines = numbered_lines(file, lambda line: line.partition("%")[0].strip())
    for count, (number, line) in enumerate(lines):
        if count > MAX_IDLE:
            raise at_line(number, TOO_EMPTY)
        size += len(line)
        if size > MAX_TEXT:
            raise InputError(TOO_LONG)
        tokens = line.split(maxsplit=MAX_WORDS)
        if len(tokens) > MAX_WORDS:
            check_size(len(tokens))
        if tokens and tokens[0].startswith("#"):
            keyword = tokens.pop(0)
            section = keyword[1:].lower()
            opened.add(section)
            if section not in sections:
                raise at_line(number, f"the section {quoted(keyword)} is not in Positional Game Description 1.0")
        if tokens and section is None:
            raise at_line(number, f"{quoted(tokens[0])} comes before any section; a comment starts with %")
        if tokens and section:
            sections[section].append((number, tokens))
            check_size(0, len(sections[section]))
    for needed in ("positions", "times", "blackwins"):
        if opened and needed not in opened:
            raise InputError(f"the section #{needed} is missing")
    return sections


def _check_known(sections: Sections, section: str, known: set[str], source: str) -> None:
    for number, tokens in sections[section]:
        for token in tokens:
            if token not in known:
                raise at_line(number, f"#{section} has {quoted(token)}, which is not in #{source}")


def write(games: Iterable[Game]) -> Iterator[str]:
    """In a game with no setup Black starts, and White wants the same words unless he is usually Breaker.

    There is no `#version`, which the reference encoder refuses.
    """
    count, games = peek(games)
    if count > 1:
        raise InputError("a .pg file holds one game, and there are several")
    for game in games:
        yield from _write_one(game)


def _write_one(game: Game) -> Iterator[str]:
    setup = game.setup or usual_setup(game)
    if not game.setup:
        rules = rules_of(game)
        if not rules.holder_wins:
            raise InputError(f"a word wins in a .pg file, so it cannot hold a game under {rules.name} rules")
        setup = setup if rules.second_has_words else replace(setup, second_words=())
    fit = all(
        letter.split() == [letter] and "%" not in letter and letter[0] not in "#\ufeff" for letter in game.letters
    )
    name = dict(zip(game.letters, game.letters if fit else numbered(len(game.letters)), strict=True))
    times = {f"t{time}": player for time, player in enumerate(setup.turns, 1)}
    yield f"#times\n{' '.join(times)}\n"
    yield f"#blackturns\n{' '.join(time for time, player in times.items() if player == 'first')}\n"
    rows = [game.letters], game.words, setup.second_words, [setup.first_holds], [setup.second_holds], [setup.openings]
    for section, lines in zip(LETTER_SECTIONS, rows, strict=True):
        if any(lines) or section == "blackwins":
            yield f"#{section}\n" + "".join(" ".join(name[letter] for letter in line) + "\n" for line in lines)
