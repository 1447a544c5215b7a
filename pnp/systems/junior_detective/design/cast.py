"""The people and things of an edition, as a game file has them: the brief's first, then spares."""

import random
from collections.abc import Collection, Iterable

from pnp.definition.fields import Model, folded
from pnp.systems.junior_detective.board.model import HQ, SPY, WISE
from pnp.systems.junior_detective.design import brief as said
from pnp.systems.junior_detective.design.brief import Brief
from pnp.systems.junior_detective.design.ids import id_for, trait_id
from pnp.systems.junior_detective.design.stock import Entries, Entry, Stock
from pnp.systems.junior_detective.emblems import catalogue, emblem_for
from pnp.systems.junior_detective.portraits.dealing import deal_looks
from pnp.systems.junior_detective.portraits.looks import Look
from pnp.systems.junior_detective.portraits.traits import offered_traits

_MISTAKEN_FOR: dict[str | None, tuple[str, ...]] = {
    "hijab": ("hat", "scarf"),
    "turban": ("hat",),
    "patka": ("hat",),
}
_PICTURE_KEYS = ("photo", "look", "emblem")


def written(model: Model) -> Entry:
    entry = model.model_dump(by_alias=True, exclude_none=True, exclude={"traits"})
    if "focus" in entry:
        entry["focus"] = "{:.0%} {:.0%}".format(*entry["focus"])
    return entry


def names_in(brief: Brief) -> set[str]:
    names = [each.name for each in (*brief.witnesses, brief.wise, brief.spy) if each.name]
    return set(map(_compared, [*names, *(guest.name for guest in brief.suspects)]))


def own_traits(brief: Brief, stock: Stock) -> Entries:
    """Those that the brief lists or fixes."""
    traits: Entries = {}
    for trait in brief.traits:
        id = trait_id(trait.name)
        # A label reads worse than the bundled sentence about much the same thing.
        is_as_offered = id in stock.traits and (
            id_for(trait.name) == id or (stock.labels_traits and not (trait.has and trait.lacks))
        )
        keys = stock.traits[id] if is_as_offered else stock.trait_named(trait.name)
        traits[id] = keys | written(trait) | {"name": keys["name"]}
    fixed = (id for guest in brief.suspects for id in guest.traits)
    return traits | {id: dict(stock.traits[id]) for id in fixed if id not in traits}


def spare_traits(brief: Brief, stock: Stock) -> Entries:
    """Those that are not its own.

    Last come those that a photo could contradict, or that a head covering might pass for.
    """
    awkward = set()
    if any(guest.photo for guest in brief.suspects):
        awkward |= {id for id, trait in offered_traits().items() if trait.shows_in_photos}
    for guest in brief.suspects:
        awkward.update(_MISTAKEN_FOR.get(guest.look.hair if guest.look else None, ()))
    own = own_traits(brief, stock)
    ranked = sorted(stock.traits, key=lambda id: id in awkward)
    return {id: dict(stock.traits[id]) for id in ranked if id not in own}


def townspeople(brief: Brief, stock: Stock) -> list[str]:
    """Nobody shares even a first name with a guest, unless that would leave nobody."""
    names = names_in(brief)
    words = {word for name in names for word in name.split()}
    unlike = [name for name in stock.townspeople if _compared(name).split()[-1] not in words]
    return unlike or [name for name in stock.townspeople if _compared(name) not in names]


def suspects(
    brief: Brief, stock: Stock, table: list[list[str]], chance: random.Random
) -> dict[int, Entry]:
    added = townspeople(brief, stock)[: len(table) - len(brief.suspects)]
    people = [
        *map(written, brief.suspects),
        *({"name": name, "townsperson": True} for name in added),
    ]
    wishes = [guest.look or Look() for guest in brief.suspects]
    wishes += [Look(age="adult")] * len(added)
    drawn = [index for index, person in enumerate(people) if "photo" not in person]
    for index, look in zip(drawn, deal_looks([wishes[i] for i in drawn], chance), strict=True):
        people[index]["look"] = look.written()
    return {
        number: {"name": person["name"], "traits": traits} | person
        for number, (person, traits) in enumerate(zip(people, table, strict=True), 1)
    }


def witnesses(brief: Brief, stock: Stock) -> Entries:
    """The brief's own, and then all the town's who could join them."""
    town = stock.witnesses
    ids = {_compared(keys["name"]): who for who, keys in town.items()}
    own: Entries = {}
    for witness in brief.witnesses:
        if who := ids.get(_compared(witness.name)):
            own[who] = town[who] | written(witness)
        else:
            home = stock.home_of(witness.name)
            who = id_for(witness.name, [HQ, WISE, SPY, *town, *own])
            own[who] = {"name": witness.name, "location": home} | written(witness)
    places = _locations([*own.values(), written(brief.wise), written(brief.spy)])
    return own | {
        who: dict(keys)
        for who, keys in town.items()
        if _compared(keys["name"]) not in names_in(brief)
        and _compared(keys["location"]) not in places
    }


def local(who: str, wished: said.Local, others: Iterable[Entry], stock: Stock) -> Entry:
    """Mrs. Wise or the Spy."""
    keys = dict(stock.locals[who])
    if _compared(keys["location"]) in _locations(others):
        keys["location"] = stock.elsewhere[who]
    return keys | written(wished)


def hiding_places(brief: Brief, stock: Stock) -> Entries:
    town = stock.hiding_places
    ids = {_compared(keys["name"]): id for id, keys in town.items()}
    own: Entries = {}
    for place in brief.hiding_places:
        own[ids.get(_compared(place.name)) or id_for(place.name, [*town, *own])] = written(place)
    spares = [(id, dict(keys)) for id, keys in town.items() if id not in own]
    return own | dict(spares[: max(said.FEWEST_HIDING_PLACES - len(own), 0) if own else None])


def give_emblems(people: Entries, places: Entries, traits: Entries, stock: Stock) -> None:
    """To whatever has no picture. No two things of an edition get the same."""
    town, code = stock.locals | stock.witnesses, stock.catalogue.code
    renamed = [who for who in people if people[who]["name"] != town.get(who, {}).get("name")]
    everything = [*people.values(), *places.values(), *traits.values()]
    taken = [entry["emblem"] for entry in everything if "emblem" in entry]

    def bare(entries: Entries, ids: Collection[str]) -> list[Entry]:
        return [entries[id] for id in ids if not entries[id].keys() & _PICTURE_KEYS]

    for entry in bare(traits, [id for id in traits if id not in offered_traits()]):
        taken.append(entry.setdefault("emblem", emblem_for(entry["name"], "trait", taken, code)))
    for entry in bare(places, [id for id in places if id not in stock.hiding_places]):
        taken.append(entry.setdefault("emblem", emblem_for(entry["name"], "hiding", taken, code)))
    for entry in bare(people, renamed):
        by_name = catalogue(code).suggested(entry["name"], "witness", taken)
        if by_name or entry is not people[SPY]:  # whose disguise will do for anybody
            entry["emblem"] = by_name or emblem_for(entry["location"], "witness", taken, code)
            taken.append(entry["emblem"])


def _locations(people: Iterable[Entry]) -> set[str]:
    return {_compared(person["location"]) for person in people if "location" in person}


def _compared(name: str) -> str:
    """A translated name may have soft hyphens, which nobody types."""
    return folded(name.replace("\u00ad", ""))
