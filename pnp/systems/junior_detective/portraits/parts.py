"""The parts that a drawn person is made of, as art/people/parts.yaml lists them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pnp.bundle import bundled_yaml
from pnp.errors import suggest
from pnp.systems.junior_detective.town_files import FOLDER


@dataclass(frozen=True)
class Part:
    also: tuple[str, ...]
    is_asked: bool
    goes_with: Mapping[str, list[str]]

    def suits(self, look: Mapping[str, str]) -> bool:
        """As far as the look is known."""
        return all(look[key] in fine for key, fine in self.goes_with.items() if key in look)


@cache
def parts() -> dict[str, dict[str, Part]]:
    """By the key of a look, then by name."""
    return {
        key: {
            name: Part(tuple(said.get("also", ())), said.get("asked", False), said.get("with", {}))
            for name, said in listed.items()
        }
        for key, listed in bundled_yaml(FOLDER / "art/people/parts.yaml").items()
    }


def words_of(typed: str) -> list[str]:
    return re.findall(r"[^\s,_-]+", typed.casefold())


@cache
def _meanings(key: str) -> dict[str, str]:
    return {word: name for name, part in parts()[key].items() for word in (name, *part.also)}


def find_part(key: str, typed: str) -> str | None:
    return _meanings(key).get("-".join(words_of(typed)))


def read_part(key: str, typed: str) -> str:
    if name := find_part(key, typed):
        return name
    remedy = suggest(typed[:40], _meanings(key), "use one of: " + ", ".join(parts()[key]))
    raise ValueError(f"there is no {key.replace('-', ' ')} '{typed[:40]}'; {remedy}")
