"""Editions with a cast of any size in the bundled town, and how their print is measured."""

import random
from contextlib import closing
from ctypes import byref
from itertools import combinations
from math import hypot

import pypdfium2
import yaml

from tests.support.games import ROOT, extending

NAMES = [
    *("Mia", "Leo", "Zoë", "Sam", "Ava", "Ben", "Charlotte", "Oliver", "Isabella", "Noah"),
    *("Amelia", "Muhammad", "Sofia", "Lucas", "Harper", "Ethan", "Aaliyah", "Mateo", "Freya"),
    *("Sebastian", "Chloe", "Arjun", "Nia", "Theo", "Yuki", "Omar", "Lily", "Jack", "Ines"),
    *("Kofi", "Tom", "Finn", "Elif", "Max", "Anya", "Ivan", "Tess", "Ravi", "Cleo", "Wei"),
]
LONG_NAMES = ["Alexandria Fitzgerald", "Konstantinopoulos", "Олександра", *NAMES[3:]]
OFFERED = yaml.safe_load((ROOT / "templates/junior-detective/traits.yaml").read_text("utf-8"))


def cast(suspects, traits, names=NAMES):
    """No two are alike, and all are drawn from parts."""
    ids = list(OFFERED)[:traits]
    marks = random.Random(suspects).sample(range(2**traits), suspects)
    return {
        "replace": ["suspects", "traits"],
        "traits": {id: {key: OFFERED[id][key] for key in ("name", "has", "lacks")} for id in ids},
        "suspects": {
            number: {
                "name": name,
                "look": {},
                "traits": [id for bit, id in enumerate(ids) if mark >> bit & 1],
            }
            for number, (name, mark) in enumerate(zip(names, marks, strict=False), 1)
        },
        "cases": [],
    }


def edition(folder, changes):
    return extending(folder, "junior-detective", changes)


def _within(face, box):
    x, y, width, height = face["box"]
    return x < box[0] < x + width and y < box[1] < y + height


def smallest_print(kit, face):
    """In points."""
    letters, raw, sizes = kit.letters(face["file"], face["page"]), pypdfium2.raw, []
    page = kit.pdfs[face["file"]][face["page"] - 1]
    with closing(page), closing(page.get_textpage()) as text:
        for index, (letter, box) in enumerate(letters):
            if letter.strip() and _within(face, box):
                raw.FPDFText_GetMatrix(text, index, byref(matrix := raw.FS_MATRIX()))
                sizes.append(raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b))
    return round(min(sizes), 1)


def overlapping(boxes, leeway=0.05):
    def depth(a, b, axis):
        return min(a[axis] + a[axis + 2], b[axis] + b[axis + 2]) - max(a[axis], b[axis])

    return [
        (a, b) for a, b in combinations(boxes, 2) if min(depth(a, b, 0), depth(a, b, 1)) > leeway
    ]


def letter_boxes(kit, face):
    letters = kit.letters(face["file"], face["page"])
    return sorted({box for letter, box in letters if letter.strip() and _within(face, box)})
