import json

import pytest

from wordconfig import load


@pytest.mark.parametrize("command", ["strategy", "odds"])
def test_hex_gets_a_strong_answer_only_if_that_is_asked_for(cli, command):
    assert "played under maker-breaker rules" in cli.refusal(command, "hex:3")
    assert "not for misere rules" in cli.refusal(command, "hex:3", "--rules", "misere")
    game = load("hex:3")
    bare = json.dumps({"letters": game.letters, "words": game.words})
    assert cli.json(command, "hex:3", "--rules", "strong") == cli.json(command, "-", input=bare)
