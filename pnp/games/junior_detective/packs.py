"""Writes generated cases as a pack."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.definition.saving import as_yaml, reference, refuse_existing, save
from pnp.definition.source import FORMAT
from pnp.errors import InputError, Problem
from pnp.games import Definition
from pnp.games.junior_detective.generate import NewCases, new_cases, read_pins
from pnp.games.junior_detective.model import with_cases

_HEADER = (
    "# Made by pnp generate. Titles, stories and pictures are yours to edit. It holds no answers.\n"
)


def write_pack(
    definition: Definition, out: Path, count: int, pins: Mapping[str, Any], seed: int, force: bool
) -> NewCases:
    source = definition.source
    game = with_cases(definition.game, source)
    refuse_existing([out], force)
    made = new_cases(game, source, count, read_pins(game, source, **pins), seed)
    under = source.files[1:] if made.in_place else source.files
    if out.resolve() in map(Path.resolve, under):
        raise InputError(Problem(out, "the new pack builds on this file; give it another name"))
    numbers = [entry["number"] for entry in made.entries]
    span = "-".join(map(str, sorted({min(numbers), max(numbers)})))
    title = source.pack.title if source.pack and made.in_place else f"{game.title} {span}"
    pack = {
        "format": FORMAT,
        "pack-for": reference(under[0], out.parent),
        "edition": game.edition,
        "seed": seed,
        "title": title,
        "cases": made.entries,
    }
    save(out.parent, {out.name: (_HEADER + as_yaml(pack)).encode()}, force)
    return made
