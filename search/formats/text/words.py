"""Words as people type them: `AIR, DIM and YAM.`"""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from wordconfig.board.case import upper
from wordconfig.board.game import REMEMBERED_WORDS, Word, check_size, quoted
from wordconfig.formats.headings import WORD_HEADINGS
from wordconfig.formats.reading import at_line
from wordconfig.formats.text.blocks import as_matrix, from_rows, with_whole_numbers
from wordconfig.formats.text.lines import QUOTES, Line, Listing, Row, is_bare, is_regular, looks_whole, rows_of
from wordconfig.formats.text.prose import without_full_stops, without_labels

HYPHENATED = re.compile(r"\w++(?:-\w++)++")


def list_words(lines: list[Line]) -> Listing:
    """The words of some lines, which may turn out to be blocks."""
    lines = without_full_stops(with_whole_numbers(without_labels(lines)))
    if not lines:
        return Listing([], [])
    rows, may_have_title = rows_of(lines), is_bare(lines[0])
    later = [row for row in rows if row[0] != rows[0][0]] if may_have_title else []
    if joined := _hyphenated(rows) or (not any(map(HYPHENATED.fullmatch, rows[0][1])) and _hyphenated(later)):
        return joined
    if matrix := as_matrix(rows):
        return matrix
    if _are_blocks(rows if not later or _end_in_digits(rows[:1]) else later, lines[-1][1]):
        return from_rows(rows, may_have_title)
    if len(rows) > 1 and _are_single_letters(later or rows):
        body = rows if _are_single_letters(rows) else later
        if body is rows and later:
            _check_heading(lines[0], [tuple(map(upper, tokens)) for _, tokens in rows], lines[1:])
        return from_rows([(number, list(map(upper, tokens))) for number, tokens in body], False)
    listed = [(number, token) for number, tokens in rows for token in tokens]
    check_size(0, len(listed) - 1)
    if len(listed) > 2 and listed[-2][1] == "and" and _is_conjunction(lines):
        del listed[-2]
    return _of_one_length([(number, letters_of(token)) for number, token in listed], lines, may_have_title)


def _hyphenated(rows: list[Row]) -> Listing | None:
    """`0-1-26 023`, as the program prints words: with hyphens if one of their letters is long."""
    tokens = [token for _, row in rows for token in row]
    lengths = {token.count("-") + 1 for token in tokens if HYPHENATED.fullmatch(token)}
    short = [token for token in tokens if not HYPHENATED.fullmatch(token)]
    if not lengths or not all(token.isdigit() and len(token) in lengths for token in short):
        return None
    words = [tuple(token.split("-") if "-" in token else token) for token in tokens]
    return Listing(words, [number for number, row in rows for _ in row])


def _end_in_digits(rows: list[Row]) -> bool:
    return all(token[-1].isdigit() for _, tokens in rows for token in tokens)


def _are_blocks(rows: list[Row], last_line: str) -> bool:
    """Numbers and cells such as a1 are letters. But `123 145 167` are words of digits, unless they recur as letters."""
    tokens = [token for _, row in rows for token in row]
    if not _end_in_digits(rows):
        return max(len(row) for _, row in rows) > 1 and 2 * sum(map(str.isdigit, tokens)) > len(tokens) > 8
    if len(set(map(len, tokens))) > 1 or len(tokens[0]) == 1:
        return True
    if len(rows) == len(tokens) or (len(rows) == 1 and not re.search(r"[)\]}]", last_line)):
        return False
    if len(tokens[0]) == 2 or not all(token.isdigit() and len(set(token)) == len(token) for token in tokens):
        return True
    catalogue = all(len(row) > 4 and looks_whole(row) for _, row in rows)
    return not (catalogue or len(set(tokens)) == len(tokens) or any(token[0] == "0" for token in tokens))


def _are_single_letters(rows: list[Row]) -> bool:
    """A letter in each cell."""
    return max(len(tokens) for _, tokens in rows) > 1 and all(max(map(len, tokens)) == 1 for _, tokens in rows)


def _is_conjunction(lines: list[Line]) -> bool:
    """An `and` that has a comma after it, as in `air,and,yam`, is an item of the list."""
    ending = " ".join(text for _, text in lines[-2:]).rpartition("and")[2]
    return any("," in text for _, text in lines) and not re.match(rf"[\s{QUOTES}]*,", ending)


@lru_cache(maxsize=REMEMBERED_WORDS)
def letters_of(token: str) -> Word:
    """The letters of a word, in upper case. A combining mark stays with the character before it."""
    check_size(len(token) // 4)
    if token.isascii():
        return tuple(token.upper())
    letters: list[str] = []
    for character in upper(token):
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return tuple(letters)


def _is_letter(letter: str) -> bool:
    return letter[0].isalnum() or unicodedata.category(letter[0]) == "So"


def _of_one_length(listed: list[tuple[int, Word]], lines: list[Line], may_have_title: bool) -> Listing:
    first = [word for number, word in listed if number == lines[0][0]]
    later = listed[len(first) :]
    voters = later if later and len(set(map(len, first))) > 1 else listed
    length = Counter(len(word) for _, word in (reversed(voters) if later else voters)).most_common(1)[0][0]
    misfits = sum(len(word) != length or not all(map(_is_letter, word)) for word in first)
    mistyped = misfits == 1 and len(first) > 3 and lines[0][1].isupper()
    another_game = len(set(map(len, first))) == 1 and looks_whole(first)
    if later and may_have_title and misfits and not (mistyped or another_game):
        listed = later
    elif later and may_have_title and not misfits:
        _check_heading(lines[0], [word for _, word in listed], lines[1:], len(first))
    for number, word in listed:
        if stray := [letter for letter in word if not _is_letter(letter)]:
            raise at_line(number, f"the word {quoted(''.join(word))} holds {quoted(stray[0])}, which is no letter")
        if len(word) != length:
            raise at_line(number, f"the word {quoted(''.join(word))} has length {len(word)}, the others {length}")
    words = [word for _, word in listed]
    if length == 1 and len(set(words)) < len(words):
        raise at_line(
            listed[0][0], "single letters recur with nothing to part the words; write AIR DIM, or a word a line"
        )
    return Listing(words, [number for number, _ in listed])


def _check_heading(first: Line, words: list[Word], later: list[Line], count: int = 1) -> None:
    """A heading may be as long as the words. It betrays itself by its name, or by spoiling a regular design."""
    number, text = first
    name = text.strip(QUOTES + ",; ").lower()
    unlike = upper(text) != text and all(upper(other) == other for _, other in later)
    spoils = (unlike or name in WORD_HEADINGS) and is_regular(words[count:])
    if (spoils or name in ("word", "words")) and not is_regular(words):
        raise at_line(
            number, f"{quoted(text)} may be a heading: if so put # before it, and if not move it down the list"
        )
