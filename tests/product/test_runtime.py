"""Compiling, caching and loading kernels, as fresh processes meet it."""

import os
import subprocess
import sys

import pytest

from wordconfig.kernels.runtime import loading

CALL = """
import sys
from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.solving.plan import Plan, begin_plan, plan_horizon
begin_plan(plan := Block(Plan, turns=7), 1)
print(plan_horizon(plan, 0), plan_horizon(plan, 1), "numba" in sys.modules)
"""


def call(cache, script=CALL):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    return subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    ).stdout


def test_a_cached_kernel_is_reused_and_a_damaged_one_is_rebuilt(tmp_path):
    assert call(tmp_path) == "7 0 False\n"
    (file,) = tmp_path.iterdir()
    whole, made = file.read_bytes(), file.stat().st_ino
    assert call(tmp_path) == "7 0 False\n"
    assert file.stat().st_ino == made
    for damaged in b"", whole[:-1] + bytes([whole[-1] ^ 1]):
        file.write_bytes(damaged)
        assert call(tmp_path) == "7 0 False\n"
        assert file.read_bytes() != damaged


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "file").touch()
    assert call(tmp_path / "file" / "cache") == "7 0 False\n"


def test_processors_with_other_features_do_not_share_a_file(monkeypatch):
    name, features = loading.processor()
    own = loading.cache_file("wordconfig.kernels.solving.plan", 64)
    monkeypatch.setattr(loading, "processor", lambda: (name, features + ",-avx2"))
    assert loading.cache_file("wordconfig.kernels.solving.plan", 64) != own


def test_a_file_is_named_for_every_kernel_that_it_draws_on():
    sources = b"".join(loading._sources("wordconfig.kernels.solving.depth_first.strong_games"))
    assert all(text in sources for text in (b"def maker_wins(", b"def popcount(", b"def next_horizon("))


@pytest.mark.parametrize("command", [["solve", "pyramids"], ["census", "9", "3"]])
def test_a_command_never_imports_numba(command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "wordconfig", *command], capture_output=True, text=True
    )
    assert "irst wins" in done.stdout
    assert "numba" not in done.stderr


def test_a_users_own_numba_functions_are_left_alone():
    script = """
import numba, wordconfig
wordconfig.solve("fano")
def double(number):
    return 2 * number
double.__module__ = None
print(numba.njit(double)(21))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "42\n"
