"""Plain minimax, and random games to hold the solver against it."""

from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from wordconfig.board.game import Game, Setup


class Minimax:
    """Every move is tried in every position. A value is the outcome, and the letters that the winner ends with."""

    def __init__(self, game, rules="strong", bias=(1, 1), starts="first"):
        self.letters, self.rules, self.options = game.letters, rules, {"rules": rules, "bias": bias, "starts": starts}
        cycle = ["first"] * bias[0] + ["second"] * bias[1]
        skipped = bias[0] if starts == "second" else 0
        turns = tuple(cycle[(skipped + turn) % len(cycle)] for turn in range(len(game.letters)))
        self.setup = game.setup or Setup(turns, game.words)
        second = () if rules in ("maker-breaker", "avoider-enforcer") else self.setup.second_words
        self.full_board = {"maker-breaker": "second", "avoider-enforcer": "first"}.get(rules, "draw")
        if game.setup and not second:
            self.full_board = "second"
        self.words = {"first": [*map(frozenset, game.words)], "second": [*map(frozenset, second)]}
        self.value = cache(self._value)

    def state(self, moves=()):
        hands = {"first": set(self.setup.first_holds), "second": set(self.setup.second_holds)}
        for player, move in zip(self.setup.turns, moves, strict=False):
            hands[player].add(move)
        return frozenset(hands["first"]), frozenset(hands["second"]), len(moves)

    def ending(self, first, second, played):
        hands = {"first": first, "second": second}
        for holder, other in (("first", "second"), ("second", "first")):
            if any(word <= hands[holder] for word in self.words[holder]):
                winner = other if self.rules in ("misere", "avoider-enforcer") else holder
                return winner, len(hands[winner])
        if played == len(self.setup.turns):
            return self.full_board, None
        return None

    def moves(self, first, second, played):
        if self.ending(first, second, played):
            return []
        allowed = self.setup.openings if played == 0 and self.setup.openings else self.letters
        return [letter for letter in allowed if letter not in first and letter not in second]

    def _value(self, first, second, played):
        if ending := self.ending(first, second, played):
            return ending
        mover = self.setup.turns[played]

        def liking(value):
            outcome, letters = value
            return (1, 0) if outcome == "draw" else (2, -(letters or 0)) if outcome == mover else (0, letters or 0)

        after = (
            (first | {move}, second) if mover == "first" else (first, second | {move})
            for move in self.moves(first, second, played)
        )
        return max((self.value(*hands, played + 1) for hands in after), key=liking)

    def after(self, moves):
        return self.value(*self.state(moves))


def random_words(random, letters):
    """Random, or closed under a rotation so that symmetry comes into play."""
    sizes = random.choice([(3,), (3,), (4,), (2, 3, 3, 3), (3, 4), (3, 4, 4, 5), (1, 2, 3, 4, 4, 4)])
    count, step = random.randint(1, 16), random.choice([0, 0, 1, 2, 3])
    words = set()
    while count > 0:
        word = random.sample(range(len(letters)), min(random.choice(sizes), len(letters)))
        for shift in range(0, len(letters), step) if step and len(letters) % step == 0 else [0]:
            words.add(tuple(sorted(letters[(place + shift) % len(letters)] for place in word)))
            count -= 1
    if random.random() < 0.3:  # no two words share two letters
        kept, met = [], set()
        for word in sorted(words):
            if met.isdisjoint(combinations(word, 2)):
                kept.append(word)
                met.update(combinations(word, 2))
        words = kept
    return tuple(sorted(words))


def random_setup(random, letters, words, padding):
    """Everything that a .pg file can say. `padding` letters are held from the start, to make the bitsets wide."""
    held = random.sample(letters, random.choice([0, 0, 1, 2]))
    free = [letter for letter in letters if letter not in held]
    starts = random.randrange(2)
    turns = [("first", "second")[(turn + starts) % 2] for turn in range(len(free))]
    if random.random() < 0.3:
        random.shuffle(turns)
    turns = turns[: random.choice([None, random.randint(0, len(turns))])]
    second_words = random.choice([words, words, (), random_words(random, letters)])
    second_holds = tuple(letter for letter in held[1:] if (letter,) not in second_words)
    turns = turns[: len(free)]
    openings = tuple(random.sample(free, random.choice([0, 0, 1, min(3, len(free))])))
    return Setup(tuple(turns), second_words, tuple(held[:1]), second_holds + padding, openings)


@st.composite
def positions(draw, pg=False, padding=0, most=9, mixed=False):
    """A game, its rules, some moves, and minimax for it. If `mixed`, its `options` have any rules, bias and starter."""
    random = draw(st.randoms(use_true_random=True))
    letters = tuple("ABCDEFGHIJKLMNOP"[: random.randint(3, most) if random.random() < 0.2 else most])
    words, extra = random_words(random, letters), tuple(f"x{number}" for number in range(padding))
    setup = random_setup(random, letters, words, extra) if pg else None
    order = random.sample(letters + extra, len(letters + extra))
    game = Game(tuple(order), words, setup=setup)
    rules = random.choice(["strong", "strong", "maker-breaker"] + ["misere"] * (not pg))
    bias, starts = (1, 1), "first"
    if mixed:
        rules = random.choice(["strong", "maker-breaker", "misere", "avoider-enforcer"])
        bias = random.choice([(1, 1), (1, 1), (1, 2), (2, 1), (2, 2), (3, 2), (1, 3)])
        starts = random.choice(["first", "second"])
    minimax, moves = Minimax(game, rules, bias, starts), []
    for _ in range(random.choice([0, 0, 1, 2, 3, 4])):
        if legal := minimax.moves(*minimax.state(moves)):
            moves.append(random.choice(legal))
    return game, rules, moves, minimax
