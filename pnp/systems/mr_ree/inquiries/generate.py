"""`pnp generate` for inquiries: casts each one, has it set, and writes the pack."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pnp.chance import seed_or_any
from pnp.definition.fields import folded, pick
from pnp.definition.source import Source
from pnp.definition.yaml_writer import OneLine
from pnp.errors import refusal
from pnp.logic.grading import GRADES
from pnp.storage.writing import refuse_existing
from pnp.systems.mr_ree.inquiries.links import MURDERER, Cast, Kind
from pnp.systems.mr_ree.inquiries.model import KEYS, MAX_CASES, preceding_numbers
from pnp.systems.mr_ree.inquiries.setter import RECIPES, set_puzzle
from pnp.systems.mr_ree.inquiries.tales import language_warnings, tell
from pnp.systems.mr_ree.model import Game
from pnp.systems.packs import save_pack
from pnp.systems.protocol import NewCases, PackOrder


def stock_of(game: Game) -> Cast:
    """All that an inquiry can have. Of two things with one id, a clue could name only the first."""
    everything: dict[Kind, Any] = {
        Kind.SUSPECT: game.suspects,
        Kind.WEAPON: game.weapons,
        Kind.REFRESHMENT: game.deck.refreshment_by_id,
    }
    stock, seen = {Kind.PLACE: list(game.board.places)}, {MURDERER.id, ""}
    for kind, ids in everything.items():
        stock[kind] = [each for each in ids if folded(each) not in seen]
        seen.update(map(folded, ids))
    return stock


def lack_for(stock: Cast, difficulty: str) -> str | None:
    recipe = RECIPES[difficulty]
    size = recipe.suspects
    wanted = {Kind.SUSPECT: size + 1, Kind.PLACE: size, Kind.WEAPON: size}
    wanted[Kind.REFRESHMENT] = size if recipe.refreshments else 0
    for kind, count in wanted.items():
        if len(stock[kind]) < count:
            what = "suspects, with the victim" if kind == Kind.SUSPECT else KEYS[kind]
            return (
                f"{difficulty} inquiries need {count} {what}, and this game has {len(stock[kind])}"
            )
    return None


def _pins(game: Game, order: PackOrder) -> tuple[Sequence[str], str | None]:
    """The grades that are asked for, and the murderer. Raises ValueError."""
    pins = {pin: str(value) for pin, value in order.pins.items() if value is not None}
    difficulty, culprit = pins.pop("difficulty", None), pins.pop("culprit", None)
    if unused := [pin for pin, value in pins.items() if (pin, value) != ("twist", "none")]:
        raise ValueError(f"inquiries have no use for --{unused[0]}; leave it out")
    if not 0 < order.total <= MAX_CASES:
        raise ValueError(
            f"a pack holds 1 to {MAX_CASES:,} inquiries; ask for that many with --count"
        )
    ids = {game.suspects[who].name: who for who in stock_of(game)[Kind.SUSPECT]}
    ids |= {who: who for who in ids.values()}
    known = culprit and next(
        (who for name, who in ids.items() if folded(name) == folded(culprit)), ""
    )
    murderer = None if culprit is None else known or ids[pick(culprit, ids, "suspect")]
    return GRADES if difficulty is None else [pick(difficulty, GRADES, "difficulty")], murderer


def _turns(people: Sequence[str], chance: random.Random) -> Iterator[str]:
    while True:
        yield from chance.sample(people, len(people))


def _casts(
    stock: Cast, grades: Sequence[str], culprit: str | None, chance: random.Random
) -> Iterator[tuple[str, str, Cast]]:
    """Each has a murderer, a victim and its things. Guilt is level, but comes in no order."""
    people, turns = stock[Kind.SUSPECT], _turns(stock[Kind.SUSPECT], chance)
    murderers = [culprit or next(turns) for _ in grades]
    chance.shuffle(murderers)
    deaths: Counter[str] = Counter()
    for difficulty, murderer in zip(grades, murderers, strict=True):
        size, has_more = RECIPES[difficulty].suspects, RECIPES[difficulty].refreshments
        others = [who for who in chance.sample(people, len(people)) if who != murderer]
        others.remove(victim := min(others, key=deaths.__getitem__))
        deaths[victim] += 1
        kinds = [Kind.PLACE, Kind.WEAPON] + ([Kind.REFRESHMENT] if has_more else [])
        cast = {Kind.SUSPECT: chance.sample([murderer, *others[: size - 1]], size)}
        yield murderer, victim, cast | {kind: chance.sample(stock[kind], size) for kind in kinds}


def write_pack(game: Game, source: Source, order: PackOrder) -> NewCases:
    refuse_existing([order.out], order.force)
    try:
        asked, culprit = _pins(game, order)
    except ValueError as error:
        raise refusal(source.files[0], str(error)) from None
    stock = stock_of(game)
    lacks = {name: lack for name in asked if (lack := lack_for(stock, name))}
    if not (possible := [name for name in asked if name not in lacks]):
        raise refusal(source.files[0], f"{lacks[asked[0]]}; add some, or ask for an easier grade")
    seed = seed_or_any(order.seed)
    chance, total = random.Random(seed), order.total
    grades = [possible[(2 * n + 1) * len(possible) // (2 * total)] for n in range(total)]
    taken = {text.strip() for case in source.cases_so_far for text, _ in case.texts()}
    code = order.catalogue.code
    tales = tell(source, taken, seed, game.board.is_manor, code)
    first = max([0, *preceding_numbers(source), *(case.number for case in game.cases)]) + 1

    entries: list[dict[str, Any]] = []
    for difficulty, (murderer, victim, cast) in zip(
        grades, _casts(stock, grades, culprit, chance), strict=True
    ):
        order.progress(f"setting inquiry {len(entries) + 1:,} of {total:,}")
        title, story = next(tales)
        if (puzzle := set_puzzle(cast, murderer, difficulty, chance)) is None:
            raise refusal(source.files[0], f"no {difficulty} inquiry turned up; try another seed")
        entries.append(
            {"number": first + len(entries), "title": title, "story": story, "victim": victim}
            | {key: OneLine(cast[kind]) for kind, key in KEYS.items() if kind in cast}
            | {"facts": [OneLine(fact.written()) for fact in puzzle.facts]}
            | {"statements": {who: OneLine(x.written()) for who, x in puzzle.statements.items()}}
        )
    warnings = [f"{lack}, so there are none" for lack in lacks.values()]
    made = NewCases(entries, False, seed, warnings + language_warnings(source, code))
    save_pack(game, source, order, made)
    return made
