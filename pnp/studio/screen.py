"""What a screen is, and what its routes work with."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from flask import Blueprint, abort, current_app, request

from pnp.studio.editing.edits import Edit
from pnp.studio.editing.history import History
from pnp.studio.folder import Folder
from pnp.studio.jobs import Jobs
from pnp.systems import GAMES

T = TypeVar("T")


class Studio(NamedTuple):
    folder: Folder
    history: History
    jobs: Jobs
    first_game: str | None


class Screen(Blueprint):
    def __init__(self, name: str, title: str) -> None:
        super().__init__(name, __name__, url_prefix=f"/{name}")
        self.title = title


def studio() -> Studio:
    found: Studio = current_app.extensions["studio"]
    return found


def game() -> str:
    """The page names its game in every request."""
    named = request.args.get("game") or studio().first_game
    return named or [*studio().folder.games(), GAMES[0]][0]


def sent(key: str, kind: type[T], default: T | None = None) -> T:
    """A value of the JSON that was posted."""
    body: Any = request.get_json()
    value = body.get(key, default) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"'{key}' is missing or of the wrong kind")
    return value


def in_worker(lane: str, work: Callable[..., T], *given: Any) -> T:
    """Waits for quick work, which is given `progress`, the folder, and then `given`."""
    return studio().jobs.run(lane, work, studio().folder, *given)


def as_it_is(name: str) -> dict[str, str]:
    """What a form keeps of its file, to notice and never overwrite a change made elsewhere."""
    return {"stamp": studio().folder.stamp(name), "digest": studio().folder.digest(name)}


def save_edits(label: str, name: str, edits: Sequence[Edit]) -> dict[str, str]:
    """To a file that still has the `digest` that was sent. Returns how it is afterwards."""
    digest = studio().history.edit(label, name, sent("digest", str), edits)
    return {"digest": digest, "stamp": studio().folder.stamp(name)}
