"""Brings the bundled catalogues up to date with the English. New phrases are left empty."""

from pnp.language.catalogue import ENGLISH
from pnp.language.po_reader import read_po_file
from pnp.language.po_writer import Remarks, new_po, po_bytes, update
from tests.language import CODES, FOLDERS, phrases_in, po_path

for folder in filter(phrases_in, FOLDERS):
    for code in CODES:
        path = po_path(folder, code)
        po = read_po_file(path) if path.exists() else new_po(code)
        update(po, phrases_in(folder), ENGLISH, lambda _: Remarks([], []))
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(po_bytes(po))
