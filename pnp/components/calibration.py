"""The sheet that tries a printer before a kit is printed on it."""

from collections.abc import Callable, Collection

from pnp.components.pieces import Kit, Piece, Printout, Sides, ready
from pnp.decoders.mirror import mirrored
from pnp.decoders.red_filter import RedFilter
from pnp.drawing.scene import Drawing
from pnp.drawing.templates.runner import Templates
from pnp.language.catalogue import Catalogue
from pnp.language.game_texts import word_phrase
from pnp.language.phrases import common_words
from pnp.settings.command import command_for
from pnp.settings.printer import Settings

STRENGTHS = (50, 65, 80, 100)
_RED_SAMPLE = (45, 30)


def calibration_printout(draw: Callable[[], Sides]) -> Printout:
    sheet = Piece("calibration", "1", draw)
    return Printout("01-printer-test", "paper", [sheet], cut_from=None, is_test_sheet=True)


def calibration_sheet(templates: Templates, settings: Settings, decoders: Collection[str]) -> Sides:
    """It has a sample of each of `decoders` that a printer can spoil."""
    is_turned = settings.layout == "duplex"
    samples = [name for name in decoders if is_turned or name != "light"]  # that one needs a back

    def red_samples(messages: list[str]) -> list[tuple[int, Drawing]]:
        red = RedFilter(templates.fonts, messages, _RED_SAMPLE)
        pairs = zip(STRENGTHS, messages, strict=True)
        return [(strength, red.panel(text, str(strength), strength)) for strength, text in pairs]

    def face(side: str) -> Drawing:
        return templates.draw(
            f"pages/calibration-{side}.svg",
            decoders=samples,
            red_samples=red_samples,
            mirror_sample=lambda text: mirrored(templates.part("mirror-sample", text=text)),
        )

    return Sides(face("front"), face("back") if is_turned else None)


def calibration_kit(settings: Settings, catalogue: Catalogue) -> Kit:
    """The sheet by itself, for no game."""
    shared = {"settings": settings, "command": command_for(["calibrate"], settings, str.isascii)}
    templates = Templates([], {}, {}, shared, settings.ink, catalogue=catalogue)
    words = {key: catalogue.word(word_phrase(key, text)) for key, text in common_words().items()}
    decoders = ["mirror"] if settings.ink == "mono" else ["red", "mirror"]
    sheet = calibration_printout(
        ready(*calibration_sheet(templates, settings, [*decoders, "light"]))
    )
    return Kit(
        "pnp", "", [sheet], templates.fonts, {**words, "page-label": words["page-label-no-game"]}
    )
