"""What has to be shown for a claim."""

from typing import Any, NamedTuple

from .board import PLAYERS, Board, require


class Goal(NamedTuple):
    prover: int
    to_win: bool
    """To force a word that wins for him; or else only to *hold*, which is to keep the other player from that."""
    turns: int
    """Within how many turns from the start."""


def goals(board: Board, claim: dict[str, Any]) -> list[Goal]:
    outcome, turns = claim["outcome"], board.turns[board.start.played :]
    if outcome == "draw" or outcome == board.full_board:
        require(outcome == board.full_board, "there are no draws under these rules")
        require("win_in" not in claim, "no word ends this game, so it has no win_in")
        provers = [0, 1] if outcome == "draw" else [PLAYERS.index(outcome)]
        if outcome == "draw" and can_be_stolen(board):
            provers = [1 - turns[0]]
        return [Goal(prover, False, len(turns)) for prover in provers]

    winner = PLAYERS.index(outcome)
    if "win_in" not in claim:
        return [Goal(winner, True, len(turns))]
    moves = claim["win_in"] - board.start.hands[winner].bit_count()
    require(0 <= moves <= turns.count(winner), "the winner cannot hold win_in letters")
    # The winner holds more than so many letters from the turn after each of these on.
    limits = [turn for turn, player in enumerate(turns) if player == winner] + [len(turns)]
    sooner = [Goal(1 - winner, False, limits[moves - 1])] if moves else []
    return [Goal(winner, True, limits[moves]), *sooner]


def can_be_stolen(board: Board) -> bool:
    """If so, the player who starts could use any winning strategy of the other's, and so he cannot lose."""
    untouched = board.start.hands == (0, 0) and board.openings == board.letters
    return (
        untouched and bool(board.turns) and board.alternates and not board.misere and board.words[0] == board.words[1]
    )
