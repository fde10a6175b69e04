"""What a valid proof says, in words that leave nothing out and can be read in only one way."""

import json
from collections.abc import Iterable
from typing import Any

EACH_GAME = "This proves the claim about each game in the file, and not that the list of games or types is complete."


def name(letter: str) -> str:
    """Any but the plainest name is quoted, in ASCII, so that no two look alike."""
    return letter if letter.isascii() and letter.isalnum() else json.dumps(letter).replace("\x7f", "\\u007f")


def names(letters: Iterable[str]) -> str:
    return " ".join(map(name, letters))


def words_text(words: Iterable[Iterable[str]]) -> str:
    return " ".join(f"{{{names(word)}}}" for word in words)


def claim_text(claim: dict[str, Any]) -> str:
    if claim["outcome"] == "draw":
        return "a draw"
    return f"{claim['outcome']} wins" + (f" in {claim['win_in']}" if "win_in" in claim else "")


def rules_text(game: dict[str, Any]) -> str:
    first, second = game.get("bias", (1, 1))
    text = f"under {game['rules']} rules" + f", with bias {first}:{second}" * ((first, second) != (1, 1))
    return text + ", second starting" * (game.get("starts") == "second") + ", with a setup" * ("setup" in game)


def kind_text(claim: dict[str, Any], game: dict[str, Any]) -> str:
    """All but the letters, for counting the claims of a file."""
    return f"{claim_text(claim)}{' after some moves' * bool(game['moves'])}, {rules_text(game)}"


def proof_text(claim: dict[str, Any], game: dict[str, Any]) -> str:
    after, words = f" after the moves {names(game['moves'])}" * bool(game["moves"]), game["words"]
    lines = [f"Valid: {claim_text(claim)}{after}, {rules_text(game)}."]
    lines.append(f"{len(words):,} word{'s' * (len(words) != 1)}: {words_text(words)}".rstrip())
    used = set().union(*words)
    if idle := [letter for letter in game["letters"] if letter not in used]:
        lines.append(f"In no word: {names(idle)}")
    if setup := game.get("setup"):
        own = words_text(setup["second_words"]) if game["rules"] == "strong" else ""
        lines.append(f"Second's words: {own}" if own else "Second has no words, and wins unless first finishes one.")
        lines.append(f"Turns: {' '.join(setup['turns'])}" if setup["turns"] else "There are no turns.")
        for key, label in ("first_holds", "First holds"), ("second_holds", "Second holds"), ("openings", "Openings"):
            lines += [f"{label}: {names(setup[key])}"] if setup[key] else []
    return "\n".join(lines)


def file_text(claims: dict[str, int]) -> str:
    """`claims` has the number of certificates for each `kind_text`."""
    total = sum(claims.values())
    rows = [f"{count:>{len(f'{total:,}')},}  {kind}" for kind, count in sorted(claims.items())]
    return "\n".join([f"Valid: {total:,} certificate{'s' * (total != 1)}.", *rows, EACH_GAME])
