"""What `nbgrader release_feedback` puts in the exchange.

A student fetches a page by the secret of one of their submissions and the name of a notebook in it.
nbgrader knows of one secret a student, and crashes on a student who has none.
"""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from nbgrader.utils import notebook_hash

from autograder.course.errors import Refusal, some
from autograder.course.files import write_if_changed
from autograder.course.folder import Course
from autograder.gradebook.history import NEVER
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.records import Records, open_records
from autograder.gradebook.settling import counting_of
from autograder.gradebook.shelf import SECRET
from autograder.gradebook.submitted import Submitted


def release_feedback(
    exchange: Any, course: Course, lesson: str, choose: Callable[[list[str]], list[str]]
) -> None:
    with open_records(course, course.released(lesson)) as records:
        ledger = Ledger(records.database, course, lesson)
        waiting = choose(ungraded(records, ledger, Submitted(ledger)))
        secrets = _secrets(records, ledger)
        students = choose(sorted(records.recorded().keys() - waiting))
    if waiting:
        warning = f"No feedback for work that is not graded yet: {some(waiting)}. Run Autograde."
        if not students:
            raise Refusal(warning)
        exchange.log.warning("%s", warning)
    for id in students:
        for page in course.folder("feedback", id, lesson).glob("*.html"):
            for secret in secrets[id]:
                name = notebook_hash(secret=secret, notebook_id=page.stem)
                _share(Path(exchange.dest_path, f"{name}.html"), page.read_bytes())
    skipped = [id for id in students if not secrets[id]]
    exchange.log.info("Released the feedback of %s: %d", lesson, len(students) - len(skipped))
    if skipped:
        exchange.log.warning(
            "Skipped, since only whoever ran `nbgrader submit` can fetch feedback: "
            f"{some(skipped)}. Send each their feedback/ID/{lesson}/{lesson}.html, "
            "or use `course export`."
        )


def ungraded(records: Records, ledger: Ledger, submitted: Submitted) -> list[str]:
    """Whose work has come in since they were graded, so that their feedback is about other work."""
    counted = counting_of(records, ledger).counted
    graded = {id: attempt.content for id, attempt in records.recorded().items()}
    newer = {id for id, attempt in counted.items() if attempt.content != graded.get(id)}
    return sorted({*newer, *submitted.unknown(counted)})


def _secrets(records: Records, ledger: Ledger) -> dict[str, set[str]]:
    """Of each student's submission that counts, and of their last, which is where they look."""
    sent, counted = defaultdict(list), records.recorded()
    for entry in sorted(ledger.entries, key=lambda entry: entry.time or NEVER):
        if SECRET in entry.exchange:
            sent[entry.students[0]].append(entry)
    return {
        id: {e.exchange[SECRET] for e in sent[id] if e.work == attempt.work or e is sent[id][-1]}
        for id, attempt in counted.items()
    }


def _share(path: Path, page: bytes) -> None:
    """Readable by all, whatever the course's own files are: students cannot list the folder."""
    write_if_changed(path, page)
    if path.stat().st_mode & 0o444 != 0o444:
        path.chmod(0o644)
