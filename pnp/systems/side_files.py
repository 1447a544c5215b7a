"""A YAML file that lies beside a game's own, or beside a game that it extends."""

from pathlib import Path

from pnp.bundle import LANGUAGES
from pnp.definition.source import Source
from pnp.definition.yaml_reader import read_yaml
from pnp.drawing.files import is_inside
from pnp.errors import Problem, refusal
from pnp.settings.language import without_region


def home_of(source: Source, name: str) -> Path:
    """The nearest folder that has it."""
    return next(folder for folder in source.folders if (folder / name).is_file())


def read_side_file(source: Source, name: str, if_no_mapping: str) -> Source:
    home = home_of(source, name)
    if not is_inside(path := home / name, [home]):
        raise refusal(path, "this links outside the game's folder; copy the file in")
    problems: list[Problem] = []
    file = Source(name, read_yaml(path, problems, source.warnings), (path,), problems=problems)
    if not isinstance(file.root.value, dict):
        raise refusal(file.root.at, if_no_mapping)
    return file


def name_in(source: Source, name: str, code: str) -> str:
    """What to read for a language: the nearest folder's file, and its translated one first."""
    codes = dict.fromkeys([code, without_region(code)])
    names = [*(f"{LANGUAGES}/{each}/{name}" for each in codes), name]
    return next(each for folder in source.folders for each in names if (folder / each).is_file())
