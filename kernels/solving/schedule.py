"""Who moves when. A turn is numbered by the letters that both players hold before it."""

from typing import Annotated

from wordconfig.kernels.runtime.jit import inline
from wordconfig.kernels.runtime.structs import Array, Short, Struct
from wordconfig.kernels.widths import MAX_LETTERS

FIRST, SECOND = 0, 1


class Schedule(Struct):
    seconds: Annotated[Array[Short], MAX_LETTERS + 2]
    """For each turn, how many of those before it were second's."""


@inline
def mover_at(schedule: Schedule, turn: int) -> int:
    return schedule.seconds[turn + 1] - schedule.seconds[turn]


@inline
def moves_of(schedule: Schedule, player: int, start: int, turns: int) -> int:
    """How many of so many turns are a player's."""
    seconds = schedule.seconds[start + turns] - schedule.seconds[start]
    return seconds if player == SECOND else turns - seconds
