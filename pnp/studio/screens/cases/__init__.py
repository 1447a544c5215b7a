"""Cases: write, deal, judge and try them. Every change goes straight into the pack."""

import base64
import hashlib
import re
import shutil
import tempfile
import weakref
from pathlib import Path
from typing import Any

from flask import Response, abort, request
from flask.typing import ResponseReturnValue as Answer

from pnp.bundle import YAML_SUFFIXES
from pnp.definition.yaml_writer import OneLine
from pnp.errors import refusal
from pnp.studio.editing.edits import Delete, Edit, Insert, Set
from pnp.studio.folder import ABSENT
from pnp.studio.forms import for_file
from pnp.studio.jobs import Made
from pnp.studio.screen import Screen, as_it_is, game, in_worker, save_edits, sent, studio
from pnp.studio.screens.cases import work

screen = Screen("cases", "Cases")

_KINDS: dict[str, type] = {
    "number": int,
    **dict.fromkeys(("title", "twist", "picture", "story", "ending"), str),
    **dict.fromkeys(("saw-accomplice", "cards", "evidence"), list),
    "answer": type(None),  # the page never sees it, and can only delete it
}
_WISHES = ("difficulty", "culprit", "twist")
_PICTURES, _TABLE = "case-pictures", "table"


def _is_asked(name: str) -> bool:
    return request.args.get(name) == "true"


def _index() -> int:
    index = request.args.get("index", -1, type=int)
    return index if index >= 0 else abort(400, "'index' is missing or of the wrong kind")


@screen.get("/list")
def listing() -> Answer:
    return as_it_is(game()) | in_worker("cases", work.listing, game(), _is_asked("spoilers"))


@screen.get("/case")
def case() -> Answer:
    return in_worker("cases", work.judged, game(), _index(), _is_asked("spoilers"))


@screen.get("/file")
def file() -> Answer:
    return in_worker(_PICTURES, work.file, game(), _index(), _is_asked("ending"))


@screen.get("/portraits")
def portraits() -> Answer:
    return {"portraits": in_worker(_PICTURES, work.portraits, game())}


@screen.get("/pictures")
def pictures() -> Answer:
    return {"pictures": in_worker(_PICTURES, work.pictures, game())}


def _changes() -> dict[str, Any]:
    """None deletes a key."""
    changes: dict[str, Any] = {}
    for key, value in sent("changes", dict).items():
        if key not in _KINDS or not isinstance(value, _KINDS[key] | None):
            abort(400, "a case has no such key, or no such value")
        value = for_file(value.strip() if isinstance(value, str) else value)
        is_empty = value in ("", []) and key != "title"  # which keeps its line, and its comment
        changes[key] = None if is_empty else OneLine(value) if _is_short(value) else value
    if isinstance(evidence := changes.get("evidence"), list):
        changes["evidence"] = list(map(OneLine, evidence))
    return changes


def _is_short(value: object) -> bool:
    return isinstance(value, list) and len(str(value)) < 80


@screen.post("/save")
def save() -> Answer:
    at, changes = ("cases", _index()), _changes()
    edits: list[Edit] = [Set((*at, key), new) for key, new in changes.items() if new is not None]
    edits += [Delete((*at, key)) for key, new in changes.items() if new is None]
    return save_edits(f"change case {sent('number', int)}", game(), edits)


@screen.post("/add")
def add() -> Answer:
    case = {key: value for key, value in _changes().items() if value is not None}
    return save_edits(
        f"add case {case.get('number', '')}", game(), [Insert(("cases", _index()), case)]
    )


@screen.post("/delete")
def delete() -> Answer:
    return save_edits(f"delete case {sent('number', int)}", game(), [Delete(("cases", _index()))])


def _wishes() -> dict[str, str]:
    return {key: wish for key in _WISHES if (wish := sent(key, str, ""))}


@screen.post("/deal")
def deal() -> Answer:
    """The page saves what is dealt, like any other change."""
    return studio().jobs.start("dealing", work.deal, studio().folder, game(), _index(), _wishes())


@screen.post("/pack")
def pack() -> Answer:
    folder, history, jobs, _ = studio()
    name = sent("name", str).strip()
    name = name if name.lower().endswith(YAML_SUFFIXES) else f"{name}.yaml"
    if folder.digest(name) != ABSENT:
        raise refusal(Path(name), "this exists already; choose another name")

    def keep(made: tuple[bytes, list[str]]) -> dict[str, Any]:
        history.write(f"start {name}", {name: (ABSENT, made[0])})
        return {"game": name, "warnings": made[1]}

    order = name, str(for_file(sent("title", str, "").strip())), sent("count", int), _wishes()
    return jobs.start("dealing", work.pack, folder, game(), *order, then=keep)


@screen.post("/try")
def try_it() -> Answer:
    folder, index = studio().folder, _index()
    scratch = Path(tempfile.mkdtemp(prefix="pnp-table-"))

    def keep(page: bytes) -> Made:
        return Made({}, {_TABLE: page})

    # A cancelled worker is killed and cannot tidy up, but however a job ends it lets go of `keep`.
    weakref.finalize(keep, shutil.rmtree, scratch, ignore_errors=True)
    return studio().jobs.start(_TABLE, work.table, folder, game(), index, scratch, then=keep)


@screen.get("/table/<id>")
def table(id: str) -> Answer:
    """The table is one file, so its policy names its own script and style, and nothing else."""
    job = studio().jobs.find(id)
    if not (job and job.lane == _TABLE and isinstance(job.result, Made)):
        abort(404, "this table was laid too long ago; go back, and try the case again")
    page = job.result.files[_TABLE]
    script, style = (_hash_of(tag, page) for tag in (b"script", b"style"))
    policy = (
        f"default-src 'none'; script-src {script}; style-src {style}; img-src data:; "
        "font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": policy})


def _hash_of(tag: bytes, page: bytes) -> str:
    (text,) = re.findall(rb"(?s)<%b>(.*?)</%b>" % (tag, tag), page)
    return f"'sha256-{base64.b64encode(hashlib.sha256(text).digest()).decode()}'"
