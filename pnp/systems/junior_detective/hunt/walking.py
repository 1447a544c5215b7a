"""`pnp proof` for a hunt: walks round the printed posters with every team's printed decoder."""

from collections.abc import Callable
from typing import TypeVar

from pnp.components.builder import KitBuilder
from pnp.decoders.tangle import PITCH
from pnp.errors import Problem
from pnp.language.english import counted
from pnp.proofing.paper import Side, Unreadable
from pnp.proofing.recognition import is_print_of
from pnp.proofing.virtual_table import ProofRun
from pnp.systems.junior_detective.board.model import SPY
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.clues import Meaning
from pnp.systems.junior_detective.hunt import decoding, posters
from pnp.systems.junior_detective.hunt.checking import sums_table
from pnp.systems.junior_detective.hunt.mystery import Answer, chosen_case, mystery
from pnp.systems.junior_detective.hunt.notepads import LINEUP, NOTEPAD, portrait, twist_strip
from pnp.systems.junior_detective.hunt.table import lay_table
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.keyhole import could_say
from pnp.systems.junior_detective.proof.solving import who_is_left
from pnp.systems.report import Report

T = TypeVar("T")


def walk(game: Game, builder: KitBuilder, run: ProofRun) -> Report:
    walker = _Walker(game, builder, run)
    report = walker.report
    run.progress("following the strings")
    walker.decoders = list(walker.each(NOTEPAD, walker.read_notepad).values())
    if run.kit.fronts(LINEUP):
        walker.each(LINEUP, walker.check_portraits)
    heard = walker.each(posters.STATION, walker.read_poster) if walker.decoders else {}
    answer = walker.deduce(heard)
    if answer:
        walker.each(posters.ENDING, lambda side: walker.check_ending(side, answer))
    walker.each("guide", walker.check_plan)
    report.lines.append(
        f"{len(heard)} of {len(walker.mystery.stations)} posters read through "
        f"{counted(len(walker.decoders), 'decoder')}, cut {decoding.WOBBLE:g} mm short and held "
        f"{decoding.SLIP:g} mm off."
    )
    is_solved = answer and not report.faults
    report.summary = f"{1 if is_solved else 0} of 1 cases solved from the paper."
    lay_table(game, run, walker.mystery, walker.sides, answer if is_solved else None)
    return report


class _Walker:
    def __init__(self, game: Game, builder: KitBuilder, run: ProofRun) -> None:
        self._game, self._builder, self._kit = game, builder, run.kit
        self.mystery = mystery(game, builder, chosen_case(game, run.kit.record.part))
        self.report = Report()
        self.decoders: list[dict[float, float]] = []
        self.sides: list[Side] = []

    def each(self, component: str, read: Callable[[Side], T]) -> dict[str, T]:
        """By id, of those that can be read. The rest are faults."""
        kit, faults, found = self._kit, self.report.faults, {}
        if not kit.fronts(component):
            faults.append(Problem(kit.folder, f"there is no {component}"))
        for face in kit.fronts(component):
            try:
                self.sides.append(side := kit.front(face))
                found[face.id] = read(side)
            except Unreadable as flaw:
                faults.append(kit.problem(face, str(flaw)))
        return found

    def read_notepad(self, pad: Side) -> dict[float, float]:
        if not is_print_of(pad.zone("twist"), twist_strip(self._game, self._builder, self.mystery)):
            raise Unreadable("it does not state this case's rule")
        if not any(face.id == pad.face.id for face in self._kit.fronts(LINEUP)):
            self.check_portraits(pad)
        return decoding.wiring(pad)

    def check_portraits(self, side: Side) -> None:
        for number, suspect in self._game.suspects.items():
            zone = f"suspect-{number}"
            ought = portrait(self._builder, number, side.box(zone).width)
            if not is_print_of(side.zone(zone), ought):
                raise Unreadable(f"the portrait of {suspect.name} is not the game's")

    def read_poster(self, poster: Side) -> Meaning:
        game, builder = self._game, self._builder
        station = next((s for s in self.mystery.stations if str(s.number) == poster.face.id), None)
        if station is None:
            raise Unreadable("it is not in this case")
        bubble = decoding.bubble_reached(poster, self.decoders)
        lanes = round(poster.box(f"bubble-{bubble}").height / PITCH)
        looks = {m: posters.said(game, builder, m, lanes) for m in could_say(game, station.who)}
        meaning = decoding.recognised(poster.zone(f"bubble-{bubble}"), looks, "its clue")
        right = posters.letter(builder, self.mystery, station, 0)
        if not is_print_of(poster.zone(f"letter-{bubble}"), right):
            raise Unreadable("its string leads to a letter that is not the password's")
        return meaning

    def deduce(self, heard: dict[str, Meaning]) -> Answer | None:
        stations, twist = self.mystery.stations, self.mystery.twist
        if unread := [str(each.number) for each in stations if str(each.number) not in heard]:
            return self._fail(f"the case cannot be played without poster {', '.join(unread)}")
        told = {each.who: heard[str(each.number)] for each in stations}
        left = who_is_left(Judge(self._game).elimination, twist, told)
        if not left.is_solved:
            return self._fail("the posters do not single out one suspect")
        answer = Answer(min(left.culprits), str(told[SPY]), min(left.accomplices, default=None))
        if answer != self.mystery.answer:
            return self._fail("the posters lead to another answer than the game's")
        return answer

    def _fail(self, message: str) -> Answer | None:
        self.report.faults.append(Problem(self._kit.folder, message))
        return None

    def check_ending(self, ending: Side, answer: Answer) -> None:
        shown = ending.zone(f"bubble-{decoding.bubble_reached(ending, self.decoders)}")
        if not is_print_of(shown, posters.verdict(self._builder, answer)):
            raise Unreadable("its string leads to another answer than the posters give")

    def check_plan(self, plan: Side) -> None:
        if not is_print_of(plan.zone("sums"), sums_table(self._game, self._builder, self.mystery)):
            raise Unreadable("its codes do not check this case's answer")
