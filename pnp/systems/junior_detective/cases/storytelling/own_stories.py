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
from pnp.systems.junior_detective.cases.storytelling.screening import screen_for
from pnp.systems.junior_detective.cases.storytelling.stories import Story
from pnp.systems.junior_detective.model import Game
from pnp.systems.side_files import read_side_file

FILE = "stories-general.yaml"
_Choices = Annotated[list[Text], Field(min_length=1)]


class _General(Model):
    endings: _Choices
    neutral_pictures: _Choices
    pictures: dict[str, _Choices] = Field(default_factory=dict)


def round_off(
    game: Game, source: Source, seed: int, written: Sequence[tuple[str, str]]
) -> list[Story]:
    """A `Story` for each (title, text), with those words unchanged, a picture and a kind ending.

    The picture goes by the words of the title, then of the text, and is otherwise a neutral one.
    Pass all of an edition's stories at once: endings and neutral pictures then take turns.
    The text may be empty. The ending fits any story, with or without an accomplice.
    """
    general = validate(read_side_file(source, FILE, "this needs 'endings:'"), _General)
    chance = Random(f"round off {seed}")
    endings = list(filter(screen_for(game), general.endings)) or general.endings
    endings = chance.sample(endings, len(endings))
    neutral = chance.sample(general.neutral_pictures, len(general.neutral_pictures))
    uses: Counter[str] = Counter()
    stories = []
    for index, (title, text) in enumerate(written):
        fitting = _fitting(general.pictures, _without_cast(game, title), _without_cast(game, text))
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


def _fitting(pictures: dict[str, list[str]], title: str, text: str) -> list[str]:
    """The pictures that show something in the story, best first."""
    said = Counter(re.findall(r"\w+", f"{title} {title} {title} {text}".casefold()))
    scores = {
        picture: sum(said[word] + said[word + "s"] + said[word + "es"] for word in words)
        for picture, words in pictures.items()
    }
    best = max(scores.values(), default=0)
    return [picture for picture, score in scores.items() if score == best > 0]
