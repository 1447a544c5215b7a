"""The routes that every screen shares."""

import mimetypes
from io import BytesIO
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue as Answer
from werkzeug.exceptions import HTTPException
from werkzeug.utils import send_from_directory

from pnp.bundle import GAME_FILE, TEMPLATES, YAML_SUFFIXES, bundled_games
from pnp.definition.source import FORMAT
from pnp.drawing.text.fonts import Fonts
from pnp.errors import InputError, UnsoundError, refusal
from pnp.studio.editing.history import Conflict
from pnp.studio.folder import ABSENT
from pnp.studio.jobs import Job, Made
from pnp.studio.screen import Studio, game, sent, studio
from pnp.studio.screens import SCREENS

MAX_UPLOAD = 32 * 2**20
_MAX_JSON = 2**20
_FILES = TEMPLATES / "studio"
_TYPES = {"scripts": "text/javascript", "styles": "text/css"}  # Windows may guess otherwise

shared = Blueprint("shared", __name__)


def make_app(workbench: Studio) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=_FILES / "pages")
    app.extensions["studio"] = workbench
    app.json.sort_keys = False  # type: ignore[attr-defined]
    for routes in (shared, *SCREENS):
        app.register_blueprint(routes)
    return app


@shared.before_app_request
def _bound_the_body() -> None:
    request.max_content_length = _MAX_JSON if request.is_json else MAX_UPLOAD
    if (request.content_length or 0) > request.max_content_length:
        abort(413, f"this is over the limit of {request.max_content_length // 2**20} MB")


@shared.app_errorhandler(InputError)
@shared.app_errorhandler(UnsoundError)
def _refused(error: InputError | UnsoundError) -> Answer:
    status = 409 if isinstance(error, Conflict) else 422
    return {"problems": studio().folder.first_told(error.problems)}, status


@shared.app_errorhandler(HTTPException)
def _unanswerable(error: HTTPException) -> Answer:
    return {"problems": [{"message": error.description}]}, error.code or 500


@shared.get("/")
def home() -> Answer:
    return redirect(url_for("shared.page", name=SCREENS[0].name))


@shared.get("/<name>")
def page(name: str) -> Answer:
    screen = next((each for each in SCREENS if each.name == name), None) or abort(404)
    chosen, own, bundled = game(), studio().folder.games(), bundled_games()
    return render_template(
        f"{screen.name}.html",
        screen=screen,
        screens=SCREENS,
        game=chosen,
        folder=studio().folder.root.name,
        own_games=own if chosen in own + bundled else [chosen, *own],
        bundled_games=bundled,
    )


@shared.get("/<any(scripts, styles):kind>/<path:name>")
def asset(kind: str, name: str) -> Answer:
    return send_from_directory(_FILES / kind, name, request.environ, mimetype=_TYPES[kind])


@shared.get("/fonts/<name>")
def font(name: str) -> Answer:
    path = next((each for each in Fonts({}).files() if each.name == name), None) or abort(404)
    return send_file(path, "font/ttf", max_age=86400)


@shared.get("/pulse")
def pulse() -> Answer:
    return {"stamp": studio().folder.stamp(game()), **studio().history.labels()}


@shared.post("/undo")
def undo() -> Answer:
    return {"label": studio().history.undo()}


@shared.post("/redo")
def redo() -> Answer:
    return {"label": studio().history.redo()}


@shared.post("/extend")
def extend() -> Answer:
    """Starts a file that builds on a bundled game."""
    name = sent("name", str).strip()
    if game() not in bundled_games():
        raise refusal(Path(game()), "this game is your own already; change it as it is")
    name = name if name.endswith(YAML_SUFFIXES) else f"{name}/{GAME_FILE}"
    text = f"format: {FORMAT}\nextends: {game()}\n"
    studio().history.write(f"start {name}", {name: (ABSENT, text.encode())})
    return {"game": name}


def _job(id: str) -> Job:
    return studio().jobs.find(id) or abort(404, "this was made too long ago; make it again")


@shared.get("/jobs/<id>")
def job_state(id: str) -> Answer:
    job = _job(id)
    job.ended.wait(0.2)
    state = job.state
    result: Any = job.result.told if isinstance(job.result, Made) else job.result
    problems = studio().folder.first_told(job.problems)
    return {"state": state, "step": job.step, "result": result, "problems": problems}


@shared.post("/jobs/<id>/cancel")
def cancel(id: str) -> Answer:
    return {"cancelled": studio().jobs.cancel(_job(id))}


@shared.get("/jobs/<id>/<path:name>")
def job_file(id: str, name: str) -> Answer:
    made = _job(id).result
    if not isinstance(made, Made) or name not in made.files:
        abort(404)
    return send_file(BytesIO(made.files[name]), mimetypes.guess_type(name)[0] or "text/plain")
