"""Chooses the plots that suit an edition: its own grammar's, the town's, or those for any cast."""

import re

from pnp.definition.source import Source
from pnp.systems.junior_detective.cases.storytelling import casting
from pnp.systems.junior_detective.cases.storytelling.screening import screen_for, screened
from pnp.systems.junior_detective.cases.storytelling.story_grammar import (
    FILE,
    Grammar,
    Script,
    read_grammar,
)
from pnp.systems.junior_detective.model import Game

ANY_CAST = "stories-any-cast.yaml"


def repertoire(game: Game, source: Source, art: set[str]) -> tuple[Grammar, list[Script]]:
    home = next(folder for folder in source.folders if (folder / FILE).is_file())
    if home.resolve() != casting.TOWN.resolve():
        grammar, scripts = read_grammar(game, source, art)
        return grammar, _for_the_occasion(game, scripts)
    grammar, scripts = _bundled(game, source, art)
    scripts = _for_the_occasion(game, scripts)
    if not (casting.has_guests(game) or casting.own_secrets(game)):
        return grammar, scripts
    passes = screen_for(game)
    endings = list(filter(passes, grammar.accomplice_endings))
    spares = list(filter(passes, grammar.spare_titles))
    grammar = grammar.model_copy(update={"accomplice_endings": endings, "spare_titles": spares})
    return grammar, [kept for each in scripts if (kept := screened(each, passes))] or scripts


def _bundled(game: Game, source: Source, art: set[str]) -> tuple[Grammar, list[Script]]:
    has_own_witnesses = bool(casting.own_witnesses(game))
    if not has_own_witnesses and not casting.has_guests(game):
        return read_grammar(game, source, art)
    grammar, scripts = read_grammar(game, source, art, ANY_CAST)
    if not has_own_witnesses and casting.is_in_bundled_town(game):
        scripts += [each for each in read_grammar(game, source, art)[1] if each.plot.for_guests]
    return grammar, scripts


def _for_the_occasion(game: Game, scripts: list[Script]) -> list[Script]:
    title = set(re.findall(r"\w+", game.title.casefold()))
    return [s for s in scripts if not s.plot.occasion or title & set(s.plot.occasion)] or scripts
