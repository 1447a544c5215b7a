"""`pnp proof` for plain decks: counts the cards, and looks at each face and what is behind it."""

from collections.abc import Callable
from functools import lru_cache

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Piece
from pnp.drawing.scene import Drawing
from pnp.errors import Problem
from pnp.language.english import counted
from pnp.proofing.paper import PaperKit, Pixels, Unreadable, rasterise
from pnp.proofing.record import Face
from pnp.proofing.virtual_table import Item, ProofRun, Scene, VirtualTable
from pnp.systems.cards.check import amount
from pnp.systems.cards.likeness import Glance, differ, glance, inside_cuts
from pnp.systems.cards.model import Game
from pnp.systems.cards.secrets.proof import SecretReader, as_in_kit
from pnp.systems.cards.small_pieces import pieces_under
from pnp.systems.report import Report

_ON_TABLE = 60  # different cards of each deck


def _read(
    kit: PaperKit, face: Face, piece: Piece, look: Callable[[Drawing], Glance]
) -> list[Pixels]:
    sides = [kit.front(face).pixels]
    if differ(glance(inside_cuts(sides[0], piece)), look(piece.front)):
        raise Unreadable("its face is not this card's")
    if piece.back:
        sides.append(kit.behind(face).pixels)
        if differ(glance(inside_cuts(sides[1], piece)), look(piece.back)):
            raise Unreadable("what is behind it is not this card's back")
    return sides


def _looks(sample: Piece) -> Callable[[Drawing], Glance]:
    """The pieces under one key are all cut alike."""
    return lru_cache(32)(lambda drawing: glance(inside_cuts(rasterise(drawing), sample)))


def _item(table: VirtualTable, piece: Piece, face: Face, sides: list[Pixels]) -> Item:
    shown = [table.picture(side, outline=piece.lines.outline) for side in sides]
    return Item(piece.name, face.size, shown)


def proof(game: Game, builder: KitBuilder, run: ProofRun) -> Report:
    kit, table = run.kit, run.table
    report, matching = Report(), 0
    game = as_in_kit(game, kit.record)
    secrets = SecretReader(game, builder, kit)
    for key, entry in game.listings.items():
        is_secret, kind = key in game.secret_decks, game.kind(key)
        deck = secrets.pieces(key) if is_secret else pieces_under(game, key, builder)
        look = _looks(deck[0])
        run.progress(f"reading {key}")
        unread = {piece.id: piece for piece in deck}
        items: dict[Drawing, Item] = {}
        right = 0
        for face in kit.fronts(key):
            if face.id not in unread:
                report.faults.append(kit.problem(face, "the deck has no such card, or only one"))
                continue
            piece = unread.pop(face.id)
            try:
                if is_secret:
                    secrets.read(piece, face)
                sides = _read(kit, face, piece, look)
            except Unreadable as flaw:
                report.faults.append(kit.problem(face, f"'{piece.name}': {flaw}"))
                continue
            right += 1
            if piece.front not in items and len(items) < _ON_TABLE:
                items[piece.front] = (
                    secrets.item(table, piece, face)
                    if is_secret
                    else _item(table, piece, face, sides)
                )
        if unread:
            nouns = "cards" if kind == "card" else "pieces"
            message = f"the kit has {len(deck) - len(unread)} of its {len(deck)} '{key}' {nouns}"
            report.faults.append(Problem(kit.folder, message))
        report.lines.append(f"{key}: {right:,} of {amount(len(deck), kind)}.")
        table.scenes.append(Scene(entry.name or key, list(items.values())))
        matching += right
    secrets.conclude(report)
    noun = "card" if all(game.kind(key) == "card" for key in game.listings) else "piece"
    total = counted(sum(map(game.total, game.listings)), noun)
    report.summary = f"{matching:,} of {total} read from the paper, with the right face and back."
    if game.boards:
        from pnp.systems.cards.boards.proof import prove_boards

        prove_boards(game, builder, run, report)
    if game.rulebook:
        from pnp.systems.cards.rulebook.proof import prove_rulebook

        prove_rulebook(game, game.rulebook, builder, run, report)
    if not game.listings:
        report.summary = f"The paper {'matches' if report.ok else 'differs from'} the game."
    return report
