import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from wordconfig.cli.main import wordconfig

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of public test files beside the checkout."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the public test files in ../shared are absent")
    return folder


class Cli:
    """The command line, in this process."""

    def __call__(self, *arguments, input=None, status=0):
        result = CliRunner().invoke(wordconfig, list(map(str, arguments)), input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)

    def refusal(self, *arguments, **options):
        return self(*arguments, status=2, **options).stderr


@pytest.fixture(scope="session")
def cli():
    return Cli()
