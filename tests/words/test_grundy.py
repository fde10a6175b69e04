import numpy as np
import pytest

from wordconfig import grundy


def by_definition(last):
    values = np.zeros(last + 1, int)
    for heap in range(3, last + 1):
        smaller = np.arange(1, (heap + 1) // 2)
        values[heap] = np.bincount(values[smaller] ^ values[heap - smaller], minlength=1024).argmin()
    return tuple(values.tolist())


@pytest.mark.parametrize("last", [0, 1, 3, 24, 8000])
def test_the_sparse_space_method_agrees_with_the_definition(last):
    assert grundy(last).values == by_definition(last)


def test_the_first_20000_values_are_those_of_the_oeis(shared, cli):
    values, zeros = (
        np.loadtxt(shared / "data/grundy" / name, int)[:, 1].tolist() for name in ("b002188.txt", "A036685_terms.txt")
    )
    assert cli.json("grundy", 20000)["values"] == values
    assert cli.json("grundy", 20000, "--summary")["zeros"] == zeros


def test_the_last_heap_of_value_zero_is_1222():
    summary = grundy(100_000, summary=True)
    assert (summary.zeros[:4], summary.zeros[-1], summary.values) == ((0, 1, 2, 4), 1222, None)
    assert summary.largest == max(grundy(100_000).values)


def test_limits_are_named_and_an_unfinished_table_says_so(cli):
    assert "-3" in cli.refusal("grundy", -3)
    assert "limit" in cli.refusal("grundy", 10**12, "--summary")
    stopped = cli.json("grundy", 10**8, "--summary", "--time-limit", 0.01, status=3)
    assert stopped["status"] == "unknown"
    assert stopped["last"] < 10**8
