"""Solves a printed puzzle of the bundled game from its words, without the solver."""

import re
from ctypes import c_double
from math import pi

from pypdfium2 import raw

from tests.support.games import bundled

GAME = bundled("junior-detective")
SUSPECTS = {each["name"]: set(each["traits"]) for each in GAME["suspects"].values()}
WITNESSES = [each["name"] for each in GAME["witnesses"].values()]


def squeezed(text):
    """A PDF does not say where a line ended, so spaces are no guide."""
    return "".join(text.split())


def zone_text(kit, zone, faces):
    (face,) = (face for face in faces if zone in face["zones"])
    return squeezed(kit.text(face, face["zones"][zone]))


def pages(kit, id):
    later = kit.faces("puzzle-continued")
    return [kit.faces("puzzle")[id], *(later[key] for key in later if key.startswith(f"{id}."))]


def _fits(said):
    for trait, words in GAME["traits"].items():
        for side in ("has", "lacks"):
            if squeezed(words[side]) in said:
                return {name for name, has in SUSPECTS.items() if (trait in has) == (side == "has")}
    assert "didnotseeanyone" in said
    return None


def culprit(kit, id):
    faces, left = pages(kit, id), set(SUSPECTS)
    ruling = zone_text(kit, "ruling", faces)
    for place, name in enumerate(WITNESSES, 1):
        said = zone_text(kit, f"witness-{place}", faces)
        assert squeezed(name) in said
        if fits := _fits(said):
            left = left - fits if squeezed(f"{name} is lying") in ruling else left & fits
    (name,) = left
    return name


def entries(kit, id):
    """The hint, the answer and the ending, found by their keys as a reader finds them."""
    back = kit.faces("answers").values()
    hint, answer = re.findall(r"\d+", zone_text(kit, "look-up", pages(kit, id)))
    worked = upright(kit, f"answers-{answer}", back)
    ending = re.search(r"readending(\d+)", worked)[1]
    return upright(kit, f"hints-{hint}", back), worked, upright(kit, f"endings-{ending}", back)


def upright(kit, zone, faces):
    """The letters of a zone that is upside down, line by line."""
    (face,) = (face for face in faces if zone in face["zones"])
    x, y, width, height = face["zones"][zone]
    page = kit.pdfs[face["file"]][face["page"] - 1]
    text, letters = page.get_textpage(), []
    for index, (letter, (left, top, wide, tall)) in enumerate(
        kit.letters(face["file"], face["page"])
    ):
        if letter.strip() and x < left + wide / 2 < x + width and y < top + tall / 2 < y + height:
            across, up = c_double(), c_double()
            raw.FPDFText_GetCharOrigin(text, index, across, up)
            assert abs(raw.FPDFText_GetCharAngle(text, index) - pi) < 0.01
            letters.append((round(up.value, 1), -across.value, index, letter))
    return "".join(letter for *_, letter in sorted(letters))
