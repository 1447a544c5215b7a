"""What an edition has of its own, and what it shares with the bundled town."""

import re
from typing import Any

from pnp.bundle import TEMPLATES, bundled_game
from pnp.systems.junior_detective.model import Game

TOWN = TEMPLATES / "junior-detective"


def _town() -> dict[str, Any]:
    return bundled_game(TOWN.name)


def own_witnesses(game: Game) -> list[str]:
    """The ids of those who are new, renamed or moved."""
    bundled = {(each["name"], each["location"]) for each in _town()["witnesses"].values()}
    return [key for key, w in game.witnesses.items() if (w.name, w.location) not in bundled]


def has_guests(game: Game) -> bool:
    """A suspect who is not one of the bundled twelve may be a real child."""
    bundled = {(each["name"], each["picture"]) for each in _town()["suspects"].values()}
    return any((each.name, each.picture) not in bundled for each in game.suspects.values())


def is_in_bundled_town(game: Game) -> bool:
    return bool(game.words.get("town") == _town()["words"]["town"])


def own_secrets(game: Game) -> list[str]:
    """The names of its own traits and hiding places. No bundled story hints at the bundled ones."""
    bundled = {
        each["name"] for key in ("traits", "hiding-places") for each in _town()[key].values()
    }
    traits = [trait.name or key for key, trait in game.traits.items()]
    places = [place.name for place in game.hiding_places.values()]
    return [name for name in traits + places if name not in bundled]


def suspects_names(game: Game) -> re.Pattern[str]:
    """Capitals count, so that a guest called Will leaves the word "will" free."""
    names = "|".join(re.escape(suspect.name) for suspect in game.suspects.values())
    return re.compile(rf"\b(?:{names})\b")
