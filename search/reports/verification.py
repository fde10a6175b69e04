"""What the checker found, for a person."""

from wordconfig.board.configuration import counted
from wordconfig.board.game import spelled_all
from wordconfig.checker.certificate import Verification

SHOWN = 20


def verification_text(verification: Verification) -> str:
    game, claim = verification.game, verification.claim
    if not (game and claim):
        return f"Not valid: {verification.reason}"
    outcome = "a draw" if claim["outcome"] == "draw" else f"{claim['outcome']} wins"
    after = f" after {' '.join(game['moves'])}" if game["moves"] else ""
    rules = f"{game['rules']} rules" + " and the file's own setup, which --json shows" * ("setup" in game)
    words = spelled_all(game["words"][:SHOWN]) + " ..." * (len(game["words"]) > SHOWN)
    text = f"Valid: {outcome}{after}, under {rules}.\n{counted(len(game['words']), 'word')}: {words}"
    idle = sorted(set(game["letters"]).difference(*game["words"]))
    return text + (f"\nIn no word: {' '.join(idle)}" if idle else "")
