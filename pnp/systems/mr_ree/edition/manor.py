"""How much of the bundled manor an edition keeps, and so how much of its art is true."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pnp.bundle import TEMPLATES, bundled_game, is_installed
from pnp.drawing.scene import Box
from pnp.drawing.templates.art_files import picture_file

MANOR = "mr-ree"
FOLDER = TEMPLATES / MANOR
_NUDGE = 15.0  # mm by which a wall may move
_STRETCH = 1.12  # by which a room's shape may differ from its picture's


def bundled_manor() -> dict[str, Any]:
    return bundled_game(MANOR)


def _rooms() -> dict[str, Box]:
    return {name: Box(*place["box"]) for name, place in bundled_manor()["board"]["places"].items()}


def _is_nearly(box: Box, room: Box) -> bool:
    return room.grown(_NUDGE).contains(box) and box.grown(_NUDGE).contains(room)


def is_manor(boxes: Sequence[Box]) -> bool:
    """Whether most places stand where one of the manor's does, whatever they are called."""
    rooms = _rooms().values()
    kept = sum(any(_is_nearly(box, room) for room in rooms) for box in boxes)
    return kept * 2 > len(boxes)


def ill_fitting_plans(boxes: Mapping[str, Box], folders: Sequence[Path]) -> list[str]:
    """The places that would get the bundled plan of a room of another shape."""
    places = []
    for name, room in _rooms().items():
        if (box := boxes.get(name)) and box[2:] != room[2:]:
            across, down = box.width * room.height, box.height * room.width
            plan = picture_file(folders, f"art/plans/{name}")
            if max(across, down) > _STRETCH * min(across, down) and plan and is_installed(plan):
                places.append(name)
    return places
