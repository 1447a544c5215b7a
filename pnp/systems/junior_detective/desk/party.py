"""What the studio asks about a brief. This module is the game's `Parties`."""

from itertools import islice
from typing import Any

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.drawing.scene import Drawing
from pnp.errors import InputError
from pnp.language.catalogue import ENGLISH
from pnp.settings.printer import Settings
from pnp.systems.junior_detective import model
from pnp.systems.junior_detective.design import brief as limits
from pnp.systems.junior_detective.design import cast
from pnp.systems.junior_detective.design.brief import Brief
from pnp.systems.junior_detective.design.game_file import as_source
from pnp.systems.junior_detective.design.guest_list import flat_guests, with_guests
from pnp.systems.junior_detective.design.own_files import own_files
from pnp.systems.junior_detective.design.stock import Stock
from pnp.systems.junior_detective.portraits.looks import Look
from pnp.systems.junior_detective.portraits.parts import parts
from pnp.systems.junior_detective.portraits.traits import offered_traits

_USUAL_TRAITS = 6  # their number decides the shape of a photo's window
_UNSAID = ("child", "none")  # an age and a beard that need no saying
guests = flat_guests


def choices() -> dict[str, Any]:
    return {
        "looks": {key: list(names) for key, names in parts().items()},
        "traits": {id: trait.name for id, trait in offered_traits().items()},
        "usual-cases": limits.USUAL_CASES,
        "most": {
            "suspects": limits.MOST_GUESTS,
            "traits": limits.MOST_TRAITS,
            "witnesses": limits.MOST_WITNESSES,
            "hiding-places": limits.MOST_HIDING_PLACES,
            "cases": limits.MOST_CASES,
        },
    }


def _read(typed: Source) -> Brief:
    source, _ = with_guests(typed)
    brief = validate(source, Brief)
    own_files(source)
    return brief


def check(brief: Source) -> None:
    _read(brief)


def portrait(brief: Source, number: int) -> tuple[Drawing, dict[str, str]]:
    """It shows only the traits that are fixed, since the solver has yet to deal the rest."""
    read, stock = _read(brief), Stock(ENGLISH)
    guest, traits = read.suspects[0], cast.own_traits(read, stock)
    traits |= islice(cast.spare_traits(read, stock).items(), max(_USUAL_TRAITS - len(traits), 0))
    cast.give_emblems({}, {}, traits, stock)
    suspect = model.Suspect.model_construct(
        name=guest.name,
        photo=guest.photo,
        focus=guest.focus,
        look=guest.look or Look(),
        traits=[id for id in traits if guest.traits.get(id)],
    )
    source = as_source({"cases": []}, brief)
    known = {id: model.Trait.model_validate(keys) for id, keys in traits.items()}
    game = model.load(source).model_copy(update={"traits": known, "suspects": {number: suspect}})
    builder = KitBuilder(game, source, Settings())
    try:
        with builder.faults.about(Subject("")):
            drawing = builder.templates.part("frames/suspect", number=number)
    except InputError as error:
        raise InputError(*builder.faults.problems.values(), *error.problems) from None
    if builder.faults.problems:
        raise InputError(*builder.faults.problems.values())
    look = {} if guest.photo else suspect.whole_look(number).written()
    return drawing, {key: part for key, part in look.items() if part not in _UNSAID}
