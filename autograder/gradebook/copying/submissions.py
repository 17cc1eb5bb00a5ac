"""What is compared: each attempt that counts, once however many students it counts for."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.course.wording import digest_of_line
from autograder.gradebook.copying.phrases import FEWEST_PHRASES, phrases_in
from autograder.gradebook.copying.traces import Traces, traces_in
from autograder.gradebook.imports import Entry
from autograder.gradebook.shelf import files_in, place_of
from autograder.gradebook.standing import Counted, Standing
from autograder.gradebook.students import Student
from autograder.intake.aside import PICTURE

_SHORT_FUNCTION = 5  # lines of the student's own


@dataclass(frozen=True, eq=False)
class Submission:
    students: list[Student]
    named: frozenset[str]  # the ids of those, and of any others whom it gives as partners
    sent_by: frozenset[str]  # those others, if it was they who handed it in
    work: str  # the digest of all its files
    written: dict[str, str]  # by question, less the lines that we released
    traces: Traces | None  # None if its files are gone or cannot be read
    has_full_answer: bool  # a picture, or more than a few words
    has_much_code: bool  # more than one short function

    @property
    def is_personal(self) -> bool:
        """Whether it holds anything that two students would not both arrive at."""
        return self.has_full_answer or bool(self.traces and self.traces.cells)

    def names(self, other: "Submission") -> bool:
        return any(student.id in self.named for student in other.students)

    def is_of_a_group_with(self, other: "Submission") -> bool:
        """Partners may each keep their own files, or one keep what the other has replaced."""
        ids = {student.id for student in self.students + other.students}
        return bool(ids & (self.sent_by | other.sent_by)) or (
            self.names(other) and other.names(self)
        )


def submissions_of(
    course: Course,
    lesson: Lesson,
    lessons: list[Lesson],
    standings: list[Standing],
    entries: Sequence[Entry],
) -> list[Submission]:
    """Those with any work in them: untouched notebooks are all alike."""
    groups: dict[frozenset[str], list[Standing]] = {}
    for standing in filter(_has_work, standings):
        groups.setdefault(standing.group, []).append(standing)
    senders = defaultdict[str, set[str]](set)  # by content
    for entry in entries:
        senders[entry.content].update(entry.students)
    return [
        Submission(
            students=[member.student for member in members],
            named=ids.union(*(member.attempt.uncredited for member in members)),
            sent_by=_sent_by(members[0].attempt, ids, senders[members[0].attempt.content]),
            work=members[0].attempt.work or members[0].attempt.content,
            written=_written(members[0], lesson),
            traces=_traces(course, lesson, lessons, members[0]),
            has_full_answer=_has_full_answer(members[0]),
            has_much_code=_has_much_code(members[0], lesson),
        )
        for ids, members in groups.items()
    ]


def _has_work(standing: Standing) -> bool:
    if (result := standing.result) is None:
        return False
    return any(result.written.values()) or any(v.status != "not_attempted" for v in result.verdicts)


def _sent_by(attempt: Counted, own: frozenset[str], senders: set[str]) -> frozenset[str]:
    return frozenset(() if senders & own else senders.intersection(attempt.uncredited))


def _has_full_answer(standing: Standing) -> bool:
    answers = standing.result.written.values() if standing.result else ()
    return any(PICTURE.search(a) or len(phrases_in(a)) >= FEWEST_PHRASES for a in answers if a)


def _has_much_code(standing: Standing, lesson: Lesson) -> bool:
    verdicts = standing.result.verdicts if standing.result else []
    tried = [verdict.code for verdict in verdicts if verdict.status != "not_attempted"]
    own_lines = sum(lesson.is_new(line) for code in tried for line in code.split("\n"))
    return len(tried) > 1 or own_lines > _SHORT_FUNCTION


def _written(standing: Standing, lesson: Lesson) -> dict[str, str]:
    def own_words(answer: str) -> str:
        lines = PICTURE.sub("", answer).split("\n")
        return "\n".join(each for each in lines if digest_of_line(each) not in lesson.wording)

    answers = standing.result.written if standing.result else {}
    return {question: own_words(answer).strip() for question, answer in answers.items() if answer}


def _traces(
    course: Course, lesson: Lesson, lessons: list[Lesson], standing: Standing
) -> Traces | None:
    content = standing.attempt.content
    shelved = [place_of(course, lesson.id, content)] if content else []
    for place in [*shelved, course.folder("submitted", standing.student.id, lesson.id)]:
        with suppress(OSError):
            if traces := traces_in(files_in(place), lesson, lessons, course.limits):
                return traces
    return None
