import os
import subprocess
from contextvars import copy_context
from functools import cache
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import InputError, tiles_count, tiles_solve
from wordconfig.running import display
from wordconfig.tiles.tileset import tile_set

MAORIS = tile_set().names
RENAMED = [tile.translate(str.maketrans("MAORIS", "ЖБГДЛФ")) for tile in MAORIS]


@cache
def all_squares():
    """By brute force, a row at a time."""
    lines = [(*three, None) for three in combinations(MAORIS, 3) if len(set("".join(three))) == 6]
    rows = [row for line in lines for row in permutations(line)]
    squares = [()]
    for _ in range(4):
        squares = [
            (*square, row)
            for square in squares
            for row in rows
            if not any(
                a and (a in old or (b and set(a) & set(b))) for old in square for a, b in zip(row, old, strict=True)
            )
        ]
    return squares


def is_square(grid, tiles):
    placed = sorted(tile for row in grid for tile in row if tile)
    lines = [sorted("".join(filter(None, line))) for line in [*grid, *zip(*grid, strict=True)]]
    return placed == sorted(tiles.names) and lines == [sorted(tiles.letters)] * 2 * tiles.side


def test_maoris_has_1152_solutions_in_one_class(cli):
    assert cli("tiles", "count").stdout == "1,152 solutions in 1 class.\n"
    assert len(all_squares()) == 1152


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize(("dimension", "counts"), [(2, (0, 0)), (4, (141_004_800, 3))])
def test_other_dimensions_have_their_known_counts(dimension, counts, jobs):
    count = tiles_count(dimension, jobs=jobs)
    assert (count.solutions, count.classes) == counts


def test_dimension_five_has_18220_classes():
    assert tiles_count(5).classes == 18_220


def test_an_unfinished_count_is_unknown(cli):
    assert cli.json("tiles", "count", "--dimension", 5, "--time-limit", 0.001, status=3)["solutions"] is None


@pytest.mark.parametrize("dimension", [3, 4, 5, 6, 7, 8])
def test_each_dimension_from_three_has_a_square(dimension):
    assert is_square(tiles_solve(dimension).grid, tile_set(dimension))


def test_dimension_two_has_no_square():
    assert tiles_solve(2).status == "none"


def test_an_unfinished_square_is_unknown(cli):
    assert cli.json("tiles", "solve", "--dimension", 13, "--time-limit", 0.01, status=3)["status"] == "unknown"


def test_ctrl_c_interrupts_the_sat_solver():
    senders = []

    def interrupt(label, conflicts, total):
        if conflicts and not senders:  # from outside, as no thread of ours runs while the solver does
            senders.append(subprocess.Popen(f"sleep 0.2; kill -INT {os.getpid()}", shell=True))

    context = copy_context()
    context.run(display.set, interrupt)
    with pytest.raises(KeyboardInterrupt):
        context.run(tiles_solve, 9, grid=[["AC", *[None] * 15]] + [[None] * 16] * 15)
    for sender in senders:
        sender.wait()


@settings(max_examples=80)
@given(st.dictionaries(st.integers(0, 15), st.sampled_from(MAORIS), min_size=1, max_size=3))
def test_a_grid_is_completed_exactly_when_some_square_extends_it(placed):
    fitting = [square for square in all_squares() if all(square[c // 4][c % 4] == tile for c, tile in placed.items())]
    try:
        found = tiles_solve(grid=[[placed.get(4 * row + column) for column in range(4)] for row in range(4)]).grid
    except InputError:
        found = None
    assert found in (fitting or [None])


@pytest.mark.parametrize(
    "text",
    [
        "ai . . . / . so . . / . . . . / . . . .",
        "\ufeffIA,,,\r\n,OS,,\r\n,,,\r\n,,,\r\n\r\n",
        "| AI | -- | -- | -- |\n| -- | SO | -- | -- |\n| _ | _ | _ | _ |\n| . | . | . | . |\n",
        "AI,,,,\n,SO,,,\n,,,,\n,,,,\n,,,,\n",
        "Puzzle;;;\n;;;\nAI;.;.;.\n;;;\n.;SO;.;.\n.;.;.;.\n.;.;.;.\n",
        "AI . . . . SO . . . . . . . . . .",
        "   a   b   c  d\n1  AI  .   .  .\n2  .   SO  .  .\n3  .   .   .  .\n4  .   .   .  .\n",
        "My puzzle\nAI\t\t\t\n\tSO\t\t\n\t\t\t\n\t\t\t\n",
    ],
)
def test_a_grid_is_read_as_people_write_it(cli, tmp_path, text):
    (tmp_path / "grid.txt").write_text(text, encoding="utf-8")
    grid = cli.json("tiles", "game", "--grid", tmp_path / "grid.txt")["grid"]
    assert grid == [["AI", None, None, None], [None, "SO", None, None], [None] * 4, [None] * 4]


def test_other_tiles_make_the_same_puzzle():
    assert tiles_count(tiles=RENAMED).solutions == 1152
    assert is_square(tiles_solve(tiles=", ".join(RENAMED).lower()).grid, tile_set(tiles=RENAMED))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "--grid", "AI AS . . / . . . . / . . . . / . . . ."], "AS cannot go on b1"),
        (["solve", "--grid", "AO . . . / . . . . / . . . . / . . . ."], "no tile AO"),
        (["solve", "--grid", "AI . . . / . . . ."], "needs 4 rows, not 2"),
        (["solve", "--grid", "AI . . . / . . . / . . . . / . . . ."], "row 2 needs 4 cells, not 3"),
        (["solve", "--tiles", " ".join(MAORIS[1:])], "A misses I and O"),
        (["solve", "--grid", "absent.csv"], "No such file or directory: 'absent.csv'"),
        (["solve", "--tiles", "AB BA"], "AB is given twice"),
        (["solve", "--tiles", "ABC"], "ABC has not"),
        (["solve", "--tiles", " ".join(MAORIS), "--dimension", 4], "of dimension 3, not 4"),
        (["solve", "--dimension", -1], "from 2 to 13"),
        (["count", "--dimension", 6], "up to dimension 5"),
    ],
)
def test_bad_input_is_named(cli, arguments, message):
    assert message in cli.refusal("tiles", *arguments)
