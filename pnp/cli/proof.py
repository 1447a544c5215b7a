"""pnp proof"""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.bundle import bundled_games
from pnp.cli.check import UNSOUND
from pnp.errors import InputError, Problem

if TYPE_CHECKING:
    from pnp.games import Definition
    from pnp.proofing.paper import PaperKit

_FOLDER = click.Path(path_type=Path)


@click.command()
@click.argument("kit_dir", type=_FOLDER)
@click.option("--game", help="The game that the kit was built from, if it is not a bundled one.")
@click.option(
    "--with", "box_dir", type=_FOLDER, metavar="BOX_KIT_DIR", help="For a pack: the kit of its box."
)
def proof(kit_dir: Path, game: str | None, box_dir: Path | None) -> None:
    """Play a built kit from its pixels, through simulated decoders."""
    from pnp.proofing.paper import PaperKit
    from pnp.proofing.table import Table, write_table

    with ExitStack() as stack:
        kit = stack.enter_context(closing(PaperKit(kit_dir)))
        box = stack.enter_context(closing(PaperKit(box_dir))) if box_dir else kit
        table = Table()
        report = _definition(kit, box, game).proof(
            kit, box, table, lambda step: click.echo(f"  {step}", err=True)
        )
    findings = [*report.lines, *map(str, report.faults), report.summary]
    click.echo("\n".join(findings))
    shown = [report.summary, *(fault.message for fault in report.faults)]
    click.echo(f"To try it by hand, open {write_table(kit_dir, kit.record.title, shown, table)}")
    if not report.ok:
        raise SystemExit(UNSOUND)


def _definition(kit: "PaperKit", box: "PaperKit", game: str | None) -> "Definition":
    from pnp.games import Definition

    for paper in (kit, box):
        if paper.record.part.only:
            message = "these are loose pieces, printed with --only; prove the kit that they are for"
            raise InputError(Problem(paper.folder, message))
    if box.record.pack:
        raise InputError(
            Problem(
                box.folder, "this is a pack, which has no cards; name its box's kit with --with"
            )
        )
    if box is not kit and not kit.record.pack:
        raise InputError(Problem(kit.folder, "this is no pack; leave --with out"))
    if game is None and box.record.game not in bundled_games():
        raise InputError(
            Problem(
                box.folder, f"'{box.record.game}' is no bundled game; name its file with --game"
            )
        )
    definition = Definition(game or box.record.game)
    for paper in (kit, box):
        if (paper.record.system, paper.record.edition) != (
            definition.game.system,
            definition.game.edition,
        ):
            message = (
                f"this kit is edition {paper.record.edition}, but {definition.source.name} is "
                f"edition {definition.game.edition}; name the right --game, or build it again"
            )
            raise InputError(Problem(paper.folder, message))
    return definition
