"""Judges and deals one case, with the functions of `pnp check` and `pnp generate`."""

from collections.abc import Mapping
from typing import Any

from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.errors import InputError, Problem, refusal
from pnp.language.english import listed as in_words
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.dealing.dealer import Pins
from pnp.systems.junior_detective.cases.deduction import Judge, Testimony, twist_of
from pnp.systems.junior_detective.cases.failures import solution
from pnp.systems.junior_detective.cases.generate import new_cases, read_pins
from pnp.systems.junior_detective.cases.twists import PLAY_KEYS, Left
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.check import check
from pnp.systems.junior_detective.clue_fields import LIBRARY_CLOSED
from pnp.systems.junior_detective.desk.reading import (
    Draft,
    alone,
    draft_context,
    listed,
    only_draft,
    read_draft,
)
from pnp.systems.junior_detective.model import Answer, Case, Game

_UNFINISHED = "unfinished"
_IN_VIEW = ("title", "story", "picture", "evidence")
# The check's own reasons name suspects and cards.
_UNSPOILT = {
    "ambiguous": "more than one suspect fits; show the spoilers to see who",
    "contradictory": "nobody fits; show the spoilers to see which cards conflict",
    "wrong-answer": "the cards do not give the answer that this case states",
}


def rows(game: Game, source: Source) -> list[dict[str, Any]]:
    judge, file = Judge(game), draft_context(source)
    return [_row(judge, read_draft(game, node, file)) for node in listed(source)]


def _row(judge: Judge, draft: Draft) -> dict[str, Any]:
    row = {"number": draft.case.number, "title": draft.case.title, "verdict": _UNFINISHED}
    if not draft.is_whole:
        return row
    found = judge.judge(draft.case)
    return row | {"verdict": found.verdict, "fair": found.fair, "difficulty": found.difficulty}


def judged(game: Game, source: Source, index: int, spoilers: bool) -> dict[str, Any]:
    source, judge = alone(source, index), Judge(game)
    case, written, is_whole = draft = only_draft(game, source)
    row, left = _row(judge, draft), _left(judge, case)
    keys = (*_IN_VIEW, "ending") if spoilers else _IN_VIEW
    told = {
        "row": row,
        "written": {key: written[key] for key in keys if key in written}
        | {"twist": case.twist, "saw-accomplice": case.saw_accomplice},
        "cards": game.deal(case),
        "sentences": [sentence(game, clue) for clue in case.evidence],
        "has-ending": "ending" in written,
        "count": len(left.culprits),
    }
    reasons, doubts = _checked(game, source, case) if is_whole else _lacks(game, source, draft)
    if not spoilers and row["verdict"] in _UNSPOILT:
        reasons = [Problem(reasons[0].where, _UNSPOILT[row["verdict"]])]
    if spoilers:
        told |= {"culprits": sorted(left.culprits), "accomplices": sorted(left.accomplices)}
    if spoilers and row["verdict"] == "solvable":
        told["solution"] = solution(game, judge.judge(case))
    return told | {"faults": reasons, "warnings": doubts}


def _checked(game: Game, source: Source, case: Case) -> tuple[list[Problem], list[Problem]]:
    report = check(game.model_copy(update={"cases": [case], "board": None}), source, True)
    return report.faults, report.warnings + report.advice


def _lacks(game: Game, source: Source, draft: Draft) -> tuple[list[Problem], list[Problem]]:
    """Missing cards are no fault yet, so they are only asked for."""
    case, at = draft.case, source.locate("cases", 0, "cards")
    held = {*game.deal(case), *([WISE] if case.twist == LIBRARY_CLOSED else [])}
    names = [person.name for who, person in game.people.items() if who not in held]
    try:
        validate(source, Game)
    except InputError as error:
        faults = [each for each in error.problems if not (names and each.where == at)]
    else:
        faults = []
    whose = in_words(names) if case.cards else "each person"
    return faults, [Problem(at, f"pick a card for {whose}, or deal a hand")] if names else []


def _left(judge: Judge, case: Case) -> Left:
    game, cards = judge.game, judge.game.deal(case)
    said = [(who, game.witnesses[who].cards[cards[who]]) for who in cards if who not in (WISE, SPY)]
    liars = game.wise.cards[cards[WISE]].lying if WISE in cards else []
    return judge.elimination.left(twist_of(case), Testimony(tuple(said), tuple(liars)).corrected())


def deal(game: Game, source: Source, index: int, pins: Mapping[str, str]) -> dict[str, Any]:
    """A wish for a twist or a culprit outweighs what the case has."""
    source = alone(source, index)
    case = only_draft(game, source).case
    cleared: dict[str, Any] = {"cards": []}
    if "twist" in pins:
        cleared |= {"twist": None, "saw_accomplice": [], "evidence": []}
    is_answer_void = "culprit" in pins or ("twist" in pins and case.answer.accomplice)
    if is_answer_void:
        cleared["answer"] = Answer()
    entry = _dealt(game, source, case.model_copy(update=cleared), read_pins(game, source, pins))
    keys = PLAY_KEYS if "twist" in pins else ("saw-accomplice", "cards")
    changes = {"number": case.number} | {key: entry.get(key) for key in keys}
    return changes | ({"answer": None} if is_answer_void else {})


def _dealt(game: Game, source: Source, case: Case, pins: Pins) -> dict[str, Any]:
    """Other witnesses may see the accomplice, if no fair hand suits those who are named."""
    try:
        with_draft = game.model_copy(update={"cases": [case]})
        return new_cases(with_draft, source, 0, pins, None, lambda _: None).entries[0]
    except InputError as error:
        at, message = error.problems[0]
        if at != source.locate("cases", 0):
            raise
    if case.saw_accomplice:
        return _dealt(game, source, case.model_copy(update={"saw_accomplice": []}), pins)
    why = message.partition(": ")[2].rpartition("; ")[0]  # the rest speaks of a command's options
    raise refusal(at, f"no fair hands were found: {why}; wish for less, or change the evidence")
