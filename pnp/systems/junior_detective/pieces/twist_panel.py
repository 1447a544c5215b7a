"""The panel on a case file that states its twists, in words and pictures."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Drawing
from pnp.language.phrases import common_words, in_form
from pnp.logic.clues import Clue, Not
from pnp.logic.compounds import AllOf, AnyOf, Exactly, If
from pnp.logic.facts import Fact, Named
from pnp.systems.junior_detective.cases.twists import Twist
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.keyhole import sign

_MOST_ROWS, _MOST_SIGNS, _MOST_NAMES = 2, 3, 4
_AND = "twist-and"


class Row(NamedTuple):
    kind: str
    picture: Drawing | None
    title: str
    words: str


def twist_panel(game: Game, builder: KitBuilder, twist: Twist, has_legend: bool = True) -> Drawing:
    """Without a legend on the file's back, the panel says which number is the accomplice's."""
    say, part = builder.say, builder.templates.part
    rows = []
    if twist.library_closed:
        title = say("twist-closed", place=closed_place(game))
        rows.append(Row("closed", part("twists/closed"), title, say("twist-closed-rule")))
    if twist.saw_accomplice:
        rule = say("twist-accomplice-rule", names=_names(game, builder, twist.saw_accomplice))
        words = rule if has_legend else f"{rule} {say('twist-dark-number')}"
        faces = part("twists/onlookers", witnesses=twist.saw_accomplice)
        rows.append(Row("accomplice", faces, say("twist-accomplice"), words))
    rows += _evidence(game, builder, twist.evidence, _MOST_ROWS - len(rows))
    return builder.face("case-twist", rows=rows)


def closed_place(game: Game) -> str:
    """A wording that asks for no form may bring its own article, so an English "The" goes."""
    place = game.wise.location
    is_plain = "{place}" in game.words.get("twist-closed", "")
    return place.removeprefix("The ") if is_plain and place.startswith("The ") else place


def _names(game: Game, builder: KitBuilder, witnesses: tuple[str, ...]) -> str:
    *most, last = names = [in_form(game.witnesses[who].name, "mid", "*") for who in witnesses]
    if len(witnesses) > _MOST_NAMES:
        return builder.say("twist-these")
    if not most:
        return last
    if game.words.get(_AND) in (None, common_words()[_AND]):
        return builder.catalogue.listed(names)
    return builder.say(_AND, first=", ".join(most), second=last)


def _evidence(game: Game, builder: KitBuilder, clues: tuple[Clue, ...], room: int) -> Iterator[Row]:
    title, sentences = (
        builder.say("twist-evidence"),
        [sentence(game, c, builder.say) for c in clues],
    )
    if len(clues) > room or any(len(words) > 130 for words in sentences):
        yield Row("evidence", None, title, " ".join(sentences))
        return
    for clue, words in zip(clues, sentences, strict=True):
        yield Row("evidence", _exhibit(game, builder, clue), title, words)


def _exhibit(game: Game, builder: KitBuilder, clue: Clue) -> Drawing:
    """A few simple parts are shown by their signs. Anything else is left to the words."""
    parts: tuple[Clue, ...] = (clue,)
    joint = caption = ""
    match _without_not(clue):
        case AllOf(clues=parts):
            joint = "and"
        case AnyOf(clues=parts):
            joint, caption = "or", builder.say("twist-one-or-more")
        case Exactly(clues=parts, count=count):
            joint, caption = "or", builder.say("twist-exactly", count=count)
        case If(condition=first, then=second):
            parts, joint = (first, second), "then"
    parts = tuple(map(_without_not, parts))
    if len(parts) > _MOST_SIGNS or not all(isinstance(each, Fact | Named) for each in parts):
        parts, caption = (), ""
    signs = [sign(game, builder, each) for each in parts]
    return builder.face("exhibit", signs=signs, joint=joint, caption=caption)


def _without_not(clue: Clue) -> Clue:
    return clue.clue.opposite() if isinstance(clue, Not) else clue
