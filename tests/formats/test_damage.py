import contextlib
import io
import json
import random
import re

import pytest

from wordconfig import InputError, convert, load, read_games
from wordconfig.formats import gap, native, pg, reading
from wordconfig.formats.convert import write_games
from wordconfig.formats.reading import MAX_TEXT
from wordconfig.formats.table import FORMATS

PIECES = [
    *"\n\r\t\0 ,;:.#%-~?@01\"'[](){}\\\ufeff\u0301\u00b2\u0663é",
    *(
        "-1",
        "9" * 30,
        "9" * 5000,
        "65535",
        "1e999",
        "null",
        "true",
        "\\ud800",
        "..",
        "rec(",
        "~~",
        ":~",
        "# end of game\n",
    ),
    *('"words"', '"types"', '"setup"', '"letters"', "#times\n", "#positions ", ">>graph6<<", "[]", "{}", "and"),
]


def sample(format):
    if format.startswith("json"):
        return "".join(write_games([load("said"), load(sample("pg"), format="pg")], format))
    return "".join(write_games([load("said")] if format in ("pg", "hgr") else [load("m1"), load("m2")], format))


def damaged(text, chance):
    for _ in range(chance.randint(1, 3)):
        tokens = [match.span() for match in re.finditer(r'"\w*"|\[[^\[]*?\]|\w+', text)] or [(0, 0)]
        start = chance.randint(0, len(text))
        start, end = chance.choice([(start, start), (start, start + 1), (start, len(text)), chance.choice(tokens)])
        text = text[:start] + chance.choice(["", text[start:end] * 2, *chance.sample(PIECES, 4)]) + text[end:]
    return text


@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_file_is_refused_or_gives_sound_games(format):
    chance, refused, intact = random.Random(format), 0, sample(format)
    for _ in range(1500):
        try:
            games = list(FORMATS[format].read(io.StringIO(damaged(intact, chance), newline=None)))
        except InputError:
            refused += 1
        else:
            assert list(FORMATS["jsonl"].read(io.StringIO("".join(write_games(games, "jsonl"))))) == games
    assert refused > 50


@pytest.mark.parametrize("format", FORMATS)
def test_random_bytes_and_other_formats_never_crash_a_reader(tmp_path, format):
    chance, path = random.Random(format), tmp_path / "file"
    for content in [*(chance.randbytes(size) for size in range(12)), *(sample(other).encode() for other in FORMATS)]:
        path.write_bytes(content)
        with contextlib.suppress(InputError):
            assert all(game.letters for game in read_games(path, format=format))


@pytest.mark.parametrize("format", ["json", "jsonl", "graph6", "matrix", "gap"])
def test_a_file_cut_anywhere_is_refused(format):
    text = "".join(convert("m1", format=format)).rstrip(";\n")
    for length in range(len(text)):
        with pytest.raises(InputError):
            list(FORMATS[format].read(io.StringIO(text[:length]))) or load([])


@pytest.mark.parametrize(
    ("format", "text", "cause"),
    [
        ("json", "[" * 100_000, "nested too deeply"),
        ("json", '{"words":' * 100_000, "nested too deeply"),
        ("json", '{"words": [["A", "B"], ["B"', "cut short"),
        ("json", '{"words": [["A", 1.5]]}', "a letter must be"),
        ("json", '{"words": [[1, 2], [true, 2]]}', "not true"),
        ("json", '{"words": [["A", ["B"]]]}', "a letter must be"),
        ("json", '{"words": [{"A": 1}]}', "a word must be"),
        ("json", '{"words": [["\\ud800"]]}', "surrogate"),
        ("json", '{"words": [["A"]], "letters": ["B"]}', "not among the letters"),
        ("jsonl", '{"words": [["A"]]}\n{"word": 1}', "line 2: no game"),
        ("gap", "[" * 100_000 + "]" * 100_000, "nested too deeply"),
        ("gap", "BlockDesign(3, [[0, 1]])", "the points are 1 to 3"),
        ("gap", "BlockDesign(7, [[1, 2, 4]], Group((1,2,3,4,5,6,7)))", "with a group"),
        ("inc", "3 3 6\n0 1 4 5 6", "line 2: the geometry is cut short"),
        ("inc", "3 3 6\n0 1 4 5 6 9", "past the end"),
        ("matrix", "2 2\n12\n01", "line 2: a matrix holds only 0 and 1"),
        ("pg", "#positions a\n#times 1\n#blackwins\na b", "line 4: #blackwins has 'b'"),
        ("pg", "#positions a\n#neighbours", "'#neighbours'"),
        ("pg", "#positions a b\n#times 1 1\n#blackwins\na", "'1' twice"),
        ("hgr", "2 3\n1 2", "1 of 2 words"),
        ("hgr", "1 3\n1 2\n2 3", "line 3: the first line announces 1 words"),
        ("hgr", "1 3\n0 1", "the letters are 1 to 3"),
        ("hgr", "1 3 2\n1 2", "1, 10 or 11"),
        ("hgr", "1 2 10\n1 2\n5", "weights of 1 of 2"),
        ("hgr", "p ds 3 2\n1 2\n2 3", "p hs letters words"),
        ("sparse6", ";lCEcE", "there is none"),
        ("json", '// saved\n{"words": ["AB"]}', "no comments"),
        ("json", '{"words": ["AB"], }', "a comma comes before"),
        ("json", '{"words": ["AB"], "setup": {"turns": [], "opening": ["A"]}}', "unknown key 'opening'"),
        ("graph7", "", "did you mean graph6"),
        ("dimacs", "", "holds no game"),
    ],
    ids=lambda value: value[:30],
)
def test_the_cause_is_named(cli, format, text, cause):
    assert cause in cli.refusal("convert", "-", "--from", format, input=text)


MANY = [[a, b] for a in range(200) for b in range(200, 200 + 328)]


@pytest.mark.parametrize(
    ("format", "text", "limit"),
    [
        ("json", json.dumps({"words": [[letter] for letter in range(513)]}), "512 letters"),
        ("json", json.dumps({"words": MANY})[:-2], "65,536 words"),
        ("json", json.dumps(MANY)[:-2], "65,536 words"),
        ("json", '{"words": [["A"], [' + '"A", ' * 20_000, "512 letters"),
        ("gap", f"BlockDesign(3, {[[1]] * 70_000}", "65,536 words"),
        ("pg", "#positions " + "a " * 70_000, "512 letters"),
        ("words", "ABC " * 70_000, "65,536 words"),
        ("words", " ".join(chr(0x4E00 + letter) for letter in range(513)), "512 letters"),
        ("blocks", " ".join(map(str, range(513))), "512 letters"),
        ("blocks", "1 2\n" * 70_000, "65,536 words"),
        ("blocks", "{}" * 70_000 + "{1 2} {3 4}", "65,536 words"),
        ("matrix", "513 1", "512 letters"),
        ("inc", "3 999999999 3", "65,536 words"),
        ("graph6", "~~~~~~~~", "512 letters"),
        ("sparse6", ":~~~~~~~~", "512 letters"),
        ("gap", "BlockDesign(999999999, [[1]])", "512 letters"),
        ("gap", "BlockDesign(9, [[1..999999999]])", "512 letters"),
        ("pg", "#times 1\n#blackwins\n#positions " + " ".join(map(str, range(513))), "512 letters"),
    ],
    ids=lambda value: value[:20],
)
def test_input_past_a_limit_is_refused_by_name(cli, format, text, limit):
    assert limit in cli.refusal("convert", "-", "--from", format, input=text)


@pytest.fixture
def little_patience(monkeypatch):
    for module in reading, native, gap, pg:
        monkeypatch.setattr(module, "MAX_IDLE", 1000)


@pytest.mark.usefixtures("little_patience")
@pytest.mark.parametrize(
    ("format", "text"),
    [
        *((format, "\n" * 2000) for format in FORMATS),
        *((format, "#\n" * 2000) for format in ("words", "blocks", "matrix", "inc", "graph6")),
        *((format, "{}\n" * 2000) for format in ("words", "blocks", "gap")),
        ("hgr", "%\n" * 2000),
        ("pg", "#times\n" * 2000),
        ("json", "[" + "{}," * 30_000 + "{}]"),
        ("json", '{"words": ["AB"], "more": [' + "[]," * 30_000 + "[]]}"),
        ("json", '{"more": [' + "[0]," * 30_000 + "[]]}"),
    ],
    ids=lambda value: value[:10],
)
def test_a_flood_that_holds_no_game_is_refused_by_name(cli, format, text):
    assert "blank lines, comments or empty brackets" in cli.refusal("convert", "-", "--from", format, input=text)


@pytest.mark.usefixtures("little_patience")
def test_a_long_stream_may_have_blank_lines_throughout():
    assert len(list(read_games('{"words": ["AB"]}\n\n' * 2000))) == 2000


def test_a_game_at_both_limits_is_read():
    game = load(json.dumps({"words": [[a, b] for a in range(256) for b in range(256, 512)]}))
    assert (len(game.letters), len(game.words)) == (512, 65_536)


@pytest.mark.parametrize("name", ["huge.json", "huge.g6", "huge.pg"])
def test_a_file_or_line_past_64_mib_is_refused(cli, tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(MAX_TEXT + 1)
    assert "64 MiB" in cli.refusal("convert", tmp_path / name)


def test_a_setup_does_not_let_in_a_game_with_no_letters():
    with pytest.raises(InputError, match="no letters"):
        load({"words": [], "setup": {"turns": []}})
