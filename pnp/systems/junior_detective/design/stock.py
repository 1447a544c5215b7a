"""What the bundled town lends to a brief."""

from functools import cache
from typing import Any

from pnp.bundle import TEMPLATES, bundled_game, bundled_yaml

TOWN = "junior-detective"


def bundled() -> dict[str, Any]:
    return bundled_game(TOWN)


@cache
def additions() -> dict[str, Any]:
    return bundled_yaml(TEMPLATES / TOWN / "design.yaml")
