from hypothesis import given, settings
from solving.minimax import positions

from wordconfig import draw
from wordconfig.board.rules import rules_of
from wordconfig.drawing.position import HELD, solved_position


@given(positions(mixed=True, most=8))
@settings(max_examples=120)
def test_the_marks_on_a_position_agree_with_minimax(case):
    game, rules, moves, minimax = case
    values = {move: minimax.after([*moves, move]) for move in minimax.moves(*minimax.state(moves))}
    drawing = draw(game, moves=moves, layout="chessboard", **minimax.options)
    assert drawing.outcomes == {move: outcome for move, (outcome, _) in values.items()}

    chosen = rules_of(game, rules, minimax.options["bias"], minimax.options["starts"])
    shown, turns = solved_position(game, moves, chosen, 1, None), minimax.setup.turns
    assert [shown.token(move).square for move in moves] == [HELD[player].square for player in turns[: len(moves)]]
    for move, (outcome, win_in) in values.items():
        sign = {turns[len(moves)]: "+", "draw": "="}.get(outcome, "−")
        assert shown.token(move).badge == sign + ("" if win_in is None else str(win_in))


def test_hex_is_drawn_as_hex_and_the_picture_says_so(cli):
    outcomes = cli.json("draw", "hex:3", "--moves", "", "--layout", "chessboard")["outcomes"]
    assert [move for move, outcome in outcomes.items() if outcome == "second"] == ["a1", "b1", "b3", "c3"]
    picture = cli("draw", "hex:3", "--moves", "b2", "--layout", "chessboard", "--bias", "1:2", "--starts", "second")
    assert "Maker-breaker rules, bias 1:2, second starts. The second player is to move." in picture.stdout
    assert "the second by preventing that" in draw("hex:2", view="page").html
