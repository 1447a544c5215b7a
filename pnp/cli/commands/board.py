"""pnp board"""

from pathlib import Path

import click

from pnp.bundle import YAML_SUFFIXES
from pnp.chance import seed_or_any
from pnp.cli.summary import UNSOUND, warn

_PICTURES = (".png", ".pdf")


@click.command()
@click.argument("game")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="A .png or .pdf for the preview, or with --lay-out a .yaml.",
)
@click.option("--lay-out", is_flag=True, help="Write a file that extends GAME with a new board.")
@click.option(
    "--sheets",
    type=click.Choice(["2", "4", "6"]),
    help="The new board's size.  [default: the fewest that hold every card]",
)
@click.option(
    "--seed",
    type=click.IntRange(0, 2**64),
    metavar="S",
    help="The same seed gives the same town.  [default: any]",
)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def board(
    game: str, out: Path, lay_out: bool, sheets: str | None, seed: int | None, force: bool
) -> None:
    """Show GAME's board with its faults marked, or lay out a new one."""
    from pnp.storage.writing import refuse_existing

    if not lay_out and (sheets or seed is not None):
        raise click.UsageError("--sheets and --seed are for a new board; add --lay-out")
    if out.suffix.lower() not in (endings := YAML_SUFFIXES if lay_out else _PICTURES):
        message = f"'{out.name}' must end in {' or '.join(endings)}"
        message += "; for a new board, add --lay-out" if out.suffix in YAML_SUFFIXES else ""
        raise click.BadParameter(message, param_hint="'--out'")
    refuse_existing([out], force)
    if lay_out:
        _lay_out(game, out, int(sheets) if sheets else None, seed_or_any(seed), force)
    else:
        _preview(game, out, force)


def _lay_out(game: str, out: Path, sheets: int | None, seed: int, force: bool) -> None:
    from pnp.pipeline.boards import laid_out
    from pnp.storage.writing import save

    save(out.parent, {out.name: laid_out(game, out, sheets, seed).encode()}, force)
    click.echo(f"Wrote {out}, with seed {seed}. Name that file as the game to preview or build it.")


def _preview(game: str, out: Path, force: bool) -> None:
    from pnp.pipeline.boards import preview, with_its_board
    from pnp.storage.writing import save

    loaded = with_its_board(game)
    for note in loaded.notes:
        click.echo(note, err=True)
    marks = loaded.board_marks()
    for number, mark in enumerate(marks, 1):
        click.echo(f"{number}. {'' if mark.is_fault else 'warning: '}{mark.problem}")
    picture, warnings = preview(loaded, marks, out.suffix.lower())
    save(out.parent, {out.name: picture}, force)
    warn(warnings)
    is_sound = not any(mark.is_fault for mark in marks)
    click.echo(f"The board is {'' if is_sound else 'not '}sound. Its picture is {out}.")
    if not is_sound:
        raise SystemExit(UNSOUND)
