"""Spelling a given board, and title words."""

from itertools import combinations, permutations
from math import factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import InputError, load, load_dictionary, spell, titles
from wordconfig.words import rounds

LEVELS = {level: load_dictionary(level=level) for level in (35, 50, 70, 80)}


def sets(words):
    return frozenset(frozenset(word.upper()) for word in words)


def brute_force(lines, alphabet, is_word):
    """Every spelling, by trying every lettering."""
    points = sorted(set().union(*lines))
    letterings = (dict(zip(points, letters, strict=True)) for letters in permutations(alphabet, len(points)))
    boards = ([frozenset(map(letter.get, line)) for line in lines] for letter in letterings)
    return {frozenset(board) for board in boards if all(map(is_word, board))}


def cost(spelling, dictionary):
    levels = [dictionary.level(dictionary.suggest("".join(word))) for word in spelling]
    return max(levels), sum(levels)


def assert_spells(game, spelling, dictionary):
    assert len(set(spelling.letters.values())) == len(spelling.letters)
    for old, new in zip(load(game).words, spelling.words, strict=True):
        assert sorted(map(spelling.letters.get, old)) == sorted(new)
        assert new in dictionary


boards = st.lists(st.frozensets(st.sampled_from("PQRST"), min_size=1, max_size=4), min_size=1, max_size=6, unique=True)


def typed(lines):
    return [sorted(line) for line in lines]


@settings(max_examples=150)
@given(boards, st.randoms(use_true_random=True), st.integers(1, 3))
def test_the_spellings_are_those_of_brute_force(lines, random, jobs):
    chance = random.choice([0.5, 0.8, 1])
    parts = ["".join(part) for size in range(1, 5) for part in combinations("ABCDÉЖ", size)]
    words = [word for word in parts if random.random() < chance] or ["A"]
    expected = brute_force(lines, "ABCDÉЖ", sets(words).__contains__)
    options = {"dictionary": load_dictionary(words), "jobs": jobs}
    if random.random() < 0.4:
        options["apart"] = apart = "".join(random.sample("ABCDÉЖ", 2))
        expected = {board for board in expected if not any(set(apart) <= word for word in board)}
    if random.random() < 0.4:
        fitting = [word for word in words if len(word) in map(len, lines)]
        options["require"] = required = random.sample(fitting, min(len(fitting), random.randint(1, 2)))
        expected = {board for board in expected if sets(required) <= board}

    listed = spell(typed(lines), top=1000, **options)
    assert {sets(spelling.words) for spelling in listed.spellings} == expected
    assert listed.count == spell(typed(lines), count=True, **options).count == len(expected)
    assert spell(typed(lines), **options).status == ("found" if expected else "none")
    for spelling in listed.spellings[:3]:
        assert_spells(typed(lines), spelling, options["dictionary"])


@settings(max_examples=40)
@given(boards, st.randoms(use_true_random=True), st.integers(1, 4), st.integers(1, 3), st.booleans())
def test_the_commonest_spellings_come_first(lines, random, top, jobs, count):
    dictionary = LEVELS[80]
    letters = "".join(random.sample("AEMPR", len(set().union(*lines))))
    every = brute_force(lines, letters, lambda word: dictionary.suggest("".join(word)).isupper())
    found = spell(typed(lines), letters=letters, dictionary=dictionary, top=top, best=True, count=count, jobs=jobs)
    expected = sorted(cost(spelling, dictionary) for spelling in every)[:top]
    assert [cost(spelling.words, dictionary) for spelling in found.spellings] == expected
    assert [spelling.level for spelling in found.spellings] == [worst for worst, _ in expected]
    assert found.proved_best


@pytest.mark.parametrize(("game", "automorphisms"), [("fano", 168), ("pyramids", 48), ("pappus", 108), ("m2", 9)])
def test_where_all_is_a_word_each_orbit_of_letterings_is_one_spelling(game, automorphisms):
    letters = "ABCDEFGHI"[: len(load(game).letters)]
    everything = load_dictionary(map("".join, combinations(letters, 3)))
    assert spell(game, dictionary=everything, count=True).count == factorial(len(letters)) // automorphisms


@pytest.mark.parametrize(
    ("game", "letters", "counts"),
    [("m3", "MOUSETRAP", [4, 25, 211]), ("u1", "UNSOCIABLE", [0, 22, 158]), ("desargues", "UNSOCIABLE", [0, 0, 9])],
)
def test_known_counts_at_levels_50_70_and_80(game, letters, counts):
    found = [spell(game, letters=letters, dictionary=LEVELS[level], count=True) for level in (50, 70, 80)]
    assert [one.count for one in found] == counts
    assert [one.status for one in found] == ["found" if count else "none" for count in counts]


def test_the_plane_of_order_3_needs_level_80():
    assert spell("projective:3", dictionary=LEVELS[70]).status == "none"
    (spelling,) = spell("projective:3").spellings
    assert spelling.level == 80
    assert_spells("projective:3", spelling, LEVELS[80])


def test_annealing_spells_a_board_when_backtracking_has_had_its_turn(monkeypatch):
    monkeypatch.setattr(rounds, "FIRST_TRY", 20_000)
    monkeypatch.setattr(rounds, "BUDGET", 0)
    (spelling,) = spell("cyclic:18:0,1,3", dictionary=LEVELS[70], jobs=1).spellings
    assert_spells("cyclic:18:0,1,3", spelling, LEVELS[70])


def test_a_required_word_need_not_be_in_the_dictionary():
    assert "SYD" in spell("pyramids", require="syd").spelling


def test_an_obscenity_is_counted_but_shown_only_as_a_last_resort():
    both = spell([list("ABCD")], dictionary=load_dictionary(["fuck", "rain"]), top=2, count=True)
    assert (both.count, [one.words for one in both.spellings]) == (2, [("RAIN",)])
    assert spell([list("ABCD")], dictionary=load_dictionary(["fuck"])).spelling == ("cfku",)


def test_a_board_with_more_points_than_the_alphabet_has_no_spelling():
    assert spell("qubic").status == "none"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"letters": "MOUSE"}, "needs 9 letters, but MOUSE has 5"),
        ({"letters": "MOUSETRAM"}, "repeats M"),
        ({"letters": "MOUSE1234"}, "not a word"),
        ({"require": "TRAP"}, "no line has that many"),
        ({"require": "TOT"}, "repeats T"),
        ({"require": "CAT", "letters": "MOUSETRAP"}, "not made from the letters"),
        ({"apart": "A"}, "two or more"),
        ({"top": 0}, "from 1"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        spell("m3", **options)


def test_the_command_answers_for_each_game_of_a_file(cli, tmp_path):
    (tmp_path / "games.jsonl").write_text('{"words": [["a","b"],["b","c"]]}\n{"words": [["a","b","c"]]}\n')
    (tmp_path / "words").write_bytes("Да\r\n\r\nОН\r\nна\r\n".encode())  # noqa: RUF001
    lines = cli("spell", tmp_path / "games.jsonl", "--dictionary", tmp_path / "words", "--count").stdout.splitlines()
    assert lines[1:] == ["2 spellings in all.", "There is no spelling."]
    assert "either" in cli.refusal("spell")


def test_an_unfinished_count_says_unknown(cli):
    stopped = cli.json("spell", "shrimp", "--count", "--time-limit", 0.01, status=3)
    assert (stopped["status"], stopped["count"], stopped["proved_best"]) == ("unknown", None, False)


@settings(max_examples=30)
@given(boards, st.randoms(use_true_random=True), st.integers(1, 3))
def test_the_titles_are_those_of_brute_force(lines, random, jobs):
    size = len(set().union(*lines))
    parts = ["".join(part) for length in range(1, 6) for part in combinations("ABCDEF", length)]
    words = [word for word in parts if random.random() < 0.7]
    expected = {word for word in words if len(word) == size and brute_force(lines, word, sets(words).__contains__)}
    found = titles(typed(lines), dictionary=load_dictionary(words), top=99, jobs=jobs)
    assert ({title.word for title in found.titles}, found.count) == (expected, len(expected))


def test_the_commonest_titles_come_first_each_with_its_best_spelling(cli):
    found = cli.json("titles", "pyramids", "--level", 35, "--top", 3)["titles"]
    assert [title["level"] for title in found] == sorted(title["level"] for title in found)
    assert len(found) == 3
    for title in found:
        best = spell("pyramids", letters=title["word"], dictionary=LEVELS[35], best=True)
        assert cost(title["spelling"], LEVELS[35]) == cost(best.spelling, LEVELS[35])


@pytest.mark.slow
@pytest.mark.parametrize("size", [33, 70])
def test_a_large_alphabet_needs_wider_sets(size):
    letters = [chr(ord("一") + place) for place in range(size)]
    ring = load_dictionary(letters[place - gap] + letters[place] for place in range(size) for gap in (1, 2))
    assert spell("AB BC CA", dictionary=ring, count=True).count == size
