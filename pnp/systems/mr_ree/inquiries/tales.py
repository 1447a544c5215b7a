"""Titles and opening lines for new inquiries, from a game's tales.yaml."""

import random
from collections.abc import Collection, Iterator
from itertools import cycle, product
from typing import Annotated

from pydantic import Field

from pnp.bundle import is_installed
from pnp.definition.fields import Model, Text, at_most
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.errors import refusal
from pnp.language.catalogue import ENGLISH_CODE
from pnp.language.phrases import fill, slots_in
from pnp.settings.language import without_region
from pnp.systems.side_files import home_of, name_in, read_side_file

FILE = "tales.yaml"
_Choices = Annotated[list[Text], Field(min_length=1), at_most(200)]


class Occasion(Model):
    """One that is `manor-only` is left out of an edition that is set elsewhere."""

    titles: _Choices
    story: Text
    manor_only: bool = False


class Tales(Model):
    """Where an adjective must agree with its noun, titles are written whole, with no `moods`."""

    moods: Annotated[list[Text], at_most(200)] = []
    occasions: Annotated[list[Occasion], Field(min_length=1), at_most(200)]


def _read(source: Source, code: str) -> Tales:
    name = name_in(source, FILE, code)
    file = read_side_file(source, name, "this needs 'occasions'; see docs/inquiries.md")
    tales = validate(file, Tales)
    for index, occasion in enumerate(tales.occasions):
        if not tales.moods and any("mood" in slots_in(title) for title in occasion.titles):
            at = file.locate("occasions", index, "titles")
            raise refusal(at, "a title has {mood}, but there are no 'moods'; list some")
    return tales


def language_warnings(source: Source, code: str) -> list[str]:
    """A game's own tales.yaml is taken to be in the language that is wanted."""
    name = name_in(source, FILE, code)
    home = home_of(source, name)
    if name != FILE or not is_installed(home) or without_region(code) == ENGLISH_CODE:
        return []
    remedy = f"translate them, or add languages/{code}/{FILE} beside the game"
    return [f"there are no tales in '{code}', so titles and stories are in English; {remedy}"]


def tell(
    source: Source, taken: Collection[str], seed: int, is_manor: bool, code: str
) -> Iterator[tuple[str, str]]:
    """Each occasion comes once before any comes twice, and those in `taken` come last."""
    tales, chance = _read(source, code), random.Random(seed)
    fitting = [each for each in tales.occasions if is_manor or not each.manor_only]
    occasions = chance.sample(fitting or tales.occasions, len(fitting or tales.occasions))
    occasions.sort(key=lambda occasion: occasion.story in taken)
    used = set(taken)
    for occasion in cycle(occasions):
        titles = [fill(t, mood=mood) for t, mood in product(occasion.titles, tales.moods or [""])]
        title = chance.choice([title for title in titles if title not in used] or titles)
        used.add(title)
        yield title, occasion.story
