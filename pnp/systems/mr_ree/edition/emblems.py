"""Which emblem and monogram stand for each character, place or weapon that has no picture."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from pydantic import AfterValidator

from pnp.bundle import bundled_yaml
from pnp.definition.fields import pick
from pnp.language.phrases import as_written
from pnp.language.words import plain_words
from pnp.systems.mr_ree.edition.manor import FOLDER, bundled_manor


class Emblem(NamedTuple):
    """`picture` is empty where the letters must do alone. `number` counts from 0."""

    picture: str
    letters: str
    number: int


class Wanted(NamedTuple):
    name: str
    asked_for: str | None
    more_words: str


@cache
def _catalogue() -> dict[str, Any]:
    return bundled_yaml(FOLDER / "stand-ins.yaml")


def known(kind: str) -> AfterValidator:
    return AfterValidator(lambda name: pick(name, list(_catalogue()[kind]), "emblem"))


def _letters(word: str) -> list[str]:
    """Each with its accents."""
    letters: list[str] = []
    for sign in word:
        if letters and unicodedata.category(sign).startswith("M"):
            letters[-1] += sign
        elif sign.isalnum():
            letters.append(sign)
    return letters


def _monograms(name: str, by_last_word: bool) -> Iterator[str]:
    words = [letters for word in name.split() if (letters := _letters(word))] or [["?"]]
    main = words[-1] if by_last_word or len(words[0]) < 4 else words[0]
    yield main[0].upper()
    if len(words) > 1:
        yield (words[0][0] + words[-1][0]).upper()
    yield from (main[0].upper() + letter for letter in main[1:])


def _matches(kind: str, text: str) -> list[str]:
    words = set(plain_words(text))
    words |= {word.removesuffix("s") for word in words}
    return [name for name, signs in _catalogue()[kind].items() if words.intersection(signs)]


def choose(kind: str, things: Mapping[str, Wanted]) -> dict[str, Emblem]:
    """An emblem that is asked for, or else one that suits the name and that nothing else has.

    Any hat will do for a person, but a wrong picture of a place or a weapon would mislead.
    """
    pictures = {key: thing.asked_for for key, thing in things.items() if thing.asked_for}

    def offer(key: str, choices: list[str]) -> None:
        if free := [each for each in choices if each not in pictures.values()]:
            pictures.setdefault(key, free[0])

    if kind == "weapons":  # one with a bundled id has that picture, whatever it is called
        for key in things:
            offer(key, [key] if key in bundled_manor()["weapons"] else [])
    for key, thing in things.items():
        offer(key, _matches(kind, as_written(thing.name)))
    for key, thing in things.items():
        offer(key, _matches(kind, thing.more_words))
    if kind == "characters":
        hats = list(_catalogue()[kind])
        for number, key in enumerate(things):
            offer(key, hats)
            pictures.setdefault(key, hats[number % len(hats)])

    emblems: dict[str, Emblem] = {}
    for number, (key, thing) in enumerate(things.items()):
        taken = {emblem.letters for emblem in emblems.values()}
        choices = list(_monograms(thing.name, by_last_word=kind == "characters"))
        letters = next((each for each in choices if each not in taken), f"{choices[0]}{number + 1}")
        emblems[key] = Emblem(pictures.get(key, ""), letters, number)
    return emblems
