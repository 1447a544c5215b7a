"""Titles and opening lines for new inquiries, from a game's tales.yaml."""

import random
from collections.abc import Collection, Iterator
from itertools import cycle, product
from typing import Annotated

from pydantic import Field

from pnp.definition.fields import Model, Text, at_most
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.language.phrases import fill
from pnp.systems.side_files import read_side_file

FILE = "tales.yaml"
_Choices = Annotated[list[Text], Field(min_length=1), at_most(200)]


class Occasion(Model):
    """One that is `manor-only` is left out of an edition that is set elsewhere."""

    titles: _Choices
    story: Text
    manor_only: bool = False


class Tales(Model):
    moods: _Choices
    occasions: Annotated[list[Occasion], Field(min_length=1), at_most(200)]


def _read(source: Source) -> Tales:
    file = read_side_file(source, FILE, "this needs 'moods' and 'occasions'; see docs/inquiries.md")
    return validate(file, Tales)


def tell(
    source: Source, taken: Collection[str], seed: int, is_manor: bool
) -> Iterator[tuple[str, str]]:
    """Each occasion comes once before any comes twice, and those in `taken` come last."""
    tales, chance = _read(source), random.Random(seed)
    fitting = [each for each in tales.occasions if is_manor or not each.manor_only]
    occasions = chance.sample(fitting or tales.occasions, len(fitting or tales.occasions))
    occasions.sort(key=lambda occasion: occasion.story in taken)
    used = set(taken)
    for occasion in cycle(occasions):
        titles = [fill(t, mood=mood) for t, mood in product(occasion.titles, tales.moods)]
        title = chance.choice([title for title in titles if title not in used] or titles)
        used.add(title)
        yield title, occasion.story
