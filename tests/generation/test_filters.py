"""A filter is declared once, and all else comes from that."""

import inspect
import json
import shutil
from pathlib import Path

import pytest

from wordconfig import census, enumerate_types, iter_census, iter_types
from wordconfig.generation.filters import FILTERS, Filter
from wordconfig.kernels.generation.filters import Filters
from wordconfig.kernels.generation.state import Search

RELEASED = Path(__file__).parents[1] / "fixtures" / "work-1"


@pytest.mark.parametrize("name", FILTERS)
def test_a_filter_reaches_every_function_both_commands_and_one_kernel(cli, name):
    for function in (census, enumerate_types, iter_census, iter_types):
        assert inspect.signature(function).parameters[name].default == FILTERS[name].default
    for command in ("census", "enumerate"):
        assert f"--{name.replace('_', '-')}" in cli(command, "--help").stdout
    assert (name in Search.__annotations__) != (name in Filters.__annotations__)


def test_only_the_filters_in_force_are_reported(cli):
    assert enumerate_types(9, 3, **{name: one.default for name, one in FILTERS.items()}).filters == {}
    found = cli.json("enumerate", 9, 3, "--misgraph", "3K3", "--min-automorphisms", 100, "--connected")
    assert json.dumps(found["filters"]) == '{"connected": true, "min_automorphisms": 100, "misgraph": "3K3"}'
    assert found["count"] == 1


def test_a_misspelled_filter_is_refused():
    with pytest.raises(TypeError, match="conected"):
        iter_types(9, 3, conected=True)


def test_a_new_filter_leaves_old_work_folders_usable(tmp_path, monkeypatch):
    work = shutil.copytree(RELEASED, tmp_path / "work")
    monkeypatch.setitem(FILTERS, "planar", Filter("Only planar types."))
    monkeypatch.setattr("wordconfig.generation.survey.Worker", None)
    assert census(9, 3, work=work, planar=False).win_in == {4: 2, 5: 1}


def test_a_filter_that_no_kernel_knows_is_never_ignored(monkeypatch):
    monkeypatch.setitem(FILTERS, "planar", Filter("Only planar types."))
    with pytest.raises(ValueError, match="planar"):
        enumerate_types(9, 3, planar=True)
