"""Writes generated cases as a pack."""

from pathlib import Path

from pnp.definition.fields import BaseGame
from pnp.definition.source import FORMAT, Source
from pnp.definition.yaml_writer import as_yaml, reference
from pnp.errors import refusal
from pnp.language.game_texts import translated
from pnp.storage.writing import save
from pnp.systems.protocol import NewCases, PackOrder

_HEADER = "# Made by pnp generate. Titles and stories are yours to edit. It holds no answers.\n"


def save_pack(
    game: BaseGame, source: Source, order: PackOrder, made: NewCases, header: str = _HEADER
) -> None:
    out = order.out
    under = source.files[1:] if made.in_place else source.files
    if out.resolve() in map(Path.resolve, under):
        raise refusal(out, "the new pack builds on this file; give it another name")
    numbers = [entry["number"] for entry in made.entries]
    span = "-".join(map(str, sorted({min(numbers), max(numbers)})))
    title = f"{translated(game, order.catalogue).title} {span}"
    # English needs saying only where the pack would otherwise take another from its box.
    is_said = game.language or not order.catalogue.is_english
    pack = {
        "format": FORMAT,
        "pack-for": reference(under[0], out.parent),
        "edition": game.edition,
        "seed": made.seed,
        "title": source.pack.title if source.pack and made.in_place else title,
        **({"language": order.catalogue.code} if is_said else {}),
        "cases": made.entries,
    }
    data = (header + as_yaml(pack)).encode()
    if order.keep:
        order.keep(data)
    else:
        save(out.parent, {out.name: data}, order.force)


def require_edition(game: BaseGame, source: Source) -> None:
    for edition in source.pack.editions if source.pack else ():
        if str(edition.value).strip().upper() != game.edition:
            message = (
                f"this pack is for edition {edition.value}, but its box is edition {game.edition}; "
                "point 'pack-for' at the game it was made for"
            )
            raise refusal(edition.at, message)
