"""Which file a picture's name means: one in `art/`, or else at that path from the game."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from pnp.drawing.colour.inks import Ink
from pnp.drawing.files import find_file, is_inside
from pnp.drawing.pictures import SUFFIXES, read_picture
from pnp.drawing.scene import Drawing, DrawingError, Size
from pnp.drawing.templates.stand_ins import StandIns, is_bundled
from pnp.errors import suggest

# A PNG beside an SVG of its name was put there to be used.
KINDS = (*SUFFIXES, ".svg")
_FAR_LARGER = 2
_VIEW_BOX = re.compile(rb'<svg viewBox="[-\d.]+ [-\d.]+ ([1-9]\d*\.?\d*) ([1-9]\d*\.?\d*)"')


class ArtFiles:
    """`undrawn` holds the files for which a folder's `stand-in.svg` has served, unasked.

    `shapes` has the size of the template that a picture replaces, which layouts leave room for.
    """

    def __init__(self, folders: Sequence[Path], ink: Ink, stand_ins: StandIns) -> None:
        self._folders, self._ink, self._stand_ins = folders, ink, stand_ins
        self._told: dict[str, dict[str, Any]] = {}
        self._found: dict[str, Drawing | str] = {}
        self._pictures: dict[Path, Drawing] = {}
        self.shapes: dict[Drawing, Size] = {}
        self.undrawn: set[str] = set()

    @cached_property
    def icons(self) -> set[str]:
        return picture_names(self._folders, "art/icons")

    def find(self, name: str) -> Drawing | str:
        """A photo as a drawing, or else the name of a template."""
        if name not in self._found:
            self._found[name] = self._look_for(name.replace("\\", "/"))
        return self._found[name]

    def told(self, name: str) -> dict[str, Any]:
        """The values for the stand-in that `find` gave for this name, if it gave one."""
        return self._told.get(name.replace("\\", "/"), {})

    def has(self, name: str) -> bool:
        """Whether there is such a picture, stand-ins apart."""
        return any(picture_file(self._folders, path) for path in (f"art/{name}", f"./{name}"))

    def stands_in(self, name: str) -> bool:
        """Whether the name means its folder's stand-in, be it drawn or not."""
        path = picture_file(self._folders, base := f"art/{name}")
        return path is None or self._gives_way(path, base)

    def own_file(self, name: str) -> Path | None:
        """A stand-in may be told that it `shows` another picture."""
        if self.stands_in(name):
            name = str(self._stand_ins.told(f"art/{name}").values.get("shows", ""))
        for base in (f"art/{name}", f"./{name}") if name else ():
            if path := picture_file(self._folders, base):
                return None if is_bundled(path, base.rpartition("/")[0]) else path
        return None

    def _gives_way(self, path: Path, base: str) -> bool:
        folder = base.rpartition("/")[0]
        return self._stand_ins.told(base).is_chosen and is_bundled(path, folder)

    def _look_for(self, name: str) -> Drawing | str:
        if name.startswith(("http://", "https://")):
            message = (
                "pnp opens no web address; save this picture in the game's folder, and name it"
            )
            raise DrawingError(message, name.__eq__)
        base = name if name.startswith(("/", "art/")) else f"art/{name}"
        if not picture_file(self._folders, base) and picture_file(self._folders, f"./{name}"):
            base = f"./{name}"
        has_suffix = base.lower().endswith(KINDS)
        folder, _, stem = base.rpartition("/")
        if (path := picture_file(self._folders, base)) and not self._gives_way(path, base):
            if path.suffix.lower() == ".svg":
                return f"{folder}/{path.name}"
            if (real := path.resolve()) not in self._pictures:
                self._pictures[real] = read_picture(path, self._ink)
                if shape := self._replaced(folder, path.stem):
                    self.shapes[self._pictures[real]] = shape
            return self._pictures[real]
        wanted = base if has_suffix else f"{base}.svg"
        if find_file(self._folders, [stand_in := f"{folder}/stand-in.svg"]):
            values, is_chosen = self._stand_ins.told(base)
            self._told[name] = {**values, "stands_for": stem}
            if not is_chosen:
                self.undrawn.add(wanted)
            return stand_in
        places = (folder, name.rpartition("/")[0].lstrip("/"))
        known = {each for place in places for each in picture_names(self._folders, place)}
        otherwise = "add that file beside the game, or name another"
        if folder != "art" and (others := sorted(known - {"stand-in"})):
            otherwise += f", such as {', '.join(others[:3])}"
        remedy = suggest(Path(stem).stem, sorted(known), otherwise)
        also = f", nor {name}" if name != base else ""
        missing = (
            f"picture {wanted}{also}" if has_suffix else f"template {wanted}, nor a .png or .jpg"
        )
        raise DrawingError(
            f"there is no {missing}; {remedy}", lambda typed: name in typed or typed == stem
        )

    def make_room(self, name: str, drawing: Drawing) -> None:
        """For a drawing program's SVG. Far larger than the one it replaces, it is not in mm."""
        own = find_file(self._folders, [name])
        others = [folder for folder in self._folders if own != folder / name]
        shape = self._replaced(name.rpartition("/")[0], Path(name).stem, others)
        if shape and max(drawing.width, drawing.height) > _FAR_LARGER * max(shape):
            self.shapes[drawing] = shape

    def _replaced(self, folder: str, stem: str, folders: Sequence[Path] = ()) -> Size | None:
        for name in (stem, "stand-in"):
            if path := find_file(folders or self._folders, [f"{folder}/{name}.svg"]):
                with path.open("rb") as file:
                    view = _VIEW_BOX.search(file.read(4096))
                return (float(view[1]), float(view[2])) if view else None
        return None


def picture_file(folders: Sequence[Path], path: str) -> Path | None:
    """The path may lack its suffix."""
    suffixes = [each for kind in KINDS for each in (kind, kind.upper())]
    names = [path] if path.lower().endswith(KINDS) else [path + suffix for suffix in suffixes]
    return find_file(folders, names)


def require_pictures(folders: Sequence[Path], name: str) -> None:
    """The name must be a picture's, or that of a folder of them."""
    paths = (f"art/{name}", f"./{name}")
    if not any(picture_file(folders, path) or picture_names(folders, path) for path in paths):
        folder, _, stem = paths[0].rpartition("/")
        known = sorted(picture_names(folders, folder))
        remedy = suggest(stem, known, "name one that is in art/, or delete this")
        message = f"there is no picture '{name}', nor a folder of pictures; {remedy}"
        raise DrawingError(message, name.__eq__)


def picture_names(folders: Sequence[Path], subfolder: str) -> set[str]:
    places = (folder / subfolder for folder in folders)
    return {
        path.stem
        for place in places
        if is_inside(place, folders) and os.path.isdir(place)  # noqa: PTH112 (as in find_file)
        for path in place.iterdir()
        if path.suffix.lower() in KINDS
    }
