"""Serving a built site to this machine."""

from mimetypes import MimeTypes
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.routing import HostMatches
from tornado.web import Application, StaticFileHandler

from autograder.pages.loopback import listen

_TYPES = MimeTypes()  # Python's own table: the registry of Windows may call a script plain text


def listen_for(folder: Path, port: int) -> int:
    """Gives the port. Only our own names are answered, or any web page could read the solutions."""
    files = [("/(.*)", _File, {"path": str(folder), "default_filename": "index.html"})]
    routes = [(HostMatches(r"127\.0\.0\.1|localhost"), files)]
    return listen(HTTPServer(Application(routes, log_function=lambda _: None)), port)


class _File(StaticFileHandler):
    def get_content_type(self) -> str:
        return _TYPES.guess_type(self.absolute_path or "")[0] or "application/octet-stream"

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")  # the next run may serve another build
