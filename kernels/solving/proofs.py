"""The log in which a search notes each piece of proof as it finds it. A certificate is what the last piece rests on.

    lemma   a position with the opponent to move    rests on its last link      letters: two sets
    link    one move of the opponent's              rests on an answer          earlier: the link before
    answer  what the prover does about it           rests on a lemma, or none   letters: his moves, or pairs

Records are numbered from 1, and 0 is none. Nothing is ever taken back, so threads need no lock.
"""

from wordconfig.kernels.runtime.bits import Bits, popcount
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Short, Struct
from wordconfig.kernels.runtime.threads import fetch_add

RECORDS, LETTERS = 0, 1
"""The places in `Log.used`."""
NO_MOVE, JOIN, PART = -1, -2, -3
"""In the place of a link's move: a pass; a second chain of links, from another thread; a lemma about a component."""


class Record(Struct):
    start: int
    """Of its letters, which are two lists."""
    first_count: Short
    second_count: Short
    rests_on: Int32
    earlier: Int32
    number: Int32


class Log(Struct):
    record_room: int
    """0, if no proof is wanted."""
    letter_room: int
    used: Array[int]
    """A count beyond the room shows that the log has run over, and is of no use."""
    records: Array[Record]
    letters: Array[Short]


@kernel
def note(log: Log, rests_on: int, earlier: int, number: int, first_count: int, second_count: int) -> int:
    """A new record, whose letters the caller then writes. 0 if there is no room."""
    if not log.record_room:
        return 0
    count = first_count + second_count
    index, start = fetch_add(log.used, RECORDS, 1) + 1, fetch_add(log.used, LETTERS, count) if count else 0
    if index >= log.record_room or start + count > log.letter_room:
        return 0
    record = log.records[index]
    record.start, record.first_count, record.second_count = start, first_count, second_count
    record.rests_on, record.earlier, record.number = rests_on, earlier, number
    return index


@inline
def letters_of(log: Log, index: int) -> Array[Short]:
    return log.letters + log.records[index].start


@kernel
def spell_out(into: Array[Short], letters: Bits) -> None:
    for place, letter in enumerate(letters):
        into[place] = letter


@kernel
def note_lemma(log: Log, link: int, symmetric: bool, number: int, first: Bits, second: Bits) -> int:
    index = note(log, link, int(symmetric), number, popcount(first), popcount(second))
    if index:
        spell_out(letters_of(log, index), first)
        spell_out(letters_of(log, index) + popcount(first), second)
    return index


@inline
def note_link(log: Log, earlier: int, move: int, answer: int) -> int:
    return note(log, answer, earlier, move, 0, 0)
