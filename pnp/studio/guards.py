"""Who may speak to the studio. Every request passes here first."""

import hmac
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
# A route that sets one of these keeps its own.
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_REFUSAL = b"Open the address that `pnp studio` printed, exactly as it is.\n"


def guarded(app: WSGIApplication, token: str, port: int) -> WSGIApplication:
    """The token is the first part of every path, since a cookie would go to other ports too."""

    def answer(request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        def start_with_headers(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            own = {name.lower() for name, _ in headers}
            added = [header for header in _HEADERS.items() if header[0].lower() not in own]
            return start(status, headers + added, *error)

        given, _, rest = request["PATH_INFO"].removeprefix("/").partition("/")
        has_token = hmac.compare_digest(given.encode(), token.encode())
        if not (has_token and _is_from_here(request, port)):
            start_with_headers("403 Forbidden", [("Content-Type", "text/plain")])
            return [] if request["REQUEST_METHOD"] == "HEAD" else [_REFUSAL]
        request.update(SCRIPT_NAME=f"/{token}", PATH_INFO=f"/{rest}")
        return app(request, start_with_headers)

    return answer


def _is_from_here(request: WSGIEnvironment, port: int) -> bool:
    host = request.get("HTTP_HOST", "")
    ours = [name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")]
    return host in ours and request.get("HTTP_ORIGIN") in (None, f"http://{host}")
