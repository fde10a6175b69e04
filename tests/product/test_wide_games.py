"""A game of 512 letters gets an answer or a stated limit from every command."""

import pytest

WIDE = "mnk:16,32,3"


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        (["odds", WIDE], "18 letters"),
        (["draw", WIDE, "--json"], "128 letters"),
        (["review", "progression:300,2", "1"], "16,384"),
        (["strategy", "progression:300,2"], "16,384"),
    ],
)
def test_a_limit_is_named(cli, arguments, limit):
    assert limit in cli.refusal(*arguments)


def test_info_describes_a_wide_game(cli):
    about = cli.json("info", WIDE)
    assert (len(about["letters"]), about["automorphisms"]) == (512, 4)


@pytest.mark.slow
def test_a_wide_game_is_reviewed_and_played(cli):
    moves = cli.json("review", WIDE, "o30 a1 o29 a3 o31")["moves"]
    assert [move["outcome"] for move in moves] == ["first"] * 5
    assert set(moves[-1]["completes"]) == {"o29", "o30", "o31"}
    typed = "".join(f"p{row}\n" for row in range(32, 0, -3))
    assert cli.json("play", WIDE, "--second", input=typed)["outcome"] == "first"
