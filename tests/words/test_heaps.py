from functools import cache
from itertools import combinations, count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import InputError, grundyword, load_dictionary, wordnim

LEVEL_70 = load_dictionary(level=70)
RULES = ["wordnim", "remainder-only", "grundyword"]


def key(word):
    return "".join(sorted(word.upper()))


class BruteForce:
    """Plain minimax over whole positions."""

    def __init__(self, rule, is_word, misere):
        self.rule, self.is_word, self.misere = rule, is_word, misere
        self.moves, self.is_won, self.value = cache(self.moves), cache(self.is_won), cache(self.value)

    def moves(self, heap):
        found = set() if self.rule == "grundyword" else {()}
        for size in range(1, len(heap)):
            for kept in combinations(range(len(heap)), size):
                left = "".join(heap[place] for place in kept)
                taken = "".join(letter for place, letter in enumerate(heap) if place not in kept)
                if self.is_word(left) and (self.rule == "remainder-only" or self.is_word(taken)):
                    if self.rule != "grundyword":
                        found.add((left,))
                    elif len(left) > len(taken):
                        found.add((left, taken))
        return found

    def options(self, position):
        return {
            (heap, leaves): tuple(sorted(position[:place] + leaves + position[place + 1 :]))
            for place, heap in enumerate(position)
            for leaves in self.moves(heap)
        }

    def is_won(self, position):
        options = self.options(position).values()
        return not all(map(self.is_won, options)) if options else self.misere

    def value(self, position):
        seen = set(map(self.value, self.options(position).values()))
        return next(value for value in count() if value not in seen)


def solve(rule, words, **options):
    if rule == "grundyword":
        return grundyword(words, **options)
    return wordnim(words, remainder_only=rule == "remainder-only", **options)


@st.composite
def tables(draw, longest):
    """Starting words, and a dictionary of some of their parts."""
    starts = draw(st.lists(st.text("ABCE", min_size=longest // 2 - 1, max_size=longest), min_size=1, max_size=3))
    while sum(map(len, starts)) > 14:
        starts.pop()
    parts = sorted({key("".join(part)) for word in starts for n in range(1, longest) for part in combinations(word, n)})
    chance, random = draw(st.sampled_from([0.4, 0.7, 0.9])), draw(st.randoms(use_true_random=True))
    return starts, {part for part in parts if random.random() < chance} | {"Z"}


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("rule", RULES)
@settings(max_examples=60)
@given(data=st.data())
def test_every_move_has_the_result_that_brute_force_gives(rule, misere, data):
    starts, words = data.draw(tables(10 if rule == "grundyword" else 5))
    brute = BruteForce(rule, words.__contains__, misere)
    position = tuple(sorted(map(key, starts)))
    solved = solve(rule, starts, dictionary=load_dictionary(words), misere=misere, each_move=True)
    assert (solved.outcome == "first", solved.value) == (brute.is_won(position), brute.value(position))
    assert solved.values == tuple(brute.value((key(word),)) for word in starts)
    assert {
        (key(move.word), tuple(map(key, move.leaves))): (move.outcome == "second", move.value) for move in solved.moves
    } == {move: (brute.is_won(after), brute.value(after)) for move, after in brute.options(position).items()}


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("rule", ["wordnim", "grundyword"])
def test_pure_games_are_the_games_on_counters(rule, misere):
    brute = BruteForce(rule, bool, misere)
    for sizes in [(1,), (1, 1), (1, 3, 5, 7), (13,), (5, 13), (8, 14), (3, 13, 13)]:
        heaps = tuple("A" * size for size in sizes)
        assert (solve(rule, heaps, pure=True, misere=misere).outcome == "first") == brute.is_won(heaps)


def test_wordnim_values_at_level_70():
    assert wordnim("O HIP LLAMA PIASTER PAIR", dictionary=LEVEL_70).values == (1, 3, 5, 7, 2)


def test_only_taking_llama_wins_the_articles_position():
    (move,) = wordnim(["o", "hip", "llama", "as"]).moves
    assert (move.word, move.takes, move.leaves) == ("LLAMA", "LLAMA", ())


def test_the_value_of_astonished_depends_on_the_dictionary():
    assert grundyword("MOUSETRAP ASTONISHED", dictionary=LEVEL_70).values == (1, 3)
    assert [move.leaves for move in grundyword("ASTONISHED", dictionary=LEVEL_70).moves] == [("ADHESION", "TS")]
    assert grundyword("ASTONISHED").value == grundyword("ASTONISHED", pure=True).value == 0


def test_27_of_the_76_splits_of_mousetrap_win():
    outcomes = [move.outcome for move in grundyword("MOUSETRAP", dictionary=LEVEL_70, each_move=True).moves]
    assert outcomes == ["first"] * 27 + ["second"] * 49


def test_a_word_of_24_letters_is_solved_and_one_of_25_refused():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXY"
    halves = load_dictionary([letters[:11], letters[11:24]])
    assert [move.leaves for move in grundyword(letters[:24], dictionary=halves).moves] == [
        (letters[11:24], letters[:11])
    ]
    with pytest.raises(InputError, match="limit is 24"):
        wordnim(letters)


def test_an_unfinished_search_says_unknown(cli):
    words = ["conversationist", "misinterpreting", "considerations", "relationships", "presentations"]
    assert cli.json("grundyword", *words, "--misere", "--time-limit", 0.01, status=3)["outcome"] == "unknown"


def test_the_commands_take_a_dictionary_in_any_alphabet(cli, tmp_path):
    (tmp_path / "words").write_bytes("Кот\r\n\r\nто\r\nк\r\n".encode())  # noqa: RUF001
    solved = cli.json("grundyword", "ток", "--dictionary", tmp_path / "words")
    assert (solved["outcome"], solved["values"]) == ("first", [1])
    assert [word.lower() for word in solved["moves"][0]["leaves"]] == ["то", "к"]
    assert "take LLAMA" in cli("wordnim", "o", "hip", "llama", "as", "--misere").stdout
    assert "not a word" in cli.refusal("wordnim", "r2d2")
