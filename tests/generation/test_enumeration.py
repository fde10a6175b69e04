import json
from itertools import combinations

import igraph
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import InputError, enumerate_types, info, iter_types, read_games
from wordconfig.board.misgraph import parse_misgraph


def count(n, r, **options):
    return enumerate_types(n, r, count_only=True, **options).count


def levi(n, words):
    edges = [(letter, n + place) for place, word in enumerate(words) for letter in word]
    return igraph.Graph(n + len(words), edges), [0] * n + [1] * len(words)


def form(n, words):
    graph, colours = levi(n, words)
    relabelled = graph.permute_vertices(graph.canonical_permutation(color=colours))
    return tuple(sorted(relabelled.get_edgelist()))


def brute_force(n, r, size):
    """One board of each type: add every word that fits on some open letter, and let igraph drop the copies."""
    degree, boards = size * r // n, [()]
    for _ in range(size):
        longer = {}
        for words in boards:
            used = [sum(letter in word for word in words) for letter in range(n)]
            unfilled = [letter for letter in range(n) if used[letter] < degree]
            fullest = max(unfilled, key=used.__getitem__)
            for word in map(frozenset, combinations(unfilled, r)):
                if fullest in word and word not in words and all(len(word & other) < 2 for other in words):
                    longer[form(n, (*words, word))] = (*words, word)
        boards = list(longer.values())
    return boards


def numbered(game):
    return [[game.index[letter] for letter in word] for word in game.words]


@st.composite
def small_classes(draw):
    n, r = draw(st.integers(1, 10)), draw(st.integers(1, 4))
    return n, r, draw(st.sampled_from([size for size in range(1, 15) if size * r % n == 0]))


@settings(max_examples=60)
@given(small_classes())
def test_the_types_are_those_of_brute_force(sizes):
    n, r, size = sizes
    found = [form(n, numbered(game)) for game in iter_types(n, r, words=size)]
    assert sorted(found) == sorted(form(n, words) for words in brute_force(n, r, size))


@pytest.mark.parametrize(
    ("r", "least", "counts"),
    [(3, 6, [0, 1, 1, 3, 10, 31, 229, 2036, 21399, 245342]), (4, 12, [0, 1, 1, 4, 19, 1972]), (5, 20, [0, 1, 0, 1])],
)
def test_the_counts_are_the_published_ones(r, least, counts):
    assert [count(n, r) for n in range(least, least + len(counts))] == counts


@pytest.mark.parametrize(
    ("n", "words", "r", "types"),
    [
        (9, 12, 3, 1),
        (12, 16, 3, 574),
        (12, 20, 3, 5),
        (13, 26, 3, 2),
        (16, 20, 4, 1),
        (16, 12, 4, 574),
        (14, 21, 2, 540),
    ],
)
def test_unequal_numbers_of_letters_and_words(n, words, r, types):
    assert count(n, r, words=words) == types


def partitions(n, least):
    return 1 if n == 0 else sum(partitions(n - part, part) for part in range(least, n + 1))


@pytest.mark.parametrize("n", [3, 6, 12, 25, 40])
def test_words_of_two_letters_make_cycles(n):
    assert count(n, 2) == partitions(n, 3)


def test_huge_groups_are_no_obstacle():
    assert count(64, 1) == count(31, 6) == count(64, 32, words=2) == count(64, 64, words=1) == 1


def test_filters_give_the_published_counts():
    assert [count(n, 3, self_dual=True) for n in range(7, 15)] == [1, 1, 3, 10, 25, 95, 366, 1433]
    assert [count(n, 3, triangle_free=True) for n in range(14, 20)] == [0, 1, 0, 1, 4, 14]
    assert count(14, 3, connected=True) == 21398


def has_triangle(words):
    sets = list(map(set, words))
    return any(a & b and b & c and a & c and not a & b & c for a, b, c in combinations(sets, 3))


@pytest.mark.parametrize(
    ("n", "r", "words"), [(12, 3, 12), (16, 4, 16), (15, 2, 15), (10, 2, 15), (12, 3, 8), (6, 2, 3), (4, 1, 4)]
)
def test_each_filter_keeps_the_types_with_its_property(n, r, words):
    types = enumerate_types(n, r, words=words).types
    graphs = [levi(n, [[ord(letter) - ord("A") for letter in word] for word in one.words]) for one in types]
    orders = [graph.count_automorphisms(color=colours) for graph, colours in graphs]

    def kept(**filters):
        return list(enumerate_types(n, r, words=words, **filters).types)

    assert kept(connected=True) == [one for one, (graph, _) in zip(types, graphs, strict=True) if graph.is_connected()]
    assert kept(self_dual=True) == [one for one in types if one.self_dual]
    assert kept(triangle_free=True) == [one for one in types if not has_triangle(one.words)]
    for least in {order + step for order in orders for step in (0, 1)}:
        wanted = sum(order >= least for order in orders)
        assert count(n, r, words=words, min_automorphisms=least) == wanted


@pytest.mark.parametrize(
    ("n", "r", "words", "misgraphs"),
    [
        (9, 3, 9, ["3K3", "C9", "3+6"]),
        (15, 4, 15, ["C15", "3C5", "5K3"]),
        (12, 3, 16, ["3K4", "2K3,3", "prism6", "2prism3", "K3,3+prism3", "K4+prism4", "K4+mobius4"]),
        (10, 3, 10, ["Petersen", "prism5", "mobius5", "K4+K3,3"]),
        (16, 4, 16, ["4K4"]),
        (13, 4, 13, ["empty"]),
    ],
)
def test_a_misgraph_selects_the_types_that_have_it(n, r, words, misgraphs):
    def misses(game):
        met = {pair for word in numbered(game) for pair in combinations(word, 2)}
        return igraph.Graph(n, sorted(set(combinations(range(n), 2)) - met))

    games = list(iter_types(n, r, words=words))
    for text in misgraphs:
        wanted = {game for game in games if misses(game).isomorphic(igraph.Graph(n, parse_misgraph(text, n)))}
        assert set(iter_types(n, r, words=words, misgraph=text)) == wanted
    assert count(n, r, words=words, misgraph=misgraphs[0]) > 0
    assert count(n, r, words=words, misgraph=f"K{n}") == 0


def test_listed_types_are_distinct_configurations_with_the_ids_of_info():
    types = enumerate_types(10, 3).types
    assert sorted(one.automorphisms for one in types) == [2, 3, 3, 4, 4, 6, 10, 12, 24, 120]
    assert [(info(one.words).id, info(one.words).class_) for one in types] == [(one.id, (10, 3)) for one in types]
    assert info("desargues").id in {one.id for one in types}


def test_more_than_ten_thousand_types_are_counted_but_not_listed(cli):
    found = cli.json("enumerate", 14, 3)
    assert found["count"] == 21399
    assert "types" not in found


def test_the_answer_and_the_stream_are_the_same_for_any_jobs():
    assert enumerate_types(12, 3, jobs=1) == enumerate_types(12, 3, jobs=5)
    assert list(iter_types(13, 3, jobs=1)) == list(iter_types(13, 3, jobs=3))


@pytest.mark.parametrize("format", ["jsonl", "json", "blocks", "graph6", "inc", "matrix"])
def test_a_stream_reads_back(cli, tmp_path, format):
    path = tmp_path / "types"
    path.write_text(cli("enumerate", 10, 3, "--format", format).stdout)
    assert {info(game).id for game in read_games(path, format=format)} == {t.id for t in enumerate_types(10, 3).types}


def test_the_extension_of_out_chooses_the_format(cli, tmp_path):
    assert cli.json("enumerate", 11, 3, "--out", tmp_path / "all.g6")["count"] == 31
    cli("enumerate", 11, 3, "--out", tmp_path / "all.json")
    assert len(json.loads((tmp_path / "all.json").read_text())["types"]) == 31
    assert len(list(read_games(tmp_path / "all.g6"))) == len(list(read_games(tmp_path / "all.json"))) == 31


def test_a_search_that_runs_out_of_time_gives_no_count(cli, tmp_path):
    found = cli.json("enumerate", 20, 3, "--time-limit", 0.1, status=3)
    assert (found["status"], found["count"], found["digest"]) == ("unknown", None, None)
    cli("enumerate", 20, 3, "--time-limit", 0.1, "--out", tmp_path / "all.g6", status=3)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-3 3", "positive"),
        ("7 0", "positive"),
        ("65 3", "limit of 64"),
        ("19 3 --words 65", "limit of 64"),
        ("9 3 --shard 0/3", "I from 1"),
        ("9 3 --shard 4/3", "I from 1"),
        ("9 3 --misgraph 3+5", "8 letters"),
        ("9 3 --format graph7", "no format"),
        ("9 3 --format jsonl --count", "--count"),
        ("9 3 --min-automorphisms 0", "positive"),
    ],
)
def test_bad_input_is_named(cli, arguments, cause):
    assert cause in cli.refusal("enumerate", *arguments.split())


def test_the_stream_refuses_bad_input_before_it_is_read():
    with pytest.raises(InputError, match="whole number"):
        iter_types(9.5, 3)
