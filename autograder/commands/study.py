"""`course study`"""

import shutil
from pathlib import Path

import autograder
from autograder.commands.site import build_site
from autograder.commands.terminal import say, warn
from autograder.course.files import digest_of_files
from autograder.course.folder import CONFIG, Course
from autograder.course.settings import find_course
from autograder.course.template import template_folder
from autograder.pages.loopback import HOST, serve
from autograder.pages.practice.cache import cache
from autograder.pages.site.serving import listen_for


def study(start: Path, port: int, no_browser: bool) -> int:
    is_in_course = any((folder / CONFIG).is_file() for folder in [start, *start.parents])
    folder = _built(find_course(start if is_in_course else template_folder()))

    def listen() -> str:
        chosen = listen_for(folder, port)
        if port not in (0, chosen):
            warn(
                f"Port {port} is taken. A browser keeps work by address, so what you saved at "
                f"{HOST}:{port} is not shown at this one."
            )
        say(f"Study at {(address := f'http://{HOST}:{chosen}/')}")
        say("Your work is saved in the browser. Stop with Ctrl-C.")
        return address

    serve(listen, no_browser)
    return 0


def _built(course: Course) -> Path:
    """The full site, built again only after a change. It is kept where no one would publish it."""
    folder = cache() / f"study-{digest_of_files([], str(course.root))[:16]}"
    parts = [course.root / name for name in ("source", "solutions", "release")]
    paths = [p for part in [*parts, Path(autograder.__file__).parent] for p in part.rglob("*.*")]
    sources = [path for path in paths if path.is_file() and path.suffix != ".pyc"]
    also = f"{shutil.which('npm')} {sorted(sources)}"
    digest = digest_of_files([*sources, course.root / CONFIG], also)
    record = folder / ".digest"
    if not (record.exists() and record.read_text() == digest):
        say("Building the course's pages. It takes a minute or two, once.")
        record.unlink(missing_ok=True)
        build_site(course, folder, solutions=True, mode="full")
        record.write_text(digest)
    return folder
