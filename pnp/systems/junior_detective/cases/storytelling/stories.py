"""Stories for generated cases, told from the grammar that suits the game."""

import re
import unicodedata
from collections import Counter, deque
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

from pnp.definition.source import Source
from pnp.language.catalogue import ENGLISH, Catalogue
from pnp.language.game_texts import translated
from pnp.systems.junior_detective.cases.storytelling.casting import suspects_names
from pnp.systems.junior_detective.cases.storytelling.repertoire import repertoire
from pnp.systems.junior_detective.cases.storytelling.story_grammar import (
    HOST,
    NO_PICTURE,
    SLOT,
    Grammar,
    Script,
)
from pnp.systems.junior_detective.cases.storytelling.told_plots import plots_of
from pnp.systems.junior_detective.model import Game

TITLE_ROOM, TEXT_ROOM = 32, 480  # characters that fit a case file
ENDING_ROOM = 400
APART = 40  # so many stories in a row have different plots
TRIES = 300
OWN_TRIES = 6  # before a spare title will do
HOST_TRIES = 30  # before a witness with a long name gives up a turn
_WORD = re.compile(r"[\w\u2019']+")


class Story(NamedTuple):
    title: str
    text: str
    picture: str
    ending: str = ""
    accomplice_ending: str = ""

    def for_case(self, has_accomplice: bool = False) -> dict[str, str]:
        """The keys that follow a case's cards."""
        ending = self.accomplice_ending if has_accomplice else self.ending
        return {"picture": self.picture, "story": self.text} | (
            {"ending": ending} if ending else {}
        )


def tell(
    game: Game, source: Source, seed: int, taken: Sequence[str], catalogue: Catalogue = ENGLISH
) -> Iterator[Story]:
    """Endless stories, with titles and texts that are new for as long as the grammar lasts.

    `taken` has the titles and stories that came before, oldest first. Their plots wait their turn.
    """
    art = {
        file.relative_to(folder / "art").with_suffix("").as_posix()
        for folder in source.folders
        for file in (folder / "art").rglob("*.*")
    }
    game = translated(game, catalogue)
    grammar, scripts = repertoire(game, source, art, catalogue.code)
    return _Teller(grammar, game, art, seed).stories(scripts, set(taken), plots_of(taken, scripts))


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
        self.suspect = suspects_names(game)
        self.hosted: Counter[str] = Counter()

    def stories(self, scripts: list[Script], told: set[str], past: list[int]) -> Iterator[Story]:
        uses, recent = Counter(past), deque(past, maxlen=APART - 1)
        timely = {index for index, script in enumerate(scripts) if script.plot.occasion}
        while True:
            # The plots that still have new texts, and the flaws that each can no longer avoid.
            live = dict.fromkeys(range(len(scripts)), _Flaws())
            while live:
                index = self._next_plot(live, uses, recent, timely)
                flaws, story = self._best(scripts[index], told, live[index])
                if flaws.old_text:
                    del live[index]
                    continue
                live[index] = max(live[index], flaws)
                told.update((story.title, story.text))
                uses[index] += 1
                recent.append(index)
                yield story
            told.clear()

    def _next_plot(
        self, plots: Collection[int], uses: Counter[int], recent: deque[int], timely: set[int]
    ) -> int:
        """One of the least used that have rested, or else the one that has rested longest.

        Every other story suits the occasion, while there are such plots.
        """
        last_told = {plot: place for place, plot in enumerate(recent)}
        rested = [plot for plot in plots if plot not in last_told]
        if not rested:
            return min(plots, key=last_told.__getitem__)
        fewest = min(uses[plot] for plot in rested)
        due = [plot for plot in rested if uses[plot] == fewest]
        wanted = uses.total() % 2 == 0
        return self.random.choice([plot for plot in due if (plot in timely) == wanted] or due)

    def _next_pairs(self, script: Script) -> list[list[str]]:
        """Witnesses take turns as the host, so that a few cases bring in the whole cast."""
        if not (pairs := script.tables.get("host")) or pairs.slots[0] != HOST:
            return []
        fewest = min(self.hosted[row[0]] for row in pairs.rows)
        host = self.random.choice([row[0] for row in pairs.rows if self.hosted[row[0]] == fewest])
        self.hosted[host] += 1
        return [row for row in pairs.rows if row[0] == host]

    def _best(self, script: Script, told: set[str], allowed: _Flaws) -> tuple[_Flaws, Story]:
        drafts, pairs = [], self._next_pairs(script)
        for attempt in range(TRIES):
            spare = self.grammar.spare_titles if attempt >= OWN_TRIES else []
            pair = self.random.choice(pairs) if pairs and attempt < HOST_TRIES else []
            story = self._draft(script, script.plot.titles + spare, pair)
            said = f"{story.title} {story.text} {story.accomplice_ending}"
            for name in sorted(pair[1:], key=len, reverse=True):  # "Mia's Room" accuses nobody
                said = said.replace(name, " ").replace(_capital(name), " ")
            flaws = _Flaws(
                story.text in told,
                bool(self.suspect.search(said)),
                _width(story.text) > TEXT_ROOM or _width(story.accomplice_ending) > ENDING_ROOM,
                _width(story.title) > TITLE_ROOM,
                story.title in told,
            )
            if flaws <= allowed:
                return flaws, story
            drafts.append((flaws, story))
        return min(drafts)

    def _draft(self, script: Script, titles: list[str], pair: list[str]) -> Story:
        rows = {id(script.tables["host"].rows): pair} if pair else {}
        chosen: dict[str, str] = {}

        def fill(text: str, title: bool = False) -> str:
            return SLOT.sub(lambda slot: say(slot[1], title), text) if "{" in text else text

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
        ending = with_two = fill(script.plot.ending or "")
        if ending and self.grammar.accomplice_endings:
            with_two += " " + fill(self.random.choice(self.grammar.accomplice_endings))
        return Story(title, text, picture if picture in self.art else NO_PICTURE, ending, with_two)

    def _capitals(self, text: str, written: str, title: bool) -> str:
        if written.isupper():
            return text.upper()
        if title and (small := self.grammar.small_words) is not None:
            text = _WORD.sub(lambda word: word[0] if word[0] in small else _capital(word[0]), text)
        return _capital(text)


def _width(text: str) -> int:
    """In Latin letters, of which a Chinese character takes two."""
    foreign = re.findall(r"[^\x00-\x7f]", text)
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in foreign)


def _capital(text: str) -> str:
    start = len(text) - len(text.lstrip("¡¿")) + 1
    return text[:start].upper() + text[start:]
