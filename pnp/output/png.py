"""Every face of a kit as a PNG file."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt

from pnp.components.pieces import Side
from pnp.drawing.geometry import edges
from pnp.drawing.lines import Polygon
from pnp.drawing.paths import polyline
from pnp.drawing.scene import WHITE, Drawing, Group, Shape
from pnp.language.english import counted
from pnp.output.export import Export, file_name
from pnp.output.imposition.layouts import Document, Page
from pnp.output.imposition.placement import Placement
from pnp.output.pdf import marks
from pnp.output.pdf.rendering import Shot, as_png, pixels_for, rendered
from pnp.output.pdf.shop_page import shop_page_nodes
from pnp.progress import Progress
from pnp.settings.paper import INCH

INDEX = "faces.json"
COPIES = "copies.csv"
MOST_PIXELS = 80_000_000  # Pillow, for one, suspects a larger picture of being an attack


def pictures(
    documents: Sequence[Document],
    dpi: int,
    bleed: bool,
    unique: bool,
    progress: Progress,
) -> Export:
    """With `unique`, faces that look alike share the file of the first."""
    export, index = Export(), []
    names: dict[bytes, str] = {}
    counts: Counter[str] = Counter()
    pieces: dict[tuple[str, str], dict[Side, str]] = {}
    for document in documents:
        progress(f"rendering {document.file}")
        faces = list(document.faces())
        shots = {_likeness(place): _shot(page, place, dpi, bleed) for _, page, place in faces}
        images = zip(shots.items(), rendered(list(shots.values())), strict=True)
        data = {key: as_png(image, _dpi(shot.drawing, dpi)) for (key, shot), image in images}
        for _, _, place in faces:
            piece, shot = place.piece, shots[_likeness(place)]
            png = data[_likeness(place)]
            if not (unique and png in names):
                words, ending = f"{piece.component} {piece.id}", f"-{place.side}.png"
                name = names[png] = file_name(words, ending, export.files)
                export.files[name] = png
                counts[piece.component] += 1
                if (actual := _dpi(shot.drawing, dpi)) < dpi:
                    export.warnings.append(f"{name} would be too large, so it is at {actual} dpi")
            pieces.setdefault((piece.component, piece.id), {})[place.side] = names[png]
            index.append(
                {
                    "component": piece.component,
                    "id": piece.id,
                    "name": piece.name,
                    "side": place.side,
                    "file": names[png],
                    "mm": [round(side, 3) for side in piece.size],
                    "pixels": shot.size,
                }
            )
    lines = ",\n".join(f"  {json.dumps(face)}" for face in index)
    export.files[INDEX] = f"[\n{lines}\n]\n".encode()
    export.rows = [(file_name(component, "-*.png"), str(n)) for component, n in counts.items()]
    export.rows.append((INDEX, "which piece each shows"))
    amount = counted(len(index), "picture")
    if unique:
        export.files[COPIES] = _copies(pieces.values())
        export.rows.append((COPIES, "how many to print of each front, and with which back"))
        amount = f"{amount}, {counts.total()} of them different"
    resolution = f"up to {dpi} dpi" if export.warnings else f"{dpi} dpi"
    export.advice = f"{amount}, at {resolution}{', with bleed' if bleed else ''}."
    return export


def _copies(pieces: Iterable[Mapping[Side, str]]) -> bytes:
    """File names hold nothing that a spreadsheet needs quoted."""
    pairs = Counter((sides["front"], sides.get("back", "")) for sides in pieces)
    rows = [f"{front},{back},{copies}\n" for (front, back), copies in pairs.items()]
    return "".join(["front,back,copies\n", *rows]).encode()


def _likeness(place: Placement) -> object:
    """Copies are rendered once."""
    return place.face, place.side, id(place.piece.lines)


def _dpi(drawing: Drawing, wanted: int) -> int:
    return min(wanted, int(INCH * sqrt(MOST_PIXELS / (drawing.width * drawing.height))))


def _shot(page: Page, place: Placement, dpi: int, bleed: bool) -> Shot:
    lines = place.piece.lines
    is_cut_out = bool(lines.outline) and not bleed
    if bleed:
        drawing = Drawing(page.paper.width, page.paper.height, tuple(shop_page_nodes(page)))
    else:
        drawing = trimmed(Placement(place.piece, place.piece.front.box, side=place.side))
    return Shot(drawing, pixels_for(drawing, _dpi(drawing, dpi) / INCH), is_cut_out)


def trimmed(place: Placement) -> Drawing:
    """As it is once cut out: its marks for folds and glue are still there."""
    face, lines = place.face, place.piece.lines
    assert face
    nodes = (*face.nodes, *marks.on_piece(place, is_cut_from=False))
    if not lines.outline:
        return Drawing(face.width, face.height, nodes, face.background)
    outline, *holes = (place.as_seen.transformPoints(p) for p in (lines.outline, *lines.holes))
    # A clip leaves out what is wound the other way.
    rings = [_clockwise(outline), *(_clockwise(hole)[::-1] for hole in holes)]
    edge = " ".join(polyline(ring, closed=True) for ring in rings)
    paper = Shape(polyline(face.box.grown(1).corners, closed=True), face.background or WHITE)
    return Drawing(face.width, face.height, (Group((paper, *nodes), clip=edge),))


def _clockwise(ring: Polygon) -> Polygon:
    return ring if sum(x * y2 - x2 * y for (x, y), (x2, y2) in edges(ring)) > 0 else ring[::-1]
