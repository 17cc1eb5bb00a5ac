"""How much one submission may hold and take. docs/sandbox.md says what happens past each limit."""

from dataclasses import dataclass

from autograder.course.errors import Unreadable
from autograder.kit.text import Text

MB = 1024 * 1024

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

    def require(self, file: str, **amounts: float) -> None:
        for limit, amount in amounts.items():
            if amount > (most := getattr(self, limit)):
                raise Unreadable(_PAST_LIMIT.format(name=file, limit=limit, amount=most))
