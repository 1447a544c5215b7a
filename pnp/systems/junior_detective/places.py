"""Chooses a building, and the lot round it, by the words of a location.

With the `code` of the language that a game is written in, that language's words count too.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

from pnp.bundle import bundled_yaml
from pnp.language.phrases import as_written
from pnp.language.words import last_parts, plain_words
from pnp.systems.junior_detective.town_files import FOLDER, data_in

Words = tuple[str, ...]
_FILE = "places.yaml"
_LONGEST_PHRASE = 3


class Place(NamedTuple):
    """`building` is for a person's key of that name, and the next three are for their lot."""

    building: str
    ground: str
    fence: str
    yard: str
    colour: str


class Resident(Protocol):
    @property
    def location(self) -> str: ...
    @property
    def building(self) -> str | None: ...


@cache
def _data() -> dict[str, Any]:
    return bundled_yaml(FOLDER / _FILE)


@cache
def places() -> dict[str, Place]:
    """By building. No two have the same yard."""
    lots = {name: entry["lot"] for name, entry in _data()["places"].items()}
    return {
        name: Place(
            building=name,
            ground=f"scenery/grounds/{lot['ground']}",
            fence=f"scenery/fences/{lot['fence']}",
            yard=f"scenery/yards/{lot['yard']}",
            colour=lot["colour"],
        )
        for name, lot in lots.items()
    }


def spare_witnesses() -> dict[str, dict[str, str]]:
    """By id, each with the keys of a witness but `cards`."""
    return {who: dict(keys) for who, keys in _data()["spare-witnesses"].items()}


def place_for(location: str, taken: Collection[str] = (), code: str | None = None) -> Place:
    """`taken` holds the buildings of others. One is repeated only when no general one is left."""
    named = list(_named(location, code))
    alike = [other for name in named for other in _data()["places"][name]["like"]]
    general = [name for name, entry in _data()["places"].items() if entry.get("general")]
    free = (name for name in (*named[:1], *alike, *named[1:], *general) if name not in taken)
    return places()[next(free, general[len(taken) % len(general)])]


def places_for(
    locations: Sequence[str], taken: Collection[str] = (), code: str | None = None
) -> list[Place]:
    """For a whole town, with colours and fences that differ while there are enough.

    Places that are asked for by name go first, so a second bedroom never takes the attic's picture.
    """
    chosen: dict[int, Place] = {}
    used = list(taken)
    for index, location in enumerate(locations):
        if (name := next(_named(location, code), None)) and name not in used:
            chosen[index] = places()[name]
            used.append(name)
    for index, location in enumerate(locations):
        if index not in chosen:
            chosen[index] = place_for(location, used, code)
            used.append(chosen[index].building)
    town = [chosen[index] for index in range(len(locations))]
    colours = _varied([place.colour for place in town], _data()["colours"])
    fences = _varied([place.fence for place in town], [place.fence for place in places().values()])
    return [
        place._replace(colour=colour, fence=fence)
        for place, colour, fence in zip(town, colours, fences, strict=True)
    ]


def places_of(
    people: Mapping[str, Resident], drawn: Collection[str], code: str | None = None
) -> dict[str, Place]:
    """For those who name no building. The `drawn` have pictures already, and so choose first."""
    named = ["-".join(each.building.lower().split()) for each in people.values() if each.building]
    ids = [who for who, each in people.items() if not each.building]
    ids.sort(key=lambda who: who not in drawn)
    locations = [as_written(people[who].location) for who in ids]
    return dict(zip(ids, places_for(locations, named, code), strict=True))


def _varied(wanted: Sequence[str], options: Sequence[str]) -> list[str]:
    """Each repeat gives way to an option that nobody wants, while there is one."""
    spare = (each for each in dict.fromkeys(options) if each not in wanted)
    return [next(spare, each) if each in wanted[:at] else each for at, each in enumerate(wanted)]


def _named(location: str, code: str | None) -> Iterator[str]:
    """The places that its words name, best first. A "Garden Shed by the Pond" is a shed."""
    links, titles = _listed("links", code), _listed("titles", code)
    words = tuple(word for last, word in pairwise(("", *_words(location))) if last not in titles)
    head = next((at for at, word in enumerate(words) if at and word in links), len(words))
    linked = _phrases("words", code).get(words[head - 1 : head + 2]) if words[head:] else None
    if linked:  # a "salon de thé" is no salon
        yield linked
    for phrases in (_phrases("words", code), _phrases("vague", code)):
        for end in (*range(head, 0, -1), *range(len(words), head, -1)):
            for start in range(max(0, end - _LONGEST_PHRASE), end):
                if name := phrases.get(words[start:end]):
                    yield name
            if _own(code).get("compounds"):
                yield from filter(
                    None, (phrases.get((part,)) for part in last_parts(words[end - 1]))
                )


def _own(code: str | None) -> dict[str, Any]:
    return data_in(code, _FILE) if code else {}


def _listed(key: str, code: str | None) -> set[str]:
    lists = (*_data()[key].values(), _own(code).get(key, ()))
    return {word for each in lists for word in _words(" ".join(each))}


@cache
def _phrases(key: str, code: str | None) -> Mapping[Words, str]:
    own = _own(code).get(key, {})
    english = {
        _words(phrase): name
        for name, entry in _data()["places"].items()
        for phrases in entry.get(key, {}).values()
        for phrase in phrases
    }
    return english | {_words(phrase): name for name, phrases in own.items() for phrase in phrases}


def _words(text: str) -> Words:
    """Without capitals, accents, possessives or plurals, and with every number alike."""
    unowned = re.sub(r"['\u2019][sS]\b", "", text)
    return tuple(map(_stem, plain_words(re.sub(r"\d+", " 0 ", unowned))))


def _stem(word: str) -> str:
    """The same for a noun and its plural, though not always a word: "cookies" gives "cooky"."""
    word = re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<=\w[^s])s$", "", word)
    return re.sub(r"ie$", "y", word)
