"""A picture and an ending for a story that a designer wrote without them."""

import re
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Annotated

from pydantic import Field

from pnp.definition.fields import Model, Text
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.language.catalogue import ENGLISH, Catalogue
from pnp.language.game_texts import translated
from pnp.systems.junior_detective.cases.storytelling.screening import screen_for
from pnp.systems.junior_detective.cases.storytelling.stems import Stems, stems_in
from pnp.systems.junior_detective.cases.storytelling.stories import Story
from pnp.systems.junior_detective.model import Game
from pnp.systems.side_files import name_in, read_side_file

FILE = "stories-general.yaml"
_Choices = Annotated[list[Text], Field(min_length=1)]


class _General(Model):
    endings: _Choices
    neutral_pictures: _Choices
    pictures: dict[str, _Choices] = Field(default_factory=dict)


def round_off(
    game: Game,
    source: Source,
    seed: int,
    written: Sequence[tuple[str, str]],
    catalogue: Catalogue = ENGLISH,
) -> list[Story]:
    """A `Story` for each (title, text), with those words unchanged, a picture and a kind ending.

    The picture goes by the words of the title, then of the text, and is otherwise a neutral one.
    Pass all of an edition's stories at once: endings and neutral pictures then take turns.
    The text may be empty. The ending fits any story, with or without an accomplice.
    """
    game, code = translated(game, catalogue), catalogue.code
    file = read_side_file(source, name_in(source, FILE, code), "this needs 'endings:'")
    general = validate(file, _General)
    chance = Random(f"round off {seed}")
    endings = list(filter(screen_for(game, code), general.endings)) or general.endings
    endings = chance.sample(endings, len(endings))
    neutral = chance.sample(general.neutral_pictures, len(general.neutral_pictures))
    uses: Counter[str] = Counter()
    stories = []
    for index, (title, text) in enumerate(written):
        said = _without_cast(game, f"{title} {title} {title} {text}")
        fitting = _fitting(general.pictures, said, None if catalogue.is_english else stems_in(code))
        picture = min(fitting + neutral, key=lambda each: (uses[each], each not in fitting))
        uses[picture] += 1
        ending = endings[index % len(endings)]
        stories.append(Story(title, text, picture, ending, ending))
    return stories


def _without_cast(game: Game, text: str) -> str:
    """A guest called Robin brings no bird, and a witness's cat is not drawn as another."""
    for person in (*game.people.values(), *game.suspects.values()):
        text = re.sub(rf"\b{re.escape(person.name)}\b", " ", text)
    return text


def _fitting(pictures: dict[str, list[str]], text: str, stems: Stems | None) -> list[str]:
    """The pictures that show something in the story, best first. English needs no `stems`."""
    said = Counter(re.findall(r"\w+", text.casefold()))

    def mentions(word: str) -> int:
        if stems is None:
            return said[word] + said[word + "s"] + said[word + "es"]
        wanted = stems.telling(word)
        return sum(n for each, n in said.items() if wanted & stems.telling(each))

    scores = {picture: sum(map(mentions, words)) for picture, words in pictures.items()}
    best = max(scores.values(), default=0)
    return [picture for picture, score in scores.items() if score == best > 0]
