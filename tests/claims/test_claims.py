import json
import re

import pytest

from wordconfig import load, load_dictionary
from wordconfig.drivers.claims import boards, heaps, maoris, play
from wordconfig.drivers.claims.evidence import Evidence
from wordconfig.drivers.claims.straightedge import impossible_equation
from wordconfig.tiles.tileset import MAORIS


def words_of(name):
    return " ".join(map("".join, load(name).words))


def verdicts(ledger, id, **changes):
    return [ledger.claims[id](evidence).verdict for evidence in (Evidence(), Evidence(**changes))]


@pytest.mark.parametrize(
    ("module", "id", "lists"),
    [
        (boards, "L1", {"pyramids": "AIR DIM MRS PAD PRY SIP SYD YAP"}),
        (boards, "L4", {"m1": words_of("m3")}),
        (play, "P2", {"pyramids": "AIR DIM MRS PAD PRY SIP"}),
        (play, "M1b", {"m1": words_of("m2")}),
        (play, "G1", {"u1": words_of("u2")}),
    ],
)
def test_changing_a_word_list_makes_a_true_claim_false(module, id, lists):
    assert verdicts(module.ledger, id, lists=lists) == ["true", "false"]


def test_changing_a_word_list_makes_a_false_claim_true():
    assert verdicts(play.ledger, "X2", lists={"shrimp": words_of("pyramids")}) == ["false", "true"]


def test_changing_the_dictionary_changes_a_verdict():
    assert verdicts(heaps.ledger, "G9", dictionary=load_dictionary(level=80)) == ["false", "true"]


def test_changing_the_tiles_changes_a_verdict():
    assert verdicts(maoris.ledger, "M8", tiles=MAORIS.replace("R", "T")) == ["true", "false"]


def test_a_failed_rule_comes_with_a_whole_game_that_refutes_it():
    value = play.ledger.claims["M1c"](Evidence()).value
    first = set(value["counterexample"].split()[::2])
    assert value["lines"] == {"A5": 12}
    assert any(set(word) <= first for word in load("m1").words)


def test_only_a_board_that_cannot_be_drawn_has_an_impossible_equation():
    assert impossible_equation(words_of("pyramids").split()) == [1, -1, 1]
    assert impossible_equation(words_of("m1").split()) is None


@pytest.mark.slow
def test_the_verdicts_agree_with_the_published_check(cli, shared, tmp_path):
    cli("run", "claims", "--results", tmp_path)
    games, *others = json.loads((tmp_path / "claims.json").read_text())["articles"].values()
    sections = (shared / "articles/claims.md").read_text().split("## Wordnim and Grundyword")
    at_level_70 = {"G6": "true", "G12": "computed"}
    for findings, text in zip([games, others[0] + others[1]], sections, strict=True):
        expected = {}
        for id, verdict in re.findall(
            r"^\| ([A-Z]\d+[a-g]?) \|[^|]*\| ([^|]*)\|", text.replace("**", ""), re.MULTILINE
        ):
            kind = re.match("true|false|ambiguous|computed|not checkable", verdict)
            expected[id] = kind[0] if kind else at_level_70.get(id, "false")
        assert {finding["id"]: finding["verdict"] for finding in findings} == expected
