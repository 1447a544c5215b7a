"""Board: a town's graph over its picture, to drag about, with the check's faults on the map."""

from io import BytesIO
from itertools import islice
from typing import Any

from flask import Response, abort
from flask.typing import ResponseReturnValue as Answer
from pydantic import TypeAdapter, ValidationError

from pnp.chance import seed_or_any
from pnp.errors import MAX_PROBLEMS, InputError
from pnp.pipeline.boards import new_board, painted, refuse_a_pack, with_its_board
from pnp.pipeline.loading import LoadedGame
from pnp.progress import Progress
from pnp.studio.editing.edits import Edit
from pnp.studio.editing.overriding import Section
from pnp.studio.folder import Folder
from pnp.studio.screen import Screen, game, in_worker, sent, studio
from pnp.systems import SYSTEMS, system_named
from pnp.systems.charts import Change

screen = Screen("board", "Board")
_MOST_RINGS = 200
_SHEETS = {"": None, "2": 2, "4": 4, "6": 6}


@screen.get("/state")
def state() -> Answer:
    return in_worker("board", _state, game())


@screen.get("/picture")
def picture() -> Answer:
    """It has a lane of its own, so that no change waits for it."""
    data = in_worker("board picture", _picture, game())
    return Response(data, mimetype="image/jpeg")


@screen.post("/change")
def change() -> Answer:
    seen = sent("seen", str)
    try:
        asked: Change = TypeAdapter(Change).validate_python(sent("change", dict))
    except ValidationError:
        abort(400, "this is no change to a board; its lengths are from 0 to 2000 mm")
    label, edits, added = in_worker("board", _edits, game(), asked)
    studio().history.edit(label, game(), seen, edits)
    return {"label": label, "added": added, "state": in_worker("board", _state, game())}


@screen.post("/lay-out")
def lay_out() -> Answer:
    name, seen, sheets = game(), sent("seen", str), sent("sheets", str, "")
    typed = sent("seed", str, "").strip() or str(seed_or_any(None))
    if sheets not in _SHEETS:
        abort(400, "a town is laid out on 2, 4 or 6 sheets")
    if not (typed.isascii() and typed.isdigit() and len(typed) < 20):
        abort(400, "a seed is a whole number of up to 19 digits; or leave it empty")
    folder, history, jobs, _ = studio()

    def write(edits: list[Edit]) -> dict[str, str]:
        history.edit("lay out a new town", name, seen, edits)
        return {"seed": typed}

    return jobs.start("board", _new_town, folder, name, _SHEETS[sheets], int(typed), then=write)


def _loaded(folder: Folder, name: str) -> LoadedGame:
    return with_its_board(folder.reference(name), folder.source(name, drafts=True))


def _has_no_town(folder: Folder, name: str) -> bool:
    system = folder.source(name).system
    return system in SYSTEMS and not system_named(system).boards


def _state(_: Progress, folder: Folder, name: str) -> dict[str, Any]:
    """A game that cannot be read has `problems` and no `chart`, and may be laid out anew."""
    seen = folder.digest(name)
    try:
        loaded = _loaded(folder, name)
    except InputError as error:
        if _has_no_town(folder, name):
            return {"towns": [each for each in SYSTEMS if system_named(each).boards]}
        return {"seen": seen, "problems": folder.first_told(error.problems)}
    marks = loaded.boards().marks(loaded.game, loaded.source)
    # The line is the user's own. The map shows the place, so the words need not trace it.
    lines = [mark.problem.where for mark in loaded.board_marks()[:MAX_PROBLEMS]]
    chart = loaded.boards().chart(loaded.game)
    rings = (
        {"number": number, "box": area.grown(3), "is_fault": mark.is_fault}
        for number, mark in enumerate(marks, 1)
        for area in mark.areas
    )
    stops = [stop._asdict() for stop in chart.stops]
    return {
        "seen": seen,
        "is_pack": bool(loaded.source.pack),
        "chart": chart._asdict() | {"stops": stops, "rings": list(islice(rings, _MOST_RINGS))},
        "faults": sum(mark.is_fault for mark in marks),
        "warnings": sum(not mark.is_fault for mark in marks),
        "marks": [
            folder.told(mark.problem._replace(where=where)) | {"is_fault": mark.is_fault}
            for mark, where in zip(marks, lines, strict=False)
        ],
    }


def _picture(_: Progress, folder: Folder, name: str) -> bytes:
    output = BytesIO()
    painted(_loaded(folder, name)).save(output, "JPEG", quality=88, subsampling=0)
    return output.getvalue()


def _edits(
    _: Progress, folder: Folder, name: str, asked: Change
) -> tuple[str, list[Edit], str | None]:
    loaded = _loaded(folder, name)
    refuse_a_pack(loaded.source)
    label, values, added = loaded.boards().rewrite(loaded.game, loaded.source, asked)
    return label, Section(loaded.source, "board").changed(values), added


def _new_town(
    progress: Progress, folder: Folder, name: str, sheets: int | None, seed: int
) -> list[Edit]:
    progress("laying out the streets")
    source = folder.source(name, drafts=True)
    board = new_board(folder.reference(name), source, sheets, seed)
    return Section(source, "board").replaced(board)
