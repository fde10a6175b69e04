"""The guard of the analyses that know only strong rules from the empty board."""

from wordconfig.board.game import Game
from wordconfig.board.rules import Rules, rules_of
from wordconfig.board.rules_text import PLAIN
from wordconfig.errors import InputError


def plain_rules(game: Game, name: str, subject: str) -> Rules:
    """Refuses all other rules, even a game's own, since the answer would be about another game than was meant."""
    scope = f"{subject} are only for {PLAIN.name} rules"
    if game.setup:
        raise InputError(f"{scope} from the empty board, and a .pg game has its own setup")
    rules = rules_of(game, name)
    if rules == PLAIN:
        return rules
    if rules == rules_of(game):
        raise InputError(
            f"{scope}, and this game is played under {rules.name} rules; to change that, give --rules {PLAIN.name}"
        )
    raise InputError(f"{scope}, not for {rules.name} rules")
