"""What a released program may rely on. `interface.txt` only ever gains lines.

After adding to the interface, add its lines with: python tests/product/test_interface.py
"""

import dataclasses
import inspect
from pathlib import Path

import click

import wordconfig
from wordconfig.cli.main import wordconfig as program
from wordconfig.storage import PRIVATE

PINNED = Path(__file__).with_name("interface.txt")


def python_lines():
    for name in wordconfig.__all__:
        value = getattr(wordconfig, name)
        yield f"name {name}"
        if dataclasses.is_dataclass(value):  # a result's fields are its JSON keys
            yield from (
                f"field {name}.{field.name}" for field in dataclasses.fields(value) if field.metadata != PRIVATE
            )
        elif inspect.isfunction(value):
            for place, (key, argument) in enumerate(inspect.signature(value).parameters.items()):
                position = "" if argument.kind is argument.KEYWORD_ONLY else f" at {place}"
                default = "" if argument.default is argument.empty else f" = {argument.default!r}"
                yield f"argument {name}({key}{position}{default})"


def command_lines(command, path):
    yield f"command {path}"
    options = (option for option in command.params if isinstance(option, click.Option))
    yield from (f"flag {path} {flag}" for option in options for flag in option.opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from command_lines(command.get_command(context, name), f"{path} {name}")


def interface():
    return {*python_lines(), *command_lines(program, "wordconfig")}


def test_nothing_that_was_released_has_changed():
    assert set(PINNED.read_text().splitlines()) - interface() == set()


def test_all_that_is_public_is_pinned():
    assert interface() - set(PINNED.read_text().splitlines()) == set()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(interface() | set(PINNED.read_text().splitlines()))))
