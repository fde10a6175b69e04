import json

from wordconfig import info


def stored(cli, folder, name):
    cli("run", name, "--results", folder)
    return json.loads((folder / f"{name}.json").read_text())


def test_all_ten_types_can_be_spelled_on_unsociable(cli, tmp_path):
    result = stored(cli, tmp_path, "unsociable")
    assert result["types_spelled"] == {"50": 0, "70": 9, "80": 10}
    for row in result["types"]:
        assert set("".join(row["spelling"])) == set("UNSOCIABLE")
        assert info(" ".join(row["spelling"])).id == row["id"]


def test_only_desargues_needs_a_word_past_level_10(cli, tmp_path):
    rows = stored(cli, tmp_path, "spellings")["types"]
    assert [info(" ".join(row["spelling"])).id for row in rows] == [row["id"] for row in rows]
    assert [row["level"] for row in rows] == [10] * 12 + [20]
    assert "desargues" in rows[-1]["known_as"]
