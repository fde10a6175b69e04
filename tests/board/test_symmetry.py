import math
import random
from itertools import combinations

import igraph
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig.board.configuration import dual
from wordconfig.board.game import Game, Setup, from_places, numbered, places
from wordconfig.board.symmetry import canonical, elements, summaries, symmetry
from wordconfig.formats.source import load, read_games
from wordconfig.running import Watch


def board(letters, words):
    return from_places(numbered(letters), {tuple(sorted(word)) for word in words})


@st.composite
def boards(draw, most=9):
    """Random words, closed under a random permutation so that symmetry is common."""
    letters = draw(st.integers(1, most))
    image = draw(st.permutations(range(letters)))
    words = draw(st.sets(st.frozensets(st.integers(0, letters - 1), min_size=1, max_size=4), max_size=6))
    for _ in range(draw(st.sampled_from([0, 12]))):
        words |= {frozenset(image[letter] for letter in word) for word in words}
    return board(letters, words)


def shuffled(game, seed=0):
    rng = random.Random(seed)
    letters, words = rng.sample(game.letters, len(game.letters)), rng.sample(game.words, len(game.words))
    return Game(tuple(letters), tuple(words), setup=game.setup)


def levi(game):
    letters = len(game.letters)
    edges = [(letter, letters + word) for word, mask in enumerate(game.masks) for letter in places(mask)]
    return igraph.Graph(letters + len(game.words), edges), [0] * letters + [1] * len(game.words)


def agrees_with_igraph(game):
    found = symmetry(game)
    graph, colours = levi(game)
    assert found.order == graph.count_automorphisms(color=colours)
    for generator in found.generators:
        assert {sum(1 << generator[letter] for letter in places(mask)) for mask in game.masks} == set(game.masks)
    for seed in range(3):
        copy = shuffled(game, seed)
        again = symmetry(copy)
        assert (again.id, again.order) == (found.id, found.order)
        assert canonical(copy, again.labelling) == canonical(game, found.labelling)


def steiner_triple_system(letters, seed):
    """Stinson's hill climb."""
    rng = random.Random(seed)
    word_of = {}
    while len(word_of) < letters * (letters - 1) // 2:
        a = rng.randrange(letters)
        free = [b for b in range(letters) if b != a and (min(a, b), max(a, b)) not in word_of]
        if free:
            b, c = sorted(rng.sample(free, 2))
            for pair in combinations(word_of.get((b, c), ()), 2):
                del word_of[pair]
            word = tuple(sorted((a, b, c)))
            word_of.update(dict.fromkeys(combinations(word, 2), word))
    return board(letters, word_of.values())


@settings(max_examples=200)
@given(boards(14))
def test_the_group_is_igraphs_and_the_form_ignores_labels(game):
    agrees_with_igraph(game)


@settings(max_examples=200)
@given(boards(4), boards(4))
def test_ids_are_equal_exactly_for_isomorphic_games(one, other):
    (a, a_colours), (b, b_colours) = levi(one), levi(other)
    isomorphic = a_colours == b_colours and a.isomorphic_vf2(b, color1=a_colours, color2=b_colours)
    assert (symmetry(one).id == symmetry(other).id) == isomorphic


@given(
    st.integers(7, 40).flatmap(lambda n: st.tuples(st.just(n), st.sets(st.integers(0, n - 1), min_size=2, max_size=5)))
)
def test_cyclic_boards_agree_with_igraph(cyclic):
    size, offsets = cyclic
    agrees_with_igraph(load(f"cyclic:{size}:{','.join(map(str, offsets))}"))


@given(st.integers(4, 20), st.integers(0, 1000))
def test_regular_graphs_agree_with_igraph(half, seed):
    random.seed(seed)
    agrees_with_igraph(board(2 * half, igraph.Graph.K_Regular(2 * half, 3).get_edgelist()))


@given(boards(7))
def test_the_generators_generate_the_whole_group(game):
    found = symmetry(game)
    rows = elements(found.generators, 10_000)
    assert len({row.tobytes() for row in rows}) == len(rows) == found.order
    assert rows[0].tolist() == list(range(len(game.letters)))


def test_a_large_group_is_cut_to_the_limit():
    assert elements(symmetry(load("shrimp")).generators, 100).shape == (100, 16)


@pytest.mark.parametrize(
    ("name", "order"),
    [
        *{"pyramids": 48, "m1": 12, "m2": 9, "m3": 108, "u1": 10, "u2": 4, "said": 8, "shrimp": 1152}.items(),
        *{"desargues": 120, "cremona-richmond": 720, "reye": 576, "pasch": 24, "qubic": 192}.items(),
    ],
)
def test_named_games_have_their_known_groups(name, order):
    assert symmetry(load(name)).order == order


@pytest.mark.parametrize(("prime", "exponent"), [(2, 1), (2, 2), (3, 2), (2, 4), (19, 1)])
def test_a_desarguesian_plane_has_the_semilinear_group(prime, exponent):
    q = prime**exponent
    assert symmetry(load(f"projective:{q}")).order == exponent * q**3 * (q**3 - 1) * (q**2 - 1)


def test_huge_groups_have_exact_orders():
    assert symmetry(board(128, [range(128)])).order == math.factorial(128)
    assert symmetry(board(92, combinations(range(92), 2))).order == math.factorial(92)
    assert symmetry(board(512, [(2 * i, 2 * i + 1) for i in range(256)])).order == 2**256 * math.factorial(256)


@pytest.mark.parametrize("letters", [15, 19, 33])
def test_random_steiner_triple_systems_agree_with_igraph(letters):
    agrees_with_igraph(steiner_triple_system(letters, seed=letters))


@pytest.mark.parametrize(
    "name", ["affine:5", "transversal:3,8", "transversal:4,9", "cyclic:37:0,1,3,24:0,10,18,30:0,4,26,32"]
)
def test_designs_agree_with_igraph(name):
    agrees_with_igraph(load(name))


def test_nautys_named_graphs_agree_with_igraph(shared):
    for game in read_games(shared / "data/levi/nauty_named.g6"):
        agrees_with_igraph(game)


def test_classical_names_are_the_articles_games():
    for one, other in [("m3", "pappus"), ("pyramids", "mobius-kantor"), ("shrimp", "transversal:4,4")]:
        assert symmetry(load(one)).id == symmetry(load(other)).id
    assert len({symmetry(load(name)).id for name in ("u1", "u2", "desargues")}) == 3


def test_summaries_find_an_11_3_that_is_not_self_dual():
    game = load("abc ade afg bdf bhi cei cjk dhj egj fik ghk")
    one, other = summaries(11, [game.masks, dual(game).masks])
    assert (one.id, one.automorphisms) == (symmetry(game).id, symmetry(game).order)
    assert one.id != other.id
    assert not one.self_dual
    assert summaries(8, [load("pyramids").masks])[0].self_dual


def test_a_symmetry_keeps_the_setup():
    grid = load("tic-tac-toe")

    def order(**setup):
        game = Game(grid.letters, grid.words, setup=Setup(("first", "second"), **setup))
        assert symmetry(game).id == symmetry(shuffled(game)).id != symmetry(grid).id
        return symmetry(game).order

    assert order(first_holds=("b2",)) == 8
    assert order(first_holds=("a1",), second_holds=("c3",)) == order(openings=("a2",)) == 2
    assert order(second_words=(("a1", "a2", "a3"),)) == 2


def test_an_expired_watch_stops_the_search():
    watch = Watch("test")
    watch.control[0] = 1
    with pytest.raises(TimeoutError):
        symmetry(load("fano"), watch)


@pytest.mark.parametrize(
    ("name", "pinned"),
    [
        ("fano", "74c89a4af97b790ac48e82d217e62fb1"),
        ("pyramids", "55c44a606e8d6d9fe4e4b9e0e22dc3ae"),
        ("u2", "773c0db3282c194d0929b769f2bbe13b"),
        ("desargues", "7aae9c1748b676346857d3a2aaaa0ceb"),
        ("shrimp", "a181f35cdb64845679f6baf730bbe70e"),
        ("qubic", "2fe0123c33826f573df463ab72e063b6"),
        ("projective:9", "cce3b176ac63a043a163ada101bc8e39"),
        ("cyclic:14:0,2,6", "3e891f7fbef8341e1143233d0bea26f7"),
        ("cyclic:37:0,1,3,24:0,10,18,30:0,4,26,32", "78505dbebcf953aa9f1215471b7faac8"),
    ],
)
def test_ids_never_change(name, pinned):
    assert symmetry(load(name)).id == pinned


def test_the_ids_of_a_steiner_system_and_of_a_setup_never_change():
    halves = [
        (a + 11 * i, b + 11 * i, 6 * (a + b) % 11 + (i + 1) % 3 * 11)
        for a, b in combinations(range(11), 2)
        for i in range(3)
    ]
    bose = board(33, [*halves, *((a, a + 11, a + 22) for a in range(11))])
    grid = load("tic-tac-toe")
    opened = Game(grid.letters, grid.words, setup=Setup(("second", "first"), grid.words[:2], ("b2",), ("a1",), ("a2",)))
    assert symmetry(bose).id == "3ed5cdaa7088ef63c82a5ab6e0a9326c"
    assert symmetry(opened).id == "9c6dfe6ab156f67dbeab8501c24b7e67"
