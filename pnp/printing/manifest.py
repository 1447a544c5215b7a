"""kit.json: where every face was printed. It holds no secret."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.drawing.scene import Box
from pnp.printing.pages import Page
from pnp.printing.paper import Settings
from pnp.printing.pieces import Job, Kit

MANIFEST = "kit.json"
TABLE = "table.html"  # what a proof writes beside it
FORMAT = 1


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _rounded(box: Box) -> list[float]:
    return [round(value, 3) + 0.0 for value in box]


def _faces(page: Page) -> Iterator[dict[str, Any]]:
    for place, face in page.faces:
        yield {
            "component": place.piece.component,
            "id": place.piece.id,
            "side": page.side,
            "file": page.printout.file,
            "page": page.number,
            "box": _rounded(place.box),
            "rotation": place.rotation,
            "zones": {
                name: _rounded(box.through(place.transform)) for name, box in face.zones.items()
            },
        }


def manifest(
    name: str,
    kit: Kit,
    settings: Settings,
    jobs: Sequence[Job],
    pages: Sequence[Page],
    pdfs: Mapping[str, bytes],
) -> bytes:
    head = {
        "format": FORMAT,
        "game": name,
        "title": kit.title,
        "edition": kit.edition,
        "paper": settings.paper.name.lower(),
        "layout": "duplex",
        "flip": "long-edge",
        "back-offset": settings.back_offset,
        "ink": settings.ink,
        "red-strength": settings.red_strength,
        **kit.record,
        "sheets": sum(job.sheets for job in jobs),
        "files": {
            job.file: {
                "stock": job.stock,
                "duplex": job.duplex,
                "sheets": job.sheets,
                "sha256": digest(pdfs[job.file]),
            }
            for job in jobs
        },
    }
    # A face to a line keeps the file short enough to read.
    faces = ",\n".join(f"    {json.dumps(face)}" for page in pages for face in _faces(page))
    opening = json.dumps(head, indent=2).removesuffix("\n}")
    return f'{opening},\n  "faces": [\n{faces}\n  ]\n}}\n'.encode()
