"""The sheet that tries a printer before a kit is printed on it."""

from collections.abc import Collection

from pnp.decoders.mirror import mirrored
from pnp.decoders.red_filter import RedFilter
from pnp.drawing.scene import Drawing
from pnp.drawing.studio import Studio, common_words
from pnp.printing.pieces import Kit, Piece, Printout
from pnp.printing.settings import Settings

STRENGTHS = (50, 65, 80, 100)
_RED_SAMPLE = (45, 30)


def calibration_sheet(studio: Studio, settings: Settings, decoders: Collection[str]) -> Printout:
    """It has a sample of each of `decoders` that a printer can spoil."""
    is_turned = settings.layout == "duplex"
    samples = [name for name in decoders if is_turned or name != "light"]  # that one needs a back

    def red_samples(messages: list[str]) -> list[tuple[int, Drawing]]:
        red = RedFilter(studio.fonts, messages, _RED_SAMPLE)
        pairs = zip(STRENGTHS, messages, strict=True)
        return [(strength, red.panel(text, str(strength), strength)) for strength, text in pairs]

    def face(side: str) -> Drawing:
        return studio.draw(
            f"pages/calibration-{side}.svg",
            decoders=samples,
            red_samples=red_samples,
            mirror_sample=lambda text: mirrored(studio.part("mirror-sample", text=text)),
        )

    sheet = Piece("calibration", "1", face("front"), face("back") if is_turned else None)
    return Printout("01-printer-test", "paper", [sheet], cut_from=None)


def calibration_kit(settings: Settings) -> Kit:
    """The sheet by itself, for no game."""
    studio, words = Studio([], {}, {}, {"settings": settings}, settings.ink), common_words()
    decoders = ["mirror"] if settings.ink == "mono" else ["red", "mirror"]
    sheet = calibration_sheet(studio, settings, [*decoders, "light"])
    return Kit(
        "pnp", "", [sheet], studio.fonts, {**words, "page-label": words["page-label-no-game"]}
    )
