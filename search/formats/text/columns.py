"""Which columns of a table hold the words, and the layouts that leave a doubt."""

from wordconfig.board.game import quoted
from wordconfig.errors import InputError
from wordconfig.formats.headings import (
    SERIES,
)
from wordconfig.formats.reading import at_line
from wordconfig.formats.text.grid import LETTER_KINDS, column, counts_up, kind_of
from wordconfig.formats.text.lines import Line, is_regular

SETTLE = "put # before a heading and remove any labels, or give --format blocks to take every cell as a letter"


def like_columns(
    columns: list[int], holding: list[int], names: list[str], body: list[list[str]], kinds: list[str], number: int
) -> list[int]:
    """Of the columns that no name has ruled out, those that hold the words."""
    of_letters = [place for place in columns if kinds[place] in LETTER_KINDS]
    groups = [place for place in columns if kinds[place] == "group"]
    series = [place for place in of_letters if SERIES.fullmatch(names[place]) or names[place].isdigit()]
    if holding or groups or len(of_letters) < 2:
        first = (holding or groups or [place for place in columns if place not in of_letters] or columns)[0]
        alike = [place for place in columns if kinds[place] == kinds[first]]
        # Beside a column called `word`, one with another name holds remarks, unless it could as well hold words.
        others = [place for place in alike if holding and names[place] and place not in holding]
        for place in others:
            if len(set(column(body, place))) == len(body):
                raise _doubt(number, names[place])
        return [place for place in alike if place not in others]
    doubtful = [place for place in of_letters if place not in series] if len(series) > 1 else []
    if doubtful == [0] and (counts_up(column(body, 0)) or kinds[0] != kinds[series[0]]):
        return series
    if kinds[0].startswith("word") and 0 in columns and {kind_of(cell) for cell in column(body, 0)} == {kinds[0]}:
        doubtful.append(0)
    if doubtful:
        raise _doubt(number, names[doubtful[0]])
    return of_letters


def _doubt(number: int, name: str) -> InputError:
    return at_line(
        number, f"is the column {quoted(name)} part of the words? Keep only those that are, with no headings"
    )


def has_labels(body: list[list[str]], kinds: list[str], number: int, doubt: bool) -> bool:
    """Whether the first column only numbers the rows. That of a cyclic design counts up too, and holds letters."""
    labels, rest = column(body, 0), [[cell for cell in row[1:] if cell] for row in body]
    if len(body) < 3 or not all(rest) or len(set(labels)) < len(labels):
        return False
    others = {kind_of(cell) for row in rest for cell in row}
    if not counts_up(labels):
        stems = {label.rstrip("0123456789") for label in labels}
        return len(stems) == 1 and {kind_of(label) for label in labels} == {"place"} and "place" not in others
    if "number" not in others and (doubt or len(kinds) > 2 or others != {"place"}):
        return True
    if len(kinds) > 3 and {cell for row in rest for cell in row} == {"0", "1"}:
        return True
    if is_regular(rest) and any(row[0] in row[1:] for row in body):
        return True
    if doubt and len(kinds) > 2 and is_regular(rest) and not is_regular(body):
        raise at_line(number, f"the first column may only number the rows: {SETTLE}")
    return False


def check_no_gaps(head: list[Line], rows: list[list[str]], kinds: list[str]) -> None:
    """Among full rows of letters, a row with an empty cell has lost a letter, or is a heading that fits no pattern."""
    gaps = [number for (number, _), row in zip(head, rows, strict=False) if "" in row]
    if set(kinds) <= set(LETTER_KINDS) and 0 < 2 * len(gaps) < len(rows):
        raise at_line(gaps[0], "a cell is empty; a heading may start with #")


def check_counting_header(rows: list[list[str]], number: int, doubt: bool) -> None:
    """pandas heads its columns 0,1,2, which is also a likely word."""
    first, rest = rows[0], rows[1:]
    if not (doubt and first[:1] == ["0"] and counts_up(first)) or set(first) in map(set, rest):
        return
    if is_regular(rest) and not is_regular(rows):
        raise at_line(number, f"{quoted(','.join(first))} may be a word or the heading that pandas writes: {SETTLE}")
