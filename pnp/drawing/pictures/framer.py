"""Decides whether a picture covers its box or fits inside it, and whether it has its own bleed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from math import isclose
from pathlib import PurePosixPath
from typing import NamedTuple

from pnp.definition.fields import Framing, folded
from pnp.drawing.bounds import has_ground
from pnp.drawing.faults import Faults
from pnp.drawing.pictures.covering import covering
from pnp.drawing.pictures.decoding import SUFFIXES
from pnp.drawing.pictures.photo import Photo, photo_of
from pnp.drawing.scene import Box, Drawing, Size
from pnp.settings.paper import INCH

_USUAL_BLEED = INCH / 8
_USUAL_DPI = (300, 600, 1200)
_LEAST_BLEED, _MOST_BLEED = 2.9, 3.8  # 3 mm or 1/8 inch, on a card that is sized in either
# How far two shapes may differ: to be the same, to leave only slivers bare, and for a face to crop.
_SAME, _SLIVER, _NEAR = 0.005, 0.015, 0.05
_UNSAID = Framing()


class Face(NamedTuple):
    """A card that is being drawn. `framing` is its own, for its `picture`."""

    deck: str
    size: Size
    picture: str = ""
    framing: Framing = _UNSAID


class Framer:
    """`pictures` is by a picture's name, or by a folder for the photos in it."""

    def __init__(self, pictures: Mapping[str, Framing], faults: Faults) -> None:
        self._pictures = {_key(name): framing for name, framing in pictures.items()}
        self._faults = faults
        self._face: Face | None = None
        self._warned: set[tuple[str, str]] = set()
        self._covering = cache(covering)

    @contextmanager
    def on(self, face: Face) -> Iterator[None]:
        outer, self._face = self._face, face
        try:
            yield
        finally:
            self._face = outer

    def covers(self, name: str, art: Drawing) -> bool:
        """Whether the game asks for it to."""
        return _is_cover(self._framing(name, art, None))

    def fills(self, name: str, art: Drawing) -> bool:
        """Whether it is a scene that may be cropped, and not a figure that must show whole."""
        framing = self._framing(name, art, None)
        if framing.fit or framing.focus:
            return _is_cover(framing)
        return _is_opaque(art) or bool(art.background) or has_ground(art.nodes, art.box)

    def framed(self, name: str, art: Drawing, box: Box, asked: Framing | None) -> Drawing:
        """What to fit into the box. `asked` is the template's wish, which comes first."""
        if min(box.width, box.height) <= 0:
            return art
        framing, size, face = self._framing(name, art, asked), (box.width, box.height), self._face
        focus = framing.focus or (0.5, 0.5)
        if face and box.x == box.y == 0 and _is_like(size, face.size, _SLIVER):
            if (bleed := self._whole_face(name, art, face, framing)) is None:
                return art
            return self._covering(art, size, focus, bleed * box.width / face.size[0])
        is_sliver = not framing.fit and _is_opaque(art) and _is_like(_size(art), size, _SLIVER)
        if (is_sliver or _is_cover(framing)) and not _is_like(_size(art), size, 1e-6):
            return self._covering(art, size, focus, None)
        return art

    def _framing(self, name: str, art: Drawing, asked: Framing | None) -> Framing:
        said = [asked] if asked else []
        if self._face and name == self._face.picture:
            said.append(self._face.framing)
        if self._pictures:
            key = _key(name)
            keys = [key, *key.parents] if photo_of(art) else [key]
            said += [self._pictures[each] for each in keys if each in self._pictures]
        if not said:
            return _UNSAID
        given = {key: value for each in said[::-1] for key, value in each if value is not None}
        return _UNSAID.model_copy(update=given)

    def _whole_face(self, name: str, art: Drawing, face: Face, framing: Framing) -> float | None:
        """Its own bleed in mm, or None if it is to fit inside the card."""
        if framing.fit == "contain":
            return None
        if framing.bleed is not None:
            return framing.bleed
        if (photo := photo_of(art)) and (bleed := _measured_bleed(photo, face.size)):
            return bleed
        bled = Box(0, 0, *face.size).grown(_USUAL_BLEED)[2:]
        if _is_like(_size(art), bled, _SAME) and not _is_like(face.size, bled, 2 * _SAME):
            news = "is shaped as if it had 1/8 inch of bleed, so that much is cut off"
            self._warn(name, face, news, "bleed", "1/8in", "0")
            return _USUAL_BLEED
        near = _NEAR if photo else _SLIVER  # a drawing's figure often touches its frame
        if _is_cover(framing) or _is_like(_size(art), face.size, near):
            return 0
        if _is_opaque(art):
            news = "is not the shape of its card, so it leaves bare bands"
            self._warn(name, face, news, "fit", "contain", "cover")
        return None

    def _warn(self, name: str, face: Face, news: str, key: str, agreed: str, other: str) -> None:
        """Once for a deck, whose pictures are mostly alike."""
        if (face.deck, key) not in self._warned:
            self._warned.add((face.deck, key))
            if name == face.picture:
                setting = f"give the deck 'picture-{key}: {agreed}'"
            else:
                setting = f"add 'pictures: {{{name}: {{{key}: {agreed}}}}}' to the game"
            self._faults.warn(
                f"in the deck '{face.deck}', the picture '{name}' {news}; "
                f"{setting} if that is right, or else '{other}'"
            )


def _key(name: str) -> PurePosixPath:
    path = PurePosixPath(folded(name).replace("\\", "/").rstrip("/"))
    path = path.relative_to("art") if path.is_relative_to("art") else path
    return path.with_suffix("") if path.suffix in (*SUFFIXES, ".svg") else path


def _is_cover(framing: Framing) -> bool:
    return framing.fit == "cover" if framing.fit else framing.focus is not None


def _is_opaque(art: Drawing) -> bool:
    return bool((photo := photo_of(art)) and photo.is_opaque)


def _size(art: Drawing) -> Size:
    return art.width, art.height


def _is_like(one: Size, other: Size, tolerance: float) -> bool:
    return isclose(one[0] * other[1], one[1] * other[0], rel_tol=tolerance)


def _measured_bleed(photo: Photo, card: Size) -> float | None:
    """Where the pixels are just those of a card printer's template."""
    for dpi in _USUAL_DPI:
        sides = zip(photo.resolution, card, strict=True)
        spare = [(pixels * INCH / dpi - side) / 2 for pixels, side in sides]
        if min(spare) >= _LEAST_BLEED and max(spare) <= _MOST_BLEED:
            return min(*spare, _USUAL_BLEED)
    return None
