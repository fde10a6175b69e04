"""Rules in words, for headings and for the start of a game."""

from wordconfig.board.configuration import counted
from wordconfig.board.rules import FIRST, PLAYERS, Rules, rules_of

PLAIN = rules_of(None)
"""The rules that go without saying."""


def unusual(rules: Rules) -> list[str]:
    """A phrase for each way in which the rules are not the plain ones."""
    phrases = [
        (f"{rules.name} rules", rules.name != PLAIN.name),
        ("bias {}:{}".format(*rules.bias), rules.bias != PLAIN.bias),
        (f"{PLAYERS[rules.starter]} starts", rules.starter != PLAIN.starter),
    ]
    return [phrase for phrase, applies in phrases if applies]


def explained(rules: Rules) -> str:
    """How to play, in a few sentences."""
    turns = "Take letters in turn."
    if rules.bias != PLAIN.bias:
        first, second = rules.bias
        turns = f"At a turn the first player takes {counted(first, 'letter')}, and the second {second}."
    starter = "" if rules.starter == FIRST else " The second player starts."
    return f"{turns}{starter} {rules.aim}"
