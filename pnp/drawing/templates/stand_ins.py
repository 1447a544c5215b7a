"""What a game tells its stand-ins, in `art/stand-ins.jinja`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pnp.bundle import TEMPLATES, bundled_games, is_installed

INSTRUCTIONS = "art/stand-ins.jinja"


class Told(NamedTuple):
    """What `is_chosen` was named by the game. It brings no warning, and replaces bundled art."""

    values: Mapping[str, Any]
    is_chosen: bool = False


class StandIns:
    """`run` runs the game's instructions, which it does when they are first needed."""

    def __init__(self, run: Callable[[], object]) -> None:
        self._run: Callable[[], object] | None = run
        self._told: dict[str, Told] = {}

    def tell(self, name: str, /, chosen: object = False, **values: Any) -> str:
        self._told[f"art/{name}"] = Told(values, bool(chosen))
        return ""

    def told(self, path: str) -> Told:
        if run := self._run:
            self._run = None  # the instructions may draw, and so ask again
            try:
                run()
            except Exception:
                self._run = run
                raise
        return self._told.get(path, Told({}))


def is_bundled(file: Path, folder: str) -> bool:
    """Whether it came with pnp, though it may be an unchanged copy."""
    if is_installed(file):
        return True
    twins = (TEMPLATES / game / folder / file.name for game in bundled_games())
    return any(twin.is_file() and twin.read_bytes() == file.read_bytes() for twin in twins)
