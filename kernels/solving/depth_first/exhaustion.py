"""A proof for the plain search: an answer to every move, position by position.

The search keeps no proof, so this walks it again and asks for one move at a time. Most come from its table.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, has, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, PerLetter, Short, Struct
from wordconfig.kernels.solving.board import scan
from wordconfig.kernels.solving.clock import halts
from wordconfig.kernels.solving.depth_first.plain import attacks_at, prevails, within_reach
from wordconfig.kernels.solving.depth_first.search import Search
from wordconfig.kernels.solving.depth_first.table import MISS, Table, recall, remember
from wordconfig.kernels.solving.proofs import RECORDS, Log, letters_of, note, note_lemma, note_link
from wordconfig.kernels.solving.symmetry import stabilise, unlike

OBVIOUS = -1
"""In the place of an answer that the checker finds by itself."""


class Walk(Struct):
    attacking: int
    """The prover is the attacker."""
    lemmas: Table
    """The lemma of each position that has one."""
    log: Log
    moves: Annotated[Array[Short], PerLetter()]
    """The prover's move at each turn of the line that is being walked."""


@inline
def finishes(s: Search, attacker: Bits, defender: Bits, attacking: bool, letter: int) -> bool:
    words = s.board.attack if attacking else s.board.defence
    return has(scan(words, attacker if attacking else defender, defender if attacking else attacker)[0], letter)


@kernel
def play_on(s: Search, walk: Walk, attacker: Bits, defender: Bits, left: int) -> tuple[Bits, Bits, int, bool]:
    """Make the prover's moves up to the opponent's turn. Also gives the turns left, and if the goal is reached."""
    attacking = walk.attacking != 0
    while attacking or within_reach(s.board, s.question, attacker, defender, left)[0]:
        turn = popcount(attacker | defender)
        if attacks_at(s.question, turn) != attacking or s.clock.halted:
            return attacker, defender, left, s.clock.halted != 0
        prevails(s, attacker, defender, left, s.group.order if turn < 4 else 1)
        walk.moves[turn], left = s.move, left - 1
        if finishes(s, attacker, defender, attacking, s.move):
            break
        move = only(attacker, s.move)
        attacker, defender = attacker | when(move, attacking), defender | when(move, not attacking)
    return attacker, defender, left, True


@kernel
def answer_for(s: Search, walk: Walk, attacker: Bits, defender: Bits, left: int, depth: int) -> int:
    """The answer from a position: the prover's moves, and the lemma of the position that they lead to."""
    turn, attacking = popcount(attacker | defender), walk.attacking != 0
    attacker, defender, still_left, reached = play_on(s, walk, attacker, defender, left)
    length, lemma = left - still_left, 0
    if depth and reached and (not length or (length == 1 and popcount(attacker | defender) == turn)):
        return OBVIOUS
    if not reached:
        lemma = recall(walk.lemmas, attacker, defender, walk.lemmas.stamp)[0]
    if lemma == MISS:
        moves, link, started = s.board.letters & ~(attacker | defender), 0, walk.log.used[RECORDS]
        moves ^= without_lowest(moves & ~within_reach(s.board, s.question, attacker, defender, still_left)[1])
        symmetries = stabilise(s.group, s.group.order, attacker, defender)
        for letter in unlike(s.group, symmetries, moves):
            if halts(s.clock) or walk.log.used[RECORDS] >= walk.log.record_room:
                return 0
            if not finishes(s, attacker, defender, not attacking, letter):
                move = only(attacker, letter)
                his, theirs = attacker | when(move, not attacking), defender | when(move, attacking)
                answer = answer_for(s, walk, his, theirs, still_left - 1, depth + 1)
                link = link if answer == OBVIOUS else note_link(walk.log, link, letter, answer)
        lemma = note_lemma(walk.log, link, symmetries > 1, 0, attacker, defender)
        remember(walk.lemmas, attacker, defender, walk.lemmas.stamp, lemma, attacker, walk.log.used[RECORDS] - started)
    answer = note(walk.log, lemma, 0, 0, length, 0)
    for place in range(length if answer else 0):
        letters_of(walk.log, answer)[place] = walk.moves[turn + place]
    return answer


@entry
def prove_plainly(s: Search, walk: Walk, turns: int) -> int:
    """The answer from the question's position, which the prover is known to win or hold."""
    return answer_for(s, walk, s.question.attacker, s.question.defender, turns, 0)
