"""A saved object for Tabletop Simulator, with the files that it loads. It holds no script."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count
from typing import Any

from fontTools.misc.transform import Transform

from pnp.components.pieces import Piece
from pnp.components.tokens import cut_out
from pnp.drawing.scene import PT, Drawing, Group, Point, scaled_to
from pnp.output.export import Export, file_name
from pnp.output.folder import CONTENTS
from pnp.output.manifest import digest
from pnp.output.pdf.rendering import Shot, as_pdf, as_png, pixels_for, rendered
from pnp.output.tts.deck_sheets import LARGEST_IMAGE, Faces, deck_sheets
from pnp.output.tts.meshes import SIDE_UP, mesh, skin, token_mesh
from pnp.output.tts.tabletop import Bag, Booklet, Die, Pile, Solid, Tabletop, Thing, Token
from pnp.progress import Progress

State = dict[str, Any]

# Its documentation gives no size for a card. Players find one about 3.06 units from top to bottom.
_CARD_LENGTH = 88.0
UNIT = _CARD_LENGTH / 3.06  # mm
_TABLE_TOP = 1.0
_CLEAR_OF_BOARD = 0.5
_MODEL_TYPES = {"figure": 1, "die": 2, "board": 4, "token": 5, "holder": 6}
_CARDBOARD = 3
_SMALLEST_ROUNDED = 40  # mm: anything less is a chit, with square corners
_FIGURE_PER_MM = 16
_PAGE_MARGIN = 10.0
_THUMBNAIL = 256
_BB_CODE = re.compile(r"\[(/?(?:[bcisu]|su[bp]|url[^\]]*)|-|[\da-f]{2}|[\da-f]{6,8})\]", re.I)


def saved_object(
    name: str, table: Tabletop, address: Callable[[str], str], progress: Progress
) -> Export:
    """`address` says where the program will find a file of the export."""
    spots = list(table.spots())
    cards = list(_cards_in(thing for thing, _ in spots))
    writer = _Writer(address)
    writer.add_sheets(cards, progress)
    progress("setting the table")
    states = [writer.state(thing, at) for thing, at in spots]
    save = {"SaveName": _plain(table.title), "GameMode": "", "ObjectStates": states}
    stem = file_name(name, "", taken=[CONTENTS.removesuffix(".json")])
    files = {
        f"{stem}.json": json.dumps(save, indent=1).encode(),
        f"{stem}.png": _thumbnail(
            table.board or (cards[0].front if cards else _face_of(spots[0][0]))
        ),
    }
    rows = [(f"{stem}.json", "the saved object"), (f"{stem}.png", "its thumbnail")]
    rows.append((f"{len(writer.files)} more files", "card sheets and whatever else it loads"))
    advice = "Copy the first two into Tabletop Simulator's Saves/Saved Objects folder."
    return Export(files | writer.files, rows, advice)


def _cards_in(things: Iterable[Thing]) -> Iterator[Piece]:
    for thing in things:
        if isinstance(thing, Pile):
            yield from thing.cards
        elif isinstance(thing, Bag):
            yield from _cards_in(thing.things)


def _face_of(thing: Thing) -> Drawing:
    match thing:
        case Token():
            return cut_out(thing.piece.front, thing.piece.lines.token)
        case Solid():
            return next(iter(thing.panels.values()))
        case Bag():
            return _face_of(thing.things[0])
        case Booklet():
            return thing.pages[0]
    return Drawing(1, 1)


def _plain(text: str) -> str:
    """A tooltip would take [b] for bold."""
    return _BB_CODE.sub(r"(\1)", " ".join(text.replace("\N{SOFT HYPHEN}", "").split()))


def _thumbnail(face: Drawing) -> bytes:
    square = scaled_to(face, 1, 1)
    (image,) = rendered([Shot(square, (_THUMBNAIL, _THUMBNAIL), is_cut_out=True)])
    return as_png(image)


class _Writer:
    def __init__(self, address: Callable[[str], str]) -> None:
        self.files: dict[str, bytes] = {}
        self._address = address
        self._guids = count(0xA00001)
        self._sheets: dict[int, State] = {}
        self._card_ids: dict[Faces, int] = {}
        self._mesh, self._blank = cache(self._new_mesh), cache(Drawing)

    def add_sheets(self, cards: Iterable[Piece], progress: Progress) -> None:
        for key, sheet in enumerate(deck_sheets(cards), 1):
            progress(f"rendering sheet {key}: {sheet.component}")
            name, is_chit = f"{sheet.component} {key}", min(sheet.size) < _SMALLEST_ROUNDED
            self._sheets[key] = {
                "FaceURL": self._url(f"{name} faces", "png", as_png(sheet.fronts())),
                "BackURL": self._url(f"{name} backs", "png", as_png(sheet.backs())),
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
                "BackIsHidden": True,  # or else the sheet's last card would show in every hand
                "UniqueBack": sheet.has_unique_backs,
                "Type": int(is_chit),
            }
            self._card_ids |= {faces: 100 * key + i for i, faces in enumerate(sheet.cards)}

    def state(self, thing: Thing, at: Point = (0, 0)) -> State:
        match thing:
            case Pile():
                return self._pile(thing, at)
            case Solid():
                return self._model(thing, at)
            case Token():
                return self._token(thing.piece, at)
            case Booklet():
                return self._booklet(thing, at)
            case Bag():
                inside = [self.state(each) for each in reversed(thing.things)]
                leather = {"r": 0.71, "g": 0.37, "b": 0.1}
                contents = {"ColorDiffuse": leather, "ContainedObjects": inside}
                return self._object("Bag", thing.name, at) | contents
            case Die():
                return self._object("Die_6_Rounded", thing.name, at, lift=1)

    def _url(self, words: str, suffix: str, data: bytes) -> str:
        """The program keeps what it has once loaded, so a file that changes needs a new name."""
        name = file_name(words, f"-{digest(data)[:8]}.{suffix}")
        self.files[name] = data
        return self._address(name)

    def _object(self, kind: str, name: str, at: Point, lift: float = 0, scale: float = 1) -> State:
        """Turned half round, a thing is upright to the player in the white seat."""
        x, y, z = at[0] / UNIT, _TABLE_TOP + _CLEAR_OF_BOARD + lift, -at[1] / UNIT
        pose = {"posX": x, "posY": y, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 0}
        pose |= {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
        return {
            "GUID": f"{next(self._guids):06x}",
            "Name": kind,
            "Nickname": _plain(name),
            "Transform": {key: round(value, 4) + 0.0 for key, value in pose.items()},
            "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        }

    def _pile(self, pile: Pile, at: Point) -> State:
        scale = pile.cards[0].size[1] / _CARD_LENGTH
        pose: State = {"rotY": 270 if pile.sideways else 180, "rotZ": 0 if pile.face_up else 180}
        pose |= {"scaleX": scale, "scaleZ": scale}

        def posed(kind: str, name: str, ids: Iterable[int], lift: float = 0) -> State:
            state = self._object(kind, name, at, lift)
            state["Transform"] |= pose
            return state | {
                "HideWhenFaceDown": kind != "DeckCustom",
                "Hands": kind != "DeckCustom",
                "SidewaysCard": False,
                "CustomDeck": {str(id // 100): self._sheets[id // 100] for id in ids},
            }

        # A deck is listed from the card whose back shows.
        order = pile.cards[::-1] if pile.face_up else pile.cards
        ids = [self._card_ids[card.front, card.back] for card in order]
        cards = [
            posed("Card", card.name, [id]) | {"CardID": id}
            for card, id in zip(order, ids, strict=True)
        ]
        if len(cards) == 1:  # there is no such thing as a deck of one
            return cards[0]
        deck = posed("DeckCustom", pile.name, ids, lift=len(ids) / 200)
        return deck | {"DeckIDs": ids, "ContainedObjects": cards}

    def _model(self, solid: Solid, at: Point) -> State:
        kind = "Custom_Model_Bag" if solid.role == "holder" else "Custom_Model"
        lift = solid.height / 2 / UNIT - (_CLEAR_OF_BOARD if solid.role == "board" else 0)
        state = self._object(kind, solid.name, at, lift) | {
            "Tooltip": solid.role in ("figure", "die"),  # a holder's would tell how much is in it
            "CustomMesh": self._mesh(solid.role, mesh(solid, UNIT), tuple(solid.panels.values())),
        }
        rolls = [
            {"Value": _plain(value), "Rotation": dict(zip("xyz", SIDE_UP[side], strict=True))}
            for side, value in solid.values.items()
        ]
        return state | {"RotationValues": rolls} if rolls else state

    def _token(self, piece: Piece, at: Point) -> State:
        sides = piece.front, piece.back or self._blank(*piece.size)
        return self._object("Custom_Model", piece.name, at) | {
            "Tooltip": not piece.back,  # or it would name one that lies face down
            "CustomMesh": self._mesh("token", token_mesh(piece, UNIT), sides),
        }

    def _new_mesh(self, role: str, shape: bytes, panels: tuple[Drawing, ...]) -> State:
        picture = skin(panels)
        per_mm = min(_FIGURE_PER_MM, LARGEST_IMAGE / max(picture.width, picture.height))
        (image,) = rendered([Shot(picture, pixels_for(picture, per_mm))])
        return {
            "MeshURL": self._url(role, "obj", shape),
            "DiffuseURL": self._url(role, "png", as_png(image)),
            "NormalURL": "",
            "ColliderURL": "",
            "Convex": True,
            "MaterialIndex": _CARDBOARD,
            "TypeIndex": _MODEL_TYPES[role],
        }

    def _booklet(self, booklet: Booklet, at: Point) -> State:
        inset = Transform().translate(_PAGE_MARGIN, _PAGE_MARGIN)
        pages = [
            Drawing(*page.box.grown(_PAGE_MARGIN)[2:], (Group(page.nodes, inset),), page.background)
            for page in booklet.pages
        ]
        pdf = as_pdf([Shot(page, pixels_for(page, 1 / PT)) for page in pages], fineness=3)
        url = self._url("rulebook", "pdf", pdf)
        return self._object("Custom_PDF", booklet.name, at, scale=2) | {
            "CustomPDF": {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        }
