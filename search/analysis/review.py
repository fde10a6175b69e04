"""Going through a played game, move by move."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordconfig.analysis.analyst import Analyst
from wordconfig.board.game import Word, parse_moves, quoted, spelled
from wordconfig.board.rules import PLAYERS
from wordconfig.errors import InputError
from wordconfig.formats.source import GameLike
from wordconfig.running import Watch
from wordconfig.solving.judge import Verdict
from wordconfig.solving.solve import WinIn
from wordconfig.storage import OPTIONAL


@dataclass(frozen=True)
class ReviewedMove:
    letter: str
    player: str
    threats: tuple[Word, ...]
    """The words that the player could complete with one more letter."""
    outcome: str
    """With best play from here on."""
    win_in: WinIn
    """Null unless the review was asked for the fastest wins."""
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
    win_in: WinIn = "unknown" if fastest and after.win_in is None and after.outcome != "draw" else after.win_in
    return ReviewedMove(moves[-1], PLAYERS[(len(moves) - 1) % 2], threats, after.outcome, win_in, mistake, better, word)


def _review(analyst: Analyst, played: Word, fastest: bool) -> Review:
    reviewed = []
    after = analyst.verdict(played, fastest)
    for count in range(len(played), 0, -1):  # late positions are the quickest, so a time limit costs least
        before = analyst.verdict(played[: count - 1], fastest and count > 1)
        reviewed.append(_reviewed(analyst, played[:count], before, after, fastest))
        after = before
    return Review(after.outcome, tuple(reversed(reviewed)))


def review(
    game: GameLike,
    moves: str | Sequence[str],
    *,
    dual: bool = False,
    fastest: bool = False,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> Review:
    """Each move's threats, the outcome after it, and the better moves where it was a mistake. Strong rules."""
    analyst = Analyst(game, dual, Watch("Reviewing", jobs, time_limit))
    played = parse_moves(analyst.game, moves)
    if not played:
        raise InputError("there are no moves to review")
    for count in range(1, len(played)):
        if word := analyst.completed(played[:count]):
            raise InputError(f"the move {quoted(played[count])} comes after the game ended with {spelled(word)}")
    return analyst.watch.call(_review, analyst, played, fastest)
