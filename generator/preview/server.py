"""Serving the page to this computer, and to no other."""

import socketserver
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import NamedTuple

from generator.bundle import FONTS, TEMPLATES
from generator.problems import NaivigationError

HOST = "127.0.0.1"
USUAL_PORT = 8642
_ASSETS = {
    "/page.css": ("text/css; charset=utf-8", TEMPLATES / "preview" / "page.css"),
    "/page.js": ("text/javascript; charset=utf-8", TEMPLATES / "preview" / "page.js"),
    "/large.js": ("text/javascript; charset=utf-8", TEMPLATES / "preview" / "large.js"),
    "/regular.ttf": ("font/ttf", FONTS / "FiraSans-Regular.ttf"),
    "/bold.ttf": ("font/ttf", FONTS / "FiraSans-Bold.ttf"),
}
_TEXT = "text/plain; charset=utf-8"
# Whatever found its way into the page could run nothing, and could call nowhere.
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; font-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


class Edition(NamedTuple):
    version: str
    html: bytes


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would let two programs share a port.
    allow_reuse_address = hasattr(socketserver, "ForkingTCPServer")
    edition = Edition("", b"")

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"


def listen(port: int | None) -> Server:
    """With no port named, the usual one if it is free, so that an open tab finds us again."""
    if port is None:
        with suppress(OSError):
            return Server((HOST, USUAL_PORT), _Handler)
    try:
        return Server((HOST, port or 0), _Handler)
    except OSError as error:
        hint = "choose another with --port, or leave that out"
        raise NaivigationError(f"can't use port {port}: {error.strerror}", hint) from None


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def handle(self) -> None:
        with suppress(OSError):  # The tab was closed.
            super().handle()

    def do_GET(self) -> None:
        path, edition = self.path.partition("?")[0], self.server.edition
        # A site can point a name of its own at this address, but the browser sends that name.
        if self.headers.get("Host", "").lower().partition(":")[0] not in (HOST, "localhost"):
            self._send(HTTPStatus.FORBIDDEN, _TEXT, f"Open {self.server.url} instead.".encode())
        elif path == "/":
            self._send(HTTPStatus.OK, "text/html; charset=utf-8", edition.html)
        elif path == "/version":
            self._send(HTTPStatus.OK, _TEXT, edition.version.encode())
        elif path in _ASSETS:
            kind, file = _ASSETS[path]
            self._send(HTTPStatus.OK, kind, file.read_bytes())
        else:
            self._send(HTTPStatus.NOT_FOUND, _TEXT, b"There is nothing here.")

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the designer's problems, not for requests."""
