"""The German, Spanish and French that come with pnp."""

import re
from functools import cache

import pytest

import pnp as library
from pnp.bundle import TEMPLATES
from pnp.language.po_reader import entries_of, read_po_file
from tests.language import CODES, FOLDERS, phrases_in, po_path
from tests.support.commands import built, pnp, proved

KITS = [
    "junior-detective --boxes",
    "junior-detective --as quick",
    "junior-detective --as puzzles --cases 1,20,40",
    "junior-detective --as hunt",
    "junior-detective-2",
    "mr-ree --boxes",
    "mr-ree --as puzzles --cases 1,24",
    "board-game",
]
AS_TYPED = re.compile(r"[\w-]+\.pdf|pnp build .*|--(backs|ink|as) \w+|--[a-z-]+")


def words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


def entries(folder, code):
    return entries_of(read_po_file(po_path(folder, code)), po_path(folder, code))


@cache
def english_only(code):
    """Words of the English that no translation has, such as "the"."""
    found = [
        each for folder in filter(phrases_in, FOLDERS) for each in entries(folder, code).items()
    ]
    theirs = " ".join(text.typed for _, entry in found for text in entry.texts)
    # Slots and forms have English names.
    theirs = re.sub(r"\{\w+(:[\w-]+)?|\| [\w-]+:", " ", theirs)
    return words_in(" ".join(text for (_, text), _ in found)) - words_in(theirs)


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_catalogue_has_every_phrase_and_no_other(folder, code):
    """After a change to the English, run `python -m tests.language` and fill the gaps."""
    needed = {(each.context, each.text) for each in phrases_in(folder)}
    assert (entries(folder, code).keys() if needed else set()) == needed


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("game", FOLDERS[1:])
def test_translate_finds_nothing_left_to_do(tmp_path, game, code):
    result = pnp("translate", game, "--language", code, "--out", tmp_path / "all.po")
    assert result.exit_code == 0 and "Still English" not in result.stdout, result.output


def test_prose_holds_no_logic():
    files = sorted(TEMPLATES.glob("*/prose/*"))
    assert {path.suffix for path in files} == {".yaml"}
    assert [path for path in files if re.search(r"\{[{%]", path.read_text("utf-8"))] == []


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("command", KITS)
def test_a_kit_fits_keeps_its_edition_and_prints_no_english(tmp_path, command, code):
    game, *options = command.split()
    kit = built(game, tmp_path, "--language", code, *options)
    assert kit.manifest["edition"] == library.load(game).edition
    pages = (page.get_textpage().get_text_range() for pdf in kit.pdfs.values() for page in pdf)
    printed = AS_TYPED.sub(" ", " ".join(pages)).replace("\ufffe", "")  # which marks a hyphen
    for component in sorted({face["component"] for face in kit.manifest["faces"]}, key=len)[::-1]:
        printed = printed.replace(component, " ")  # the guide gives these for --only
    assert words_in(printed) & english_only(code) == set()


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
def test_a_starter_kit_is_solved_from_its_pixels(tmp_path, code):
    kit = built("junior-detective", tmp_path, "--language", code, "--cases", "38-40")
    assert "3 of 3 cases solved" in proved(kit.folder).said
