"""The command line. Commands import what they need when they run, so that --help is quick."""

import atexit
import gc
import io
import os
import sys
from typing import Any

import click

from pnp.cli.commands.board import board
from pnp.cli.commands.build import build
from pnp.cli.commands.calibrate import calibrate
from pnp.cli.commands.check import check
from pnp.cli.commands.design import design
from pnp.cli.commands.explain import explain
from pnp.cli.commands.export import export
from pnp.cli.commands.generate import generate
from pnp.cli.commands.new import new
from pnp.cli.commands.playtest import playtest
from pnp.cli.commands.proof import proof
from pnp.cli.commands.schema import schema
from pnp.cli.commands.studio import studio
from pnp.cli.commands.translate import translate
from pnp.cli.summary import UNSOUND
from pnp.errors import InputError, UnsoundError

UNUSABLE = 2
INTERRUPTED = 130
_RESERVE_BYTES = 4 * 2**20
# A library that finds no room to load, and Python when it has none even for a MemoryError
_SIGNS_OF_NO_MEMORY = (
    "failed to map segment",
    "without exception set",
    "without setting an exception",
)


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError) or any(sign in str(error) for sign in _SIGNS_OF_NO_MEMORY):
        return "pnp ran out of memory; close other programs, or use --only"
    if isinstance(error, OSError):
        return f"{error.filename or 'pnp'}: {error.strerror or error}"
    return f"pnp is not installed whole ({error}); install it again"


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A console may lack a title's letters.
                stream.reconfigure(errors="backslashreplace")
        # Nearly all that a command makes is kept, and looking for garbage took a third of the time.
        gc.set_threshold(1_000_000)
        atexit.register(gc.freeze)
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads take memory
        reserve = bytes(_RESERVE_BYTES)  # it takes memory to say that there is none
        try:
            return super().invoke(ctx)
        except (InputError, UnsoundError) as error:
            click.echo(error, err=True)
            ctx.exit(UNUSABLE if isinstance(error, InputError) else UNSOUND)
        except BrokenPipeError:
            raise  # click ends quietly, as `pnp schema | head` expects
        except (MemoryError, OSError, ImportError, SystemError) as error:
            del reserve
            click.echo(_cause(error), err=True)
            sys.stdout = io.StringIO()  # or Python would try a failed write again as it exits
            ctx.exit(UNUSABLE)
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(
    cls=_Commands,
    commands=[
        board,
        build,
        calibrate,
        check,
        design,
        explain,
        export,
        generate,
        new,
        playtest,
        proof,
        schema,
        studio,
        translate,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pnp-kits", prog_name="pnp")
def main() -> None:
    """Print-and-play kits from YAML, with every case proved solvable.

    GAME is a bundled game's name, a YAML file, or a folder that holds a game.yaml.
    """
