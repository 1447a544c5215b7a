"""The game's own pieces as pictures: `piece:cargo`, `piece:cargo/Tea` and `piece:cargo/back`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate, islice
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Piece
from pnp.components.tokens import edge_path
from pnp.definition.fields import pick
from pnp.drawing.lines import MARK_INK
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import WHITE, Box, Drawing, DrawingError, Group, Node, Shape, Text
from pnp.errors import Position, suggest
from pnp.output.tts.setting_out import panel
from pnp.settings.part import slug
from pnp.systems.cards.boards.printouts import printed_boards
from pnp.systems.cards.model import Game
from pnp.systems.cards.small_pieces import pieces_under
from pnp.systems.cards.upright.pieces import die_faces

MOST_IN_A_ROW = 24
_BACK = "back"
_SAMPLES = 3
_CORNER = 0.045  # of the short side


class _Exhibit(NamedTuple):
    """`zone` is the part of a net that shows."""

    name: str
    piece: Piece
    zone: str = ""


class Exhibits:
    def __init__(self, game: Game, builder: KitBuilder) -> None:
        self._game, self._builder = game, builder
        self._boards = {board.key: board for board in printed_boards(game, builder)}
        self._listed, self._shown = cache(self._list), cache(self._show)
        self._edged = cache(_edged)

    def named(self, name: str, at: Position) -> Sequence[Drawing]:
        typed, _, which = (part.strip() for part in name.partition("/"))
        try:
            key = pick(typed, [*self._game.listings, *self._boards], "piece")
        except ValueError as error:
            raise DrawingError(str(error)) from error
        if key in self._boards:
            if which:
                raise DrawingError(f"a board has no parts to show; write piece:{key}")
            return [self._edged(self._boards[key].face, "")]
        found = self._called(key, which) if which else self._listed(key)
        stem, _, last = which.rpartition("/")
        if is_back := not found and last.casefold() == _BACK:
            found = self._called(key, stem) if stem else self._listed(key)
        if not found:
            names = dict.fromkeys(each.name for each in self._listed(key))
            raise DrawingError(f"'{key}' has no '{which}'; {suggest(which, [*names, _BACK])}")
        faces = [face for face in dict.fromkeys(map(partial(self._shown, is_back), found)) if face]
        if not faces:
            raise DrawingError(f"'{key}' has no such back; give it one, or show its face")
        if len(faces) > MOST_IN_A_ROW:
            self._builder.faults.warn(
                f"{at}: only the first {MOST_IN_A_ROW} of the {len(faces):,} faces of '{key}' "
                f"are shown; name any others, as in piece:{key}/{slug(found[-1].name)}"
            )
        return faces[:MOST_IN_A_ROW]

    def samples(self) -> Iterator[Drawing]:
        """A few pieces, of as many kinds as there are. Those that hold secrets stay out."""
        game = self._game
        keys = [key for key in game.listings if key not in game.secret_decks]
        keys = sorted(keys, key=lambda key: game.kind(key) == "token")[:_SAMPLES]
        for key in keys:
            for each in islice(self._listed(key), _SAMPLES // len(keys)):
                yield from filter(None, [self._shown(False, each)])
        if not keys:
            yield from (self._edged(board.face, "") for board in islice(self._boards.values(), 1))

    def _called(self, key: str, name: str) -> list[_Exhibit]:
        listed = self._listed(key)
        exact = [each for each in listed if each.name == name]
        return (exact or [each for each in listed if slug(name) == slug(each.name) != ""])[:1]

    def _list(self, key: str) -> list[_Exhibit]:
        """One for each row."""
        game = self._game
        cards = [card for card in game.cards(key) if card.copies]
        pieces = pieces_under(game, key, self._builder)
        starts = accumulate((card.copies for card in cards), initial=0)
        rows = list(zip(cards, starts, strict=False))
        if game.kind(key) == "die":
            return [_Exhibit(row.label, pieces[0], zone) for zone, row in die_faces(cards).items()]
        zone = "front" if game.kind(key) == "standee" else ""
        return [_Exhibit(card.label, pieces[start], zone) for card, start in rows]

    def _show(self, is_back: bool, exhibit: _Exhibit) -> Drawing | None:
        _, piece, zone = exhibit
        if not zone:
            face = piece.back if is_back else piece.front
            return face and self._edged(face, piece.lines.token)
        if is_back and zone != "front":
            return None
        face = panel(piece, _BACK if is_back else zone, upside_down=is_back)
        return _edged(replace(face, nodes=_worded_within(face.nodes, face.box)), "")


def _worded_within(nodes: Sequence[Node], box: Box, move: Transform = Identity) -> tuple[Node, ...]:
    """A search would find the words of a net's other panels, though they are clipped away."""
    kept: list[Node] = []
    for node in nodes:
        if isinstance(node, Group):
            moved = move.transform(node.transform) if node.transform else move
            kept.append(node._replace(children=_worded_within(node.children, box, moved)))
        elif isinstance(node, Drawing):
            kept.append(replace(node, nodes=_worded_within(node.nodes, box, move)))
        elif not isinstance(node, Text) or box.overlaps(node.bounds.through(move)):
            kept.append(node)
    return tuple(kept)


def _edged(face: Drawing, token: str) -> Drawing:
    """As it is once cut out."""
    size = face.width, face.height
    corner = min(_CORNER * min(size), 3)
    edge = edge_path(token, size) if token else rectangle(face.box, corner, corner)
    inside = Shape(edge, face.background or WHITE), Group(face.nodes, clip=edge)
    return Drawing(*size, (*inside, Shape(edge, None, MARK_INK, 0.15 + max(size) / 400, join=1)))
