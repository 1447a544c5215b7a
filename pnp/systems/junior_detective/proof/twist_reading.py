"""Reads a case file's twist. kit.json says what to look for, and only the pixels can confirm it."""

from collections.abc import Sequence
from functools import cached_property

from pnp.components.builder import KitBuilder
from pnp.definition.fields import context_of
from pnp.proofing.paper import PaperKit, Side, Unreadable
from pnp.proofing.recognition import is_print_of
from pnp.settings.printer import Settings
from pnp.systems.junior_detective.cases.deduction import twist_of
from pnp.systems.junior_detective.cases.twists import NO_TWIST, Twist
from pnp.systems.junior_detective.model import Game, read_hand
from pnp.systems.junior_detective.pieces.case_files import LEGEND, TWIST
from pnp.systems.junior_detective.pieces.twist_panel import twist_panel


class TwistReader:
    def __init__(self, game: Game, builder: KitBuilder, kit: PaperKit) -> None:
        self._game, self._source, self._record = game, builder.source, kit.record
        self._catalogue = builder.catalogue
        self._file = context_of(builder.source)

    @cached_property
    def _builder(self) -> KitBuilder:
        """A pack need not be printed in the ink of its box."""
        settings = Settings(ink=self._record.ink)
        return KitBuilder(self._game, self._source, settings, catalogue=self._catalogue)

    def read(self, front: Side, back: Side, cards: Sequence[int]) -> Twist:
        listed = self._record.twists.get(front.face.id)
        if not listed and TWIST not in front.face.zones:
            return NO_TWIST
        case = read_hand({**(listed or {}), "cards": cards}, self._file)
        if case is None:
            raise Unreadable("its cards do not go with the twist that kit.json gives it")
        twist = twist_of(case)
        has_legend = LEGEND in back.face.zones
        if twist == NO_TWIST or not is_print_of(
            front.zone(TWIST), twist_panel(self._game, self._builder, twist, has_legend)
        ):
            raise Unreadable("it does not state the twist that kit.json gives it")
        return twist
