"""The hunt on the virtual table: the plan, the posters and a decoder to lay on them."""

from collections.abc import Sequence
from contextlib import suppress

from pnp.proofing.paper import Side, Unreadable
from pnp.proofing.virtual_table import Item, ProofRun, Scene, Suspect, SuspectBoard
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.hunt.mystery import Answer, Mystery
from pnp.systems.junior_detective.hunt.notepads import NOTEPAD
from pnp.systems.junior_detective.hunt.posters import STATION
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.proof.notepad import possible_notes, prepare_for
from pnp.systems.junior_detective.proof.solving import NO_ANSWER, answer_in_words

_TOOL = "tangle"
_TWO_LISTS = "Keep two lists. The witnesses with a mask on their posters saw the accomplice."
_HELP = [
    "Press the decoder to lay it on the next poster, and follow the string from the tin can.",
    "Note what its bubble says, and cross off the suspects who do not fit.",
]


def lay_table(
    game: Game, run: ProofRun, mystery: Mystery, sides: Sequence[Side], answer: Answer | None
) -> None:
    """`sides` are all that the proof looked at. Those that lack a zone are left off."""
    table, holders = run.table, {str(each.number): each.who for each in mystery.stations}
    scene = Scene(f"Case {mystery.case.number}", [], _in_words(game, answer), large=True)
    portraits: dict[int, int] = {}
    for side in sides:
        face = side.face
        with suppress(Unreadable):
            if face.component == "guide":
                scene.items.insert(0, Item("The plan", face.size, [table.picture(side.pixels)]))
            elif face.component == STATION and face.id in holders:
                notes, shown = possible_notes(game, holders[face.id]), [table.picture(side.pixels)]
                label = f"Poster {face.id}"
                scene.items.append(
                    Item(label, face.size, shown, _TOOL, side.box("gap"), notes=notes)
                )
            elif face.component == NOTEPAD and _TOOL not in table.overlays:
                size, strings = side.box("decoder")[2:], table.picture(side.zone("decoder"))
                table.overlays[_TOOL] = Item("Decoder", size, [strings])
            for number in sorted(game.suspects.keys() - portraits):
                portraits[number] = table.picture(side.zone(f"suspect-{number}"))
    twist = mystery.twist
    prepare_for(twist._replace(evidence=()), scene)
    hints = [_TWO_LISTS if twist.saw_accomplice else scene.hint]
    hints += [f"Always true: {sentence(game, clue)}" for clue in twist.evidence]
    scene.hint = " ".join(hints).strip()
    suspects = [
        Suspect(n, each.name, portraits.get(n)) for n, each in sorted(game.suspects.items())
    ]
    table.board = SuspectBoard(suspects, [trait.name or key for key, trait in game.traits.items()])
    table.scenes.append(scene)
    table.help = _HELP


def _in_words(game: Game, answer: Answer | None) -> str:
    if answer is None:
        return NO_ANSWER
    accomplices = [] if answer.accomplice is None else [answer.accomplice]
    return answer_in_words(game, [answer.culprit], accomplices, answer.hiding)
