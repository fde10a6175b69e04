"""Files as people save and paste them. A different game with no error is never right."""

import json
from pathlib import Path

import pytest

from wordconfig import InputError, convert, info, load, load_dictionary, read_games
from wordconfig.board.configuration import class_of
from wordconfig.board.game import spelled_all

ORDINARY = Path(__file__).parents[1] / "fixtures" / "ordinary"
FANO = [[1, 2, 3], [1, 4, 5], [1, 6, 7], [2, 4, 6], [2, 5, 7], [3, 4, 7], [3, 5, 6]]
CYCLIC = [[shift, (shift + 1) % 7, (shift + 3) % 7] for shift in range(7)]
MATRIX = [[int(point in word) for word in FANO] for point in range(1, 8)]
LETTERS = [["ABCDEFG"[point - 1] for point in word] for word in FANO]


def rows(form, words=FANO, between="\n"):
    """Each word in the form, in which {n} counts from 1 and {i} from 0."""
    return between.join(form.format(*word, n=place + 1, i=place) for place, word in enumerate(words))


def ids(source, **options):
    return [info(game).id for game in read_games(source, **options)]


@pytest.mark.parametrize("path", sorted(ORDINARY.glob("fano-*")), ids=lambda path: path.name)
def test_the_fano_files(path):
    assert ids(path) == ids("fano")


@pytest.mark.parametrize("path", sorted(ORDINARY.glob("two-designs-*")), ids=lambda path: path.name)
def test_the_catalogues(path):
    assert [class_of(game) for game in read_games(path)] == [(9, 3), (9, 3)]


@pytest.mark.parametrize("path", sorted(ORDINARY.glob("words-with-*")), ids=lambda path: path.name)
def test_the_dictionaries(path):
    assert list(load_dictionary(path)) == ["CAT", "DOG", "PIG"]


@pytest.mark.parametrize("name", ["words-german.txt", "words-turkish.txt"])
def test_case_neither_merges_nor_splits_letters(name):
    assert list(map(len, load_dictionary(ORDINARY / name))) == [3, 3, 3]


def test_the_other_files(cli, tmp_path):
    assert ids(ORDINARY / "pasch.hgr") == ids("pasch")
    grid = load(ORDINARY / "four-letter-header.csv")
    assert (len(grid.words), len(grid.letters)) == (8, 16)
    assert "--format graph6" in cli.refusal("solve", ORDINARY / "heawood-adjacency-listing.txt")
    assert "on line 8 is repeated" in cli("convert", ORDINARY / "fano-one-block-twice.blocks").stderr
    proof = tmp_path / "proof.json"
    assert cli.json("solve", ORDINARY / "repeated-openings.json", "--certificate", proof)["outcome"] == "second"
    assert cli.json("verify", proof)["valid"]


@pytest.mark.parametrize(
    "text",
    [
        # Tables.
        "\t0\t1\t2\n" + rows("{i}\t{}\t{}\t{}"),
        "   0  1  2\n" + rows("{i}  {}  {}  {}"),
        ",0.0,1.0,2.0\n" + rows("{i}.0,{}.0,{}.0,{}.0"),
        ",0,1,2\n" + rows("{n}0,{},{},{}"),
        '"V1" "V2" "V3"\n' + rows('"{n}" {} {} {}'),
        "     [,1] [,2] [,3]\n" + rows("[{n},]    {}    {}    {}"),
        rows("[[{n}]]\n[1] {} {} {}\n"),
        "id,a,b,c\n" + rows("{n},{},{},{}"),
        "block;p1;p2;p3;weight\n" + rows("{n};{};{};{};9"),
        "a,b,c,Remarks\n" + rows("{},{},{},checked"),
        "A report,,\n,,\nValues,,\na,b,c\n-,-,-\n" + rows("{},{},{}") + "\nTotal,13,30,41",
        "V1,V2,V3\n" + rows("{},{},{}", LETTERS),
        ",first,second,third\n" + rows("{i},{},{},{}", LETTERS),
        "My list\n\nword\n" + rows("{}{}{}", LETTERS),
        "word,count,kind\n" + rows("{}{}{},{n}1,fun", LETTERS),
        ",0\n" + rows("{i},{}{}{}", LETTERS),
        "block,points\n" + rows('{n},"[{}, {}, {}]"'),
        "block,point\n" + rows("{n},{0}\n{n},{1}\n{n},{2}"),
        "| line | p1 | p2 | p3 |\n|---|---|---|---|\n" + rows("| {n} | {} | {} | {} |"),
        rows("{n},{},{},{}"),
        rows("{n} {} {} {}", LETTERS),
        rows("L{n},{},{},{}"),
        # A cyclic design's first column counts up, and is no index.
        rows("{},{},{}", CYCLIC),
        "a,b,c\n" + rows("{},{},{}", CYCLIC),
        "Fano plane\n" + rows("{} {} {}", CYCLIC),
        # Labels and sizes.
        rows("B{n}: {} {} {}"),
        rows("{n}: {} {} {}"),
        rows("{n}) {} {} {}"),
        rows("L{n} = {{{}, {}, {}}}"),
        "7\n" + rows("{} {} {}"),
        "7 7 3\n" + rows("{} {} {}"),
        # Words on few lines.
        "123 145 167\n246 257 347 356",
        rows("{{{},{},{}}}", LETTERS, " "),
        rows("{},{},{}", between=" "),
        "[" + rows("{} {} {}", between="; ") + "]",
        rows("a{}-a{}-a{}", between=" "),
        rows("{} {} {}").replace("7", "inf"),
        # Pasted from programs.
        f"sage: D = IncidenceStructure(range(1, 8), {FANO})",
        f"BlockDesign(7, {FANO});",
        f"edges = {dict(zip('abcdefg', FANO, strict=True))}",
        str(dict(enumerate(FANO))),
        f"Hypergraph({LETTERS})",
        "Out[3]= " + str(FANO).replace("[", "{").replace("]", "}"),
        str([frozenset(word) for word in FANO]),
        "[" + rows("(np.int64({}), np.int64({}), np.int64({}))", between=", ") + "]",
        json.dumps(FANO, indent=1),
        "[" + rows("[{}. {}. {}.]", between="\n ") + "]",
        f"array({MATRIX}, dtype=int8)".replace("], ", "],\n"),
        f"matrix(GF(2), {MATRIX})",
        rows("{}" * 7, MATRIX),
        "7 7\n" + rows("{} " * 7, MATRIX),
        ",0,1,2,3,4,5,6\n" + rows("{i}" + ",{}" * 7, MATRIX),
        "0,1,2,3,4,5,6\n" + rows(",".join(["{}"] * 7), MATRIX),
        ",L1,L2,L3,L4,L5,L6,L7\n" + rows("P{n}" + ",{}" * 7, MATRIX),
        # Repeats.
        rows("{}{}{}", [*LETTERS, LETTERS[0][::-1]]),
        rows("{} {} {}", FANO + FANO),
    ],
)
def test_the_fano_plane_however_it_was_saved(tmp_path, text):
    (tmp_path / "game.txt").write_text(text)
    assert ids(tmp_path / "game.txt") == ids("fano")


def test_a_call_keeps_the_points_that_are_in_no_block():
    assert load("IncidenceStructure(5, [[0, 1, 2], [0, 2, 3]])").letters == tuple("01234")


def test_a_letter_of_a_block_may_hold_a_colon():
    assert load("1:2 1:3\n1:3 2:3", format="blocks").letters == ("1:2", "1:3", "2:3")


def written(name, format):
    return "".join(convert(name, format=format, canonical=True))


@pytest.mark.parametrize(
    "form",
    [
        lambda name, place: written(name, "words"),
        lambda name, place: f"D{place}: {written(name, 'words')}",
        lambda name, place: written(name, "words").translate(str.maketrans("ABCDEFGHI", "123456789")),
        lambda name, place: f"Design {place}\n{written(name, 'blocks')}",
        lambda name, place: f"# number {place}\n{written(name, 'blocks')}",
        lambda name, place: f"{place}: {[list(map(ord, word)) for word in load(name).words]}\n",
        lambda name, place: "id,automorphisms,words\n" * (not place) + f"x{place},12,{written(name, 'words')}",
    ],
)
@pytest.mark.parametrize("copies", [1, 90])
def test_a_catalogue_is_a_game_for_each_design(tmp_path, form, copies):
    names = ["m1", "m2", "m3"]
    head, *entries = (form(name, place) for place, name in enumerate([*names, "m1"]))
    (tmp_path / "games.txt").write_text(head + "".join(entries) * copies)
    games = list(read_games(tmp_path / "games.txt"))
    assert (len(games), [info(game).id for game in games[-3:]]) == (1 + 3 * copies, ids("m2") + ids("m3") + ids("m1"))


@pytest.mark.parametrize("name", ["affine:3", "qubic", "mnk:5,5,4", "polyomino:4,4,O4", "clique:6,3"])
@pytest.mark.parametrize("size", [3, 10])
def test_one_game_in_paragraphs_or_long_lines_stays_one(name, size):
    words = load(name).words
    parts = [words[start : start + size] for start in range(0, len(words), size)]
    paragraphs = "\n\n".join("\n".join(map(" ".join, part)) for part in parts)
    assert ids(paragraphs, format="blocks") == ids("\n".join(map(spelled_all, parts))) == ids(name)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("0,1,2\n" + rows("{},{},{}"), "heading that pandas writes"),
        (rows("{n},1{},1{},1{}"), "may only number the rows"),
        ("apex,p1,p2\n" + rows("{},{},{}"), "is the column 'apex' part"),
        ("a,b,c\n" + rows("{},{},{}").replace("1,4", ",4"), "line 3: a cell is empty"),
        ("a,b,c\n" + rows("{},{},{}").replace("1,4", "#DIV/0!,4"), "line 3: .*spreadsheet error"),
        (rows("{},{},{}").replace("1,4", ",4"), "line 2: a cell is empty"),
        (rows("{},{},{}").replace("1,4", "NA,4"), "line 2: 'NA' is no number"),
        ("a,b,c\n" + rows("{},{},{}", LETTERS).replace("A", "Z"), "may be a heading"),
        ("WORD\nABCD\nEFGH\nAEIM", "may be a heading"),
        ("set\n" + rows("{}{}{}", LETTERS), "may be a heading"),
        ("7 3\n" + rows("{} {} {}", FANO[1:]), "may give sizes"),
        ("7\n7\n" + rows("{} {} {}"), "line 1: '7' may be a word"),
        (rows("{} {} {}") + "\n7", "line 8: '7' may be a word"),
        ("1 2 3 4 5 6 7\n" + rows("{} {} {}"), "may count or list the others"),
        ("4 6 1\n9 1 2 3\n9 1 4 5\n9 2 4 6\n9 3 5 6", "--format hgr"),
        ("p hs 7 7\n" + rows("{} {} {}"), "--format hgr"),
        (rows("{} {} {}") + "\n\n" + rows("1{} 1{} 1{}"), "is each paragraph a game"),
        (written("m1", "blocks") + "\n" + written("m2", "blocks")[:18], "is each paragraph a game"),
        (written("m1", "blocks") + written("m2", "blocks"), "after every 9 words"),
        ("[[0, 1], [2, 3]]\n[[0, 2], [1, 3]]", "parallel classes"),
        ("0 1 2 3 4 5 6\n1 2 3 4 5 6 0\n3 4 5 6 0 1 2", "the columns"),
        ("0 : 2 3;\n1 : 2 3;\n2 : 0 1;\n3 : 0 1;", "--format graph6"),
        ("110\n011\n\n101\n110", "one matrix or several"),
        (f"BlockDesign(7, {FANO[:1]}, Group((1,2,3,4,5,6,7)))", "--format gap"),
        (f"IncidenceStructure(5, {FANO})", "not among the points"),
        (f"{FANO} + [1, 2, 4]", "outside the list"),
        (str(FANO)[:-1], "cut short"),
        ("A B C A D E", "nothing to part the words"),
        *((written("pappus", format), "--format graph6") for format in ("graph6", "sparse6")),
    ],
)
def test_a_doubt_is_named(tmp_path, text, doubt):
    (tmp_path / "game.txt").write_text(text)
    with pytest.raises(InputError, match=doubt):
        list(read_games(tmp_path / "game.txt"))


@pytest.mark.parametrize(
    ("command", "count", "class_"),
    [
        ("spell m3 --level 35", 1, (9, 3)),
        ("spell m3 --letters MOUSETRAP --top 3 --count", 3, (9, 3)),
        ("enumerate 9 3", 3, (9, 3)),
        ("census 9 3", 3, (9, 3)),
        ("find 10 3", 1, (10, 3)),
        ("find 28 3 --group cyclic:28", 1, (28, 3)),
    ],
)
def test_our_own_reports_read_back(cli, command, count, class_):
    lines = cli("convert", "-", input=cli(*command.split()).stdout).stdout
    assert [class_of(game) for game in read_games(lines)] == [class_] * count
