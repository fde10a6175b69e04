import pytest

from wordconfig import InputError, info, load, read_games
from wordconfig.board.configuration import class_of
from wordconfig.board.symmetry import symmetry


@pytest.fixture
def data(shared):
    return shared / "data"


def groups(path):
    return [symmetry(game) for game in read_games(path)]


def test_orbiters_files(data):
    nine = groups(data / "orbiter/GEO_9_3.inc")
    assert (len(nine), len({group.id for group in nine})) == (9, 3)
    assert [group.order for group in groups(data / "orbiter/GEO_10_3.inc")] == [3, 2, 10, 4, 24, 4, 3, 120, 12, 6]
    assert [group.order for group in groups(data / "orbiter/STS13_multiplyc.inc")] == [39, 6]
    with pytest.raises(InputError, match="no game"):
        load(data / "orbiter/GEO_STS_13.inc")


def test_nautys_named_graphs(data):
    games = list(read_games(data / "levi/nauty_named.s6"))
    assert games == list(read_games(data / "levi/nauty_named.g6"))
    classes = list(map(class_of, games))
    assert (len(classes), classes[0], classes[-1], None in classes) == (23, (7, 3), (85, 5), False)
    for game, name in zip(games, ("fano", "pyramids", "pappus", "desargues"), strict=False):
        assert name in info(game).known_as


@pytest.mark.parametrize(
    ("file", "name"),
    [("design_fano.g", "fano"), ("pag_fano_matrix.g", "fano"), ("sts7.txt", "fano"), ("design_ag2_4.g", "affine:4")],
)
def test_designs(data, file, name):
    assert name in info(data / "designs" / file).known_as


def test_a_steiner_triple_system(data):
    about = info(data / "designs/sts25.txt")
    assert (len(about.letters), len(about.words), about.misgraph.description) == (25, 100, "empty")


def test_pg_files(data):
    games = {path.stem: load(path) for path in (data / "pg").glob("*.pg") if "implicit" not in path.name}
    assert len(games) == 10
    assert all(game.setup.turns and game.words for game in games.values())
    assert games["gttt_1_1_000111_3x3_w"].setup.turns[0] == "second"
    assert symmetry(load(games["qubic_1_1_4x4x4"].words)).id == symmetry(load("qubic")).id
    with pytest.raises(InputError, match="the section '#"):
        load(data / "pg/implicit_hein_04_3x3-05.pg")
