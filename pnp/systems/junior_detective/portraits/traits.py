"""The traits that have art, as traits.yaml offers them."""

import re
from functools import cache
from itertools import chain, dropwhile

from pnp.bundle import bundled_yaml
from pnp.definition.fields import Model
from pnp.language.words import plain_words
from pnp.systems.junior_detective.portraits.parts import words_of
from pnp.systems.junior_detective.town_files import FOLDER

_FILLER_ABROAD = (
    *("hat", "tragt", "mit", "ein", "eine", "einen", "tiene", "lleva", "usa", "con", "un", "una"),
    *("a", "porte", "avec", "une", "des"),
)


class OfferedTrait(Model):
    """`also` are other words for it. With `shows_in_photos`, a real photo could contradict it."""

    name: str
    has: str
    lacks: str
    also: tuple[str, ...] = ()
    abroad: dict[str, tuple[str, ...]] = {}
    shows_in_photos: bool = False


@cache
def offered_traits() -> dict[str, OfferedTrait]:
    """By id, with the bundled game's six first."""
    listed = bundled_yaml(FOLDER / "traits.yaml")
    return {id: OfferedTrait.model_validate(said) for id, said in listed.items()}


def is_repurposed(id: str, name: str, has: str) -> bool:
    """Whether a trait has the id of one with art, and English words that are about another thing.

    A translation keeps the art, though a word of it may look English, as the German Hut does.
    """
    if id not in offered_traits() or "culprit" not in has.casefold():
        return False
    offered = offered_traits()[id]
    words = "|".join(map(re.escape, (id, offered.name, *offered.also)))
    return not re.search(rf"\b({words})s?\b", f"{name} {has}", re.IGNORECASE)


def offered_trait_for(heading: str) -> str | None:
    """The id of the trait that a column's heading means, such as `Wears specs?`."""
    filler = ("has", "wears", "with", "a", "an")
    words = [word for word in words_of(heading.rstrip("? ")) if word not in filler]
    for id, trait in offered_traits().items():
        if words in map(words_of, (id, trait.name, *trait.also)):
            return id
    plain = tuple(dropwhile(_FILLER_ABROAD.__contains__, plain_words(heading)))
    return _names_abroad().get(plain)


@cache
def _names_abroad() -> dict[tuple[str, ...], str]:
    return {
        tuple(plain_words(name)): id
        for id, trait in offered_traits().items()
        for name in chain(*trait.abroad.values())
    }
