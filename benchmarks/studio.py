"""From saving a case's story to its new picture in Chromium, beside a whole build."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import ROOT, measure
from benchmarks.tables import save_figures
from benchmarks.work import PNP

_TARGET = 0.2
# It gives the time once the case's new front is decoded and about to be painted.
_WATCH = """(id) => {
  const faces = document.querySelector(`.tile[data-id="${id}"] .faces`);
  window.shownAt = new Promise((done, fail) => {
    setTimeout(fail, 60000, "no new picture came");
    new MutationObserver(async () => {
      await faces.firstChild.decode();
      requestAnimationFrame(() => done(Date.now() / 1000));
    }).observe(faces, { childList: true });
  });
}"""


def _save_to_picture(page: Page, game: Path, case: int) -> float:
    page.locator(f'.tile[data-id="{case}"]').evaluate("tile => tile.scrollIntoView(false)")
    page.locator(f'.tile[data-id="{case}"] img').first.wait_for()
    page.wait_for_timeout(1000)
    page.get_by_text("Up to date").wait_for()
    page.evaluate(_WATCH, case)
    before, number, rest = game.read_text("utf-8").partition(f"  - number: {case}\n")
    changed = before + number + re.sub(r"story: [>|]-\n +", r"\g<0>Oh! ", rest, count=1)
    saved_at = time.time()
    game.write_text(changed, "utf-8")
    seconds = page.evaluate("window.shownAt") - saved_at
    page.wait_for_timeout(1000)
    page.get_by_text("Up to date").wait_for()  # so that the build has the machine to itself
    return seconds


@click.command()
@click.option("--rounds", type=click.IntRange(1, 20), default=9, show_default=True)
@click.option("--save", is_flag=True, help="Put the table in docs/benchmarks.md.")
def main(rounds: int, save: bool) -> None:
    """Time the Pieces screen, with another case each round. It needs Chromium on PATH."""
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise click.UsageError("install Chromium first")
    os.environ["PYTHONPATH"] = str(ROOT)  # this checkout, whatever else is installed
    pictures, builds = [], []
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        game = Path(home, "town", "game.yaml")
        measure([*PNP, "new", str(game.parent), "--from", "junior-detective"], home)
        measure([*PNP, "build", str(game)], home)  # which fills the cache
        command = [*PNP, "studio", str(game), "--no-browser"]
        environment = os.environ | {"XDG_CACHE_HOME": home}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as studio:
            try:
                browser = playwright.chromium.launch(
                    executable_path=chromium, args=["--disable-background-networking"]
                )
                page = browser.new_page(viewport={"width": 1280, "height": 800})
                page.set_default_timeout(120_000)
                page.goto(f"{studio.stdout.readline().strip()}pieces#case-file")
                for case in range(1, rounds + 1):
                    pictures.append(_save_to_picture(page, game, case))
                    builds.append(measure([*PNP, "build", str(game)], home).seconds)
                    click.echo(f"Case {case}: {pictures[-1]:.2f} s, {builds[-1]:.2f} s", err=True)
            finally:
                studio.terminate()
    share = median(pictures) / median(builds)
    figures = (
        "| Save to picture (s) | Slowest (s) | Build (s) | Share | Target |\n"
        "|--:|--:|--:|--:|--:|\n"
        f"| {median(pictures):.2f} | {max(pictures):.2f} | {median(builds):.2f} | {share:.0%} "
        f"| {_TARGET:.0%} at most |"
    )
    click.echo(figures)
    if save:
        save_figures("studio figures", figures)
    if share > _TARGET:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
