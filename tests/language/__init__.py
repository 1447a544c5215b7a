"""The bundled catalogues: each folder of templates has those for the phrases written in it."""

from functools import cache

from pnp.bundle import COMMON, LANGUAGES, TEMPLATES, bundled_games
from pnp.language.game_texts import word_phrase
from pnp.language.phrases import common_words
from pnp.pipeline.languages import phrases_of, prose_of
from pnp.pipeline.loading import LoadedGame
from pnp.systems.junior_detective.design.stock import stock_phrases
from pnp.systems.junior_detective.town_files import TOWN

CODES = ("de", "es", "fr")
FOLDERS = (COMMON.name, *bundled_games())


@cache
def phrases_in(folder):
    if folder == COMMON.name:
        return [*(word_phrase(*each) for each in common_words().items()), *prose_of([])]
    loaded = LoadedGame(folder)
    phrases = phrases_of(loaded.game, loaded.source)
    own = [each for each in phrases if each.at.file.is_relative_to(TEMPLATES / folder)]
    known = {(each.context, each.text) for each in own}
    stock = stock_phrases() if folder == TOWN else ()
    return own + [each for each in stock if (each.context, each.text) not in known]


def po_path(folder, code):
    return TEMPLATES / folder / LANGUAGES / f"{code}.po"
