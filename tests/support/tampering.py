"""The mistakes that a proof must catch, made to a built kit."""

import json
from contextlib import closing

import pypdfium2
from PIL import Image

from tests.support.paper import POINTS


def reorder(pdf, order):
    """`order` maps page numbers to the pages that take their places; None drops one."""
    with (
        closing(pypdfium2.PdfDocument(pdf.read_bytes())) as old,
        closing(pypdfium2.PdfDocument.new()) as new,
    ):
        pages = [order.get(number, number) for number in range(1, len(old) + 1)]
        new.import_pages(old, [number - 1 for number in pages if number])
        new.save(pdf)


def overprint(folder, face, box, pixels):
    pdf = folder / face["file"]
    with closing(pypdfium2.PdfDocument(pdf.read_bytes())) as document:
        page = document[face["page"] - 1]
        x, y, width, height = (length * POINTS for length in box)
        image = pypdfium2.PdfImage.new(document)
        image.set_bitmap(pypdfium2.PdfBitmap.from_pil(Image.fromarray(pixels).convert("RGB")))
        image.set_matrix(
            pypdfium2.PdfMatrix(width, 0, 0, height, x, page.get_height() - y - height)
        )
        page.insert_obj(image)
        page.gen_content()
        document.save(pdf)


def edit_manifest(folder, change):
    manifest = json.loads((folder / "kit.json").read_text("utf-8"))
    change(manifest)
    (folder / "kit.json").write_text(json.dumps(manifest), "utf-8")
