"""One small file of each format version, as a release wrote it. These are never regenerated."""

import json
import shutil
from pathlib import Path

import wordconfig

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_certificates_of_format_1_verify():
    claims = {path.name: wordconfig.verify(path) for path in FIXTURES.glob("certificate-1-*")}
    assert {name: (found.valid, found.claim["outcome"]) for name, found in claims.items()} == {
        "certificate-1-win.json": (True, "first"),
        "certificate-1-draw.json.gz": (True, "draw"),
    }


def test_certificates_of_format_2_verify():
    claims = {path.name: wordconfig.verify(path) for path in FIXTURES.glob("certificate*-2*")}
    assert {name: (found.valid, found.claim, found.count) for name, found in claims.items()} == {
        "certificate-2-win.json": (True, {"outcome": "first", "win_in": 4}, None),
        "certificate-2-draw.json.gz": (True, {"outcome": "draw"}, None),
        "certificates-2.jsonl.gz": (True, None, 10),
    }


def test_a_result_of_format_1_reads_back_and_keeps_its_keys_and_ids():
    stored = json.loads((FIXTURES / "result-1.json").read_text())
    assert [wordconfig.info(game).id for game in wordconfig.read_games(FIXTURES / "result-1.json")] == [
        row["id"] for row in stored["types"]
    ]
    assert wordconfig.census(9, 3).digest == stored["digest"]


def test_a_work_folder_of_format_1_is_resumed_and_not_redone(tmp_path):
    work = shutil.copytree(FIXTURES / "work-1", tmp_path / "work")
    before = {path: path.read_bytes() for path in work.iterdir()}
    assert wordconfig.census(9, 3, work=work).win_in == {4: 2, 5: 1}
    assert {path: path.read_bytes() for path in work.iterdir()} == before
