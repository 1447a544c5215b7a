"""Where the bundled town's files are."""

from functools import cache
from typing import Any

from pnp.bundle import LANGUAGES, TEMPLATES, bundled_game, bundled_yaml
from pnp.settings.language import without_region

TOWN = "junior-detective"
FOLDER = TEMPLATES / TOWN


def bundled() -> dict[str, Any]:
    return bundled_game(TOWN)


@cache
def data_in(code: str, name: str) -> dict[str, Any]:
    """A file of that language's folder, or nothing. de-AT goes by de."""
    path = FOLDER / LANGUAGES / without_region(code) / name
    return bundled_yaml(path) if path.is_file() else {}
