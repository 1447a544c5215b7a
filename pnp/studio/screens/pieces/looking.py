"""The Pieces screen's work, which is done in a worker, a moment's worth at a time."""

import base64
import hashlib
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.components.pieces import Piece, Side
from pnp.errors import InputError
from pnp.output.imposition.placement import Placement
from pnp.output.pdf.rendering import Shot, as_png, pixels_for, rendered
from pnp.output.png import trimmed
from pnp.progress import Progress
from pnp.settings.printer import Settings
from pnp.studio.folder import Folder
from pnp.studio.screens.pieces.open_kit import Entry, OpenKit

_MOMENT = 0.08  # seconds; then the page may ask for something more urgent
_PIXELS_PER_SHARPNESS = 220  # the longest side, so that a board costs no more than a page


class Version(NamedTuple):
    folder: Folder
    game: str
    stamp: str
    settings: Settings


_open: dict[Version, OpenKit] = {}
_KEPT = 2  # for two windows side by side


def _kit(version: Version) -> OpenKit:
    if version not in _open:
        outdated = [old for old in _open if old._replace(stamp=version.stamp) == version]
        for old in outdated or list(_open)[: 1 - _KEPT]:
            _open.pop(old).close()
        _open[version] = OpenKit(version.folder.load(version.game), version.settings)
    return _open[version]


def look(
    _: Progress, version: Version, name: str, wanted: Mapping[str, str], sharpness: int
) -> dict[str, Any]:
    """Lists a component's pieces, and draws the first few of `wanted`."""
    kit = _kit(version)
    chosen = name if name in kit.components else next(iter(kit.components), "")
    entries, pictures = kit.entries(chosen) if chosen else {}, {}
    end = time.monotonic() + _MOMENT
    for key in wanted if chosen == name else ():
        if key in entries:
            pictures[key] = _picture(version.folder, kit, entries[key], wanted[key], sharpness)
            if time.monotonic() > end:
                break
    return {
        "stamp": version.stamp,
        "forms": kit.loaded.forms,
        "components": _components(kit),
        "component": chosen,
        "are_pages": bool(chosen) and not kit.components[chosen].is_cut_out,
        "problems": version.folder.first_told(kit.components[chosen].problems if chosen else []),
        "pieces": [[key, each.piece.name, each.copies] for key, each in entries.items()],
        "pictures": pictures,
    }


def sweep(_: Progress, version: Version) -> dict[str, Any]:
    """Checks the game, and tries some more of the pieces that are out of view."""
    kit, end = _kit(version), time.monotonic() + _MOMENT
    is_done = not any(time.monotonic() > end for _ in kit.rest)
    return {
        "is_done": is_done,
        "components": _components(kit),
        "problems": version.folder.first_told(kit.problems()),
        "warnings": version.folder.first_told(kit.warnings() if is_done else []),
    }


def _components(kit: OpenKit) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "count": None if each.find else sum(entry.copies for entry in each.entries.values()),
            "faulty": sum(bool(part.problems) for part in each.entries.values())
            or len(each.problems),
        }
        for name, each in kit.components.items()
    ]


def _picture(
    folder: Folder, kit: OpenKit, entry: Entry, shown: str, sharpness: int
) -> dict[str, Any]:
    kit.draw(entry)
    told: dict[str, Any] = {"problems": folder.first_told(entry.problems or [])}
    told["overflows"] = bool(entry.problems) and entry.is_drawn and entry.only_overflows
    if not entry.is_drawn or (entry.problems and shown and not entry.only_overflows):
        return told | {"is_outdated": True}
    try:
        faces = _faces(entry.piece, sharpness)
    except InputError as error:  # a photo is first unpacked here
        return {"problems": folder.first_told(error.problems), "is_outdated": True}
    likeness = hashlib.sha256("".join(faces).encode()).hexdigest()[:16]
    if likeness != shown:
        told |= {"likeness": likeness, "faces": faces, "size": entry.piece.size}
    return told


def _faces(piece: Piece, sharpness: int) -> list[str]:
    """`sharpness` is in pixels to the mm, for a piece of up to a page's size."""
    sides: list[Side] = ["front", "back"] if piece.back else ["front"]
    scale = sharpness * min(1, _PIXELS_PER_SHARPNESS / max(piece.size))
    drawings = [trimmed(Placement(piece, piece.front.box, side=side)) for side in sides]
    shots = [Shot(each, pixels_for(each, scale), bool(piece.lines.outline)) for each in drawings]
    return [base64.b64encode(as_png(image)).decode() for image in rendered(shots)]
