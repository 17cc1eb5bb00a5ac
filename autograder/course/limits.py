"""How much one submission may hold and take. docs/sandbox.md says what happens past each limit."""

from dataclasses import dataclass, replace

from autograder.course.errors import Unreadable
from autograder.kit.text import Text

MB = 1024 * 1024
ARCHIVES = (".zip", ".tar", ".tgz", ".gz")

_PAST_LIMIT = Text(
    en="`{name}` passes the limit `{limit}`, which is {amount:g}.",
    he="הקובץ `{name}` חורג מהמגבלה `{limit}`, שערכה {amount:g}.",
)


@dataclass(frozen=True)
class Limits:
    notebook_mb: float = 50
    archive_mb: float = 200  # all of one student's files, unpacked
    archive_entries: float = 5000
    archive_depth: float = 3
    copies: float = 20  # of the lesson's notebook, in one submission
    notebook_cells: float = 5000
    code_mb: float = 1
    code_lines: float = 20_000
    call_seconds: float = 3
    exercise_seconds: float = 30
    wall_seconds: float = 300
    memory_mb: float = 1024
    scratch_mb: float = 64
    output_mb: float = 8  # all the results of one exercise
    value_items: float = 100_000

    def file_mb(self, name: str) -> float:
        return self.archive_mb if name.lower().endswith(ARCHIVES) else self.notebook_mb

    def with_clutter(self) -> "Limits":
        """For what is only passed over, such as a `.venv`, which is large but takes time too."""
        return replace(
            self, archive_entries=40 * self.archive_entries, archive_mb=10 * self.archive_mb
        )

    def require(self, file: str, **amounts: float) -> None:
        for limit, amount in amounts.items():
            if amount > (most := getattr(self, limit)):
                raise Unreadable(_PAST_LIMIT.format(name=file, limit=limit, amount=most))
