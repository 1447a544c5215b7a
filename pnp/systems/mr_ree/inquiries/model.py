"""An inquiry, as a game or a pack has it."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo

from pnp.bundle import is_installed
from pnp.definition.fields import (
    Context,
    Model,
    Number,
    Text,
    at_most,
    context,
    folded,
    pick,
    refers_to,
    unique,
)
from pnp.definition.source import Source
from pnp.definition.tree import Node
from pnp.logic.clues import Clue
from pnp.logic.reading import WRITTEN, read_clue
from pnp.systems.mr_ree import translators_notes as notes
from pnp.systems.mr_ree.inquiries.links import Cast, Kind, read_link

MAX_CASES, MAX_SUSPECTS, MAX_FACTS = 1000, 5, 16
KEYS = {
    Kind.SUSPECT: "suspects",
    Kind.PLACE: "places",
    Kind.WEAPON: "weapons",
    Kind.REFRESHMENT: "refreshments",
}


def refreshment_id(picture: str) -> str:
    """A Refreshment has no id of its own, so it goes by its picture's name."""
    return picture.replace("\\", "/").rpartition("/")[2].partition(".")[0]


def _in_game(file: Context) -> Cast:
    cards = (file.section("deck") or {}).get("refreshments")
    cards = [card for card in cards if isinstance(card, dict)] if isinstance(cards, list) else []
    people = file.section("characters") or ()
    return {
        Kind.SUSPECT: [who for who in people if who != file.raw.get("detective")],
        Kind.PLACE: list(file.section("board", "places") or ()),
        Kind.WEAPON: list(file.section("weapons") or ()),
        Kind.REFRESHMENT: list(dict.fromkeys(refreshment_id(str(c.get("picture"))) for c in cards)),
    }


def _one(kind: Kind) -> AfterValidator:
    return AfterValidator(
        lambda name, info: pick(name, context(info).derive(_in_game)[kind], kind.word)
    )


def _one_each(ids: list[str], info: ValidationInfo) -> list[str]:
    if twice := next((each for each in ids if ids.count(each) > 1), None):
        raise ValueError(f"'{twice}' is listed twice; each suspect has a different one")
    if info.field_name == "suspects" and info.data.get("victim") in ids:
        raise ValueError(f"'{info.data['victim']}' is the victim; name another suspect")
    if (count := len(info.data.get("suspects", ids))) != len(ids):
        raise ValueError(f"there are {count} suspects, and {len(ids)} of these; list one for each")
    return ids


def _cast(info: ValidationInfo) -> Cast:
    """A list that has a fault is reported where it stands, and the game's serves in its place."""
    whole = context(info).derive(_in_game)
    lists = {kind: info.data.get(key, whole[kind]) for kind, key in KEYS.items()}
    return {kind: ids for kind, ids in lists.items() if ids}


def _fact(value: object, info: ValidationInfo) -> Clue:
    return read_clue(value, lambda text: read_link(text, _cast(info)))


def _statement(value: object, info: ValidationInfo) -> Clue | None:
    return None if isinstance(value, str) and folded(value) == "nothing" else _fact(value, info)


def _speaker(name: str, info: ValidationInfo) -> str:
    return pick(name, _cast(info).get(Kind.SUSPECT, ()), "suspect")


_Few, _OneEach = at_most(MAX_SUSPECTS), AfterValidator(_one_each)
_Fact = Annotated[Clue, PlainValidator(_fact, json_schema_input_type=WRITTEN)]
_Statement = Annotated[Clue | None, PlainValidator(_statement, json_schema_input_type=WRITTEN)]


class Inquiry(Model):
    number: Annotated[Number, unique("case number")]
    title: Annotated[Text, notes.INQUIRY_TITLE]
    story: Annotated[Text | None, notes.INQUIRY_STORY] = None
    victim: Annotated[str, refers_to("character", "characters")]
    suspects: Annotated[
        list[Annotated[str, _one(Kind.SUSPECT)]], Field(min_length=2), _Few, _OneEach
    ]
    places: Annotated[list[Annotated[str, _one(Kind.PLACE)]], _Few, _OneEach]
    weapons: Annotated[list[Annotated[str, _one(Kind.WEAPON)]], _Few, _OneEach]
    refreshments: Annotated[list[Annotated[str, _one(Kind.REFRESHMENT)]], _Few, _OneEach] = []
    facts: Annotated[list[_Fact], at_most(MAX_FACTS)] = []
    statements: dict[Annotated[str, AfterValidator(_speaker)], _Statement] = {}
    ending: Annotated[Text | None, notes.INQUIRY_ENDING] = None

    @property
    def cast(self) -> Cast:
        return {kind: ids for kind, key in KEYS.items() if (ids := getattr(self, key))}

    @property
    def spoken(self) -> dict[str, Clue]:
        """In the order of the suspects."""
        return {who: said for who in self.suspects if (said := self.statements.get(who))}


def _fitting(source: Source, cases: Iterable[Node]) -> list[Node]:
    """An inherited inquiry goes when a game removes anyone or anything that is in it."""
    plain: Any = source.root.plain()
    have = _in_game(Context(plain))

    def fits(case: Any) -> bool:
        wanted: Iterable[tuple[Kind, str]] = (
            (kind, each) for kind, key in KEYS.items() for each in case.get(key, ())
        )
        return all(each in have[kind] for kind, each in [(Kind.SUSPECT, case["victim"]), *wanted])

    return [case for case in cases if not is_installed(case.at.file) or fits(case.plain())]


def drop_unfitting(source: Source) -> None:
    cases = source.root.get("cases")
    if cases and isinstance(cases.value, list) and is_installed(cases.at.file):
        cases.value = _fitting(source, cases.value)


def preceding_numbers(source: Source) -> set[int]:
    """Of the box's cases and those of the packs between. Their faults are for their own check."""
    cases = _fitting(source, source.pack.preceding_cases) if source.pack else []
    typed = (str(case.find(["number"]).value).strip() for case in cases)
    return {int(text) for text in typed if text.isdecimal() and len(text) < 9}
