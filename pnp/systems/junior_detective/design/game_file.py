"""An edition as a commented YAML file, and as a tree whose faults point at the brief."""

import textwrap
from collections.abc import Mapping
from typing import Any

from pnp.definition.source import FORMAT, Source
from pnp.definition.source_reader import extended, read_source
from pnp.definition.tree import Blank, Node
from pnp.definition.yaml_writer import OneLine, as_yaml
from pnp.errors import Position
from pnp.systems.junior_detective.town_files import TOWN

_COMMENTS = {
    "replace": "These take the place of the bundled town's. The rest of that box is kept.",
    "minutes": "How long a case takes four players, by simulation. The cover says so.",
    "traits": "What witnesses notice. The sentences are printed on their cards.",
    "suspects": (
        "Any two clues leave at least two of these people. Names, looks and photos are free to\n"
        "change. After changing traits, run `pnp check`."
    ),
    "hiding-places": "Each is a token on the board.",
    "witnesses": "What each card says, by the number on its back.",
    "wise": "Each card names the witness who is lying, or nobody.",
    "spy": "Each card says where the culprit hides.",
    "solve-card": "Holes are [column, row].",
    "cases": (
        "A card of each person makes a case. Titles, stories and endings are yours to edit.\n"
        "For more cases: pnp generate . --count 12 --out more.yaml"
    ),
    "together": (
        "The team game. `turns` is where the clock starts, by the number of players.\n"
        "`pnp playtest . --mode together` says how often each level is won."
    ),
    "board": "Lengths are mm from the top left. `pnp board . --out board.png` shows a change.",
}


def as_text(edition: Mapping[str, Any], seed: int, notes: list[str]) -> str:
    head = [
        f"Made by `pnp design` with --seed {seed}. SPOILERS: this says what every clue card holds.",
        *notes,
    ]
    parts = [_comment("\n".join(head)) + as_yaml({"format": FORMAT, "extends": TOWN})]
    for key, value in edition.items():
        comment = f"\n{_comment(_COMMENTS[key])}" if key in _COMMENTS else ""
        parts.append(comment + as_yaml({key: _tidy(value, key)}))
    return "".join(parts)


def _comment(text: str) -> str:
    lines = (short for line in text.splitlines() for short in textwrap.wrap(line, 98))
    return "".join(f"# {line}\n" for line in lines)


def _tidy(value: Any, key: object) -> Any:
    """Whatever is short goes on one line, but for a deck, which has a line for each card."""
    if not isinstance(value, dict | list):
        return value
    is_deck = key == "cards" and isinstance(value, dict)
    if not is_deck and (key == "look" or len(str(value).replace("'", "")) < 76):
        return OneLine(value)
    if isinstance(value, dict):
        return {name: _tidy(each, name) for name, each in value.items()}
    is_plain = not any(isinstance(each, dict | list) for each in value)
    return OneLine(value) if is_plain else [_tidy(each, key) for each in value]


def as_source(edition: Mapping[str, Any], brief: Source) -> Source:
    """As if the file lay in the brief's place. A text stands where the brief has it."""
    places = dict(reversed(list(brief.root.texts())))

    def node(value: Any, at: Position) -> Node:
        if isinstance(value, dict):
            at = places.get(value.get("name") or value.get("title") or "", at)
            return Node({str(key): node(each, at) for key, each in value.items()}, at)
        if isinstance(value, list):
            return Node([node(each, at) for each in value], at)
        return Node(Blank.NULL if value is None else str(value), places.get(value, at))

    return extended(read_source(TOWN), brief.name, brief.files[0], node(edition, brief.root.at))
