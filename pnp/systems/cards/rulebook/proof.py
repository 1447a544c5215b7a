"""Reads the rulebook from the paper, and compares each page with what its Markdown gives now."""

from dataclasses import replace

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import scaled_to
from pnp.errors import Problem
from pnp.language.english import counted
from pnp.proofing.paper import Unreadable, rasterise
from pnp.proofing.virtual_table import ProofRun
from pnp.systems.cards.likeness import differ, glance
from pnp.systems.cards.model import Game
from pnp.systems.cards.rulebook.model import RULEBOOK, Rulebook
from pnp.systems.cards.rulebook.printout import rulebook_printout
from pnp.systems.report import Report


def prove_rulebook(
    game: Game, rulebook: Rulebook, builder: KitBuilder, run: ProofRun, report: Report
) -> None:
    run.progress(f"reading {RULEBOOK}")
    leaves = rulebook_printout(game, rulebook, builder).pieces
    pages = {(leaf.id, "front"): leaf.front for leaf in leaves}
    pages |= {(leaf.id, "back"): leaf.back for leaf in leaves if leaf.back}
    faces = [face for face in run.kit.record.faces if face.component == RULEBOOK]
    if sorted((face.id, face.side) for face in faces) != sorted(pages):
        message = f"the kit has {counted(len(faces), 'page')} of rules, and the game {len(pages)}"
        report.faults.append(Problem(run.kit.folder, message))
    right = 0
    for face in faces:
        if page := pages.get((face.id, face.side)):
            wanted = rasterise(replace(scaled_to(page, *face.size), background=page.background))
            try:
                if differ(glance(run.kit.front(face).pixels), glance(wanted)):
                    raise Unreadable(f"it is not this page of {rulebook.file}")
                right += 1
            except Unreadable as flaw:
                report.faults.append(run.kit.problem(face, str(flaw)))
    report.lines.append(f"{RULEBOOK}: {right} of {counted(len(pages), 'page')}.")
