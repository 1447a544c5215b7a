"""From a brief to the files of a whole edition."""

import random
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.language.catalogue import ENGLISH, Catalogue
from pnp.language.english import counted
from pnp.language.phrases import as_written
from pnp.logic.facts import Fact
from pnp.systems.junior_detective import model
from pnp.systems.junior_detective.board.layout import lay_out
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.holes import GRID, deal_holes
from pnp.systems.junior_detective.design import cast
from pnp.systems.junior_detective.design.brief import Brief
from pnp.systems.junior_detective.design.game_file import as_source, as_text
from pnp.systems.junior_detective.design.guest_list import with_guests
from pnp.systems.junior_detective.design.own_files import own_files
from pnp.systems.junior_detective.design.pacing import pace, race, went_well
from pnp.systems.junior_detective.design.planning.plan import Plan, plan
from pnp.systems.junior_detective.design.planning.search import SPARE_CASES
from pnp.systems.junior_detective.design.stock import Entries, Stock
from pnp.systems.junior_detective.design.stories import told
from pnp.systems.junior_detective.places import places as known_places
from pnp.systems.junior_detective.places import places_for
from pnp.systems.junior_detective.portraits.traits import offered_traits
from pnp.systems.protocol import Design

_REPLACED = ["traits", "suspects", "hiding-places", "witnesses", WISE, SPY, "board"]
_HOLES = 6
_DEALS, _TOWNS = 2, 4  # to try, until one plays well


def design(typed: Source, seed: int, catalogue: Catalogue = ENGLISH) -> Design:
    source, notes = with_guests(typed)
    brief, files, chance = validate(source, Brief), own_files(source), random.Random(seed)
    stock = Stock(catalogue)
    plans = (plan(brief, source, stock, chance) for _ in range(_DEALS))
    for planned in (deepcopy(each) for each in plans for _ in range(_TOWNS)):
        edition = _untold(brief, stock, planned, chance)
        game = model.load(draft := as_source(edition, source))
        if went_well(races := race(game, chance)):
            break
    notes += planned.notes
    paced = pace(game, races, chance)
    edition |= {"cases": told(brief, planned.logic.hands, game, draft, seed, catalogue), **paced}
    edition["board"] = edition.pop("board")  # the longest part goes last
    text = as_text(edition, seed, notes)
    if not any(guest.look or guest.photo for guest in brief.suspects):
        notes.append("The faces are random. To choose, give a guest a photo, or skin and hair.")
    notes.append(_summary(game))
    return Design(text, files, as_source(edition, source), notes)


def _untold(brief: Brief, stock: Stock, planned: Plan, chance: random.Random) -> dict[str, Any]:
    """All but the stories and the pace."""
    traits, witnesses, places, (table, decks, hands), _ = planned
    people = {
        WISE: cast.local(WISE, brief.wise, witnesses.values(), stock),
        SPY: cast.local(SPY, brief.spy, witnesses.values(), stock),
        **witnesses,
    }
    cast.give_emblems(people, places, traits, stock)
    board = lay_out(
        [*witnesses, WISE, SPY], len(places), int(brief.sheets) if brief.sheets else None, chance
    )
    _house(people, board["lots"], stock.catalogue.code)
    layers = dict.fromkeys([*(id for id in offered_traits() if id in traits), *traits])
    table = [[id for id in layers if id in row] for row in table]
    town = brief.town or (stock.town if brief.witnesses else None)
    return {
        "replace": _REPLACED,
        "title": brief.title,
        **({} if stock.catalogue.is_english else {"language": stock.catalogue.code}),
        **({"words": {"town": town}} if town else {}),
        **({"fonts": brief.fonts} if brief.fonts else {}),
        "traits": {id: traits[id] for id in layers},
        "suspects": cast.suspects(brief, stock, table, chance),
        "hiding-places": places,
        "witnesses": {
            who: people[who] | {"cards": {n: _said(fact) for n, fact in cards.items()}}
            for who, cards in decks.witnesses.items()
        },
        WISE: people[WISE] | {"cards": {n: {"lying": who} for n, who in decks.wise.items()}},
        SPY: people[SPY] | {"cards": {n: {"hiding": id} for n, id in decks.spy.items()}},
        "solve-card": {"grid": list(GRID), "holes": deal_holes(_HOLES, chance)},
        "cases": [
            {"number": number, "title": brief.title, "cards": hand.cards}
            for number, hand in enumerate(hands, 1)
        ],
        "board": board,
    }


def _said(fact: Fact | None) -> object:
    return fact.written() if fact else "nothing"


def _house(people: Entries, lots: Entries, code: str) -> None:
    """Gives each a building and a colour, and their lot a yard to match."""
    locations: Sequence[str] = [as_written(person["location"]) for person in people.values()]
    taken = [person["building"] for person in people.values() if "building" in person]
    chosen = places_for(locations, taken, code)
    for (who, person), place in zip(people.items(), chosen, strict=True):
        lot = known_places().get(person.setdefault("building", place.building), place)
        person["colour"] = place.colour
        lots[who] |= {"ground": lot.ground, "fence": place.fence, "yard": lot.yard}


def _summary(game: model.Game) -> str:
    witnesses = f"{len(game.witnesses)} witnesses"
    return (
        f"{game.title} has {len(game.suspects)} suspects, {len(game.traits)} traits, {witnesses} "
        f"and {counted(len(game.cases), 'case')}. Its cards hold at least {SPARE_CASES} more."
    )
