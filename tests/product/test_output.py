import json
import sys

import pytest

from wordconfig.cli.output import emit


@pytest.mark.parametrize("name", ["out.jsonl", "OUT.JSONL", "out.ndjson"])
def test_a_lone_result_stays_on_one_line_in_a_file_of_lines(tmp_path, name):
    emit([{"count": 1}], str, True, str(tmp_path / name))
    assert len((tmp_path / name).read_text().splitlines()) == 1


def test_an_argument_that_is_not_utf8_is_stored_with_the_result(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["wordconfig", "info", "caf\udce9.txt"])
    emit([{"count": 1}], str, True, str(tmp_path / "out.json"))
    assert "caf\udce9.txt" in json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))["command"]


def test_running_out_of_memory_gives_a_message(cli, monkeypatch):
    def exhausted(path, **options):
        raise MemoryError

    monkeypatch.setattr("wordconfig.verifying.verify.verify", exhausted)
    assert "out of memory" in cli.refusal("verify", "proof.json")
