"""A built kit, read back from its PDFs. Lengths are mm from a page's top left."""

import json
import shutil
from contextlib import closing
from functools import cache

import numpy as np
import pypdfium2

POINTS = 72 / 25.4


class PaperKit:
    def __init__(self, folder):
        self.folder = folder
        self.manifest = json.loads((folder / "kit.json").read_text("utf-8"))
        self.pdfs = {p.name: pypdfium2.PdfDocument(p.read_bytes()) for p in folder.glob("*.pdf")}
        self.letters = cache(self._letters)

    def copy(self, into):
        """A folder that a test may tamper with."""
        return shutil.copytree(self.folder, into / self.folder.name)

    def faces(self, component, side="front"):
        rows = self.manifest["faces"]
        return {f["id"]: f for f in rows if f["component"] == component and f["side"] == side}

    def pages(self):
        return [(name, i + 1) for name, pdf in sorted(self.pdfs.items()) for i in range(len(pdf))]

    def size(self, file, page):
        return tuple(side / POINTS for side in self.pdfs[file].get_page_size(page - 1))

    def page_text(self, file, page):
        return " ".join("".join(letter for letter, _ in self.letters(file, page)).split())

    def all_text(self, file):
        return " ".join(self.page_text(file, i + 1) for i in range(len(self.pdfs[file])))

    def _letters(self, file, page):
        height = self.size(file, page)[1]
        with closing(self.pdfs[file][page - 1]) as sheet, closing(sheet.get_textpage()) as text:
            letters = []
            for index in range(text.count_chars()):
                left, bottom, right, top = (edge / POINTS for edge in text.get_charbox(index))
                letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).replace("\x02", "-")
                letters.append((letter, (left, height - top, right - left, top - bottom)))
            return letters

    def text(self, face, box=None):
        """The words whose letters have their middles in a box, by default the face's."""
        x, y, width, height = box or face["box"]
        inside = (
            letter if x < lx + lw / 2 < x + width and y < ly + lh / 2 < y + height else " "
            for letter, (lx, ly, lw, lh) in self.letters(face["file"], face["page"])
        )
        return " ".join("".join(inside).split())

    def page_pixels(self, file, page, per_mm, box=None):
        width, height = self.size(file, page)
        x, y, w, h = box or (0, 0, width, height)
        crop = [edge * POINTS for edge in (x, height - y - h, width - x - w, y)]
        with closing(self.pdfs[file][page - 1]) as sheet:
            bitmap = sheet.render(scale=per_mm / POINTS, crop=[max(0, edge) for edge in crop])
            return np.array(bitmap.to_pil().convert("RGB"))

    def pixels(self, face, box=None, per_mm=6):
        """The face, or a box on its page, turned upright."""
        picture = self.page_pixels(face["file"], face["page"], per_mm, box or face["box"])
        return np.rot90(picture, face["rotation"] // 90)
