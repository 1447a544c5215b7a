"""pnp proof"""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.bundle import bundled_games
from pnp.cli.summary import UNSOUND, progress
from pnp.errors import refusal
from pnp.settings.form import BOX

if TYPE_CHECKING:
    from pnp.pipeline.loading import LoadedGame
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
    from pnp.proofing.virtual_table import ProofRun, VirtualTable, write_table

    with ExitStack() as stack:
        kit = stack.enter_context(closing(PaperKit(kit_dir)))
        box = stack.enter_context(closing(PaperKit(box_dir))) if box_dir else kit
        runs = []
        for loaded in _editions(kit, box, game):
            table = VirtualTable()
            runs.append((report := loaded.proof(ProofRun(kit, box, table, progress)), table))
            if report.ok:
                break
    report, table = min(runs, key=lambda run: len(run[0].faults))
    findings = [*report.lines, *map(str, report.faults), report.summary]
    click.echo("\n".join(findings))
    shown = [report.summary, *(fault.message for fault in report.faults)]
    click.echo(f"To try it by hand, open {write_table(kit_dir, kit.record.title, shown, table)}")
    if not report.ok:
        raise SystemExit(UNSOUND)


def _editions(kit: "PaperKit", box: "PaperKit", game: str | None) -> list["LoadedGame"]:
    """Those with the kit's code. Two may share it, as it says nothing of how the cards look."""
    from pnp.pipeline.loading import LoadedGame

    for paper in (kit, box):
        if paper.record.part.only:
            message = "these are loose pieces, printed with --only; prove the kit that they are for"
            raise refusal(paper.folder, message)
    if box is not kit and {kit.record.as_, box.record.as_} != {BOX}:
        raise refusal(kit.folder, "only a pack and a whole box go together; leave --with out")
    if box.record.pack and box.record.as_ == BOX:
        message = "this is a pack, which has no cards; name its box's kit with --with"
        raise refusal(box.folder, message)
    if box is not kit and not kit.record.pack:
        raise refusal(kit.folder, "this is no pack; leave --with out")
    if game is None and box.record.game not in bundled_games():
        message = f"'{box.record.game}' is no bundled game; name its file with --game"
        raise refusal(box.folder, message)
    loaded = LoadedGame(game or box.record.game)
    editions = [each for each in loaded.editions() if each.game.edition == box.record.edition]
    loaded = editions[0] if editions else loaded
    for paper in (kit, box):
        if (paper.record.system, paper.record.edition) != (loaded.game.system, loaded.game.edition):
            message = (
                f"this kit is edition {paper.record.edition}, but {loaded.source.name} is "
                f"edition {loaded.game.edition}; name the right --game, or build it again"
            )
            raise refusal(paper.folder, message)
    return editions
