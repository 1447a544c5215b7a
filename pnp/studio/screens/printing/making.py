"""The Print screen's work, which is done in a worker."""

import json
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import pypdfium2

from pnp.components.calibration import calibration_kit
from pnp.components.guide import shopping
from pnp.errors import Problem, refusal
from pnp.output.handout import zipped
from pnp.output.manifest import MANIFEST
from pnp.output.pdf.rendering import as_png
from pnp.output.printed_kit import PrintedKit, print_kit
from pnp.pipeline.languages import catalogue_for_no_game, language_names
from pnp.progress import Progress
from pnp.settings.printer import Settings
from pnp.studio.folder import Folder
from pnp.studio.jobs import Made
from pnp.studio.screens.printing.choices import command

_THUMBNAIL = 360  # pixels along the longer side


def offer(_: Progress, folder: Folder, game: str) -> dict[str, Any]:
    loaded = folder.load(game)
    return {
        "title": loaded.title,
        "forms": loaded.forms,
        "has_cases": bool(loaded.system.cases),
        "languages": language_names(loaded.source.folders),
    }


def kit(progress: Progress, folder: Folder, game: str, settings: Settings) -> Made:
    progress("checking the game")
    loaded = folder.load(game)
    doubts = loaded.require_sound()
    printed = loaded.print(settings, progress)
    doubts += (Problem(Path("pnp"), warning) for warning in printed.warnings)
    name = loaded.folder(settings)
    return _made(name, printed, settings, command(game, settings), list(map(folder.told, doubts)))


def test_sheet(progress: Progress, settings: Settings) -> Made:
    printed = print_kit(
        "calibration",
        calibration_kit(settings, catalogue_for_no_game(settings.language)),
        settings,
        progress,
    )
    warnings: list[dict[str, object]] = [{"message": warning} for warning in printed.warnings]
    return _made("calibration", printed, settings, command(None, settings), warnings)


def _made(
    name: str, printed: PrintedKit, settings: Settings, same: str, warnings: Sequence[object]
) -> Made:
    files = [
        {
            "name": file,
            "pages": _pages(printed.files[file]),
            "sheets": job.sheets,
            "stock": job.stock,
            "sides": _sides(job.duplex, job.files, file),
            "is_optional": job.extra or not job.sheets,
        }
        for job in printed.jobs
        for file in job.files
    ]
    told = {
        "total": printed.total(settings),
        "stock": shopping(printed.jobs, own_sheets=0),
        "decoders": sorted(set(json.loads(printed.files[MANIFEST]).get("decoders", {}).values())),
        "layout": settings.layout,
        "flip": settings.flip.replace("-", " "),
        "files": files,
        "zip": f"{name}.zip",
        "command": same,
        "warnings": warnings,
    }
    return Made(told, printed.files | {f"{name}.zip": zipped(name, printed.files)})


def _sides(is_duplex: bool, files: Sequence[str], file: str) -> str:
    if len(files) > 1:
        return "fronts" if file == files[0] else "backs"
    return "both" if is_duplex else "one"


def _pages(pdf: bytes) -> int:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def thumbnail(_: Progress, pdf: bytes, number: int) -> bytes:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        if not 1 <= number <= len(document):
            raise refusal(Path("pnp"), f"this file has no page {number}")
        with closing(document[number - 1]) as page:
            return as_png(page.render(_THUMBNAIL / max(page.get_size())).to_pil())
