"""The options that say how and where to print."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from pnp.printing.paper import PAPERS, RED_STRENGTHS, Settings

_DEFAULT = Settings()


def _offset(_: click.Context, __: click.Parameter, text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise click.BadParameter("give two numbers of mm, right and down, such as 1.5,-1") from None
    try:
        return Settings(back_offset=(x, y)).back_offset
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def printing_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command `out`, `force` and `settings`."""

    @click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        default="output",
        show_default=True,
        help="Each kit gets a folder in here.",
    )
    @click.option(
        "--paper",
        type=click.Choice(list(PAPERS), case_sensitive=False),
        default="a4",
        show_default=True,
        help="The paper in your printer.",
    )
    @click.option(
        "--back-offset",
        metavar="X,Y",
        default="0,0",
        callback=_offset,
        help="Move the backs right and down, in mm, as the test sheet says.",
    )
    @click.option(
        "--red-strength",
        type=click.IntRange(RED_STRENGTHS[0], RED_STRENGTHS[-1]),
        default=_DEFAULT.red_strength,
        show_default=True,
        help="How strongly red-filter text prints, as the test sheet says.",
    )
    @click.option("--ink", type=click.Choice(["color", "low", "mono"]), default="color")
    @click.option(
        "--force", is_flag=True, help="Replace files in the folder that pnp did not write."
    )
    @wraps(command)
    def with_settings(
        paper: str, back_offset: tuple[float, float], red_strength: int, ink: str, **others: Any
    ) -> None:
        command(settings=Settings(PAPERS[paper], back_offset, red_strength, ink), **others)

    return with_settings
