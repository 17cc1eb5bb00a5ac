"""The term as a table: a row a person, a cell a graded lesson, and a total."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, Course, TermRule
from autograder.gradebook.database import FILE
from autograder.gradebook.opening import open_database
from autograder.gradebook.standing import Standing, Status, flagged_draft_ids
from autograder.gradebook.students import Student, loose_id
from autograder.gradebook.submitted import submitted_students
from autograder.gradebook.term.arithmetic import Part, Total, exact, total
from autograder.gradebook.term.people import OtherIds, Person, people

State = Status | Literal["excused", "ungraded", "unmatched", "withdrawn"]
UNSETTLED = ("error", "unreadable", "ungraded", "unmatched", "withdrawn", "pending")


class Column(NamedTuple):
    """A lesson that has been graded."""

    lesson: str
    max_score: float
    weight: float  # 0 if it has no points
    has_unnamed_work: bool  # under a provisional id
    has_worksheet: bool
    handed_in: set[str]  # the ids with files in submitted/
    drafts: set[str]  # the ids whose work is a draft, their own or a partner's


class Cell(NamedTuple):
    state: State
    standing: Standing | None = None

    @property
    def is_listed(self) -> bool:
        """Whether the LMS has the student among the lesson's participants."""
        return bool(self.standing and self.standing.student.participant)


@dataclass(frozen=True)
class Row:
    person: Person
    cells: dict[str, Cell]  # by graded lesson; a provisional id has only that of its own
    total: Total | None  # None: a provisional id, or excused from everything that counts

    @property
    def student(self) -> Student:
        return self.person.student

    @property
    def final(self) -> float | None:
        return self.total.final if self.total else None

    @property
    def status(self) -> Literal["final", "incomplete", "excused", "provisional"]:
        if not self.total:
            return "provisional" if self.student.is_provisional else "excused"
        return "incomplete" if self.final is None else "final"

    @property
    def dropped(self) -> list[str]:
        """Not known until the total is."""
        dropped = self.total.dropped if self.total and self.status == "final" else ()
        return [lesson for lesson in self.cells if lesson in dropped]


@dataclass(frozen=True)
class Term:
    lessons: list[str]  # graded or not
    columns: list[Column]
    rows: list[Row]
    rule: TermRule
    drops: int
    autograded_only: bool

    @property
    def not_graded(self) -> list[str]:
        graded = {column.lesson for column in self.columns}
        return [lesson for lesson in self.lessons if lesson not in graded]

    @property
    def students(self) -> list[Row]:
        """Less the rows that are only some student's work in one lesson."""
        return [row for row in self.rows if row.status != "provisional"]


def graded_lessons(course: Course) -> list[str]:
    """Those with a result: a roster alone does not put a lesson in the total."""
    names = []
    if (course.root / FILE).exists():
        with open_database(course) as database:
            rows = database.execute(
                "SELECT DISTINCT n.name FROM course_result r "
                "JOIN submitted_notebook s ON s.id = r.notebook_id "
                "JOIN notebook n ON n.id = s.notebook_id"
            )
            names = [row["name"] for row in rows]
    return [lesson for lesson in course.lessons if lesson in names]


def add_up(
    course: Course, standings: dict[str, list[Standing]], other_ids: OtherIds, autograded_only: bool
) -> Term:
    """`standings` are by lesson."""
    standings = {
        lesson: [s.without_written() if autograded_only else s for s in its_standings]
        for lesson, its_standings in standings.items()
        if any(standing.result for standing in its_standings)
    }
    if not standings:
        raise Refusal(
            f"No lesson has been graded yet: start with `course grade {course.lessons[0]} "
            "SUBMISSIONS`."
        )
    columns = [_column(course, lesson, each) for lesson, each in standings.items()]
    if not (counted := sum(column.weight > 0 for column in columns)):
        raise Refusal(
            f"There is nothing to add up yet: what has been graded ({', '.join(standings)}) has "
            f"no points{' for code' * autograded_only}, or the weight 0 in TERM in {CONFIG}."
        )
    rule = course.term
    drops = max(0, counted - (rule.best or counted))
    rows = [_row(person, columns, rule, drops) for person in people(standings, other_ids)]
    return Term(course.lessons, columns, rows, rule, drops, autograded_only)


def _column(course: Course, lesson: str, standings: list[Standing]) -> Column:
    max_score = max(standing.max_score for standing in standings)
    return Column(
        lesson,
        max_score,
        weight=course.term.weight(lesson) if max_score else 0,
        has_unnamed_work=any(s.student.is_provisional and s.result for s in standings),
        has_worksheet=any(s.student.worksheet_row for s in standings),
        handed_in=set(submitted_students(course, lesson)),
        drafts=flagged_draft_ids(standings),
    )


def _row(person: Person, columns: list[Column], rule: TermRule, drops: int) -> Row:
    excused = {
        lesson
        for id, lessons in rule.excused.items()
        if loose_id(id) in person.aliases
        for lesson in lessons
    }
    cells = {
        column.lesson: Cell("excused") if column.lesson in excused else _cell(person, column)
        for column in columns
        if person.standings(column.lesson) or not person.student.is_provisional
    }
    weights = {c.lesson: exact(c.weight) for c in columns if c.weight and c.lesson not in excused}
    if weights.keys() - cells.keys():
        return Row(person, cells, None)
    parts = {lesson: Part(weight, *_shares(cells[lesson])) for lesson, weight in weights.items()}
    return Row(person, cells, total(parts, drops))


def _cell(person: Person, column: Column) -> Cell:
    own = person.standings(column.lesson)
    standing = own[0] if own else None
    if standing and standing.result:
        return Cell("withdrawn" if standing.attempt.is_withdrawn else standing.status, standing)
    if any(each.student.id in column.handed_in for each in own):
        return Cell("ungraded", standing)
    # Someone whom the lesson's worksheet lists cannot also be another participant in it.
    cell = Cell("missing", standing)
    return Cell("unmatched", standing) if column.has_unnamed_work and not cell.is_listed else cell


def _shares(cell: Cell) -> tuple[Fraction, Fraction]:
    """The least and the most of the maximum that the cell can come to."""
    if not (cell.standing and cell.standing.has_score):
        return Fraction(0), Fraction(cell.state != "missing")
    least, most = (_share(cell.standing, best_case) for best_case in (False, True))
    return Fraction(0) if cell.state == "withdrawn" else least, most


def _share(standing: Standing, best_case: bool) -> Fraction:
    if standing.status == "pending":
        marks = [
            mark._replace(score=mark.max_score * best_case) if mark.needs_marking else mark
            for mark in standing.marks
        ]
        standing = replace(standing, marks=marks)
    return exact(standing.score or 0) / exact(standing.max_score)
