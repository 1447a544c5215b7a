"""Stories for generated cases, told from the grammar in a game's stories.yaml."""

import re
from collections import deque
from collections.abc import Collection, Iterator
from random import Random
from typing import Annotated, NamedTuple

from pydantic import Field

from pnp.bundle import TEMPLATES
from pnp.definition.fields import MAX_TEXT, Model, Text
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.definition.yaml_reader import read_yaml
from pnp.errors import InputError, Position, Problem, suggest
from pnp.games.junior_detective.model import Game

FILE = "stories.yaml"
NO_PICTURE = "cases/mystery"
TITLE_ROOM, TEXT_ROOM = 32, 480  # characters that fit a case file
APART = 40  # so many stories in a row have different plots
TRIES = 300
OWN_TRIES = 6  # before a spare title will do
MAX_DEPTH = 20
_SLOT = re.compile(r"\{([^{}]*)\}")
_WORD = re.compile(r"[\w\u2019']+")
_ABOUT = ("", ".place", ".id")
_Choices = Annotated[list[Text], Field(min_length=1)]


class Story(NamedTuple):
    title: str
    text: str
    picture: str


class Plot(Model):
    titles: _Choices
    text: Text
    picture: Text = NO_PICTURE
    rules: dict[str, _Choices] = Field(default_factory=dict)


class Grammar(Model):
    people: list[Text] = Field(default_factory=list)
    small_words: list[Text] | None = None
    spare_titles: list[Text] = Field(default_factory=list)
    rules: dict[str, _Choices] = Field(default_factory=dict)
    plots: Annotated[dict[str, Plot], Field(min_length=1, max_length=1000)]


class _Table(NamedTuple):
    """Slots that are chosen together. One with no `at` is the game's, and is never expanded."""

    slots: list[str]
    rows: list[list[str]]
    at: list[Position] | None = None


class _Script(NamedTuple):
    plot: Plot
    tables: dict[str, _Table]


def tell(game: Game, source: Source, seed: int, taken: Collection[str]) -> Iterator[Story]:
    """Endless stories, with titles and texts that are new for as long as the grammar lasts."""
    folders = [*source.folders, TEMPLATES / "junior-detective"]
    art = {
        file.relative_to(folder / "art").with_suffix("").as_posix()
        for folder in folders
        for file in (folder / "art").rglob("*.*")
    }
    path = next(folder / FILE for folder in folders if (folder / FILE).is_file())
    if not path.resolve().is_relative_to(path.parent.resolve()):
        raise InputError(Problem(path, "this links outside the game's folder; copy the file in"))
    problems: list[Problem] = []
    file = Source(FILE, read_yaml(path, problems), (path,), problems=problems)
    if not isinstance(file.root.value, dict):
        raise InputError(Problem(file.root.at, "a grammar needs 'plots:'; see docs/stories.md"))
    grammar = validate(file, Grammar)
    scripts = _Reader(file, grammar, game).scripts(art)
    return _Teller(grammar, game, art, seed).stories(scripts, set(taken))


class _Reader:
    """Checks every slot of a grammar, and keeps the plots that this town has the people for."""

    def __init__(self, file: Source, grammar: Grammar, game: Game) -> None:
        self.file, self.grammar = file, grammar
        self.problems: list[Problem] = []
        rows = {key: [person.name, person.location, key] for key, person in game.people.items()}
        cast = {key.lower(): [rows[key]] if key in rows else [] for key in grammar.people}
        cast["witness"] = [rows[key] for key in game.witnesses]
        tables = [_Table([key + end for end in _ABOUT], found) for key, found in cast.items()]
        self.shared = {slot: table for table in tables for slot in table.slots}
        self.shared |= self._tables(grammar.rules, "rules")
        town = game.words.get("town")
        if town or "town" not in self.shared:
            self.shared["town"] = _Table(["town"], [[town or game.title]])

    def scripts(self, art: set[str]) -> list[_Script]:
        scripts = []
        for name, plot in self.grammar.plots.items():
            tables = self.shared | self._tables(plot.rules, "plots", name, "rules")
            sizes: dict[str, int] = {}
            for index, title in enumerate(plot.titles):
                at = self.file.locate("plots", name, "titles", index)
                self._measure(title, at, tables, sizes, ())
            for index, title in enumerate(self.grammar.spare_titles):
                self._measure(title, self.file.locate("spare-titles", index), tables, sizes, ())
            self._measure(plot.text, self.file.locate("plots", name, "text"), tables, sizes, ())
            at = self.file.locate("plots", name, "picture")
            self._measure(plot.picture, at, tables, sizes, ())
            if "{" not in plot.picture and plot.picture not in art:
                remedy = suggest(plot.picture, sorted(art))
                self._fault(at, f"there is no picture '{plot.picture}'; {remedy}")
            if all(tables[slot].rows for slot in sizes):
                scripts.append(_Script(plot, tables))
        if not scripts and not self.problems:
            message = "every plot needs someone who is not in this game; use {witness} in one"
            self._fault(self.file.locate("plots"), message)
        if self.problems:
            raise InputError(*sorted(set(self.problems)))
        return scripts

    def _fault(self, at: Position, message: str) -> None:
        self.problems.append(Problem(at, message))

    def _tables(self, rules: dict[str, list[str]], *path: str) -> dict[str, _Table]:
        tables: dict[str, _Table] = {}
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
                tables[slot] = _Table(slots, rows, places)
        return tables

    def _measure(
        self,
        text: str,
        at: Position,
        tables: dict[str, _Table],
        sizes: dict[str, int],
        callers: tuple[str, ...],
    ) -> int:
        """The most that `text` can grow to, or 0 once that has been reported."""
        if re.search("[{}]", _SLOT.sub("", text)):
            self._fault(at, "a brace has no partner, or is inside another; write slots as {name}")
        size = len(text)
        for slot in (slot.lower() for slot in _SLOT.findall(text) if "/" not in slot):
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


class _Flaws(NamedTuple):
    """What may be wrong with a story, worst first."""

    old_text: bool = False
    names_a_suspect: bool = False
    long_text: bool = False
    long_title: bool = False
    old_title: bool = False


class _Teller:
    def __init__(self, grammar: Grammar, game: Game, art: set[str], seed: int) -> None:
        self.grammar, self.art, self.random = grammar, art, Random(f"story {seed}")
        names = "|".join(re.escape(suspect.name) for suspect in game.suspects.values())
        self.suspect = re.compile(rf"\b(?:{names})\b")

    def stories(self, scripts: list[_Script], told: set[str]) -> Iterator[Story]:
        recent: deque[int] = deque(maxlen=APART - 1)
        while True:
            # The plots that still have new texts, and the flaws that each can no longer avoid.
            live = dict.fromkeys(range(len(scripts)), _Flaws())
            while live:
                waiting = list(live)
                while waiting:
                    rested = [index for index in waiting if index not in recent]
                    index = self.random.choice(rested) if rested else min(waiting, key=recent.index)
                    waiting.remove(index)
                    flaws, story = self._best(scripts[index], told, live[index])
                    if flaws.old_text:
                        del live[index]
                        continue
                    live[index] = max(live[index], flaws)
                    told.update((story.title, story.text))
                    if index in recent:
                        recent.remove(index)
                    recent.append(index)
                    yield story
            told.clear()

    def _best(self, script: _Script, told: set[str], allowed: _Flaws) -> tuple[_Flaws, Story]:
        drafts = []
        for attempt in range(TRIES):
            spare = self.grammar.spare_titles if attempt >= OWN_TRIES else []
            story = self._draft(script, script.plot.titles + spare)
            flaws = _Flaws(
                story.text in told,
                bool(self.suspect.search(f"{story.title} {story.text}")),
                len(story.text) > TEXT_ROOM,
                len(story.title) > TITLE_ROOM,
                story.title in told,
            )
            if flaws <= allowed:
                return flaws, story
            drafts.append((flaws, story))
        return min(drafts)

    def _draft(self, script: _Script, titles: list[str]) -> Story:
        rows: dict[int, list[str]] = {}
        chosen: dict[str, str] = {}

        def fill(text: str, title: bool = False) -> str:
            return _SLOT.sub(lambda slot: say(slot[1], title), text) if "{" in text else text

        def say(written: str, title: bool) -> str:
            if "/" in written:
                return self.random.choice(written.split("/"))
            slot = written.lower()
            if slot not in chosen:
                table = script.tables[slot]
                if id(table.rows) not in rows:
                    rows[id(table.rows)] = self.random.choice(table.rows)
                cell = rows[id(table.rows)][table.slots.index(slot)]
                chosen[slot] = fill(cell) if table.at else cell
            return chosen[slot] if written == slot else self._capitals(chosen[slot], written, title)

        text = fill(script.plot.text)
        title = fill(self.random.choice(titles), title=True)
        picture = fill(script.plot.picture)
        return Story(title, text, picture if picture in self.art else NO_PICTURE)

    def _capitals(self, text: str, written: str, title: bool) -> str:
        if written.isupper():
            return text.upper()
        if title and (small := self.grammar.small_words) is not None:
            text = _WORD.sub(lambda word: word[0] if word[0] in small else _capital(word[0]), text)
        return _capital(text)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
