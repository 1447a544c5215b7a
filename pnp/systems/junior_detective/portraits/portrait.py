"""Decides how a suspect's portrait shows each trait: as a layer over the person, or as a badge."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.scene import Box
from pnp.drawing.templates.survey import Survey
from pnp.systems.junior_detective.model import Game, Suspect
from pnp.systems.junior_detective.portraits import badges
from pnp.systems.junior_detective.portraits.looks import Look
from pnp.systems.junior_detective.portraits.traits import offered_traits

# Only people who are drawn from parts leave room for these.
_NEED_ROOM = ("ice-cream", "puppy", "present", "butterfly", "camera", "flower")
_UNDERMOST = "camera"  # its strap
_TAKES_NO_HAT = ("turban", "patka")
_MOST_KEPT_PLACES = 14


class Badge(NamedTuple):
    trait: str
    picture: str
    box: Box


class Portrait(NamedTuple):
    """`window` holds the photo or the figure. `look` is whole, for a person drawn from parts."""

    window: Box
    look: Look | None
    layers: list[str]
    badges: list[Badge]


def portrait(game: Game, number: int, survey: Survey) -> Portrait:
    suspect = game.suspects[number]
    look = suspect.whole_look(number) if suspect.look and not suspect.photo else None
    layered = [] if suspect.photo else _layered(game, look, survey)
    apart = [trait for trait in game.traits if trait not in layered]
    if look and look.hair in _TAKES_NO_HAT and "hat" in layered:
        layered.remove("hat")
        apart.append("hat")
    window, slots = _layout(suspect, apart, layered, survey)
    shown = [
        Badge(trait, _badge_picture(trait, survey), slot)
        for trait, slot in slots.items()
        if trait in suspect.traits
    ]
    layers = [trait for trait in layered if trait in suspect.traits]
    if look:
        layers.sort(key=lambda trait: trait != _UNDERMOST)
    return Portrait(window, look, layers, shown)


def _layered(game: Game, look: Look | None, survey: Survey) -> list[str]:
    def has_layer(trait: str) -> bool:
        if survey.is_own(layer := f"traits/{trait}"):
            return not _would_hide(layer, survey)
        if game.traits[trait].emblem or not survey.has(layer):
            return False
        return trait not in _NEED_ROOM or bool(look and not survey.is_own(f"trait-icons/{trait}"))

    return list(filter(has_layer, game.traits))


def _would_hide(layer: str, survey: Survey) -> bool:
    if (picture := survey.still(layer)) is None:
        return False
    from pnp.systems.junior_detective.portraits.layers import is_layer  # PDFium is slow to import

    return not is_layer(picture)


def own_badge(trait: str, survey: Survey) -> str | None:
    """The game's picture for a layer, if it can only serve as the trait's icon."""
    layer = f"traits/{trait}"
    if survey.is_own(f"trait-icons/{trait}") or not _would_hide(layer, survey):
        return None
    return layer


def _badge_picture(trait: str, survey: Survey) -> str:
    if picture := own_badge(trait, survey):
        survey.warn(
            picture,
            "this would hide the suspects, so it is shown as a badge; if that will do, copy it to "
            "art/trait-icons/, or else draw it on a clear ground of 44 by 56 to lie over them",
        )
    return picture or f"trait-icons/{trait}"


def _layout(
    suspect: Suspect, apart: Sequence[str], layered: Sequence[str], survey: Survey
) -> tuple[Box, dict[str, Box]]:
    """The window, and a place for each badge. A trait keeps one place, while there is room."""
    own = [trait for trait in apart if trait in suspect.traits]
    # The game's own layers may lie anywhere.
    is_known = all(t in offered_traits() and not survey.is_own(f"traits/{t}") for t in layered)
    if suspect.look and is_known and not suspect.photo:
        worn = [trait for trait in layered if trait in suspect.traits]
        for placed, taken in ((apart, layered), (own, worn)):
            corners = [box for trait, box in badges.CORNERS.items() if trait not in taken]
            if len(placed) <= len(corners):
                return badges.FRAME, dict(zip(placed, corners, strict=False))
    placed = apart if len(apart) <= _MOST_KEPT_PLACES else own
    if suspect.photo:
        window, slots = badges.beside_photo(len(placed))
    else:
        window, slots = badges.above_figure(len(placed) if own else 0)
    return window, dict(zip(placed, slots, strict=False))
