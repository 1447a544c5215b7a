"""Picks one of the bundled emblems for a witness, a hiding place or a trait."""

from collections.abc import Collection
from functools import cache

from pnp.bundle import TEMPLATES, bundled_yaml
from pnp.components.emblems import FILE
from pnp.language.naming import Catalogue, Kind


@cache
def catalogue() -> Catalogue:
    return Catalogue.model_validate(bundled_yaml(TEMPLATES / "junior-detective" / FILE))


def emblem_for(name: str, kind: Kind, taken: Collection[str]) -> str:
    """The one that the name suggests, or else a neutral one. It is never one that is taken."""
    emblem = catalogue().suggested(name, kind, taken) or catalogue().spare(taken)
    if emblem is None:
        raise ValueError(f"no emblem is left for {name}")
    return emblem
