"""kit.json: where every face was printed. It holds no secret."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.components.pieces import Job, Kit, sheets_needed
from pnp.drawing.scene import Box
from pnp.output.imposition.layouts import Document
from pnp.settings.printer import Settings

MANIFEST = "kit.json"
TABLE = "table.html"  # what a proof writes beside it
FORMAT = 1


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _rounded(box: Box) -> list[float]:
    return [round(value, 3) + 0.0 for value in box]


def _faces(document: Document) -> Iterator[dict[str, Any]]:
    for number, _, place in document.faces():
        zones = place.face.zones if place.face else {}
        yield {
            "component": place.piece.component,
            "id": place.piece.id,
            "side": place.side,
            "file": document.file,
            "page": number,
            "box": _rounded(place.box),
            "rotation": place.rotation,
            "zones": {name: _rounded(box.through(place.transform)) for name, box in zones.items()},
        }


def manifest(
    name: str,
    kit: Kit,
    settings: Settings,
    jobs: Sequence[Job],
    documents: Sequence[Document],
    pdfs: Mapping[str, bytes],
) -> bytes:
    head = {
        "format": FORMAT,
        "game": name,
        "title": kit.title,
        "edition": kit.edition,
        "as": settings.form.name,
        "form": settings.form.options(),
        "paper": settings.paper.key,
        "layout": settings.layout,
        "flip": settings.flip,
        "backs": settings.backs,
        "back-offset": settings.back_offset,
        "margin": settings.margin,
        "gap": settings.gap,
        "registration": settings.registration,
        "ink": settings.ink,
        "lettering": "shaped",
        "red-strength": settings.red_strength,
        "part": settings.part.as_record(),
        **kit.record,
        "sheets": sheets_needed(jobs),
        "files": {
            file: {
                "stock": job.stock,
                "duplex": job.duplex,
                "sheets": job.sheets if file == job.file else 0,
                "extra": job.extra,
                "sha256": digest(pdfs[file]),
            }
            for job in jobs
            for file in job.files
        },
    }
    # A face to a line keeps the file short enough to read.
    faces = ",\n".join(f"    {json.dumps(face)}" for each in documents for face in _faces(each))
    opening = json.dumps(head, indent=2).removesuffix("\n}")
    return f'{opening},\n  "faces": [\n{faces}\n  ]\n}}\n'.encode()
