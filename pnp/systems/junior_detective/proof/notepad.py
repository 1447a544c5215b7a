"""What a player deduces with at the virtual table: the suspects, and a note for each card."""

from pnp.errors import InputError
from pnp.logic.facts import Fact
from pnp.proofing.paper import PaperKit, Side, Unreadable
from pnp.proofing.virtual_table import Scene, Suspect, SuspectBoard, VirtualTable
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.twists import Twist
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.model import Game


def suspect_board(game: Game, box: PaperKit, table: VirtualTable) -> SuspectBoard:
    """The portraits are cut from the printed board. One that does not mark them is shown whole."""
    names = {number: suspect.name for number, suspect in sorted(game.suspects.items())}
    traits = [trait.name or key for key, trait in game.traits.items()]
    unpictured = [Suspect(number, name) for number, name in names.items()]
    if not (sheets := _printed_sheets(box)):
        return SuspectBoard(unpictured, traits)
    holders = {zone: sheet for sheet in sheets for zone in sheet.face.zones}
    zones = {number: f"suspect-{number}" for number in names}
    try:
        portraits = {n: holders.get(zone, sheets[0]).zone(zone) for n, zone in zones.items()}
    except Unreadable:
        return SuspectBoard(unpictured, traits, table.picture(sheets[0].pixels))
    suspects = [Suspect(n, name, table.picture(portraits[n])) for n, name in names.items()]
    return SuspectBoard(suspects, traits)


def _printed_sheets(box: PaperKit) -> list[Side]:
    """Of one board. The proof itself needs no board, so a lost one does not stop it."""
    faces = {tuple(face.zones): face for face in reversed(box.fronts("suspect-board"))}
    try:
        return [box.front(face) for face in faces.values()]
    except (InputError, Unreadable):
        return []


def possible_notes(game: Game, who: str) -> list[str]:
    """The same for all of a deck's cards, so that the list gives nothing away."""
    if who == SPY:
        return [place.name for place in game.hiding_places.values()]
    if who == WISE:
        rulings = sorted(
            [index for index, witness in enumerate(game.witnesses) if witness in ruling.lying]
            for ruling in game.wise.cards.values()
        )
        names = [witness.name for witness in game.witnesses.values()]
        liars = dict.fromkeys(", ".join(names[index] for index in each) for each in rulings)
        return [f"Lying: {each}" if each else "Nobody lies" for each in liars]
    traits = (trait.name or key for key, trait in game.traits.items())
    wordy = (said for said in game.witnesses[who].cards.values() if said)
    return [
        *(f"{name}: {said}" for name in traits for said in ("yes", "no")),
        *sorted({sentence(game, said) for said in wordy if not isinstance(said, Fact)}),
        "Saw no one",
    ]


def prepare_for(twist: Twist, scene: Scene) -> None:
    """Gives a case the marks and lists that its twist needs, and says how to use them."""
    hints = ["The evidence on the file is always true of the culprit."] if twist.evidence else []
    if twist.library_closed:
        scene.dots = True
        hints.append(
            "One statement is a lie. Press a suspect once for each statement that does not fit: "
            "the culprit ends with one dot."
        )
    if twist.saw_accomplice:
        scene.lists = ("Culprit", "Accomplice")
        hints.append("Keep two lists. The witnesses with a mask on the file saw the accomplice.")
    scene.hint = " ".join(hints)
