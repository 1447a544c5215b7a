"""Party: a form over a brief, and the edition that `pnp design` makes of it."""

from pathlib import Path, PurePosixPath
from typing import Any

from flask import abort, request
from flask.typing import ResponseReturnValue as Answer

from pnp.bundle import GAME_FILE
from pnp.definition.decoding import MAX_BYTES
from pnp.definition.source import FORMAT
from pnp.definition.yaml_writer import OneLine, as_yaml
from pnp.errors import refusal
from pnp.studio.editing.edits import Delete, Edit, Set
from pnp.studio.folder import ABSENT
from pnp.studio.forms import for_file
from pnp.studio.screen import Screen, as_it_is, in_worker, save_edits, sent, studio
from pnp.studio.screens.party import photos, work

screen = Screen("party", "Party")

_HEADER = "# A brief for `pnp design`. Open it again in `pnp studio`, or in any editor.\n"
_PICTURES = "party-pictures"


def _brief() -> str:
    name = request.args.get("brief", "")
    if not studio().folder.path(name).is_file():
        raise refusal(Path(name), "there is no such brief now; choose another")
    return name


@screen.get("/briefs")
def briefs() -> Answer:
    return in_worker("party", work.briefs)


@screen.post("/start")
def start() -> Answer:
    name, title = f"{sent('folder', str).strip()}/brief.yaml", for_file(sent("title", str).strip())
    system = in_worker("party", work.designer)
    keys = {"format": FORMAT, "brief": system, "title": title, "suspects": []}
    studio().history.write(f"start {name}", {name: (ABSENT, (_HEADER + as_yaml(keys)).encode())})
    return {"brief": name}


@screen.get("/brief")
def brief() -> Answer:
    name = _brief()
    return as_it_is(name) | in_worker("party", work.opened, name)


@screen.post("/save")
def save() -> Answer:
    name, edits = _brief(), list[Edit]()
    for key, value in for_file(sent("changes", dict)).items():
        if key not in (*work.KEYS, "sheet", "encoding"):
            abort(400, "a brief has no such key")
        if isinstance(value, list):
            value = [OneLine(each) if len(str(each)) < 110 else each for each in value]
        edits.append(Delete((key,)) if value is None else Set((key,), value))
    return save_edits("change the party", name, edits)


@screen.post("/list")
def read_list() -> Answer:
    """The body is pasted text, or the file that `name` names. Nothing is saved yet."""
    return in_worker("party", work.listed, _brief(), request.args.get("name"), request.get_data())


@screen.post("/portrait")
def portrait() -> Answer:
    guest = {"suspects": [sent("guest", dict)], "traits": sent("traits", list, [])}
    return in_worker(_PICTURES, work.portrait, _brief(), for_file(guest), sent("number", int))


@screen.get("/photo")
def photo() -> Answer:
    return {"picture": in_worker(_PICTURES, photos.preview, _brief(), request.args.get("name", ""))}


@screen.post("/photo")
def add_photo() -> Answer:
    home, typed = PurePosixPath(_brief()).parent, request.args.get("name", "")
    data = request.get_data()
    if len(data) > MAX_BYTES:
        message = f"this is over the limit of {MAX_BYTES // 2**20} MB; scale it down"
        raise refusal(Path(typed[:80]), message)
    name = in_worker(_PICTURES, photos.name_for, home, typed, data)
    if studio().folder.read(str(home / name)) != data:
        studio().history.write(f"add {name}", {str(home / name): (ABSENT, data)})
    return {"photo": name}


@screen.post("/design")
def design() -> Answer:
    """Where there is a game already, it answers with the digest to send as `replace`."""
    (folder, history, jobs, _), name = studio(), _brief()
    out, replace = sent("out", str).strip().rstrip("/"), sent("replace", str, ABSENT)
    game = f"{out}/{GAME_FILE}"
    if (found := folder.digest(game)) not in (ABSENT, replace):
        return {"exists": found}

    def keep(made: tuple[dict[str, Any], dict[str, bytes]]) -> dict[str, Any]:
        told, files = made[0], {f"{out}/{file}": data for file, data in made[1].items()}
        seen = {file: folder.digest(file) if found else ABSENT for file in files} | {game: found}
        history.write(f"make {game}", {file: (seen[file], data) for file, data in files.items()})
        return told | {"game": game}

    return jobs.start("design", work.design, folder, name, out, then=keep)
