"""The bundled catalogues: each folder of templates has those for the phrases written in it."""

from functools import cache

from pnp.bundle import COMMON, LANGUAGES, TEMPLATES, bundled_games
from pnp.language.game_texts import word_phrase
from pnp.language.phrases import common_words
from pnp.pipeline.languages import phrases_of, prose_of
from pnp.pipeline.loading import LoadedGame

CODES = ("de", "es", "fr")
FOLDERS = (COMMON.name, *bundled_games())


@cache
def phrases_in(folder):
    if folder == COMMON.name:
        return [*(word_phrase(*each) for each in common_words().items()), *prose_of([])]
    loaded = LoadedGame(folder)
    phrases = phrases_of(loaded.game, loaded.source)
    return [each for each in phrases if each.at.file.is_relative_to(TEMPLATES / folder)]


def po_path(folder, code):
    return TEMPLATES / folder / LANGUAGES / f"{code}.po"
