"""Rows of tokens, each token a letter (`0 1 2`), and rows of 0 and 1, which are an incidence matrix."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from wordconfig.board.game import Word, check_size, numbered, quoted
from wordconfig.formats.reading import at_line
from wordconfig.formats.text.lines import Line, Listing, Row, is_bare, is_regular, rows_of, whole_numbers
from wordconfig.formats.text.prose import SPACED_LABEL, without_labels

BITS = {"0", "1"}
MISSING = {"na", "nan", "n/a", "null", "none", "-", "?", "..."}
WEIGHT_CODES = ("1", "10", "11")


def list_blocks(lines: list[Line]) -> Listing:
    lines = with_whole_numbers(without_labels(lines, SPACED_LABEL))
    rows = rows_of(lines)
    return from_rows(rows, bool(rows) and is_bare(lines[0]))


def with_whole_numbers(lines: list[Line]) -> list[Line]:
    return [(number, whole_numbers(text)) for number, text in lines]


def from_rows(rows: list[Row], may_have_title: bool) -> Listing:
    if may_have_title:
        rows = _under_the_title(rows)
    if matrix := as_matrix(rows):
        return matrix
    _check_strays(rows)
    words = [tuple(tokens) for _, tokens in rows]
    if len(words) > 1 and len(words[0]) > max(3, len(words)) and len(set(map(frozenset, words))) == 1 < len(set(words)):
        raise at_line(rows[0][0], "every row has the same letters; if the words are the columns, write them as rows")
    if may_have_title and (place := stray_summary(words)) is not None:
        raise at_line(
            rows[place][0],
            f"{quoted(' '.join(words[place]))} may be a word, or may count or list the others: "
            "if it is no word put # before it, and if it is put the first word in braces { }",
        )
    start = int(may_have_title and _gives_sizes(words, rows[0][0]))
    return Listing(words[start:], [number for number, _ in rows[start:]])


def _under_the_title(rows: list[Row]) -> list[Row]:
    first = [token for number, tokens in rows if number == rows[0][0] for token in tokens]
    later = [row for row in rows if row[0] != rows[0][0]]
    strays = [token for token in first if not token.isdigit()]
    if not (later and strays and all(token.isdigit() for _, tokens in later for token in tokens)):
        return rows
    if len(strays) == 1 and len(first) >= len(later[0][1]) and len(first) > 2:
        raise at_line(rows[0][0], f"{quoted(strays[0])} is no number, unlike the rest; a title may start with #")
    return later


def _check_strays(rows: list[Row]) -> None:
    """Among numbers, a letter such as `inf` recurs in rows of the usual length. A heading or a gap does not."""
    lengths = Counter(len(tokens) for _, tokens in rows if "".join(tokens).isdigit())
    if not len(rows) > lengths.total() >= len(rows) / 2:
        return
    uses = Counter(token for _, tokens in rows for token in tokens)
    for number, tokens in rows:
        for token in tokens:
            out_of_place = len(token) > 1 and (uses[token] == 1 or len(tokens) not in lengths)
            if not token.isdigit() and (out_of_place or token.lower() in MISSING):
                raise at_line(number, f"{quoted(token)} is no number, unlike the rest; a remark may start with #")


def may_give_sizes(words: Sequence[Word]) -> bool:
    """Whether the first row holds the number of the other rows or of their letters, and stands out from them."""
    if len(words) < 3 or len(first := words[0]) > 5:
        return False
    letters = set(chain.from_iterable(words[1:]))
    sizes = {str(len(letters)), str(len(words) - 1)}
    if len(first) < min(map(len, words[1:])):
        return not sizes.isdisjoint(first[:2])
    return sizes <= set(first[:2]) and not (len(set(first)) == len(first) and letters.issuperset(first))


def stray_summary(words: Sequence[Word]) -> int | None:
    """The place of a count, or of a list of all the letters, at either end of a design whose words have one length."""
    if len(words) < 5:
        return None
    body = [word for word in words if len(word) == len(words[2])]
    if len(words) - len(body) > 2 or not is_regular(body) or may_give_sizes(words):
        return None
    letters = set(chain.from_iterable(body))
    for place in 0, len(words) - 1:
        word = words[place]
        if len(word) != len(body[0]) and (set(word) == letters or word in ((str(len(letters)),), (str(len(body)),))):
            return place
    return None


def _gives_sizes(words: Sequence[Word], number: int) -> bool:
    """A first line `13 26`, above 26 blocks on 13 letters, gives sizes and is no block."""
    if not may_give_sizes(words):
        return False
    sizes = {str(len(set(chain.from_iterable(words[1:])))), str(len(words) - 1)}
    if sizes <= set(words[0][:2]) and not (len(words[0]) == 3 and words[0][2] in WEIGHT_CODES):
        return True
    raise at_line(
        number,
        f"{quoted(' '.join(words[0]))} may be a word or may give sizes: put a word in braces {{ }}, "
        "put # before sizes, or read a hypergraph file with --format hgr",
    )


def as_matrix(rows: list[Row]) -> Listing | None:
    """Three or more of 0 and 1 are no word, since they repeat a letter."""
    if len(rows) < 2 or len(last := "".join(rows[-1][1])) < 3 or not BITS.issuperset(last):
        return None
    bits = ["".join(tokens) for _, tokens in rows]
    if rows[0][1] == [str(len(rows) - 1), str(len(bits[1]))]:
        rows, bits = rows[1:], bits[1:]
    spaced_evenly = all(len(tokens) in (1, len(row)) for row, (_, tokens) in zip(bits, rows, strict=True))
    if not (spaced_evenly and len(bits[0]) > 1 and BITS.issuperset("".join(bits))):
        return None
    steps = [after - before for (before, _), (after, _) in pairwise(rows)]
    for (number, _), row, step in zip(rows[1:], bits[1:], steps, strict=True):
        if len(row) != len(bits[0]):
            raise at_line(number, f"this row of the matrix has {len(row)} entries, and the first has {len(bits[0])}")
        if step > 1 and min(steps) == 1:
            raise at_line(number, "one matrix or several? Close the gap, or part them with `# end of game`")
    check_size(len(bits), len(bits[0]))
    letters = numbered(len(bits))
    words = [
        tuple(letter for letter, bit in zip(letters, column, strict=True) if bit == "1")
        for column in zip(*bits, strict=True)
    ]
    return Listing(words, [rows[0][0]] * len(words), letters)
