"""One thread's count of work, and the reasons for it to stop."""

from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Struct
from wordconfig.kernels.runtime.threads import advance, stopped

NO, YES, UNDECIDED = 0, 1, 2
POLL = 1024


class Clock(Struct):
    nodes: int
    """A node is a position of the depth-first search. Other work is counted in what takes about as long."""
    polled: int
    next_poll: int
    budget: int
    halted: int
    control: Array[int]
    silent: int
    """Progress is counted in something other than nodes."""
    settled: Array[int]
    """A second stop flag, which the first thread to answer the question raises."""


@kernel
def poll(clock: Clock) -> None:
    if not clock.silent:
        advance(clock.control, clock.nodes - clock.polled)
    if clock.nodes >= clock.budget or stopped(clock.control) or stopped(clock.settled):
        clock.halted = 1
    clock.next_poll, clock.polled = min(clock.nodes + POLL, clock.budget), clock.nodes


@inline
def halts(clock: Clock) -> bool:
    """Count a node. Once a depth-first search has halted, what it returns means nothing and is never stored."""
    clock.nodes += 1
    if clock.nodes >= clock.next_poll:
        poll(clock)
    return clock.halted != 0
