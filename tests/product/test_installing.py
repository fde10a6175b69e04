"""As a new user meets it: installed away from the checkout, with an empty cache."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


def test_every_package_is_listed_for_the_wheel():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]
    found = {
        ".".join((package, *path.parent.relative_to(ROOT / folder).parts))
        for package, folder in settings["package-dir"].items()
        for path in (ROOT / folder).rglob("__init__.py")
    }
    assert found == set(settings["packages"])


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "wordconfig", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "census" in done.stdout
    assert not any(name in done.stderr for name in ("numba", "numpy", "rich", "scipy"))


def test_the_command_line_defers_what_a_plain_solve_does_not_need():
    script = (
        "import sys, click, numpy; before = set(sys.modules);"
        "import wordconfig.running; from wordconfig.cli.main import wordconfig;"
        "wordconfig.get_command(None, 'solve'); print(*set(sys.modules) - before)"
    )
    loaded = set(subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split())
    assert "wordconfig.cli.output" in loaded
    assert not loaded & {"decimal", "fractions", "importlib.metadata", "pkgutil", "platform", "rich", "shlex"}


def test_a_fresh_process_runs_the_cached_kernels(cli):
    expected = cli.json("solve", "mnk:4,4,4")["outcome"]
    done = subprocess.run([sys.executable, "-m", "wordconfig", "solve", "mnk:4,4,4", "--json"], capture_output=True)
    assert (json.loads(done.stdout)["outcome"], done.stderr) == (expected, b"")


@pytest.mark.slow
@pytest.mark.parametrize("source", [str(ROOT), f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_two_first_runs_at_once_from_a_read_only_install(source, tmp_path):
    site = tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source], check=True)
    subprocess.run(["chmod", "-R", "a-w", site], check=True)
    installed = sorted(site.rglob("*"))
    environment = os.environ | {"PYTHONPATH": str(site), "NUMBA_CACHE_DIR": str(tmp_path / "cache")}

    def start(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True)

    assert start("-c", "import wordconfig; print(wordconfig.__file__)").communicate()[0].startswith(str(site))
    for _ in "cold", "warm":
        runs = [start("-m", "wordconfig", "census", "10", "3", "--json") for _ in range(2)]
        assert [json.loads(run.communicate()[0])["win_in"] for run in runs] == [{"4": 8, "5": 2}] * 2
    assert sorted(site.rglob("*")) == installed


def test_versions_of_python_sat_that_write_invalid_proofs_are_ruled_out():
    needs = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    allowed = next(need.specifier for need in needs if need.name == "python-sat")
    assert list(allowed.filter(["1.8.dev17", "1.9.dev15", "1.9.dev16"])) == ["1.9.dev16"]
