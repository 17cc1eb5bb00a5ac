"""Standing in for formgrader's handlers, which cannot be configured."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tornado import web

from autograder.course.folder import CONFIG, Course
from autograder.course.settings import load_course

Stock = Callable[[], None]  # nbgrader's own answer to the request


def intercept(handler: Any, method: str, ours: Callable[..., None]) -> None:
    """In a course of ours, the request goes to `ours(request, stock, *path_arguments)`."""
    original = getattr(handler, method)

    @web.authenticated
    def replacement(request: Any, *args: str) -> None:
        stock = partial(original, request, *args)
        is_ours = Path(request.coursedir.root, CONFIG).exists()
        if request.settings["nbgrader_bad_setup"] or not is_ours:
            stock()
        else:
            request.gradebook.db.expire_all()  # we write through a connection of our own
            ours(request, stock, *args)

    setattr(handler, method, replacement)


def course_of(request: Any) -> Course:
    return load_course(Path(request.coursedir.root))


def reply_of(request: Any, stock: Stock) -> Any:
    """The JSON that nbgrader would have sent."""
    written: list[str] = []
    request.write = written.append
    try:
        stock()
    finally:
        del request.write
    return json.loads("".join(written))


def add_script(request: Any, name: str) -> None:
    """After the page, so it runs once formgrader's scripts are defined and before they start."""
    request.write(f"<script>{Path(__file__).with_name(name).read_text('utf-8')}</script>")
