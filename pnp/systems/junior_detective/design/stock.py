"""What the bundled town lends to a brief."""

from functools import cache
from typing import Any

from pnp.bundle import GAME_FILE, TEMPLATES, bundled_yaml

TOWN = "junior-detective"


@cache
def bundled() -> dict[str, Any]:
    return bundled_yaml(TEMPLATES / TOWN / GAME_FILE)


@cache
def additions() -> dict[str, Any]:
    return bundled_yaml(TEMPLATES / TOWN / "design.yaml")
