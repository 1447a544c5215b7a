"""pnp playtest"""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.chance import seed_or_any
from pnp.cli.summary import warn_at
from pnp.errors import InputError, suggest

if TYPE_CHECKING:
    from pnp.pipeline.loading import LoadedGame
    from pnp.playtesting.run import Run

MOST_GAMES = 100_000
FOLDER = "playtests"
_GAMES = click.IntRange(1, MOST_GAMES)


@click.command()
@click.argument("game")
@click.option("--players", type=int, help="How many bots play.  [default: a usual number]")
@click.option(
    "--mode",
    type=click.Choice(["race", "together"], case_sensitive=False),
    default="race",
    show_default=True,
    help="Each for themselves, or one team against the clock.",
)
@click.option("--games", type=_GAMES, default=1000, show_default=True, help="How many games.")
@click.option(
    "--seed",
    type=click.IntRange(0, 2**64),
    metavar="S",
    help="The same seed gives the same games.  [default: any]",
)
@click.option(
    "--variant",
    "wanted",
    multiple=True,
    metavar="NAME",
    help="Play one of the rulebook's variants, or all. May be repeated.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option("--show", type=_GAMES, metavar="N", help="Print only game N, move by move.")
@click.option("--spoilers", is_flag=True, help="Let --show give a case away.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    show_default=True,
    help=f"The picture goes in {FOLDER}/ in here.",
)
@click.option("--no-picture", is_flag=True, help="Write no file.")
def playtest(
    game: str,
    players: int | None,
    mode: str,
    games: int,
    seed: int | None,
    wanted: Sequence[str],
    as_json: bool,
    show: int | None,
    spoilers: bool,
    out: Path,
    no_picture: bool,
) -> None:
    """Have bots play GAME many times, and report how it went."""
    from pnp.pipeline.loading import LoadedGame
    from pnp.playtesting.bots import HasTeamGame, Narrator
    from pnp.playtesting.run import RACE, luck, run, who_plays

    if show and as_json:
        raise click.UsageError("--show prints a game in words; leave out --json or --show")
    loaded = LoadedGame(game)
    warn_at(loaded.require_sound())
    bots = loaded.playtests().bots(loaded.game, loaded.source)
    if mode != RACE:
        if not isinstance(bots, HasTeamGame):
            raise click.BadParameter("this game has no team game", param_hint="'--mode'")
        bots = bots.as_a_team()
    players = bots.usual_players if players is None else players
    if players not in bots.players:
        message = f"this game is for {bots.players[0]} to {bots.players[-1]} players, not {players}"
        if players == 1 and isinstance(bots, HasTeamGame):
            message += "; to play alone, add --mode together"
        raise click.BadParameter(message, param_hint="'--players'")
    variants = _set_variants(bots, wanted)
    seed = seed_or_any(seed)
    title = loaded.game.title
    if show:
        click.echo(f"{title}: simulated game {show}, {who_plays(players, mode)}, seed {seed}")
        bots.play(players, luck(seed, show), Narrator(click.echo, spoilers))
        return
    result = run(title, bots, players, games, seed, _progress(games), variants, mode)
    click.echo(json.dumps(result.as_json()) if as_json else "\n".join(result.lines()))
    if not no_picture:
        _draw(loaded, result, out / FOLDER)


def _set_variants(bots: object, wanted: Sequence[str]) -> list[str]:
    from pnp.playtesting.bots import HasVariants

    if not wanted:
        return []
    if not isinstance(bots, HasVariants):
        raise click.BadParameter("this game has none; leave it out", param_hint="'--variant'")
    names, known = [name.casefold() for name in wanted], [*bots.variants, "all"]
    for name in names:
        if name not in known:
            message = f"there is no variant '{name}'; {suggest(name, known)}"
            raise click.BadParameter(message, param_hint="'--variant'")
    variants = [name for name in bots.variants if name in names or "all" in names]
    bots.play_with(variants)
    return variants


def _progress(games: int) -> Callable[[int], None]:
    """A terminal gets one line that counts up; a log gets a few."""
    in_place = sys.stderr.isatty()
    every = max(games // 100, 1) if in_place else max(games // 5, 100)

    def show(played: int) -> None:
        if played % every == 0 or played == games:
            end = "\r" if in_place and played < games else "\n"
            click.echo(f"  played {played:,} of {games:,}{end}", err=True, nl=False)

    return show


def _draw(loaded: "LoadedGame", result: "Run", folder: Path) -> None:
    from pnp.playtesting.picture import keep, picture
    from pnp.playtesting.run import RACE
    from pnp.settings.printer import Settings

    try:
        with loaded.builder(Settings()) as builder:
            builder.require("palette", "words")
            board = loaded.playtests().board(builder.game, builder)
            png = picture(result, board, builder.templates)
    except InputError as error:  # a game can be tried before its art is ready
        click.echo(f"warning: no picture was drawn:\n{error}", err=True)
        return
    mode = [] if result.mode == RACE else [result.mode]
    name = "-".join([loaded.source.name, *mode, *result.variants])
    stem = f"{name}-{result.players}-players-seed-{result.seed}"
    click.echo(f"The heat map and game lengths are in {keep(png, folder, stem)}", err=True)
