"""What an edition has of its own, and what it shares with the bundled town."""

import re

from pnp.language.phrases import as_written
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.town_files import bundled


def own_witnesses(game: Game) -> list[str]:
    """The ids of those who are new, renamed or moved."""
    known = {(each["name"], each["location"]) for each in bundled()["witnesses"].values()}
    people = game.witnesses.items()
    return [key for key, w in people if (as_written(w.name), as_written(w.location)) not in known]


def has_guests(game: Game) -> bool:
    """A suspect who is not one of the bundled twelve may be a real child."""
    known = {(each["name"], each["picture"]) for each in bundled()["suspects"].values()}
    return any(
        (as_written(each.name), each.picture) not in known for each in game.suspects.values()
    )


def is_in_bundled_town(game: Game) -> bool:
    return bool(as_written(game.words.get("town", "")) == bundled()["words"]["town"])


def own_secrets(game: Game) -> list[str]:
    """The names of its own traits and hiding places. No bundled story hints at the bundled ones."""
    known = {
        each["name"] for key in ("traits", "hiding-places") for each in bundled()[key].values()
    }
    traits = [trait.name or key for key, trait in game.traits.items()]
    places = [place.name for place in game.hiding_places.values()]
    return [name for name in traits + places if as_written(name) not in known]


def suspects_names(game: Game) -> re.Pattern[str]:
    """Capitals count, so that a guest called Will leaves the word "will" free."""
    names = "|".join(re.escape(suspect.name) for suspect in game.suspects.values())
    return re.compile(rf"\b(?:{names})\b")
