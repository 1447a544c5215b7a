"""Prints a kit into memory: every PDF and kit.json."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pnp.printing.imposition import impose
from pnp.printing.manifest import MANIFEST, manifest
from pnp.printing.pages import Page, paginate
from pnp.printing.paper import Settings
from pnp.printing.pdf import render_pdf
from pnp.printing.pieces import Job, Kit, Printout


@dataclass(frozen=True)
class PrintedKit:
    """The first job is where to start. A job of no sheets is an extra."""

    jobs: Sequence[Job]
    files: dict[str, bytes]
    warnings: list[str]

    @property
    def sheets(self) -> int:
        return sum(job.sheets for job in self.jobs)


def _job(pages: Sequence[Page]) -> Job:
    printout = pages[0].printout
    sides = len(printout.sides)
    sheets = 0 if printout.poster else len(pages) // sides
    return Job(printout.name, printout.file, printout.stock, sides == 2, sheets)


def print_kit(
    name: str, kit: Kit, settings: Settings, progress: Callable[[str], None]
) -> PrintedKit:
    def lay_out(printout: Printout) -> list[Page]:
        return paginate(printout, impose(printout, settings.paper), settings)

    documents = [lay_out(printout) for printout in kit.printouts if printout.pieces]
    if kit.guide:
        documents.insert(0, lay_out(kit.guide(list(map(_job, documents)))))
    jobs = list(map(_job, documents))
    files = {}
    for job, pages in zip(jobs, documents, strict=True):
        progress(f"printing {job.file}")
        files[job.file] = render_pdf(kit, pages)
    every_page = [page for pages in documents for page in pages]
    files[MANIFEST] = manifest(name, kit, settings, jobs, every_page, files)
    crossing = dict.fromkeys(
        page.printout.file
        for page in every_page
        for place in page.placements
        if not page.printable.grown(1e-6).contains(place.box)
    )
    warnings = [
        f"the back offset moves pieces in {file} within 5 mm of the paper's edge, "
        "where your printer may clip them"
        for file in crossing
    ]
    return PrintedKit(jobs, files, warnings)
