"""From thirty names to a built kit, beside the build of the bundled box."""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.measuring import ROOT, measure
from benchmarks.tables import save_figures
from benchmarks.work import PNP

_GUESTS, _MOST_TIMES = 30, 5
_BRIEF = """\
format: 1
brief: junior-detective
title: The Class Mystery
suspects: [{guests}]
witnesses:
  - {{name: The Head, location: Office}}
  - {{name: Cook, location: Canteen}}
  - {{name: Coach, location: Gym}}
  - {{name: The Hamster, location: Classroom}}
hiding-places: [Locker, Cupboard, Piano]
"""


@click.command()
@click.option("--rounds", type=click.IntRange(min=1), default=5, show_default=True)
@click.option("--save", is_flag=True, help="Put the table in docs/benchmarks.md.")
def main(rounds: int, save: bool) -> None:
    """Time `pnp design` and `pnp build` for thirty guests, with another seed each round."""
    os.environ["PYTHONPATH"] = str(ROOT)  # this checkout, whatever else is installed
    times = []
    with TemporaryDirectory() as home:
        brief = Path(home, "brief.yaml")
        guests = ", ".join(f"Guest {number}" for number in range(1, _GUESTS + 1))
        brief.write_text(_BRIEF.format(guests=guests), "utf-8")
        for seed in range(rounds + 1):
            game = str(Path(home, f"class-{seed}"))
            commands = (
                ["design", str(brief), f"--out={game}", f"--seed={seed}"],
                ["build", game],
                ["build", "junior-detective"],
            )
            times.append([measure([*PNP, *words], home).seconds for words in commands])
    del times[0]  # which filled the cache
    design, build, box = map(median, zip(*times, strict=True))
    ratios = [(first + second) / third for first, second, third in times]
    figures = (
        "| Design (s) | Build (s) | Junior Detective (s) | Ratio | Worst seed | Target |\n"
        "|--:|--:|--:|--:|--:|--:|\n"
        f"| {design:.1f} | {build:.1f} | {box:.1f} | {median(ratios):.1f} | {max(ratios):.1f} "
        f"| {_MOST_TIMES} at most |"
    )
    click.echo(figures)
    if save:
        save_figures("party figures", figures)
    if median(ratios) > _MOST_TIMES:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
