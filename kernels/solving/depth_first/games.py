"""Many games in one call, each from the empty board. They follow the plan of a single game, with no Python between."""

from wordconfig.kernels.runtime.bits import as_bits, empty, only, popcount
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte, Struct
from wordconfig.kernels.solving.board import Words, index_words
from wordconfig.kernels.solving.depth_first.search import Search
from wordconfig.kernels.solving.depth_first.table import forget
from wordconfig.kernels.solving.plan import NOBODY, Plan, begin, learn, moves_to_win, next_horizon
from wordconfig.kernels.solving.schedule import FIRST, mover_at
from wordconfig.kernels.widths import UNBOUNDED

UNKNOWN = 0
"""The outcome of a game that was not solved. A player's win is his number plus one."""


class Games(Struct):
    count: int
    masks: Array[int]
    starts: Array[int]
    """Game i has the masks from `starts[i]` up to `starts[i + 1]`."""
    sizes: Array[Byte]
    """How many letters each game has."""
    budget: int
    """The nodes that one game may take."""
    contenders: int
    second_has_words: int
    full_board: int
    """The outcome if nobody can force a word."""
    outcomes: Array[Byte]
    win_in: Array[Byte]
    moves: Array[Byte]
    nodes: Array[int]

    words: Words
    no_words: Words
    asking: int
    horizon: int
    """The player and the horizon that the search is set up for."""
    plan: Plan


@kernel
def load(s: Search, games: Games, game: int) -> None:
    words, plan, letters = games.words, games.plan, empty(s.board.letters)
    for letter in range(games.sizes[game]):
        letters |= only(letters, letter)
    words.count, shortest = games.starts[game + 1] - games.starts[game], UNBOUNDED
    for i in range(words.count):
        words.masks[i] = as_bits(letters, games.masks[games.starts[game] + i])
        shortest = min(shortest, popcount(words.masks[i]))
    s.board.letters, s.board.linear = letters, index_words(words, letters)
    plan.turns, plan.shortest, games.asking = games.sizes[game], shortest, NOBODY
    begin(plan, games.contenders)
    s.clock.halted, s.clock.budget = 0, s.clock.nodes + games.budget
    games.moves[game], games.nodes[game] = 0, s.clock.nodes


@inline
def set_next_question(s: Search, games: Games) -> bool:
    """Set the search up for the plan's next question, if it has one."""
    for player in range(2):
        horizon = 0 if s.clock.halted else next_horizon(games.plan, player)
        if horizon and player != games.asking:
            games.asking = s.question.player = player
            seconds = games.words if games.second_has_words else games.no_words
            s.board.attack = games.words if player == FIRST else seconds
            s.board.defence = seconds if player == FIRST else games.words
            forget(s.table)
        if horizon:
            games.horizon = horizon
            return True
    return False


@inline
def take_answer(s: Search, games: Games, game: int, won: bool) -> None:
    """The best move is the last that went the mover's way. Where a strategy can be stolen, no opening loses a draw."""
    learn(games.plan, games.asking, games.horizon, won)
    if won == (mover_at(games.plan.schedule, 0) == games.asking):
        games.moves[game] = s.move


@inline
def record(s: Search, games: Games, game: int) -> None:
    plan, solved = games.plan, not s.clock.halted
    plan.hopeful = plan.winner != NOBODY and plan.holder_wins  # neighbours are alike, so the next game may be won too
    games.outcomes[game] = UNKNOWN if not solved else games.full_board if plan.winner == NOBODY else plan.winner + 1
    games.win_in[game] = moves_to_win(plan) if solved and plan.fastest and plan.winner != NOBODY else 0
    games.nodes[game] = s.clock.nodes - games.nodes[game]
