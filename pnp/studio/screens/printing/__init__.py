"""Print: what to make of a game, on which printer, and the sheets that come of it."""

from dataclasses import replace

from flask import Response, abort, request
from flask.typing import ResponseReturnValue as Answer

from pnp.errors import InputError
from pnp.pipeline import printer_file
from pnp.settings.printer import READERS, Settings
from pnp.studio.jobs import Made
from pnp.studio.screen import Screen, game, in_worker, sent, studio
from pnp.studio.screens.printing import making
from pnp.studio.screens.printing.choices import command, read_choices, saved_printer, typed

screen = Screen("print", "Print")


def _settings() -> Settings:
    return read_choices(sent("choices", dict))


@screen.get("/printer")
def printer() -> Answer:
    """As `pnp build` would find it."""
    try:
        saved, problems = saved_printer(), []
    except InputError as error:
        saved, problems = {}, list(map(studio().folder.told, error.problems))
    file = str(printer_file.usual_file()) if saved else None
    return {"choices": typed(saved), "file": file, "problems": problems}


@screen.post("/remember")
def remember() -> Answer:
    """As `--remember` would, given every option that is not the default or is saved already."""
    settings, saved = read_choices(sent("choices", dict), whole=True), saved_printer()
    values = {name: getattr(settings, name) for name in READERS}
    given = {
        name: value
        for name, value in values.items()
        if name == "paper" or value != saved.get(name, getattr(Settings, name))
    }
    printer_file.remember(printer_file.usual_file(), given)
    return printer()


@screen.get("/offer")
def offer() -> Answer:
    return in_worker("sheets", making.offer, game())


@screen.post("/command")
def same_command() -> Answer:
    return {"command": command(game(), _settings())}


@screen.post("/kit")
def kit() -> Answer:
    return studio().jobs.start("print", making.kit, studio().folder, game(), _settings())


@screen.post("/test-sheet")
def test_sheet() -> Answer:
    settings = read_choices(sent("choices", dict), whole=True)
    printer = Settings(**{name: getattr(settings, name) for name in READERS})
    printer = replace(printer.possible(), language=settings.language)
    return studio().jobs.start("print", making.test_sheet, printer)


@screen.get("/sheet/<job>/<int:page>")
def sheet(job: str, page: int) -> Answer:
    found, file = studio().jobs.find(job), request.args.get("file", "")
    if not (found and isinstance(found.result, Made) and file.endswith(".pdf")):
        abort(404)
    pdf = found.result.files.get(file) or abort(404)
    return Response(studio().jobs.run("sheets", making.thumbnail, pdf, page), mimetype="image/png")
