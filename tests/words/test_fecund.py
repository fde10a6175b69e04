from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from wordconfig import fecund, load_dictionary

LEVEL_70 = load_dictionary(level=70)


def test_plainest_is_the_most_fecund_word_of_eight_letters():
    best = [(sorted(entry.word), entry.subsets) for entry in fecund(8, dictionary=LEVEL_70, top=3).ranking]
    assert best == [(sorted("PLAINEST"), 186), (sorted("PAINTERS"), 184), (sorted("STRAINED"), 183)]


def test_not_every_subset_of_wiretaps_is_a_word(cli):
    assert cli.json("fecund", "piaster", "wiretaps", "--level", 70)["ranking"][0]["subsets"] == 157
    (piaster,) = fecund("piaster", dictionary=LEVEL_70).ranking
    assert (piaster.subsets, piaster.possible, piaster.words) == (101, 127, 236)


@given(st.sets(st.text("ABCÉЖ", min_size=1, max_size=5), min_size=1, max_size=40), st.integers(1, 5), st.integers(1, 3))
def test_the_counts_are_those_of_brute_force(words, length, jobs):
    ranking = fecund(length, dictionary=load_dictionary(words), top=99, jobs=jobs).ranking
    assert len(ranking) == len({tuple(sorted(word)) for word in words if len(word) == length})
    assert [entry.subsets for entry in ranking] == sorted((entry.subsets for entry in ranking), reverse=True)
    for entry in ranking:
        inside = [tuple(sorted(word)) for word in words if Counter(word) <= Counter(entry.word)]
        assert (entry.subsets, entry.words) == (len(set(inside)), len(inside))


def test_a_length_with_no_words_is_an_answer_and_a_negative_one_is_not(cli):
    assert cli.json("fecund", 60)["status"] == "none"
    assert "from 1 to 64" in cli.refusal("fecund", -1)
