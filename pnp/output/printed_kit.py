"""Prints a kit into memory: every PDF and kit.json."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pnp.components.pieces import GUIDE, Job, Kit, Printout, sheets_needed
from pnp.language.english import counted
from pnp.output.imposition.layouts import Document, job_of, lay_out
from pnp.output.imposition.picking import picked
from pnp.output.manifest import MANIFEST, manifest
from pnp.output.pdf.writer import render_pdf
from pnp.progress import Progress
from pnp.settings.printer import Settings
from pnp.storage.names import as_on_disk, free_stem


@dataclass(frozen=True)
class PrintedKit:
    """The first job is where to start. A job of no sheets is a poster."""

    jobs: Sequence[Job]
    files: dict[str, bytes]
    warnings: list[str]

    @property
    def sheets(self) -> int:
        return sheets_needed(self.jobs)

    def total(self, settings: Settings) -> str:
        """Such as "45 sheets of A4, and 2 optional"."""
        optional = sum(job.sheets for job in self.jobs if job.extra)
        sheets, more = (self.sheets, optional) if self.sheets else (optional, 0)
        if settings.layout == "single":
            total = f"{counted(sheets, 'piece')}, each on pages of its own size"
        else:
            total = f"{counted(sheets, 'sheet')} of {settings.paper.name}"
        return f"{total}, and {more} optional" if more else total


def _named(printouts: Sequence[Printout], settings: Settings) -> Iterator[Printout]:
    """A deck `a-backs` must not take the file of the backs of `a`."""
    endings = [""] if settings.backs == "paired" else ["", "-fronts", "-backs"]
    taken: set[str] = set()
    for printout in printouts:
        stem = free_stem(printout.name, endings, taken)
        taken.update(as_on_disk(stem + ending) for ending in endings)
        yield replace(printout, stem=stem)


def lay_out_kit(kit: Kit, settings: Settings) -> list[list[Document]]:
    """The documents of each job."""
    printouts = list(_named([each for each in kit.printouts if each.pieces], settings))
    part = settings.part
    if kit.guide and part.may_want("guide", GUIDE):
        kit.draw_all(printouts)
        whole = [lay_out(printout, settings) for printout in printouts]
        guide = kit.guide([job_of(documents) for documents in whole])
        if not part.only:
            kit.draw_all([guide])
            return [lay_out(guide, settings), *whole]
        printouts.insert(0, guide)
    wanted = picked(printouts, part.only) if part.only else printouts
    kit.draw_all(wanted)
    return [lay_out(printout, settings) for printout in wanted]


def print_kit(name: str, kit: Kit, settings: Settings, progress: Progress) -> PrintedKit:
    laid_out = lay_out_kit(kit, settings)
    jobs = list(map(job_of, laid_out))
    documents = [document for job in laid_out for document in job]
    files = {}
    for document in documents:
        progress(f"printing {document.file}")
        files[document.file] = render_pdf(kit, document, for_shop=settings.layout == "single")
    files[MANIFEST] = manifest(name, kit, settings, jobs, documents, files)
    return PrintedKit(jobs, files, list(_warnings(documents, settings)))


def _warnings(documents: Sequence[Document], settings: Settings) -> Iterator[str]:
    for document in documents if settings.layout != "single" else ():
        pages, faces, printout = document.pages, document.faces(), document.printout
        least = min(page.margin for page in pages)
        if least < settings.margin and not (printout.poster or printout.is_test_sheet):
            yield (
                f"{document.file} cannot keep {settings.margin:g} mm from the paper's short edges, "
                f"so it keeps {least:g}; if the test sheet asks for more, use longer paper for it"
            )
        if not all(page.printable.grown(1e-6).contains(place.box) for _, page, place in faces):
            yield (
                f"the back offset moves pieces in {document.file} into the page's margin, "
                "where your printer may clip them"
            )
        unmarked = [page for page in pages if page.is_cut_from and not page.marks]
        if settings.registration != "none" and unmarked and not printout.poster:
            yield (
                f"{document.file} has pieces too large to lie between registration marks; "
                "cut the sheets that have none by hand"
            )
        if pages[0].paper != settings.paper and not printout.poster:
            yield f"{document.file} needs more room than your paper has, so it is on A4"
