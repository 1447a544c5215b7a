"""Work on one case at a time, in a game whose other cases may be half finished."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.definition.source import Source
from pnp.errors import refusal
from pnp.language.game_texts import translated
from pnp.output.folder import write_kit
from pnp.output.printed_kit import print_kit
from pnp.pipeline.loading import LoadedGame
from pnp.progress import Progress
from pnp.settings.part import Part
from pnp.settings.printer import Settings
from pnp.systems.protocol import CaseDesk


def without_cases(source: Source) -> LoadedGame:
    """Its game has no cases, but its source still has them. It is in its own language."""
    box = replace(source.with_cases([]), problems=[])
    loaded = LoadedGame(str(source.files[0]), source=box)
    loaded.game = translated(loaded.game, loaded.catalogue(None))
    loaded.source = source
    return loaded


def desk_of(loaded: LoadedGame) -> CaseDesk[Any]:
    if (desk := loaded.system.case_desk) is None:
        message = "this kind of game has no cases that the studio can open; use an editor"
        raise refusal(loaded.source.locate("system"), message)
    return desk


def virtual_table(source: Source, index: int, scratch: Path, progress: Progress) -> bytes:
    """Prints one case and its cards into `scratch`, and proves them as `pnp proof` does."""
    from pnp.proofing.paper import PaperKit
    from pnp.proofing.virtual_table import ProofRun, VirtualTable, write_table

    desk, cases = desk_of(without_cases(source)), source.cases
    if not 0 <= index < len(cases):
        raise refusal(source.locate("cases"), "that case is no longer here; choose another")
    as_box = replace(source.with_cases([cases[index]]), pack=None, problems=[])
    loaded = LoadedGame(str(source.files[0]), source=as_box)
    (row,) = desk.rows(loaded.game, as_box)
    if row["verdict"] != "solvable":  # the check's own words would spoil it
        raise refusal(cases[index].at, "only a solvable case can be tried; mend it first")
    loaded.require_sound()
    settings = Settings(part=Part(cases=(range(row["number"], row["number"] + 1),)))
    with loaded.kit(settings, progress) as (kit, _):
        needed = [each for each in kit.printouts if desk.is_on_table(each.name)]
        few = replace(kit, printouts=needed, guide=None)
        printed = print_kit(source.name, few, settings, progress)
    write_kit(scratch, printed.files)
    table = VirtualTable()
    with closing(PaperKit(scratch)) as paper:
        report = loaded.proof(ProofRun(paper, paper, table, progress))
    findings = [report.summary, *(fault.message for fault in report.faults)]
    return write_table(scratch, row["title"], findings, table).read_bytes()
