"""An inquiry's worked answer and its hints, from the steps that grade it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.language.phrases import fill
from pnp.logic.explaining import Step, easiest, needed, refutation, without_detours
from pnp.systems.mr_ree.inquiries.judge import Finding, goals
from pnp.systems.mr_ree.inquiries.links import MURDERER, Kind, Thing
from pnp.systems.mr_ree.inquiries.words import Words
from pnp.systems.mr_ree.model import Game


class Working:
    """Not for a contradictory case. `paragraphs` has one for each step."""

    def __init__(self, game: Game, words: Words, finding: Finding) -> None:
        self._game, self._words, self._finding = game, words, finding
        self._case, self._grid, self._formula = finding.case, finding.grid, finding.grid.formula
        self._steps = without_detours(self._formula, finding.clues, list(self._walk()))
        self._ticks: list[int] = []
        self.paragraphs = list(self._told())

    def _walk(self) -> Iterator[Step]:
        """A step of several clues proves one cell here: the one that is plainest to follow."""
        clues, about = self._finding.clues, self._finding.about
        known: list[int] = []
        left = self._formula.forced(clues, goals(about))
        while left:
            step = easiest(self._formula, clues, left, known, about)
            if len(step.clues) > 1:
                ends = {x: self._chain(step, [*known, -x])[-1].clues for x in step.proved}
                step = Step(step.clues, (min(ends, key=lambda x: (len(ends[x]), x > 0)),))
            yield step
            known += step.proved
            left = [cell for cell in left if cell not in step.proved]

    def _chain(self, step: Step, supposed: list[int]) -> list[Step]:
        clues = [self._finding.clues[index] for index in step.clues]
        about = [self._finding.about[index] for index in step.clues]
        return [
            Step(tuple(step.clues[index] for index in link.clues), link.proved)
            for link in refutation(self._formula, clues, about, supposed)
        ]

    def _told(self) -> Iterator[str]:
        outright = [step for step in self._steps if self._is_outright(step)]
        known = [cell for step in outright for cell in step.proved]
        if outright:
            facts = self._clues([step.clues[0] for step in outright])
            yield self._words.say("step-mark", clues=facts) + self._grid_shows(known)
        for step in self._steps:
            if not self._formula.possible([*known, -self._formula.all_of(step.proved)]):
                continue
            if len(step.clues) == 1:
                doubt = -self._formula.all_of(step.proved)
                new = needed(self._formula, step.proved, [*known, doubt])
                text = self._inference(step.clues[0], new, known, "step-known")
            else:
                new, text = list(step.proved), self._supposition(step, known)
            known += new
            yield text + self._grid_shows(known)

    def _is_outright(self, step: Step) -> bool:
        """A fact that is only copied into the grid."""
        if len(step.clues) != 1 or self._finding.speaker(index := step.clues[0]):
            return False
        named = self._grid.named(self._case.facts[index])
        return len(self._settled(index, [self._finding.clues[index]])) == len(named)

    def _grid_shows(self, known: list[int]) -> str:
        """The suspects' new ticks, less those that were just said."""
        cells = [x for link, x in self._grid.cells.items() if link.first.kind == Kind.SUSPECT]
        ticks = self._formula.forced(known, [x for x in cells if x not in (*known, *self._ticks)])
        self._ticks += ticks
        is_full = len(self._formula.forced(known, goals([cells]))) == len(cells)
        key = "step-rest" if is_full and len(ticks) > 2 else "step-grid"
        return " " + self._words.say(key, cells=self._cells(ticks)) if ticks else ""

    def _settled(self, index: int, known: list[int]) -> list[int]:
        return self._formula.forced(known, goals([self._grid.named(*self._finding.said[index])]))

    def _inference(self, index: int, cells: Sequence[int], known: list[int], since: str) -> str:
        """It begins with what the grid says of the clue's other cells, if that is news."""
        say, who, given = self._words.say, self._finding.speaker(index), self._settled(index, known)
        if who is None:
            key = "step-fact"
        elif (innocent := -self._grid.guilty(who)) in given:
            key = "step-innocent"
            given.remove(innocent)
        else:
            said = self._grid.literal(self._case.spoken[who])
            key = "step-either-way" if self._formula.possible([*known, said]) else "step-lie"
        inference = say(
            key, number=index + 1, who=who and self._name(who), cells=self._cells(cells)
        )
        if since == "step-then" and given == known[-1:]:
            return inference
        return f"{say(since, cells=self._cells(given))} {inference}" if given else inference

    def _supposition(self, step: Step, known: list[int]) -> str:
        """Proves one cell, by showing where its opposite leads."""
        say, supposed = self._words.say, [*known, -step.proved[0]]
        sentences = [say("step-suppose", cells=self._cells(supposed[-1:]))]
        *links, end = self._chain(step, supposed)
        for link in links:
            sentences.append(self._inference(link.clues[0], link.proved, supposed, "step-then"))
            supposed += link.proved
        sentences.append(self._absurdity(end.clues, supposed))
        return " ".join([*sentences, say("step-so", cells=self._cells(step.proved))])

    def _absurdity(self, clues: Sequence[int], supposed: list[int]) -> str:
        say, who = self._words.say, self._finding.speaker(clues[0])
        guilt = self._grid.guilty(who) if who else None
        cells = [cell for cell in self._settled(clues[0], supposed) if -cell != guilt]
        if len(clues) > 1 or not cells:
            return say("step-no-way", clues=self._clues(clues))
        if who:
            return say("step-lying-innocent", who=self._name(who), cells=self._cells(cells))
        return say("step-broken", clues=self._clues(clues), cells=self._cells(cells))

    def _name(self, who: str) -> str:
        return self._game.characters[who].name

    def _cells(self, cells: Sequence[int]) -> str:
        links = (self._grid.links[cell] for cell in dict.fromkeys(cells))
        return self._words.listed(map(self._words.clause, links))

    def _clues(self, indices: Sequence[int]) -> str:
        return self._words.listed(
            self._words.say("statement-of", who=self._name(who))
            if (who := self._finding.speaker(index))
            else self._words.say("fact", number=index + 1)
            for index in indices
        )

    def hints(self) -> list[str]:
        """For a solvable case. Each gives away more than the last, and none names the murderer."""
        say, (murderer,) = self._words.say, self._finding.suspects
        key = max(self._steps, key=lambda step: len(step.clues))
        proved = [
            cell for step in self._steps if not self._is_outright(step) for cell in step.proved
        ]
        # A tick that takes some work, and says nothing of the murderer.
        ticks = [cell for cell in [*proved, *self._ticks, *self._grid.cells.values()] if cell > 0]
        tick = next(
            cell
            for cell in self._formula.forced(self._finding.clues, ticks)
            if MURDERER not in self._grid.links[cell]
        )
        innocents = [who for who in self._case.suspects if who != murderer]
        return [
            say(
                "hint-together" if len(key.clues) > 1 else "hint-begin",
                clues=self._clues(key.clues),
            ),
            say("hint-prove", cells=self._cells([tick])),
            say("hint-innocent", who=self._name(max(innocents, key=self._steps_to_clear))),
        ]

    def _steps_to_clear(self, who: str) -> int:
        known = [self._grid.guilty(who)]
        for count, step in enumerate(self._steps):
            known += step.proved
            if not self._formula.possible(known):
                return count
        return len(self._steps)

    def conclusion(self) -> list[str]:
        """For a solvable case: where everyone was, who did it, and why."""
        everyone, verdict, ending = outcome(self._game, self._words, self._finding)
        return [everyone, f"{verdict} {ending}" if ending else verdict]


class Outcome(NamedTuple):
    everyone: str
    verdict: str
    ending: str


def outcome(game: Game, words: Words, finding: Finding) -> Outcome:
    """For a solvable case. The ending may be blank."""
    case, (murderer,), people = finding.case, finding.suspects, game.characters
    rows = {
        who: {kind.word: words.mention(Thing(kind, ids[0])) for kind, ids in things.items()}
        for who, things in finding.arrangement.items()
    }
    key = "had-more" if case.refreshments else "had"
    own = people[murderer].confessions
    ending = case.ending or (own[case.number % len(own)] if own else "")
    return Outcome(
        " ".join(words.say(key, who=people[who].name, **row) for who, row in rows.items()),
        words.say("verdict", who=people[murderer].name, **rows[murderer]),
        fill(ending, victim=people[case.victim].name),
    )
