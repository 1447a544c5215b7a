"""`pnp proof` for Mr. Ree!: counts the printed deck, and looks for ways to tell a card unseen."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Box, Drawing
from pnp.errors import Problem
from pnp.proofing.optics import View, unaided
from pnp.proofing.paper import PER_MM, PaperKit, Pixels, Unreadable, crop, rasterise
from pnp.proofing.record import Face
from pnp.proofing.virtual_table import ProofRun
from pnp.systems.mr_ree.deck import Card, card_face, first_card_face, print_order
from pnp.systems.mr_ree.model import Game
from pnp.systems.mr_ree.props import CHALLENGES
from pnp.systems.mr_ree.table import TableSetter
from pnp.systems.report import Report

DRIFT = 2.0  # mm by which a back may miss its front
_VISIBLE = 0.12  # a difference in brightness, of 1, over a patch of about a millimetre
_EDGE = 0.6  # mm that belong to the cut


class PaperCard(NamedTuple):
    face: Face
    card: Card
    back: View
    darkness: float
    edge_contrast: float


def _glance(pixels: Pixels) -> View:
    """Each colour channel as seen across a table: small shifts vanish, marks do not."""
    rim = round(_EDGE * PER_MM)
    small = Image.fromarray(pixels[rim:-rim, rim:-rim]).reduce(2)
    soft = small.filter(ImageFilter.GaussianBlur(0.5 * PER_MM / 2)).reduce(2)
    return np.asarray(np.asarray(soft) / 255, np.float32)


def _differ(a: View, b: View) -> bool:
    return a.shape != b.shape or bool(
        np.abs(a - b).max() > _VISIBLE or np.abs((a - b).mean(axis=(0, 1))).max() > 0.01
    )


def _edge_contrast(pixels: Pixels, size: tuple[float, float]) -> float:
    """Anything printed near the edge would show, by where it is cut, which sheet a card is from."""
    rim = unaided(pixels)
    crop(rim, Box(0, 0, *size).grown(-DRIFT))[:] = rim[2, 2]
    return float(np.ptp(rim[2:-2, 2:-2]))


def _read_deck(
    game: Game, builder: KitBuilder, kit: PaperKit, setter: TableSetter, report: Report
) -> Iterator[PaperCard]:
    cards = list(dict.fromkeys(print_order(game.deck)))

    @cache
    def look(draw: Callable[[KitBuilder, Card], Drawing], card: Card) -> View:
        return _glance(rasterise(draw(builder, card)))

    for face in kit.fronts("playing-card"):
        try:
            front, back = kit.front(face).pixels, kit.behind(face).pixels
            seen = _glance(front)
            faces = product((card_face, first_card_face), cards)
            card = next((card for draw, card in faces if not _differ(seen, look(draw, card))), None)
            if card is None:
                raise Unreadable("its face is none of this game's cards")
        except Unreadable as flaw:
            report.faults.append(kit.problem(face, str(flaw)))
            continue
        setter.add(face, front, back)
        darkness = 1 - float(unaided(front).mean())
        yield PaperCard(face, card, _glance(back), darkness, _edge_contrast(back, face.size))


def _tells(kit: PaperKit, deck: Sequence[PaperCard]) -> Iterator[Problem]:
    shape = Counter(card.back.shape for card in deck).most_common(1)[0][0]
    usual = np.median([card.back for card in deck if card.back.shape == shape], axis=0)
    murders = [card for card in deck if card.card.kind == "murder"]
    decoys = [card.darkness for card in deck if card.card.kind == "refreshment"] or [1.0]
    sheets = Counter(card.face.page for card in murders)
    for card in deck:
        if _differ(card.back, usual):
            yield kit.problem(card.face, "its back differs from the others")
    if _differ(usual, usual[::-1, ::-1]):
        yield kit.problem(deck[0].face, "the backs are not the same upside down")
    if (worst := max(deck, key=lambda card: card.edge_contrast)).edge_contrast > _VISIBLE:
        yield kit.problem(
            worst.face, f"its back has print within {DRIFT:g} mm of the edge, which shows any drift"
        )
    for card in murders:
        if sheets[card.face.page] > 1:
            yield kit.problem(card.face, "it shares its sheet with another Murder card")
        if card.darkness > max(decoys):
            yield kit.problem(card.face, "this Murder card is darker than every Refreshment")


def _miscounts(game: Game, kit: PaperKit, deck: Sequence[PaperCard]) -> Iterator[Problem]:
    wanted, found = Counter(print_order(game.deck)), Counter(card.card for card in deck)
    for card in wanted:
        if found[card] != wanted[card]:
            name = f"{card.kind} {card.subject}".strip()
            yield Problem(
                kit.folder, f"the deck has {found[card]} of its {wanted[card]} '{name}' cards"
            )
    others = dict.fromkeys(("character-card", "turn-summary", "pawn"), len(game.characters))
    others |= {"weapon": len(game.weapons), "challenge-token": CHALLENGES}
    for component, count in others.items():
        printed = sum(_is_printed(kit, face) for face in kit.fronts(component))
        if printed != count:
            yield Problem(kit.folder, f"the kit has {printed} of its {count} '{component}' pieces")


def _is_printed(kit: PaperKit, face: Face) -> bool:
    try:
        return bool(unaided(kit.front(face).pixels).std() > 0.05)
    except Unreadable:
        return False


def proof(game: Game, builder: KitBuilder, run: ProofRun) -> Report:
    """A pack's pages are only seen to be printed, so its language does not matter."""
    pack, kit = run.kit, run.box
    run.progress("reading the deck")
    report, setter = Report(), TableSetter(game, kit, run.table)
    deck = list(_read_deck(game, builder, kit, setter, report))
    setter.finish()
    tells = list(_tells(kit, deck)) if deck else []
    report.faults += [*_miscounts(game, kit, deck), *tells]
    kinds = Counter(card.card.kind for card in deck)
    report.lines.append(", ".join(f"{kinds[kind]} {kind}" for kind in sorted(kinds)) + ".")
    verdict = "no back gives a card away" if deck and not tells else "some can be told unseen"
    total = len(print_order(game.deck))
    report.summary = f"{len(deck)} of {total} playing cards read from the paper; {verdict}."
    if pack is not kit:
        pages = pack.fronts("inquiry")
        blank = [face for face in pages if not _is_printed(pack, face)]
        report.faults += [pack.problem(face, "this page is blank") for face in blank]
        report.summary += f" {len(pages) - len(blank)} of {len(pages)} inquiries are printed."
    return report
