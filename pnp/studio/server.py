"""Listens on loopback until it is told to stop."""

import logging
import secrets
import signal
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from waitress.server import create_server

from pnp.errors import refusal
from pnp.studio.app import MAX_UPLOAD, make_app
from pnp.studio.editing.history import History
from pnp.studio.folder import Folder
from pnp.studio.guards import guarded
from pnp.studio.jobs import Jobs
from pnp.studio.screen import Studio

_HOST = "127.0.0.1"
_THREADS = 12  # a browser asks six things at once, and some wait for a worker


def serve(folder: Folder, game: str | None, port: int, announce: Callable[[str], None]) -> None:
    try:
        listener = socket.create_server((_HOST, port))
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0].lower()
        message = f"cannot listen there ({cause}); choose another, or leave --port out"
        raise refusal(Path(f"--port {port}"), message) from error
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # its lines hold paths, so the token
    with listener, closing(Jobs()) as jobs, suppress(KeyboardInterrupt):
        app = make_app(Studio(folder, History(folder), jobs, game))
        server = create_server(
            guarded(app, token, port),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=MAX_UPLOAD + 2**20,
            ident="pnp",
        )

        def stop_now(*_: object) -> None:
            jobs.close()  # first, since the server waits for requests that wait for workers
            raise KeyboardInterrupt

        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, stop_now)
        announce(f"http://{_HOST}:{port}/{token}/")
        server.run()
