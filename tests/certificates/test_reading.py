"""Damaged, swollen and very large files."""

import gzip
import json
from itertools import combinations, islice
from unittest.mock import patch

import pytest
from certificates.proofs import FIXTURES, certificate_of, fault_of, sealed

from wordconfig import Game, verify
from wordconfig.checker.certificate import check

WIN = FIXTURES / "certificate-2-win.json"


@pytest.mark.parametrize(
    ("item", "kind"), [(b"{},", "objects"), (b"[],", "lists"), (b'"ab",', "strings"), (b"1e1,", "integers")]
)
def test_a_swarm_of_empty_values_is_refused_before_it_is_parsed(monkeypatch, item, kind):
    text = b"[" + item * 100_000 + b"0]"
    monkeypatch.delattr(json, "loads")
    assert check(text, len(text)).fault.endswith(kind)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_brackets_and_quotes_in_the_names_of_letters_are_not_counted(encoding):
    letters = ("\\", '"' + "{" * 2000, '\\"{')
    certificate = certificate_of(Game(letters, (letters[:2], letters[1:])))
    assert check(json.dumps(certificate).encode(encoding))[:2] == ({"outcome": "first"}, None)


@pytest.mark.parametrize(("game", "rules"), [("mnk:5,4,4", "strong"), ("mnk:4,3,3", "misere"), ("shrimp", "strong")])
def test_a_true_certificate_fits_a_limit_of_exactly_its_size(cli, tmp_path, game, rules):
    file = tmp_path / "proof.json"
    file.write_text(json.dumps(certificate_of(game, rules=rules), separators=(",", ":")).ljust(2000))
    size = file.stat().st_size
    assert cli.json("verify", file, "--max-size", size)["valid"] is True
    assert "--max-size" in cli.json("verify", file, "--max-size", size - 1, status=1)["reason"]


def test_a_game_of_the_most_letters_and_words_has_room():
    letters = [f"x{number}" for number in range(512)]
    words = [[*letters[:15], *pair] for pair in islice(combinations(letters[15:], 2), 65_536)]
    game = {"letters": letters, "words": words, "rules": "maker-breaker", "moves": ["x20", "x0"]}
    proof = {"symmetries": [], "second": {"method": "exhaustion", "starts": [[None, [[]]]], "lemmas": []}}
    assert fault_of(sealed({"format": 2, "game": game, "claim": {"outcome": "second"}, "proof": proof})) is None


def test_the_size_limit_can_be_raised(tmp_path):
    file = tmp_path / "padded.json.gz"
    file.write_bytes(gzip.compress(WIN.read_bytes()) + gzip.compress(b" " * (1 << 20)) * 64)
    assert "64 MiB" in verify(file).reason
    assert verify(file, max_size="1T").valid is True


def test_a_lack_of_memory_is_no_verdict_on_a_proof(cli):
    with patch.object(json, "loads", side_effect=MemoryError):
        assert "out of memory" in cli.refusal("verify", WIN)


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("empty.json", b"", "not a certificate"),
        ("empty.jsonl", b"\n", "no certificate"),
        ("deep.json", b"[" * 200_000, "not a certificate"),
        ("binary.json", b"\xff\xfe\xfd", "not a certificate"),
        ("twice.json", b'{"claim": {"outcome": "draw", "outcome": "first"}}', "a key twice"),
        ("two.json", b"{}\n{}\n", ".jsonl"),
        ("cut.json.gz", gzip.compress(b"{}" * 999)[:20], "damaged"),
        ("plain.json.gz", b"{}", "damaged"),
        ("bomb.jsonl.gz", gzip.compress(b" " * (1 << 20)) * 200, "64 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_no_proof(cli, tmp_path, name, data, reason):
    (tmp_path / name).write_bytes(data)
    assert reason in cli.json("verify", tmp_path / name, status=1)["reason"]
