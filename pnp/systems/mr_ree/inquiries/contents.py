"""What an inquiry's page says and shows, however it is laid out."""

import re
from typing import NamedTuple

from pnp.language.phrases import fill
from pnp.logic.clues import Clue
from pnp.logic.grading import GRADES
from pnp.systems.mr_ree.inquiries.judge import Finding
from pnp.systems.mr_ree.inquiries.links import MURDERER, Kind, Thing
from pnp.systems.mr_ree.inquiries.model import Inquiry
from pnp.systems.mr_ree.inquiries.words import Words
from pnp.systems.mr_ree.model import Game

Speech = tuple[str, str, str]  # what is said before the statement, the statement, and after it


class Label(NamedTuple):
    name: str
    picture: str
    kind: str
    id: str


class Contents(NamedTuple):
    """`labels` are the grid's, by kind."""

    case: Inquiry
    grade: int
    story: str
    speeches: list[Speech]
    facts: list[str]
    labels: dict[str, list[Label]]


def contents(game: Game, words: Words, finding: Finding) -> Contents:
    case = finding.case
    cast = {**case.cast, Kind.MURDERER: [MURDERER.id]}
    return Contents(
        case,
        GRADES.index(finding.difficulty or ""),
        fill(case.story or words.say("story"), victim=game.characters[case.victim].name),
        [speech(game, words, case, who, case.spoken.get(who)) for who in case.suspects],
        [words.sentence(fact) for fact in case.facts],
        {k.word: [label(game, words, Thing(k, x)) for x in ids] for k, ids in cast.items()},
    )


def label(game: Game, words: Words, thing: Thing) -> Label:
    if thing.kind == Kind.REFRESHMENT:
        picture = game.deck.refreshment_by_id[thing.id].picture
    else:
        folder = {Kind.PLACE: "scenes", Kind.WEAPON: "weapons"}.get(thing.kind, "portraits")
        picture = f"{folder}/{thing.id}"
    return Label(words.name(thing), picture, thing.kind.word, thing.id)


def speech(game: Game, words: Words, case: Inquiry, who: str, said: Clue | None) -> Speech:
    if said is None:
        return words.say("silent"), "", ""
    voice = game.characters[who].voice or ["{clue}"]
    before, *_, after = re.split(r"\{clue\b[^}]*\}", voice[case.number % len(voice)])
    return before, words.sentence(said, who), after
