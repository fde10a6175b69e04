from itertools import combinations, permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import load_dictionary, tile_sets, tiles_solve
from wordconfig.tiles.tileset import MAORIS

PAIRS = list(map("".join, combinations("ABCDEFG", 2)))


def test_the_articles_words_give_maoris_back():
    (found,) = tile_sets(dictionary=load_dictionary([*MAORIS.split(), "MAORIS", "AA"])).sets
    assert (found.title, found.opposite, " ".join(found.tiles)) == ("MAORIS", ("AO", "IM", "RS"), MAORIS)


@settings(max_examples=20)
@given(st.sets(st.sampled_from(PAIRS), max_size=6))
def test_the_count_agrees_with_brute_force(missing):
    cubes = {frozenset(frozenset(six[at : at + 2]) for at in (0, 2, 4)) for six in permutations("ABCDEFG", 6)}
    fitting = [
        cube
        for cube in cubes
        if all(frozenset(pair) in cube or not set(pair) <= set().union(*cube) for pair in missing)
    ]
    assert tile_sets(dictionary=load_dictionary(set(PAIRS) - missing), top=0).count == len(fitting)


def test_a_set_from_the_dictionary_makes_a_square_of_words(cli):
    tiles = cli.json("tiles", "sets", "--level", 70)["sets"][0]["tiles"]
    words = load_dictionary(level=70)
    assert all(tile in words for row in tiles_solve(tiles=tiles).grid for tile in row if tile)
