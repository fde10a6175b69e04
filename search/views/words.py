"""Word games as text."""

from wordconfig.views.text import table
from wordconfig.words.heaps import WordMove, WordPosition

VERDICTS = {"first": "The player to move wins.", "second": "The player to move loses.", "unknown": "Outcome unknown."}


def describe_move(move: WordMove) -> str:
    if move.takes is None:
        return f"split {move.word} into {' and '.join(move.leaves)}"
    return f"take {move.takes} from {move.word}, leaving {move.leaves[0]}" if move.leaves else f"take {move.word}"


def show_position(position: WordPosition) -> str:
    lines = [VERDICTS[position.outcome]]
    if position.values is not None:
        rows = [*zip(position.words, position.values, strict=True), ("nim-sum", position.value)]
        lines += ["", table([("word", "value"), *rows])]
    for title, outcome in ("Winning", "first"), ("Losing", "second"):
        if moves := [f"  {describe_move(move)}" for move in position.moves if move.outcome == outcome]:
            lines += ["", f"{title} moves ({len(moves):,}):", *moves]
    if position.outcome == "first" and not position.moves:
        lines += ["", "There is no move, which wins in misere play."]
    return "\n".join(lines)
