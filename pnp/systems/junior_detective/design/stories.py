"""Gives each hand its case: the brief's own words where it has them, and else a generated story."""

from collections.abc import Sequence
from typing import Any

from pnp.definition.source import Source
from pnp.language.catalogue import Catalogue
from pnp.systems.junior_detective.cases.dealing.dealer import Hand
from pnp.systems.junior_detective.cases.storytelling.own_stories import round_off
from pnp.systems.junior_detective.cases.storytelling.stories import tell
from pnp.systems.junior_detective.design.brief import Brief
from pnp.systems.junior_detective.model import Game

_OWN_WORDS = {"title", "story", "ending", "picture"}


def told(
    brief: Brief, hands: Sequence[Hand], game: Game, source: Source, seed: int, catalogue: Catalogue
) -> list[dict[str, Any]]:
    own = [(case.title, case.story or "") for case in brief.cases if case.title]
    rounded = iter(round_off(game, source, seed, own, catalogue))
    generated = tell(game, source, seed, [text for pair in own for text in pair], catalogue)
    cases = []
    for number, (case, hand) in enumerate(zip(brief.cases, hands, strict=True), 1):
        story = next(rounded if case.title else generated)
        entry = {"number": number, "title": story.title, "cards": hand.cards, **story.for_case()}
        entry |= case.model_dump(include=_OWN_WORDS, exclude_none=True)
        cases.append({key: value for key, value in entry.items() if value})
    return cases
