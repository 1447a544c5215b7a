"""The emblems and icons of witnesses, hiding places and traits."""

from collections.abc import Collection
from functools import cache

from pnp.bundle import bundled_yaml
from pnp.components.builder import KitBuilder
from pnp.components.emblems import FILE
from pnp.language.catalogue import ENGLISH_CODE
from pnp.language.naming import EmblemList, Kind, Language
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.town_files import FOLDER, data_in


@cache
def catalogue(code: str = ENGLISH_CODE) -> EmblemList:
    """For a game that is written in that language."""
    english, words = EmblemList.model_validate(bundled_yaml(FOLDER / FILE)), data_in(code, FILE)
    return english.preferring(code, Language.model_validate(words)) if words else english


def emblem_for(name: str, kind: Kind, taken: Collection[str], code: str = ENGLISH_CODE) -> str:
    """The one that the name suggests, or else a neutral one. It is never one that is taken."""
    emblem = catalogue(code).suggested(name, kind, taken) or catalogue(code).spare(taken)
    if emblem is None:
        raise ValueError(f"no emblem is left for {name}")
    return emblem


def warn_of_poor_icons(game: Game, builder: KitBuilder) -> None:
    """Only the game's own are looked at, since numpy and PDFium are slow to import."""
    names = [f"hiding-icons/{id}" for id in game.hiding_places]
    names += [f"trait-icons/{id}" for id in game.traits]
    if any(map(builder.templates.own_file, names)):
        from pnp.systems.junior_detective.proof.icons import icon_doubts

        builder.faults.doubts.update(dict.fromkeys(icon_doubts(game, builder)))
