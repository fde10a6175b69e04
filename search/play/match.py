"""A match between a person and the solver, as a conversation in the terminal."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from wordconfig.board.rules import PLAYERS
from wordconfig.errors import InputError
from wordconfig.text import printable

Move = TypeVar("Move")
COMMANDS = "Type a move, or /hint, /undo, /help or /quit."
HINT_LENGTH = 140
"""Further moves are named in a hint until it is so many characters long."""


@dataclass(frozen=True)
class Advice(Generic[Move]):
    prospect: str
    """What awaits the player to move: `win`, `draw`, `loss` or `unknown`."""
    moves: Sequence[Move]
    """Moves that achieve it, or any if it is unknown. There is at least one."""


@dataclass(frozen=True)
class Ending:
    winner: int | None
    reason: str


@dataclass(frozen=True)
class Played:
    outcome: str
    """`first`, `second` or `draw`; `unknown` if the game was left unfinished."""
    moves: tuple[str, ...]


class Match(ABC, Generic[Move]):
    """A game in progress. The players are 0 (first) and 1 (second). The moves so far are the whole state."""

    rules: str

    def __init__(self) -> None:
        self.moves: list[Move] = []

    @property
    def mover(self) -> int:
        return len(self.moves) % 2

    @abstractmethod
    def picture(self, you: int) -> str: ...

    @abstractmethod
    def legal(self) -> Sequence[Move]: ...

    @abstractmethod
    def read(self, typed: str) -> Move:
        """The legal move that was typed, or an InputError that says what is wrong with it."""

    @abstractmethod
    def describe(self, move: Move) -> str:
        """The move as a verb and its object: "take P"."""

    @abstractmethod
    def advice(self, thorough: bool) -> Advice[Move]:
        """If `thorough`, all the best moves are wanted, where they come cheaply."""

    @abstractmethod
    def ending(self) -> Ending | None: ...


class Conversation(Generic[Move]):
    def __init__(
        self, match: Match[Move], you: int, ask: Callable[[str], str], say: Callable[[str], None], seed: int | None
    ) -> None:
        self.match, self.you, self.ask = match, you, ask
        self.say = lambda text: say(printable(text))
        self.rng = random.Random(seed)
        self.choices: list[int] = []
        """How many moves had been made before each of yours."""

    def run(self, die: bool) -> Played:
        match = self.match
        self.say(f"{match.rules}\nYou are the {PLAYERS[self.you]} player. {COMMANDS}")
        if die and not match.ending():
            move = self.rng.choice(match.legal())
            self.say(f"The die decides: {'you' if match.mover == self.you else 'I'} {match.describe(move)}.")
            match.moves.append(move)
        while not (ending := match.ending()):
            if match.mover != self.you:
                self._reply()
            elif not self._your_turn():
                return self._played("unknown")
        verdict = "It is a draw." if ending.winner is None else "You win." if ending.winner == self.you else "I win."
        self.say(f"\n{match.picture(self.you)}\n{ending.reason} {verdict}")
        return self._played("draw" if ending.winner is None else PLAYERS[ending.winner])

    def _played(self, outcome: str) -> Played:
        return Played(outcome, tuple(map(self.match.describe, self.match.moves)))

    def _reply(self) -> None:
        advice = self.match.advice(thorough=False)
        move = self.rng.choice(advice.moves)
        excuse = " The time ran out, so that is a guess." if advice.prospect == "unknown" else ""
        self.say(f"I {self.match.describe(move)}.{excuse}")
        self.match.moves.append(move)

    def _your_turn(self) -> bool:
        """Ask until the position changes. False if the person has left."""
        self.say(f"\n{self.match.picture(self.you)}")
        while True:
            try:
                typed = self.ask("Your move: ").strip()
            except EOFError:
                self.say("\nThe input ended, so the game is left unfinished.")
                return False
            except UnicodeDecodeError:
                raise InputError("the moves are not UTF-8 text") from None
            try:
                move = self.match.read(typed)
            except InputError as error:
                fault = str(error)
            else:
                self.choices.append(len(self.match.moves))
                self.match.moves.append(move)
                return True
            match typed.lower().removeprefix("/"):  # the slash is needed only if the name is also a move
                case "quit" | "exit":
                    self.say("The game is left unfinished.")
                    return False
                case "undo" if self.choices:
                    del self.match.moves[self.choices.pop() :]
                    return True
                case "undo":
                    self.say("You have no move to undo.")
                case "hint" | "?":
                    self.say(self._hint())
                case "help" | "":
                    self.say(f"{self.match.rules}\n{COMMANDS}")
                case _:
                    self.say(f"{fault[:1].upper()}{fault[1:]}.")

    def _hint(self) -> str:
        advice = self.match.advice(thorough=True)
        if advice.prospect == "unknown":
            return "The time ran out before I could tell."
        if advice.prospect == "loss":
            return "Every move loses against best play."
        hint = f"To {advice.prospect}:"
        for named, move in enumerate(advice.moves):
            if len(hint) > HINT_LENGTH:
                return f"{hint} or one of {len(advice.moves) - named:,} more."
            hint += f" {self.match.describe(move)};"
        return f"{hint[:-1]}."
