"""Going through a played game, move by move."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordconfig.analysis.analyst import Analyst
from wordconfig.board.game import Word, parse_moves, quoted, spelled
from wordconfig.board.rules import PLAYERS, USUAL, Bias, rules_of
from wordconfig.errors import InputError
from wordconfig.formats.source import GameLike, load_side
from wordconfig.running import Watch
from wordconfig.solving.judge import Verdict
from wordconfig.solving.position import position_of
from wordconfig.solving.solve import WinIn
from wordconfig.storage import OPTIONAL


@dataclass(frozen=True)
class ReviewedMove:
    letter: str
    player: str
    threats: tuple[Word, ...]
    """The words that the player could win with, given one more letter."""
    outcome: str
    """With best play from here on."""
    win_in: WinIn
    """Null unless the review was asked for the fastest wins, and a finished word ends the game."""
    mistake: bool | None
    """Did the move worsen the outcome for its player? Null if time ran out."""
    better: tuple[str, ...]
    """After a mistake, the moves that would have kept the outcome."""
    completes: Word | None = field(metadata=OPTIONAL)


@dataclass(frozen=True)
class Review:
    start: str
    """The outcome before any move."""
    moves: tuple[ReviewedMove, ...]
    rules: str = "strong"
    bias: tuple[int, int] = (1, 1)
    starts: str = "first"

    @property
    def undecided(self) -> bool:
        return any(move.mistake is None or move.win_in == "unknown" for move in self.moves)


def _reviewed(analyst: Analyst, moves: Word, before: Verdict, after: Verdict, fastest: bool) -> ReviewedMove:
    mistake = None if "unknown" in (before.outcome, after.outcome) else before.outcome != after.outcome
    better: tuple[str, ...] = ()
    if mistake:
        try:
            others = analyst.each_move(moves[:-1])
            better = tuple(letter for letter, other in others.items() if other.outcome == before.outcome)
        except TimeoutError:
            mistake = None
    word = analyst.completed(moves)
    threats = () if word else analyst.threats(moves)
    has_length = after.winner is not None or after.outcome == "unknown"
    win_in: WinIn = "unknown" if fastest and has_length and after.win_in is None else after.win_in
    player = PLAYERS[analyst.start.turns[len(moves) - 1]]
    return ReviewedMove(moves[-1], player, threats, after.outcome, win_in, mistake, better, word)


def _review(analyst: Analyst, played: Word, fastest: bool) -> Review:
    reviewed = []
    after = analyst.verdict(played, fastest)
    for count in range(len(played), 0, -1):  # late positions are the quickest, so a time limit costs least
        before = analyst.verdict(played[: count - 1], fastest and count > 1)
        reviewed.append(_reviewed(analyst, played[:count], before, after, fastest))
        after = before
    rules = analyst.rules
    return Review(after.outcome, tuple(reversed(reviewed)), rules.name, rules.bias, PLAYERS[rules.starter])


def review(
    game: GameLike,
    moves: str | Sequence[str],
    *,
    rules: str = USUAL,
    bias: Bias = "1:1",
    starts: str = "first",
    dual: bool = False,
    fastest: bool = False,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> Review:
    """Each move's threats, the outcome after it, and the better moves where it was a mistake."""
    board = load_side(game, dual)
    analyst = Analyst(board, rules_of(board, rules, bias, starts), Watch("Reviewing", jobs, time_limit))
    played = parse_moves(board, moves)
    if not played:
        raise InputError("there are no moves to review")
    for count in range(1, min(len(played), len(analyst.start.turns))):
        if word := analyst.completed(played[:count]):
            raise InputError(f"the move {quoted(played[count])} comes after the game ended with {spelled(word)}")
    position_of(board, analyst.rules, played)  # refuses the moves that a game's own setup forbids
    return analyst.watch.call(_review, analyst, played, fastest)
