"""Guests' photos. Only the kits' own picture reader opens them, and only in a worker."""

import re
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pnp.drawing.colour.inks import Ink
from pnp.drawing.pictures.decoding import opened
from pnp.drawing.pictures.photo import photo_of, read_picture
from pnp.drawing.scene import DrawingError
from pnp.drawing.templates.art_files import picture_file
from pnp.errors import refusal
from pnp.progress import Progress
from pnp.storage.names import as_on_disk, free_stem
from pnp.studio.folder import Folder
from pnp.studio.forms import image_address

_FOLDER = "photos"
_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp", "HEIF": ".heic"}
_INK = Ink()
_PREVIEW = 800  # pixels


def name_for(_: Progress, folder: Folder, home: PurePosixPath, typed: str, data: bytes) -> str:
    """From the brief: a name that is free, or that of the same photo. Refuses what is no photo."""
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, "photo")).write_bytes(data)
        try:
            read_picture(file, _INK)
            with opened(file) as image:
                suffix = _SUFFIXES[str(image.format)]
        except DrawingError as error:
            raise refusal(Path(typed[:80]), str(error).replace(str(file), "this")) from None
    stem = re.sub(r"\W+", "-", PurePosixPath(typed).stem).strip("-")[:40] or "photo"
    place = folder.path(str(home / _FOLDER))
    there = sorted(place.iterdir()) if place.is_dir() else []
    for each in (each for each in there if each.name.startswith(stem) and not each.is_symlink()):
        if each.is_file() and each.stat().st_size == len(data) and each.read_bytes() == data:
            return f"{_FOLDER}/{each.name}"
    taken = {as_on_disk(each.name) for each in there}
    return f"{_FOLDER}/{free_stem(stem, [suffix], taken)}{suffix}"


def preview(_: Progress, folder: Folder, brief: str, name: str) -> str:
    """The whole photo, upright and small, in a form that any browser shows."""
    home = [folder.path(brief).parent]
    try:
        path = picture_file(home, f"art/{name}") or picture_file(home, name)
        if not (photo := path and photo_of(read_picture(path, _INK))):
            raise DrawingError("there is no such photo; choose another")
        scale = min(1, _PREVIEW / max(photo.resolution))
        width, height = (max(1, round(side * scale)) for side in photo.resolution)
        return image_address(photo.pixels((width, height)))
    except DrawingError as error:
        raise refusal(Path(name[:80]), str(error)) from None
