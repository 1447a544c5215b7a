"""Small reference pictures of the kits. `python -m tests.looks` makes them again."""

from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).parent
LONG_SIDE = 256
# By picture: the kit, the component, its id (None for the first) and the side.
LOOKS = {
    "town": ("junior", "board-poster", None, "front"),
    "suspects": ("junior", "suspect-board", None, "front"),
    "case-file": ("junior", "case-file", "1", "front"),
    "witness-card": ("junior", "witness-card", "13", "back"),
    "sleuth-card": ("junior", "sleuth-card", None, "front"),
    "junior-rules": ("junior", "rulebook", None, "front"),
    "house": ("ree", "board-poster", None, "front"),
    "character-card": ("ree", "character-card", None, "front"),
    "playing-card": ("ree", "playing-card", None, "front"),
    "ree-rules": ("ree", "rulebook", None, "front"),
}


def picture(kit, component, id=None, side="front", long_side=LONG_SIDE):
    """Drawn large and then shrunk, so that a renderer's smoothing hardly shows."""
    faces = kit.faces(component, side)
    face = faces[id] if id else next(iter(faces.values()))
    pixels = kit.pixels(face, per_mm=4 * long_side / max(face["box"][2:]))
    return Image.fromarray(pixels).reduce(4)
