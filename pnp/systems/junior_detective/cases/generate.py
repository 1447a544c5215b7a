"""New cases for a box: cards from the dealer, words from the designer or the story grammar."""

import random
from collections.abc import Callable, Mapping
from typing import Any

from pnp.chance import seed_or_any
from pnp.definition.fields import pick
from pnp.definition.source import Source
from pnp.errors import refusal
from pnp.language.catalogue import ENGLISH, Catalogue
from pnp.language.phrases import Phrase
from pnp.progress import Progress
from pnp.systems.junior_detective.cases.dealing.dealer import (
    MIXED,
    NOBODY,
    TWISTS,
    Dealer,
    Hand,
    Pins,
)
from pnp.systems.junior_detective.cases.dealing.shortfalls import (
    refuse_crowded_grid,
    refuse_too_large,
    shortage,
    unevenness,
)
from pnp.systems.junior_detective.cases.deduction import Judge, twist_of
from pnp.systems.junior_detective.cases.difficulty import GRADES
from pnp.systems.junior_detective.cases.preceding import preceding_cases
from pnp.systems.junior_detective.cases.storytelling.repertoire import language_warnings
from pnp.systems.junior_detective.cases.storytelling.stories import tell
from pnp.systems.junior_detective.cases.twists import PLAY_KEYS, Twist
from pnp.systems.junior_detective.clue_fields import suspect_number
from pnp.systems.junior_detective.model import Case, Game
from pnp.systems.protocol import NewCases

MAX_CASES = 10_000


def read_pins(game: Game, source: Source, typed: Mapping[str, Any]) -> Pins:
    names = {str(number): suspect.name for number, suspect in game.suspects.items()}
    readers: dict[str, Callable[[str], Any]] = {
        "difficulty": lambda text: pick(text, GRADES, "difficulty"),
        "culprit": lambda text: int(suspect_number(text, names)),
        "hiding": lambda text: pick(text, game.hiding_places, "hiding place"),
        "liar": lambda text: pick(text, [*game.witnesses, NOBODY], "witness"),
        "twist": lambda text: pick(text, [*TWISTS, MIXED], "twist"),
    }
    try:
        return Pins(**{pin: readers[pin](str(v)) for pin, v in typed.items() if v is not None})
    except ValueError as error:
        raise refusal(source.files[0], str(error)) from None


def new_cases(
    game: Game,
    source: Source,
    count: int,
    pins: Pins,
    seed: int | None,
    progress: Progress,
    catalogue: Catalogue = ENGLISH,
) -> NewCases:
    """Completes the cases that have no cards, then adds `count` more."""
    drafts = [(index, case) for index, case in enumerate(game.cases) if not case.cards]
    if not 0 < count + len(drafts) <= MAX_CASES or count < 0:
        message = f"a pack holds 1 to {MAX_CASES:,} cases; ask for that many with --count"
        raise refusal(source.files[0], message)
    refuse_too_large(game, source)
    refuse_crowded_grid(game, source, [pins.twist, *(case.twist for _, case in drafts)])
    seed = seed_or_any(seed)
    judge, chance = Judge(game), random.Random(seed)
    known = [*preceding_cases(source), *game.cases]
    dealer = Dealer(judge, {judge.testimony(case) for case in known if case.cards}, chance)

    in_place = bool(drafts and source.pack)
    kept = (case for case in game.cases if in_place and case.cards)
    written = {case.number: _entry(case, _play(case.cards, twist_of(case))) for case in kept}
    for index, case in drafts:
        if (hand := dealer.deal(wanted := _wanted(case, pins))) is None:
            message = shortage(game, wanted, 0, 1, dealer.is_exhausted)
            raise refusal(source.locate("cases", index), message)
        written[case.number] = _entry(case, _play(hand.cards, hand.twist))

    hands = deal_hands(dealer, game, source, count, pins, chance, progress)
    first = max((case.number for case in known), default=0) + 1
    taken = [
        catalogue.word(Phrase(f"case.{key}", text or ""))
        for case in known
        for key, text in (("title", case.title), ("story", case.story))
    ]
    stories = tell(game, source, seed, taken, catalogue)
    entries = [written[case.number] for case in game.cases if case.number in written]
    for number, (hand, story) in enumerate(zip(hands, stories, strict=False), first):
        told = story.for_case(has_accomplice=bool(hand.twist.saw_accomplice))
        entries.append(
            {"number": number, "title": story.title, **_play(hand.cards, hand.twist), **told}
        )
    warnings = list(unevenness(game, hands, pins)) if not drafts else []
    if hands:
        warnings += language_warnings(source, catalogue.code)
    return NewCases(entries, in_place, seed, warnings)


def deal_hands(
    dealer: Dealer,
    game: Game,
    source: Source,
    count: int,
    pins: Pins,
    chance: random.Random,
    progress: Progress = lambda _: None,
) -> list[Hand]:
    """From easy to hard. Within a grade the order is random, so that no case hints at the next."""
    hands: list[Hand] = []
    while len(hands) < count:
        if (hand := dealer.deal(pins)) is None:
            raise refusal(
                source.files[0], shortage(game, pins, len(hands), count, dealer.is_exhausted)
            )
        hands.append(hand)
        if len(hands) % max(10, count // 10) == 0 and len(hands) < count:
            progress(f"dealt {len(hands):,} of {count:,} cases")
    return sorted(hands, key=lambda hand: GRADES.index(hand.difficulty) + chance.random())


def _wanted(draft: Case, pins: Pins) -> Pins:
    """What a draft states outweighs the options."""
    answer = draft.answer
    return pins._replace(
        culprit=int(answer.culprit) if answer.culprit else pins.culprit,
        accomplice=int(answer.accomplice) if answer.accomplice else None,
        hiding=answer.hiding or pins.hiding,
        twist=draft.twist or (None if draft.evidence else pins.twist),
        evidence=tuple(draft.evidence),
        saw_accomplice=tuple(draft.saw_accomplice),
    )


def _play(cards: list[int], twist: Twist) -> dict[str, Any]:
    keys = twist.written() | {"cards": cards}
    return {key: keys[key] for key in PLAY_KEYS if keys.get(key)}


def _entry(case: Case, play: Mapping[str, Any]) -> dict[str, Any]:
    told = case.model_dump(include={"picture", "story", "ending"}, exclude_defaults=True)
    return {"number": case.number, "title": case.title, **play, **told}
