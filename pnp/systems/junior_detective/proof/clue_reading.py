"""Reads printed clue cards through their decoders, and without them."""

import random
from collections.abc import Iterator

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Box
from pnp.errors import Problem
from pnp.logic.clues import Clue as Statement
from pnp.proofing import optics
from pnp.proofing.hiding import Hiding
from pnp.proofing.paper import PaperKit, Side, Unreadable, rasterise
from pnp.proofing.recognition import Messages, Symbols, ink, is_print_of, numerals
from pnp.proofing.record import Face
from pnp.proofing.secret_cards import HOW, red_look, table_item, views
from pnp.proofing.virtual_table import Item, VirtualTable
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.clues import COMPONENTS, Clue, Meaning, clues, message
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.cards import RED_PANEL, in_the_clear, red_filter
from pnp.systems.junior_detective.pieces.keyhole import could_say, letter_cards
from pnp.systems.junior_detective.pieces.starter_kit import cards_needed
from pnp.systems.junior_detective.proof.keyhole_reading import KeyholeReader


class ClueReader:
    def __init__(self, game: Game, builder: KitBuilder, box: PaperKit, table: VirtualTable) -> None:
        self._game, self._builder, self._box, self._table = game, builder, box, table
        self._expected = {clue.number: clue for clue in clues(game)}
        self.numbers = Symbols(numerals(builder.templates.fonts, self._expected))
        self.needed = cards_needed(game, box.record.part)
        self.items: dict[int, Item] = {}
        self.read: dict[int, Clue] = {}
        self.letters: list[Item] = []
        self.hiding = Hiding()

    def read_all(self) -> Iterator[Problem]:
        """Fills `items`, and `read` with the cards that pass, by the number behind each front."""
        for deck, component in COMPONENTS.items():
            decoder = self._box.record.decoders.get(deck, self._game.decoders.of(deck))
            try:
                reader = self._keyhole(deck) if decoder == "keyhole" else self._words(deck, decoder)
            except Unreadable as flaw:
                yield Problem(self._box.folder, f"no {component.replace('-', ' ')} reads: {flaw}")
                return
            for face in self._box.fronts(component):
                try:
                    self._read(face, decoder, reader)
                except Unreadable as flaw:
                    yield self._box.problem(face, str(flaw))
        if self._box.record.decoders.get("witnesses") == "keyhole":
            yield from self._read_letters()
        if missing := [str(number) for number in sorted(self.needed) if number not in self.items]:
            yield Problem(
                self._box.folder, f"no card has on its back the number {', '.join(missing)}"
            )

    def _read(self, face: Face, decoder: str, reader: Messages[Meaning] | KeyholeReader) -> None:
        front = self._box.front(face)
        is_one_sided = decoder == "keyhole" and not self._box.has_back(face)
        back = None if is_one_sided else self._box.behind(face)
        number = self.numbers.read(ink((back or front).zone("number")), "the number on its back")
        if number in self.items:
            raise Unreadable(f"its back is numbered {number}, and so is another card's")
        expected = self._expected[number]
        label = f"{self._game.people[expected.who].name}, card {number}"
        self.items[number] = self._item(label, front, back, decoder)
        try:
            if isinstance(reader, KeyholeReader):
                meanings = reader.read(front)
            else:
                assert back
                meanings = [reader.read(view) for view in views(front, back, decoder)]
        except Unreadable as flaw:
            raise Unreadable(f"{HOW[decoder]}, {flaw}") from None
        if not all(self._are_alike(meaning, expected.meaning) for meaning in meanings):
            raise Unreadable(
                f"its back is numbered {number}, but its front says what another card should"
            )
        self.read[number] = expected._replace(meaning=meanings[0])
        if isinstance(reader, KeyholeReader):
            self.hiding.count_signs(
                reader.all_signs(front), len(could_say(self._game, expected.who))
            )
        elif back:
            self.hiding.measure(front, back, decoder)

    def _are_alike(self, seen: Meaning, expected: Meaning) -> bool:
        """Two spellings of one statement may print the same words."""
        if seen == expected or not (
            isinstance(seen, Statement) and isinstance(expected, Statement)
        ):
            return seen == expected
        fits, game = Judge(self._game).elimination.fits, self._game
        return sentence(game, seen) == sentence(game, expected) and fits(seen) == fits(expected)

    def _read_letters(self) -> Iterator[Problem]:
        """The cards that spell out the keyhole's letters. They go on the table with every case."""
        printed = {face.id: face for face in self._box.fronts("keyhole-letters")}
        for piece in letter_cards(self._game, self._builder):
            if (face := printed.get(piece.id)) is None:
                yield Problem(self._box.folder, "a card that spells out the letters is missing")
                continue
            try:
                pixels = self._box.front(face).pixels
                if not is_print_of(pixels, piece.front):
                    raise Unreadable("it does not say what the letters stand for")
                label = f"Keyhole letters {piece.id}"
                self.letters.append(Item(label, face.size, [self._table.picture(pixels)]))
            except Unreadable as flaw:
                yield self._box.problem(face, str(flaw))

    def _keyhole(self, deck: str) -> KeyholeReader:
        faces = self._box.fronts("keyhole")
        if not faces:
            raise Unreadable("there is no keyhole card")
        card = self._box.front(faces[0])
        try:
            reader = KeyholeReader(self._game, self._builder, card, self._meanings(deck))
        except Unreadable as flaw:
            raise Unreadable(f"the keyhole card's {flaw}") from None
        if "keyhole" not in self._table.overlays:
            picture = self._table.picture(card.pixels, holes=reader.notches)
            self._table.overlays["keyhole"] = Item("Keyhole card", card.face.size, [picture])
        return reader

    def _meanings(self, deck: str) -> list[Meaning]:
        return list(dict.fromkeys(c.meaning for c in self._expected.values() if c.deck == deck))

    def _words(self, deck: str, decoder: str) -> Messages[Meaning]:
        said = {each: message(self._game, self._builder, each) for each in self._meanings(deck)}
        if decoder != "red":
            drawings = {
                key: in_the_clear(self._builder, text, decoder) for key, text in said.items()
            }
            return Messages({key: optics.unaided(rasterise(d)) for key, d in drawings.items()})
        red = red_filter(self._game, self._builder, [])
        layers = {key: red.message_layer(each.text, random.Random(0)) for key, each in said.items()}
        return Messages({key: red_look(layer, RED_PANEL) for key, layer in layers.items()})

    def _item(self, label: str, front: Side, back: Side | None, decoder: str) -> Item:
        table, size = self._table, front.face.size
        if decoder == "keyhole":
            sides = [table.picture(side.pixels) for side in (back, front) if side]
            return Item(label, size, sides, decoder, Box(0, 0, *size))
        return table_item(table, label, front, back, decoder)
