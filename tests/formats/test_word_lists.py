import pytest

from wordconfig import InputError, load

PYRAMIDS = "AIR DIM MRS PAD PRY SIP SYD YAM"
WORDS = PYRAMIDS.split()
FANO = "0 1 3\n1 2 4\n2 3 5\n3 4 6\n4 5 0\n5 6 1\n6 0 2\n"


@pytest.fixture
def saved(tmp_path):
    def load_saved(text, name="game.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return load(tmp_path / name)

    return load_saved


@pytest.mark.parametrize(
    "text",
    [
        *(separator.join(WORDS) for separator in (",", ", ", ";", "; ", "\t", "\n", "\r\n", "\r", "\n\n", "\xa0")),
        PYRAMIDS.lower(),
        PYRAMIDS.title(),
        "\ufeff" + PYRAMIDS,
        ",".join(f'"{word}"' for word in WORDS),
        ", ".join(f"\u201c{word}\u201d" for word in WORDS),
        repr(WORDS),
        "My favourite game\n" + PYRAMIDS,
        "word\r\n" + "\r\n".join(WORDS),
        "# a comment\nAIR DIM MRS PAD  # half\nPRY SIP SYD YAM",
        "sep=;\nAIR;DIM;MRS;PAD;;\n;;;;;\nPRY;SIP;SYD;YAM;;\n",
        "M1: AIR, DIM, MRS, PAD,\nPRY, SIP, SYD and YAM.",
        "AIR, DIM, MRS, PAD, PRY, SIP, SYD, and YAM.",
        "".join(f"{place}. {word}\n" for place, word in enumerate(WORDS, 1)),
        "".join(f"- {word}\n" for word in WORDS),
        "first,second,third\n" + "\n".join(",".join(word.lower()) for word in WORDS),
        f"```csv\n{PYRAMIDS}\n```",
        PYRAMIDS.replace("AIR ", "\uff21\uff29\uff32\uff0c"),
    ],
)
@pytest.mark.parametrize("name", ["game.txt", "GAME.CSV"])
def test_a_list_is_the_same_game_however_it_was_saved(saved, text, name):
    assert saved(text, name) == load("pyramids")


@pytest.mark.parametrize(
    "text",
    [
        FANO.replace(" ", ","),
        FANO.replace(" ", ";").replace("\n", ";\r\n"),
        FANO.replace("\n", "; "),
        FANO.replace("0 1 3", "0.0 1.000000e+00 3E+00"),
        FANO.replace("0", "\uff10", 1),
        "The Fano plane\n" + FANO,
        "7 7\n" + FANO,
        " ".join("{" + line.replace(" ", ",") + "}" for line in FANO.splitlines()),
        FANO.replace(" ", ""),
    ],
)
def test_numbers_are_letters(saved, text):
    assert saved(text) == load("cyclic:7:0,1,3")


def test_a_skipped_title_is_mentioned(cli):
    assert "line 1 as a title: 'My game'" in cli("convert", "-", input="My game\nAIR DIM MRS").stderr


def test_and_is_a_word_unless_it_joins_a_list():
    for text in ("AIR, AND YAM", "air and yam", "air,and,yam"):
        assert tuple("AND") in load(text).words
    assert len(load("air, and, dim and yam").words) == 4


def test_accented_and_other_letters_are_letters():
    assert load("the\u0301 e\u0301ta") == load("THÉ ÉTA")
    assert load("жук шум").letters == tuple(sorted(set("жукшум".upper())))
    assert load("maß aus").words[0] == ("M", "A", "ß")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AIR DIM\nMRS PADS", "line 2: the word 'PADS' has length 4"),
        ("AIR DIM MRS PADS\nPRY SIP", "line 1: the word 'PADS' has length 4"),
        ("AIR\n\nDID", "line 3: the word 'DID' repeats the letter 'D'"),
        ("AIR\nD*M", "line 2: .* no letter"),
        ("0 1 2\n3 4 4", "line 2: .* repeats the letter '4'"),
        (FANO.replace("0", "NaN", 1), "line 1: 'NaN' is no number"),
        ("# nothing\n,,\n", "no words"),
    ],
)
def test_a_misfit_is_named_with_its_line(saved, text, cause):
    with pytest.raises(InputError, match=f"game.txt: .*{cause}"):
        saved(text)


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_other_encodings_are_named(saved, encoding):
    with pytest.raises(InputError, match="save it as UTF-8"):
        saved("THÉ ÉTA", encoding=encoding)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("pyramid", "did you mean pyramids"),
        ("projectiv:3", "did you mean projective:3"),
        ("polymino:L,4", "no such family as 'polymino'; did you mean polyomino:6,6,L4?"),
        ("polymino:5,5,T4", "did you mean polyomino:5,5,T4?"),
        ("ramsey:K6,K3", "no such family as 'ramsey'; the families are"),
        ("affine:3,3", "affine takes one whole number, the order of a plane"),
        ("zzzz", "the names are"),
        ("missing.txt", "cannot read missing.txt"),
    ],
)
def test_an_unknown_game_gets_a_hint(cli, game, cause):
    assert cause in cli.refusal("convert", game)
