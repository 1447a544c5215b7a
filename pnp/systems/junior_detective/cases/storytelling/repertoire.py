"""Chooses the plots that suit an edition: its own grammar's, the town's, or those for any cast."""

import re
from collections.abc import Callable

from pnp.definition.source import Source
from pnp.language.catalogue import ENGLISH_CODE
from pnp.settings.language import without_region
from pnp.systems.junior_detective.cases.storytelling import casting
from pnp.systems.junior_detective.cases.storytelling.screening import screen_for, screened
from pnp.systems.junior_detective.cases.storytelling.stems import stems_in
from pnp.systems.junior_detective.cases.storytelling.story_grammar import (
    FILE,
    Grammar,
    Script,
    read_grammar,
)
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.town_files import FOLDER
from pnp.systems.side_files import home_of, name_in

ANY_CAST = "stories-any-cast.yaml"


def repertoire(
    game: Game, source: Source, art: set[str], code: str
) -> tuple[Grammar, list[Script]]:
    def read(name: str) -> tuple[Grammar, list[Script]]:
        return read_grammar(game, source, art, name_in(source, name, code))

    if _has_own_grammar(source, code):
        grammar, scripts = read(FILE)
        return grammar, _for_the_occasion(game, scripts, code)
    grammar, scripts = _bundled(game, read)
    scripts = _for_the_occasion(game, scripts, code)
    if not (casting.has_guests(game) or casting.own_secrets(game)):
        return grammar, scripts
    passes = screen_for(game, code)
    endings = list(filter(passes, grammar.accomplice_endings))
    spares = list(filter(passes, grammar.spare_titles))
    grammar = grammar.model_copy(update={"accomplice_endings": endings, "spare_titles": spares})
    return grammar, [kept for each in scripts if (kept := screened(each, passes))] or scripts


def language_warnings(source: Source, code: str) -> list[str]:
    is_lacking = name_in(source, FILE, code) == FILE and not _has_own_grammar(source, code)
    if not is_lacking or without_region(code) == ENGLISH_CODE:
        return []
    remedy = f"translate them, or add languages/{code}/{FILE} beside the game"
    return [f"there are no plots in '{code}', so the stories are in English; {remedy}"]


def _has_own_grammar(source: Source, code: str) -> bool:
    return home_of(source, name_in(source, FILE, code)).resolve() != FOLDER.resolve()


def _bundled(
    game: Game, read: Callable[[str], tuple[Grammar, list[Script]]]
) -> tuple[Grammar, list[Script]]:
    has_own_witnesses = bool(casting.own_witnesses(game))
    if not has_own_witnesses and not casting.has_guests(game):
        return read(FILE)
    grammar, scripts = read(ANY_CAST)
    if not has_own_witnesses and casting.is_in_bundled_town(game):
        scripts += [each for each in read(FILE)[1] if each.plot.for_guests]
    return grammar, scripts


def _for_the_occasion(game: Game, scripts: list[Script], code: str) -> list[Script]:
    title = game.title.casefold()
    words, compounds = set(re.findall(r"\w+", title)), stems_in(code).compounds

    def suits(occasion: str) -> bool:
        return occasion in (title if compounds else words)

    def is_timely(script: Script) -> bool:
        occasions = [each.casefold() for each in script.plot.occasion]
        return not occasions or any(map(suits, occasions))

    return list(filter(is_timely, scripts)) or scripts
