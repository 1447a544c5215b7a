"""The sheet that tries a printer before a kit is printed on it."""

from collections.abc import Collection

from pnp.decoders.mirror import mirrored
from pnp.decoders.red_filter import RedFilter
from pnp.drawing.scene import Drawing
from pnp.drawing.studio import Studio, common_words
from pnp.printing.paper import Settings
from pnp.printing.pieces import Kit, Piece, Printout

STRENGTHS = (50, 65, 80, 100)
_RED_SAMPLE = (45, 30)


def calibration_sheet(studio: Studio, settings: Settings, decoders: Collection[str]) -> Printout:
    """It has a sample of each of `decoders` that a printer can spoil."""

    def red_samples(messages: list[str]) -> list[tuple[int, Drawing]]:
        red = RedFilter(studio.fonts, messages, _RED_SAMPLE)
        pairs = zip(STRENGTHS, messages, strict=True)
        return [(strength, red.panel(text, str(strength), strength)) for strength, text in pairs]

    front, back = (
        studio.draw(
            f"pages/calibration-{side}.svg",
            settings=settings,
            decoders=decoders,
            red_samples=red_samples,
            mirror_sample=lambda text: mirrored(studio.part("mirror-sample", text=text)),
        )
        for side in ("front", "back")
    )
    return Printout(
        "01-printer-test", "paper", [Piece("calibration", "1", front, back)], cut_from=None
    )


def calibration_kit(settings: Settings) -> Kit:
    """The sheet by itself, for no game."""
    studio, words = Studio([], {}, {}, {}, settings.ink), common_words()
    decoders = ("mirror", "light") if settings.ink == "mono" else ("red", "mirror", "light")
    sheet = calibration_sheet(studio, settings, decoders)
    return Kit(
        "pnp", "", [sheet], studio.fonts, {**words, "page-label": words["page-label-no-game"]}
    )
