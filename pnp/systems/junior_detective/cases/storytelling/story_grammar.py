"""Reads the story grammar in a game's stories.yaml, and checks every slot of it."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from pnp.definition.fields import MAX_TEXT, Model, Text
from pnp.definition.source import Source
from pnp.definition.tree import Route
from pnp.definition.validation import validate
from pnp.errors import InputError, Position, Problem, suggest
from pnp.language.phrases import in_form
from pnp.systems.junior_detective.cases.storytelling.casting import own_witnesses
from pnp.systems.junior_detective.cases.storytelling.phrasing import Phrasing
from pnp.systems.junior_detective.model import Game, Person
from pnp.systems.side_files import read_side_file

FILE = "stories.yaml"
NO_PICTURE = "cases/mystery"
MAX_DEPTH = 20
SLOT = re.compile(r"\{([^{}]*)\}")
_ABOUT = ("", ".place", ".id", ".at")
HOST = "host.id"
_PAIR = [HOST, "host", "host.at", "friend", "friend.at"]
_Choices = Annotated[list[Text], Field(min_length=1)]


class Plot(Model):
    titles: _Choices
    text: Text
    ending: Text | None = None
    picture: Text = NO_PICTURE
    shows: list[Text] = Field(default_factory=list)
    occasion: list[Text] = Field(default_factory=list)
    for_guests: bool = False
    rules: dict[str, _Choices] = Field(default_factory=dict)


class Grammar(Model):
    people: list[Text] = Field(default_factory=list)
    small_words: list[Text] | None = None
    phrasing: Phrasing = Field(default_factory=Phrasing)
    spare_titles: list[Text] = Field(default_factory=list)
    accomplice_endings: list[Text] = Field(default_factory=list)
    rules: dict[str, _Choices] = Field(default_factory=dict)
    plots: Annotated[dict[str, Plot], Field(min_length=1, max_length=1000)]


class Table(NamedTuple):
    """Slots that are chosen together. One with no `at` is the game's, and is never expanded."""

    slots: list[str]
    rows: list[list[str]]
    at: list[Position] | None = None


class Script(NamedTuple):
    plot: Plot
    tables: dict[str, Table]


def read_grammar(
    game: Game, source: Source, art: set[str], name: str = FILE
) -> tuple[Grammar, list[Script]]:
    file = read_side_file(source, name, "a grammar needs 'plots:'; see docs/stories.md")
    grammar = validate(file, Grammar)
    return grammar, _Reader(file, grammar, game).scripts(art)


def _at(game: Game, key: str, person: Person, phrasing: Phrasing) -> str:
    stated = in_form(person.location, "at", "") or game.words.get(f"at-{key}")
    return stated or phrasing.where(person.location)


def _pairs(game: Game, phrasing: Phrasing) -> list[list[str]]:
    """Each of the edition's own witnesses, with each other one who could be in the same story."""
    said = {
        key: [
            in_form(person.name, "mid", "") or phrasing.name(person.name),
            _at(game, key, person, phrasing),
        ]
        for key, person in game.people.items()
    }
    hosts = own_witnesses(game) or list(game.witnesses)
    friends = next(keys for keys in (hosts, game.witnesses, game.people) if len(keys) > 1)
    return [[host, *said[host], *said[key]] for host in hosts for key in friends if key != host]


class _Reader:
    """Checks every slot of a grammar, and keeps the plots that this town has the people for."""

    def __init__(self, file: Source, grammar: Grammar, game: Game) -> None:
        self.file, self.grammar = file, grammar
        self.problems: list[Problem] = []
        rows = {
            key: [person.name, person.location, key, _at(game, key, person, grammar.phrasing)]
            for key, person in game.people.items()
        }
        cast = {key.lower(): [rows[key]] if key in rows else [] for key in grammar.people}
        cast["witness"] = [rows[key] for key in game.witnesses]
        tables = [Table([key + end for end in _ABOUT], found) for key, found in cast.items()]
        tables.insert(0, Table(_PAIR, _pairs(game, grammar.phrasing)))
        self.shared = {slot: table for table in tables for slot in table.slots}
        self.shared |= self._tables(grammar.rules, "rules")
        town = game.words.get("town")
        if town or "town" not in self.shared:
            self.shared["town"] = Table(["town"], [[town or game.title]])

    def scripts(self, art: set[str]) -> list[Script]:
        scripts = []
        for name, plot in self.grammar.plots.items():
            tables = self.shared | self._tables(plot.rules, "plots", name, "rules")
            sizes: dict[str, int] = {}
            for text, path in self._lines(name, plot):
                self._measure(text, self.file.locate(*path), tables, sizes, ())
            at = self.file.locate("plots", name, "picture")
            if "{" not in plot.picture and plot.picture not in art:
                remedy = suggest(plot.picture, sorted(art))
                self._fault(at, f"there is no picture '{plot.picture}'; {remedy}")
            if all(tables[slot].rows for slot in sizes):
                scripts.append(Script(plot, {slot: tables[slot] for slot in sizes}))
        if not scripts and not self.problems:
            message = "every plot needs someone who is not in this game; use {witness} in one"
            self._fault(self.file.locate("plots"), message)
        if self.problems:
            raise InputError(*sorted(set(self.problems)))
        return scripts

    def _lines(self, name: str, plot: Plot) -> Iterator[tuple[str, Route]]:
        """All that may be said with this plot's slots, and where it is written."""
        lists: dict[Route, list[str]] = {
            ("plots", name, "titles"): plot.titles,
            ("spare-titles",): self.grammar.spare_titles,
            ("accomplice-endings",): self.grammar.accomplice_endings if plot.ending else [],
        }
        for path, texts in lists.items():
            yield from ((text, (*path, index)) for index, text in enumerate(texts))
        for key, text in (("text", plot.text), ("ending", plot.ending), ("picture", plot.picture)):
            yield text or "", ("plots", name, key)

    def _fault(self, at: Position, message: str) -> None:
        self.problems.append(Problem(at, message))

    def _tables(self, rules: dict[str, list[str]], *path: str) -> dict[str, Table]:
        tables: dict[str, Table] = {}
        for key, lines in rules.items():
            slots = [slot.strip().lower() for slot in key.split("|")]
            rows = [[cell.strip() for cell in line.split("|")] for line in lines]
            places = [self.file.locate(*path, key, index) for index in range(len(rows))]
            for row, at in zip(rows, places, strict=True):
                if len(row) != len(slots):
                    parts = f"{len(row)} parts between '|', and '{key}' has {len(slots)}"
                    self._fault(at, f"this choice has {parts}; make them match")
            for slot in slots:
                if slot in tables:
                    self._fault(self.file.locate(*path, key), f"'{slot}' is used twice; rename one")
                tables[slot] = Table(slots, rows, places)
        return tables

    def _measure(
        self,
        text: str,
        at: Position,
        tables: dict[str, Table],
        sizes: dict[str, int],
        callers: tuple[str, ...],
    ) -> int:
        """The most that `text` can grow to, or 0 once that has been reported."""
        if re.search("[{}]", SLOT.sub("", text)):
            self._fault(at, "a brace has no partner, or is inside another; write slots as {name}")
        size = len(text)
        for slot in (slot.lower() for slot in SLOT.findall(text) if "/" not in slot):
            if slot not in tables:
                self._fault(at, f"unknown slot '{slot}'; {suggest(slot, tables)}")
            elif slot in callers:
                loop = " -> ".join((*callers[callers.index(slot) :], slot))
                self._fault(at, f"the rule '{slot}' calls itself ({loop}); break the loop")
            elif len(callers) >= MAX_DEPTH:
                self._fault(at, f"rules call each other over {MAX_DEPTH} deep; flatten them")
            elif slot not in sizes:
                table, inner = tables[slot], (*callers, slot)
                column = table.slots.index(slot)
                cells = [
                    self._measure(row[column], place, tables, sizes, inner)
                    for row, place in zip(table.rows, table.at or (), strict=False)
                    if column < len(row)
                ]
                sizes[slot] = max(cells, default=0)
            size += sizes.get(slot, 0)
        if size > MAX_TEXT:
            self._fault(at, f"this can grow past the limit of {MAX_TEXT:,} characters; shorten it")
            return 0
        return size
