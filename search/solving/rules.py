"""The names of rules, players and outcomes."""

from typing import Literal

from wordconfig.board.game import quoted
from wordconfig.errors import InputError

Outcome = Literal["unknown", "first", "second", "draw"]
RULES = ("strong", "maker-breaker", "misere")
OUTCOMES: tuple[Outcome, ...] = ("unknown", "first", "second", "draw")
"""In the order of the kernels' codes."""
FIRST, SECOND = 0, 1
PLAYERS: tuple[Outcome, Outcome] = ("first", "second")


def check_rules(rules: str) -> None:
    if rules not in RULES:
        raise InputError(f"there are no rules {quoted(rules)}; the rules are {', '.join(RULES)}")
