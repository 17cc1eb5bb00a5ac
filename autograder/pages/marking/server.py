"""Serving the marking page, on loopback and to the holder of a token only."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import escape
from pathlib import Path
from urllib.parse import quote

import msgspec
from tornado.httpserver import HTTPServer
from tornado.web import Application, Finish, HTTPError, RequestHandler

from autograder.course.errors import Refusal, Unreadable
from autograder.course.settings import load_course
from autograder.gradebook.enrolment import enrolled
from autograder.gradebook.marking import turns
from autograder.gradebook.marking.roll import Roll
from autograder.gradebook.marking.saving import NotSaved
from autograder.gradebook.records import Records, open_records
from autograder.kit.text import LANGUAGES
from autograder.pages.loopback import HOST, listen
from autograder.pages.marking import views
from autograder.pages.marking.asking import ATTENTION, Ask
from autograder.pages.marking.desk import Desk
from autograder.pages.publish import publish
from autograder.pages.render import TEMPLATES

_LARGEST_REQUEST = 2**22  # bytes
_PAGES_AT_ONCE = 2  # so few that a request never waits long for them
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; "
    "img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)


class Marking:
    """One lesson's server. The settings and the release are read anew for each request."""

    def __init__(self, root: Path, lesson: str, language: str) -> None:
        self._root, self._lesson, self.language = root, lesson, language
        self.token, self.roll = secrets.token_hex(24), Roll()
        self._behind: set[str] = set()
        self._has_work = asyncio.Event()

    @contextmanager
    def records(self) -> Iterator[Records]:
        course = load_course(self._root)
        with open_records(course, course.released(self._lesson)) as records:
            yield records

    def listen(self, port: int) -> str:
        """Gives the page's address."""
        routes = [
            ("/", _Page),
            (r"/(\w+\.js)", _Script),
            (r"/file/(\w+)/(\d{1,6})", _File),
            (f"/api/({'|'.join(Desk.ACTIONS)})", _Action),
        ]
        application = Application(
            routes, marking=self, default_handler_class=_Guarded, log_function=lambda _: None
        )
        port = listen(HTTPServer(application, max_body_size=_LARGEST_REQUEST), port)
        with self.records() as records:
            turns.end_those_of(records.database, port)
        return f"http://{HOST}:{port}/?token={self.token}"

    def write_pages_later(self, students: set[str]) -> None:
        self._behind |= students
        self._has_work.set()

    async def keep_pages_current(self) -> None:
        """For ever. Any later command would write them too, so a failure here loses nothing."""
        while await self._has_work.wait():
            self._has_work.clear()
            while self._behind:
                await asyncio.sleep(0.01)  # requests go first
                ids = [self._behind.pop() for _ in range(min(_PAGES_AT_ONCE, len(self._behind)))]
                with suppress(Refusal, OSError), self.records() as records:
                    students = enrolled(records.database, self._lesson)
                    publish(records, [students[id] for id in ids if id in students])


class _Guarded(RequestHandler):
    """The token is never a cookie, which a browser would give to every port of this machine."""

    @property
    def marking(self) -> Marking:
        marking: Marking = self.settings["marking"]
        return marking

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        given = self.get_query_argument("token", "")
        if not secrets.compare_digest(given.encode(), self.marking.token.encode()):
            self.stop(403, "Open the address that `course mark` printed. It is new at each start.")

    def get(self, *_: str) -> None:
        raise HTTPError(404)

    def stop(self, status: int, why: str) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        raise Finish(why)


class _Page(_Guarded):
    def get(self, *_: str) -> None:
        language = self.get_query_argument("language", "")
        language = language if language in LANGUAGES else self.marking.language
        try:
            with self.marking.records() as records:
                queues = [*(column.name for column in records.questions), ATTENTION]
                queue = self.get_query_argument("queue", "")
                queue = queue if queue in queues else queues[0]
                self.write(views.page(records, queue, language, self.marking.token))
        except Refusal as refusal:
            self.stop(503, str(refusal))


class _Script(_Guarded):
    def get(self, *names: str) -> None:
        if not (path := TEMPLATES / "marking" / names[0]).is_file():
            raise HTTPError(404)
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.write(path.read_bytes())


class _File(_Guarded):
    """What a student handed in, to save and never to show."""

    def get(self, *place: str) -> None:
        try:
            with self.marking.records() as records:
                standing = self.marking.roll.read(records)[place[0]]
                files = views.files_of(records, standing, "names" in self.request.arguments)
                name, file = files[int(place[1])]
                data = file.read(records.course.limits.file_mb(file.name))
        except LookupError:
            raise HTTPError(404) from None
        except (Refusal, Unreadable) as problem:
            self.stop(409, str(problem))
        self.set_header("Content-Type", "application/octet-stream")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name)}")
        self.write(data)


class _Action(_Guarded):
    def post(self, action: str) -> None:
        try:
            ask = msgspec.json.decode(self.request.body, type=Ask)
            with self.marking.records() as records:
                reply = getattr(desk := Desk(records, self.marking.roll, ask), action)()
            self.marking.write_pages_later(desk.touched)
        except NotSaved as problem:
            reply = {"refused": problem.why.html(ask.language)}
        except (Refusal, OSError, msgspec.DecodeError) as problem:
            reply = {"refused": f'<bdi lang="en">{escape(str(problem))}</bdi>'}
        self.set_status(409 if "refused" in reply else 200)
        self.write(reply)
