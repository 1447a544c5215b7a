"""What every game's pieces are made with: its templates, and ways to put off drawing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from typing import Any, ParamSpec, TypeVar

from pnp.bundle import bundled_games
from pnp.components.calibration import calibration_printout, calibration_sheet
from pnp.components.emblems import Emblems
from pnp.components.faults import KitFaults, Subject
from pnp.components.guide import checklist, making, shopping
from pnp.components.nets import Net
from pnp.components.pieces import GUIDE, Job, Kit, Piece, Printout, Sides, Unlisted
from pnp.components.tiles import tiles
from pnp.definition.fields import BaseGame
from pnp.definition.source import Source
from pnp.definition.tree import Blank
from pnp.drawing.pictures.doubts import picture_doubts
from pnp.drawing.scene import Drawing, DrawingError
from pnp.drawing.templates.art_files import require_pictures
from pnp.drawing.templates.guards import FILTERS
from pnp.drawing.templates.runner import Templates
from pnp.errors import InputError, Problem
from pnp.language.catalogue import ENGLISH, Catalogue
from pnp.language.game_texts import pack_title
from pnp.language.phrases import common_words, fill
from pnp.settings.command import command_for
from pnp.settings.printer import Settings

T = TypeVar("T")
P = ParamSpec("P")
Values = Callable[[], Mapping[str, Any]]  # for templates, once one is drawn


class NotPrintable(InputError):
    pass


class KitBuilder:
    """In a rehearsal, a system may leave out pieces that can show no new fault."""

    def __init__(
        self,
        game: BaseGame,
        source: Source,
        settings: Settings,
        is_rehearsal: bool = False,
        catalogue: Catalogue = ENGLISH,
    ) -> None:
        """`game` is already in the catalogue's language."""
        self.source, self.settings, self.is_rehearsal = source, settings, is_rehearsal
        self.game, self.catalogue = game, catalogue
        self._words = common_words() | game.words
        self.paper_name = self._words.get(f"paper-{settings.paper.key}", settings.paper.name)
        self.pack_title = source.pack and catalogue.word(pack_title(source))
        self.faults = KitFaults(source, catalogue)
        self._emblems = Emblems(source, self.faults)
        shared = {
            "game": game,
            "edition": game.edition,
            "say": self.say,
            "settings": settings,
            "paper_name": self.paper_name,
            "pack": self.pack_title,
            "command": command_for(["build", source.reference], settings, self._can_print),
            "own_game": source.reference not in bundled_games(),
            "share_emblems": self._emblems.share,
        }
        self.templates = Templates(
            source.folders,
            game.palette,
            game.fonts,
            shared,
            settings.ink,
            self.faults,
            game.pictures,
            catalogue,
            game.names,
        )
        self.faults.templates = self.templates
        self._unvarying = cache(self.templates.draw)

    def _can_print(self, text: str) -> bool:
        return self.templates.fonts.can_set("bold", text)

    @property
    def warnings(self) -> list[str]:
        warnings = [*self.faults.warnings, *map(str, self.picture_warnings)]
        if undrawn := ", ".join(sorted(self.templates.undrawn)):
            warnings.append(f"stand-in pictures were printed; beside the game, add {undrawn}")
            if picked := ", ".join(self._emblems.picked):
                warnings[-1] += f"; or else name each 'emblem', now picked as {picked}"
        return warnings

    @property
    def picture_warnings(self) -> list[Problem]:
        return [*self.faults.doubts, *picture_doubts(self.faults.printed_pictures)]

    def require(self, *keys: str) -> None:
        """Checking a game needs none of these; printing it does."""
        values = {
            key: node.plain() if (node := self.source.root.get(key)) else None for key in keys
        }
        if missing := [
            f"'{key}'" for key, value in values.items() if value in (None, Blank.NULL, [], {})
        ]:
            message = (
                f"this game can be checked but not printed: it has no {', '.join(missing)}; "
                f"add them, as in the copy that `pnp new DIR --from {self.game.system}` makes"
            )
            raise NotPrintable(Problem(self.source.locate(), message))

    def say(self, key: str, /, **values: object) -> str:
        if key not in self._words:
            message, quoted = f"'words' has no '{key}'; add it", f"'{key}'"
            self.faults.note(DrawingError(message, lambda typed: typed == key or quoted in typed))
            return ""
        values = self.game.names | values
        FILTERS["fill"](self._words[key], **values)
        return fill(self._words[key], **values)

    def later(
        self, subject: Subject, draw: Callable[P, T], /, *given: P.args, **named: P.kwargs
    ) -> Callable[[], T]:
        """Calls `draw` the first time that its result is wanted, with a budget of its own."""

        @cache
        def drawn() -> T:
            with self.templates.budget.set_aside(), self.faults.about(subject):
                return draw(*given, **named)

        return drawn

    def face(self, name: str, /, **values: Any) -> Drawing:
        """One that takes no values, such as a deck's back, is drawn once."""
        template = f"pieces/{name}.svg"
        return self.templates.draw(template, **values) if values else self._unvarying(template)

    def card(
        self, subject: Subject, front: str, back: str = "", /, **values: Any
    ) -> Callable[[], Sides]:
        """The values are the front's."""
        return self.later(
            subject, lambda: Sides(self.face(front, **values), self.face(back) if back else None)
        )

    def folded(
        self, subject: Subject, net: Net, component: str, id: str, caption: str = "", **values: Any
    ) -> Piece:
        """The component's template draws each panel of the net in turn."""

        def sides() -> Sides:
            art = {
                name: self.face(component, panel=name, width=at.width, height=at.height, **values)
                for name, (at, _) in net.panels.items()
            }
            return net.piece(component, id, art).draw()

        return Piece(component, id, self.later(subject, sides), caption)

    def copies(self, component: str, count: int, *path: str) -> list[Piece]:
        draw = self.card(Subject(f"the {component}", *path), component)
        return [Piece(component, str(copy + 1), draw) for copy in range(count)]

    def board(self, picture: Callable[[], Drawing]) -> list[Printout]:
        # A game's own guide may still tell its maker to glue tabs, and then the tiles have them.
        is_hinged = self.templates.sets("prose/guide", "hinge_key")
        tiled = Unlisted(cache(lambda: list(tiles("board", picture(), self.say, is_hinged))))
        poster = Piece("board-poster", "1", cache(lambda: Sides(picture())))
        return [
            Printout("board", "card", tiled),
            Printout("board-one-page", "paper", [poster], poster=True),
        ]

    def booklet(
        self, component: str, pages: Sequence[str], values: Values, sides: int = 2
    ) -> Printout:
        """Whole pages from `pages/`."""

        def page(name: str) -> Drawing:
            with self.faults.about(Subject(f"the page '{name}'", "title")):
                return self.templates.draw(f"pages/{name}.svg", **values())

        def leaf(front: str, back: str = "") -> Sides:
            return Sides(page(front), page(back) if back else None)

        subject = Subject(f"the {component}", "title")
        leaves = [
            Piece(component, str(number), self.later(subject, leaf, *pages[start : start + sides]))
            for number, start in enumerate(range(0, len(pages), sides), 1)
        ]
        return Printout(component, "paper", leaves, cut_from=None)

    def kit(
        self,
        printouts: Sequence[Printout],
        guide_pages: Sequence[str],
        values: Values,
        decoders: Mapping[str, str] | None = None,
    ) -> Kit:
        """Adds the guide and the test sheet. `decoders` says which each deck is read with."""
        settings, decoders = self.settings, decoders or {}

        def guide(jobs: Sequence[Job]) -> Printout:
            # It explains how to turn sheets by hand, so it must not need that itself.
            sides = 1 if settings.layout == "fold" or settings.backs != "paired" else 2
            told: dict[str, Any] = {
                "jobs": jobs,
                "sheets": shopping(jobs, ceil(len(guide_pages) / sides)),
                **making(jobs),
            }
            told |= {"paper": self.paper_name, "components": checklist(printouts), **values()}
            return replace(self.booklet("guide", guide_pages, told.copy, sides), name=GUIDE)

        subject, used = Subject("the test sheet", "title"), set(decoders.values())
        test_sheet = calibration_printout(
            self.later(subject, calibration_sheet, self.templates, settings, used)
        )
        in_order = [test_sheet, *sorted(printouts, key=lambda each: each.poster)]
        return replace(self.bare_kit(in_order, decoders), guide=guide)

    def bare_kit(
        self, printouts: Sequence[Printout], decoders: Mapping[str, str] | None = None
    ) -> Kit:
        """With no guide or test sheet. The first printout is where to start."""
        for name in self.game.pictures:
            with self.faults.about(Subject("", "pictures")):
                require_pictures(self.source.folders, name)
        return Kit(
            title=self.pack_title or self.game.title,
            edition=self.game.edition,
            printouts=printouts,
            fonts=self.templates.fonts,
            words=self._words,
            draw_all=self.faults.draw_all,
            record={
                "system": self.game.system,
                **self.catalogue.record,
                "pack": bool(self.source.pack),
                "decoders": dict(decoders or {}),
            },
        )
