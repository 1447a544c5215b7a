"""Reads as much of a half-finished case as makes sense."""

from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import ValidationError

from pnp.definition.fields import Context, context_of
from pnp.definition.source import Pack, Source
from pnp.definition.tree import Node
from pnp.errors import refusal
from pnp.systems.junior_detective.board.model import WISE
from pnp.systems.junior_detective.cases.drafts import number_after_all, number_drafts, whole_number
from pnp.systems.junior_detective.clue_fields import LIBRARY_CLOSED
from pnp.systems.junior_detective.model import Case, Game


class Draft(NamedTuple):
    """`case` lacks whatever is faulty, and has at most one card of each person."""

    case: Case
    written: dict[str, Any]
    is_whole: bool


def listed(source: Source) -> list[Node]:
    number_drafts(source)
    return source.cases


def next_number(source: Source) -> int:
    number_drafts(source)
    return number_after_all(source)


def alone(source: Source, index: int) -> Source:
    """As if this case were a pack that came after all the others."""
    cases, pack = listed(source), source.pack or Pack("", (), ())
    if not 0 <= index < len(cases):
        raise refusal(source.locate("cases"), "that case is no longer here; choose another")
    others = (*pack.preceding_cases, *cases[:index], *cases[index + 1 :])
    only = source.with_cases([cases[index]])
    return replace(only, pack=replace(pack, preceding_cases=others), problems=[], drafts=False)


def read_draft(game: Game, node: Node, file: Context) -> Draft:
    plain = node.plain()
    written = plain if isinstance(plain, dict) else {}
    case, faulty = _read(written, file)
    if case and case.cards:
        return Draft(case, written, True)
    sound = {key: value for key, value in written.items() if key != "cards"}
    case = None
    while case is None:  # without one faulty key, another may become so
        sound = {key: value for key, value in sound.items() if key not in faulty}
        case, faulty = _read({"number": 0, "title": "?", **sound}, file)
        sound = sound if case or faulty & sound.keys() else {}
    typed = node.find(["cards"]).value
    numbers = map(whole_number, typed if isinstance(typed, list) else [])
    cards = {game.holders[card]: card for card in numbers if card in game.holders}
    if case.twist == LIBRARY_CLOSED:
        cards.pop(WISE, None)
    return Draft(case.model_copy(update={"cards": list(cards.values())}), written, False)


def only_draft(game: Game, source: Source) -> Draft:
    return read_draft(game, listed(source)[0], draft_context(source))


def draft_context(source: Source) -> Context:
    return context_of(replace(source.with_cases([]), drafts=True))


def _read(written: dict[str, Any], file: Context) -> tuple[Case | None, set[str]]:
    """The case, or else its faulty keys."""
    file.seen.clear()
    try:
        return Case.model_validate(written, context=file), set()
    except ValidationError as failure:
        keys = (str(key) for error in failure.errors() for key in error["loc"][:1])
        return None, set(keys)
