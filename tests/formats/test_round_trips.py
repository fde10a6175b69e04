import csv
import io
import json
import shutil
import subprocess
from itertools import islice

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import Game, InputError, convert, info, load, read_games
from wordconfig.board.game import Setup, from_words
from wordconfig.board.symmetry import symmetry
from wordconfig.formats.convert import write_games
from wordconfig.formats.table import FORMATS

AWKWARD = [*"ABCa1é,#%\"'<& ", "ß", "10", "07", "1.0", "and", "a1", "[red]", "<script>", "sep=", "\uff21", "\n"]
games = st.sets(st.frozensets(st.sampled_from(AWKWARD), min_size=1, max_size=4), min_size=1, max_size=6).map(
    lambda words: from_words(sorted(map(sorted, words)))
)
plain_games = st.sampled_from(["ABCDEF", "012345", ["8", "9", "10", "11"], ["a1", "b1", "a2"]]).flatmap(
    lambda letters: st.sets(st.frozensets(st.sampled_from(letters), min_size=1), min_size=1, max_size=4).map(
        lambda words: from_words(sorted(map(sorted, words)))
    )
)


@pytest.fixture(scope="module")
def through(tmp_path_factory):
    folder = tmp_path_factory.mktemp("formats")

    def write_and_read(boards, format):
        path = folder / f"games{FORMATS[format].extensions[0]}"
        path.write_text("".join(write_games(boards, format)), encoding="utf-8")
        return list(read_games(path))

    return write_and_read


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=60)
@given(game=games | plain_games)
def test_a_game_survives_a_round_trip(through, format, game):
    (back,) = through([game], format)
    assert symmetry(back).id == symmetry(game).id
    assert back == game or not format.startswith("json")


@pytest.mark.parametrize("format", sorted(set(FORMATS) - {"pg", "hgr"}))
def test_several_games_survive_in_order(through, format):
    boards = [load(name) for name in ("u1", "desargues", "u2")]
    assert [symmetry(game).id for game in through(boards, format)] == [symmetry(game).id for game in boards]


@pytest.mark.parametrize("format", FORMATS)
def test_a_large_game_survives(through, format):
    assert symmetry(through([load("qubic")], format)[0]).id == symmetry(load("qubic")).id


@pytest.mark.parametrize("format", ["json", "jsonl", "pg"])
def test_a_setup_survives(through, format):
    grid = load("tic-tac-toe")
    setup = Setup(("second", "first", "first"), grid.words[:2], ("b2",), ("a1",), ("a2", "c3"))
    game = Game(grid.letters, grid.words, setup=setup)
    assert through([game], format) == [game]


@given(games)
def test_networkx_and_we_read_each_others_levi_graphs(game):
    levi = nx.empty_graph(len(game.letters) + len(game.words))
    levi.add_edges_from((game.index[a], w) for w, word in enumerate(game.words, len(game.letters)) for a in word)
    for format, read, write in (
        ("graph6", nx.from_graph6_bytes, nx.to_graph6_bytes),
        ("sparse6", nx.from_sparse6_bytes, nx.to_sparse6_bytes),
    ):
        assert nx.utils.graphs_equal(read("".join(convert(game, format=format)).strip().encode()), levi)
        assert load(write(levi).decode(), format=format).masks == game.masks


def test_letters_need_not_come_first_in_a_levi_graph():
    assert "fano" in info(load(nx.to_graph6_bytes(nx.heawood_graph()).decode(), format="graph6")).known_as
    with pytest.raises(InputError, match="not bipartite"):
        load(nx.to_graph6_bytes(nx.petersen_graph()).decode(), format="graph6")


@pytest.mark.skipif(not shutil.which("nauty-genbgL"), reason="nauty is absent")
def test_genbg_pipes_in_the_ten_types_of_10_3(cli):
    graphs = subprocess.check_output(["nauty-genbgL", "-q", "-Z1", "-d3:3", "-D3:3", "10", "10", "30:30"])
    lines = cli("info", "-", "--format", "graph6", "--json", input=graphs).stdout.splitlines()
    assert sorted(json.loads(line)["automorphisms"] for line in lines) == [2, 3, 3, 4, 4, 6, 10, 12, 24, 120]


def test_isomorphic_games_are_written_alike_or_dropped(cli):
    lines = "".join(piece for name in ("m3", "m1", "pappus") for piece in convert(name))
    m3, m1, pappus = cli("convert", "-", "--canonical", "--format", "graph6", input=lines).stdout.split()
    assert m3 == pappus != m1
    kept = cli("convert", "-", "--unique", input=lines).stdout.splitlines()
    assert [json.loads(line)["name"] for line in kept] == ["m3", "m1"]


def test_out_chooses_the_format_and_a_failure_leaves_the_old_file(cli, tmp_path):
    out = tmp_path / "games.mat"
    assert cli.json("convert", "said", "--out", out)["name"] == "said"
    before = out.read_text()
    assert before.startswith("4 4\n")
    assert "one size" in cli.refusal("convert", "-", "--out", out, input="".join([*convert("m1"), *convert("u1")]))
    assert (out.read_text(), list(tmp_path.iterdir())) == (before, [out])


def test_a_stored_result_reads_back(cli, tmp_path):
    cli("info", "u2", "--out", tmp_path / "info.json")
    assert load(tmp_path / "info.json") == load("u2")
    nested = {"classes": [{"status": "none", "words": None}, {"types": [{"words": [[0, 1], [1, 2]]}] * 2}]}
    assert [game.masks for game in read_games(json.dumps(nested, indent=1))] == [(3, 6)] * 2


@pytest.mark.parametrize("format", [name for name, format in FORMATS.items() if format.streams and name != "hgr"])
def test_line_formats_are_read_only_as_far_as_needed(tmp_path, format):
    path = tmp_path / "games"
    text = "".join(write_games([load("fano")] * 2000, format)).removesuffix("-1 2000\n")
    path.write_bytes(text.encode() + b"\xff")
    stream = read_games(path, format=format)
    assert len(list(islice(stream, 100))) == 100
    with pytest.raises(InputError, match="UTF-8"):
        list(stream)


@pytest.mark.skipif(not shutil.which("nauty-copyg"), reason="nauty is absent")
def test_incremental_sparse6_reads_as_the_graphs_that_it_was_made_from():
    graphs = subprocess.check_output(["nauty-genbgL", "-q", "-Z1", "-d3:3", "-D3:3", "10", "10", "30:30"], text=True)
    graphs += graphs.splitlines(keepends=True)[-1]
    changes = subprocess.check_output(["nauty-copyg", "-q", "-i"], input=graphs, text=True)
    assert "\n;" in changes
    assert list(read_games(changes, format="sparse6")) == list(read_games(graphs, format="graph6"))


def test_csv_follows_rfc_4180():
    text = "".join(write_games([load("said"), load([[0, 1, 2], [2, 3]])], "csv"))
    assert text.count("\r\n") == text.count("\n") == 7
    assert list(csv.reader(io.StringIO(text), strict=True)) == [
        ["game", "word"],
        *(["1", word] for word in ("AS", "IS", "AD", "ID")),
        *(["2", word] for word in ("0 1 2", "2 3")),
    ]


@pytest.mark.skipif(not shutil.which("gap"), reason="GAP is absent")
def test_gap_can_read_what_is_written(tmp_path):
    (tmp_path / "one.g").write_text("".join(convert("fano", format="gap")))
    (tmp_path / "two.g").write_text("".join(write_games([load("m1"), load("u1")], "gap")))
    script = 'Read("one.g"); Read("two.g"); Print(design.v, " ", designs[2].v);'
    gap = ["gap", "-q", "-A", "--quitonbreak"]
    assert subprocess.check_output(gap, input=script, cwd=tmp_path, text=True).strip() == "7 10"


def test_pg_has_only_the_sections_that_the_reference_encoder_knows():
    lines = "".join(convert("said", format="pg")).splitlines()
    sections = [line for line in lines if line.startswith("#")]
    assert sections == ["#times", "#blackturns", "#positions", "#blackwins", "#whitewins"]


def test_hex_stays_maker_breaker(through):
    assert through([load("hex:3")], "json")[0].usual_rules == "maker-breaker"
    assert through([load("hex:3")], "pg")[0].setup.second_words == ()


@pytest.mark.parametrize("format", ["words", "blocks", "csv"])
@pytest.mark.parametrize(
    "words",
    [
        [[3], [0, 1], [1, 2], [2, 3]],
        [[4, 3], [0, 1, 2], [1, 2, 3], [0, 2, 3]],
        [[0, 1], [0, 2, 3], [1, 3, 4], [2, 4, 5]],
        [[123, 145], [167], [246, 257]],
        [[0, 1, 2], [1], [0]],
        [[11], [100]],
        [["V1", "V2"], ["A", "B"]],
        ["WORD", "WORK", "FORK"],
    ],
)
def test_a_first_word_that_looks_like_a_heading_survives(through, format, words):
    assert symmetry(through([load(words)], format)[0]).id == symmetry(load(words)).id


@pytest.mark.parametrize(
    "text",
    [
        "2 4\n1 2\n2 3",
        "2 4 11\n7 1 2\n9 2 3 % heavy\n1\n1\n5\n1",
        "2 4 10\n1 2\n2 3\n1\n1\n5\n1",
        "c\np hs 4 2\n1 2\n2 3",
    ],
)
def test_hgr_ignores_weights_and_keeps_letters_that_are_in_no_word(text):
    assert load(text, format="hgr") == Game(tuple("1234"), (("1", "2"), ("2", "3")))


def test_json_as_it_is_pasted_or_saved_from_r():
    assert load('```json\n{"words":\n [[1.0, 2.0], [2, 3]]}\n```\n') == load([[1, 2], [2, 3]])


def test_gap_as_it_is_typed_and_printed():
    typed = "gap> D := BlockDesign(5, [[1..3], [1,3..5],\n> [2, 4]]);; # three blocks"
    assert load(typed, format="gap").words == (("1", "2", "3"), ("1", "3", "5"), ("2", "4"))
    printed = 'rec( name := "v := 9 (", tSubsetStructure := rec( v := 1 ), blocks := [ [ 1, 2 ] ], v := 3 )'
    assert load(printed, format="gap") == Game(("1", "2", "3"), (("1", "2"),))


def test_pg_sections_come_in_any_order_and_append():
    game = load(
        "#BlackWins % comment\na b\nb a\n#times 1 2\n3 4\n#positions a b\n#blackturns 2 3\n#positions c d\n"
        "#blackwins\nb c\n#whiteinitials d\n#firstmoves\n",
        format="pg",
    )
    assert (game.letters, game.masks) == (tuple("abcd"), (3, 6))
    assert game.setup == Setup(("second", "first", "first"), second_holds=("d",))


def test_a_game_in_which_a_word_loses_is_not_written_as_one_in_which_it_wins(cli):
    game = '{"words": [["A", "B"]], "usual_rules": "misere"}'
    assert "misere rules" in cli.refusal("convert", "-", "--format", "pg", input=game)
