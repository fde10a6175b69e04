"""Which questions to ask about a position, and in what order. Single games, files and the census all follow this.

A question is whether a player can force a win within a *horizon*, a number of turns. The outcome takes one question
for each player who might win, and `win_in` comes from lengthening the horizon until the win appears. Where a quick
win is likely the short horizons come first, as they cost far less than the whole game.

Whoever drives a plan calls `next_horizon` and `learn`, and answers by any search that it likes.
"""

from typing import Annotated

from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.solving.schedule import Schedule, mover_at, moves_of

NOBODY = -1
SLACK = 3
"""A quick win takes at most this many moves more than the shortest rest has letters."""


class Plan(Struct):
    schedule: Schedule
    holder_wins: int
    """A finished word wins for its holder, and not for the other player."""
    fastest: int
    hopeful: int
    start: int
    turns: int
    """The first turn still to play, and how many there are."""
    shortest: int
    """No rest has fewer letters."""
    too_few: Annotated[Array[int], 2]
    """For each player, the longest horizon that is known not to give him a win."""
    winner: int
    enough: int
    """The shortest horizon that is known to give the winner his win."""


@inline
def begin(plan: Plan, contenders: int) -> None:
    """`contenders` has a bit for each player who might win."""
    plan.winner = NOBODY
    for player in range(2):
        plan.too_few[player] = 0 if contenders >> player & 1 else plan.turns


@kernel
def next_horizon(plan: Plan, player: int) -> int:
    """The horizon to ask about next for a player; 0 if nothing more need be known of him."""
    if plan.too_few[player] >= plan.turns or plan.winner == 1 - player or (plan.winner == player and not plan.fastest):
        return 0
    finisher = player if plan.holder_wins else 1 - player
    for horizon in range(plan.too_few[player] + 1, plan.enough if plan.winner == player else plan.turns):
        moves = moves_of(plan.schedule, finisher, plan.start, horizon)
        if mover_at(plan.schedule, plan.start + horizon - 1) == finisher and moves >= plan.shortest:
            if plan.winner == player or (plan.hopeful and moves <= plan.shortest + SLACK):
                return horizon
            break
    return 0 if plan.winner == player else plan.turns


@inline
def learn(plan: Plan, player: int, horizon: int, won: bool) -> None:
    if won:
        plan.winner, plan.enough = player, horizon
    else:
        plan.too_few[player] = horizon


@inline
def moves_to_win(plan: Plan) -> int:
    """Once a plan for the fastest win is done, how many more letters the winner takes."""
    finisher, horizon = plan.winner if plan.holder_wins else 1 - plan.winner, plan.enough
    while mover_at(plan.schedule, plan.start + horizon - 1) != finisher:
        horizon -= 1
    return moves_of(plan.schedule, plan.winner, plan.start, horizon)


@entry
def begin_plan(plan: Plan, contenders: int) -> None:
    begin(plan, contenders)


@entry
def plan_horizon(plan: Plan, player: int) -> int:
    return next_horizon(plan, player)


@entry
def tell_plan(plan: Plan, player: int, horizon: int, won: bool) -> None:
    learn(plan, player, horizon, won)


@entry
def planned_moves(plan: Plan) -> int:
    return moves_to_win(plan)
