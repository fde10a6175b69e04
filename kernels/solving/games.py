"""Many games in one call, each from the empty board with alternating turns."""

from wordconfig.kernels.runtime.bits import Bits, as_bits, empty, only, popcount
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte, Struct
from wordconfig.kernels.runtime.threads import stopped
from wordconfig.kernels.solving.plain import prevails
from wordconfig.kernels.solving.state import UNBOUNDED, Search
from wordconfig.kernels.solving.strong import wins
from wordconfig.kernels.solving.table import forget
from wordconfig.kernels.solving.words import index_words

UNKNOWN, FIRST, SECOND, DRAW = 0, 1, 2, 3
SLACK = 3
"""A quick win takes at most this many moves more than a word has letters."""


class Games(Struct):
    count: int
    masks: Array[int]
    starts: Array[int]
    """Game i has the masks from `starts[i]` up to `starts[i + 1]`."""
    sizes: Array[Byte]
    """How many letters each game has."""
    maker_breaker: int
    fastest: int
    budget: int
    """The nodes that one game may take."""
    hopeful: int
    """The last game was won. Neighbours are alike, so the next is searched for a quick win first."""
    outcomes: Array[Byte]
    win_in: Array[Byte]
    moves: Array[Byte]
    nodes: Array[int]


@kernel
def load(s: Search, games: Games, game: int) -> int:
    """Set up a game, in which both players have the same arrays. Returns the length of its shortest word."""
    letters = empty(s.letters)
    for letter in range(games.sizes[game]):
        letters |= only(letters, letter)
    s.letters = letters
    s.attack.count = games.starts[game + 1] - games.starts[game]
    shortest = UNBOUNDED
    for i in range(s.attack.count):
        s.attack.masks[i] = as_bits(letters, games.masks[games.starts[game] + i])
        shortest = min(shortest, popcount(s.attack.masks[i]))
    s.linear = index_words(s.attack, letters)
    if not games.maker_breaker:
        s.defence.count, s.defence.stride = s.attack.count, s.attack.stride
    forget(s)
    s.halted, s.budget, games.nodes[game] = 0, s.nodes + games.budget, s.nodes
    return shortest


@inline
def record(s: Search, games: Games, game: int, outcome: int, win_in: int, move: int) -> None:
    games.outcomes[game] = UNKNOWN if s.halted else outcome
    games.win_in[game] = win_in if games.fastest and not s.halted else 0
    games.moves[game], games.nodes[game] = move, s.nodes - games.nodes[game]


@inline
def first_win(s: Search, none: Bits, low: int, high: int) -> int:
    """The fewest moves, from `low` to `high`, in which the first player wins; 0 if those are too few."""
    for left in range(low, high + 1):
        if wins(s, none, none, left, True, 0)[0] or s.halted:
            return left
    return 0


@entry
def solve_games(s: Search, games: Games) -> None:
    """By strategy stealing the second player never wins the strong game, and in a draw no opening loses."""
    for game in range(games.count):
        shortest, none = load(s, games, game), empty(s.letters)
        quick = shortest + SLACK if games.hopeful else 0
        win_in = first_win(s, none, shortest, quick)
        if not win_in:
            win_in = first_win(s, none, UNBOUNDED, UNBOUNDED)
            if win_in and games.fastest:
                win_in = first_win(s, none, quick + 1, UNBOUNDED)
        games.hopeful = win_in > 0
        outcome = FIRST if win_in else SECOND if games.maker_breaker else DRAW
        record(s, games, game, outcome, win_in, s.move if win_in else 0)
        if stopped(s.control):
            return


@kernel
def misere_win(s: Search, games: Games, first: bool) -> int:
    """The turns in which a player wins, the fewest if that is asked; 0 if he does not."""
    turns, none = popcount(s.letters), empty(s.letters)
    for turn in range(turns):
        s.turns[turn] = (turn % 2 == 0) == first
    forget(s)
    if not prevails(s, none, none, turns, 0):
        return 0
    if games.fastest:
        for fewer in range(1 + first, turns, 2):
            if prevails(s, none, none, fewer, 0):
                return fewer
    return turns


@entry
def solve_misere_games(s: Search, games: Games) -> None:
    """Gives no moves. The winner holds the letters that he took before the loser's last turn."""
    for game in range(games.count):
        load(s, games, game)
        first = True
        turns = misere_win(s, games, first)
        if not turns:
            first = False
            turns = misere_win(s, games, first)
        win_in = turns // 2 if first else (turns - 1) // 2
        record(s, games, game, DRAW if not turns else FIRST if first else SECOND, max(win_in, 0), s.move)
        if stopped(s.control):
            return
