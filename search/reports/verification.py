"""What the checker found, for a person."""

from wordconfig.checker.summary import file_text, proof_text
from wordconfig.verifying.verify import Verification


def verification_text(verification: Verification) -> str:
    claim, game, count = verification.claim, verification.game, verification.count
    if verification.valid == "unknown":
        return "Unknown: the time ran out" + (f", with {count:,} found valid so far." if count else ".")
    if not verification.valid:
        # A letter's name may be in the reason, and must not start a line that looks like a verdict.
        return f"Not valid: {verification.reason}".replace("\n", "\\n")
    return proof_text(claim, game) if claim and game else file_text(verification.claims or {})
