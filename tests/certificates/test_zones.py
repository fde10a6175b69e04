"""The zones of wins, held against minimax on proofs that take all that the checker allows.

The solver's proofs are built on its own zones, so they would not show a checker whose zones were too small. Here a
prover knows nothing of the game: it tries lines, and leaves out every defence that the checker says is covered.
"""

import random
from collections import Counter
from contextlib import suppress

from certificates.truth import forces, win_is_true

from wordconfig.checker.board import Board, Invalid, members
from wordconfig.checker.goals import Goal
from wordconfig.checker.symmetries import Symmetries
from wordconfig.checker.wins import Wins

LETTERS = "ABCDEFGHIJKL"


def random_method(chance):
    """Both players have words of their own, and in half the games a turn by a third of the letters keeps them."""
    shifts = chance.choice([[0], [0, 4, 8]])

    def words(count, sizes):
        seeds = [chance.sample(range(12), chance.choice(sizes)) for _ in range(count // len(shifts))]
        return [[LETTERS[(place + shift) % 12] for place in seed] for seed in seeds for shift in shifts]

    setup = {"turns": [], "first_holds": [], "second_holds": [], "openings": []}
    setup["second_words"] = words(chance.choice([1, 3, 3]), [2, 3, 3, 4, 5])
    game = {"letters": list(LETTERS), "words": words(chance.choice([9, 12]), [3]), "rules": "strong", "moves": []}
    board = Board(game | {"setup": setup})
    turns = [[(place + shift) % 12 for place in range(12)] for shift in shifts]
    return Wins(board, Goal(0, True, 12), Symmetries(board, turns))


class Prover:
    def __init__(self, method, chance, counts):
        self.method, self.chance, self.counts, self.numbers = method, chance, counts, {}

    def shuffled(self, letters):
        return self.chance.sample(members(letters), letters.bit_count())

    def known(self, his, theirs):
        """The number of a lemma about the position, and a symmetry that leads to it; or None."""
        symmetries = self.method.symmetries
        for turn in range(len(symmetries.listed)):
            if (number := self.numbers.get((symmetries.image(turn, his), symmetries.image(turn, theirs)))) is not None:
                return number, turn
        return None

    def lemma(self, his, theirs, depth):
        with suppress(Invalid):
            self.method.add_lemma(members(his), members(theirs), [], self.answers(his, theirs, depth))
            assert win_is_true(self.method), (self.method.board.words, self.method.lemmas[-1])
            self.counts["lemmas"] += 1
            self.numbers[his, theirs] = len(self.method.lemmas) - 1
            return self.numbers[his, theirs], 0
        return None

    def answers(self, his, theirs, depth):
        answers, open_ = [], self.method.board.free((his, theirs))
        read = self.method.read(his, theirs)
        for defence in [None] * self.chance.randrange(2) + self.shuffled(open_):
            taken = 0 if defence is None else 1 << defence
            for answer in self.lines(his, theirs | taken, depth) if defence is None or taken & open_ else ():
                with suppress(Invalid):
                    inner = self.method.line(his, theirs, *read, defence, *answer)[0]
                    self.counts["images"] += any(answer[2:])
                    self.counts["long lines"] += len(answer[0]) > 1
                    self.counts["other defences"] += bool(open_ & ~inner & ~taken)
                    answers.append([defence, 1, *answer])
                    open_ &= inner & ~taken
                    break
            if taken & open_:
                break
        return answers

    def lines(self, his, theirs, depth):
        free = self.shuffled(self.method.board.free((his, theirs)))
        yield from ([[move], *onward] for move in free if (onward := self.known(his | 1 << move, theirs)))
        yield from ([[move]] for move in free)
        yield from ([[move, then]] for move in free for then in free)
        for move in free[:3] if depth else ():
            if onward := self.lemma(his | 1 << move, theirs, depth - 1):
                yield [[move], *onward]


def test_whatever_the_zones_give_away_the_attacker_still_wins():
    chance, counts = random.Random(1), Counter()
    for _ in range(80):
        prover = Prover(random_method(chance), chance, counts)
        for _ in range(8):
            held = [1 << letter for letter in chance.sample(range(12), 4)]
            prover.lemma(sum(held[: chance.choice([2, 3])]), held[3] * chance.randrange(2), 1)
        for hands in list(prover.numbers)[:6]:  # Each of these positions is a move before the image of a lemma.
            his, theirs = (
                prover.method.symmetries.image(len(prover.method.symmetries.listed) - 1, hand) for hand in hands
            )
            prover.lemma(his & his - 1, theirs, 1)
        forces.cache_clear()
    assert min(counts[rule] for rule in ("lemmas", "long lines", "other defences", "images")) > 5
