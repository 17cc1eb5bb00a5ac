"""`course term`"""

from collections import Counter
from pathlib import Path

from autograder.commands.summary import current_class
from autograder.commands.terminal import attention, say
from autograder.course.files import write_all
from autograder.course.folder import Course
from autograder.gradebook.settling import stale_warnings
from autograder.gradebook.term.notices import notices
from autograder.gradebook.term.rule import cautions, rule_in_words
from autograder.gradebook.term.table import add_up, graded_lessons
from autograder.lms.moodle.grade_import import FILE, grade_import, worksheet_ids
from autograder.lms.term import term_csv
from autograder.pages.term import term_page


def term(course: Course, output: Path, autograded_only: bool, language: str) -> int:
    lessons = [course.released(lesson) for lesson in graded_lessons(course)]
    standings = {lesson.id: current_class(course, lesson) for lesson in lessons}
    stale = {lesson.id: lines for lesson in lessons if (lines := stale_warnings(course, lesson))}
    table = add_up(course, standings, worksheet_ids, autograded_only)
    moodle = grade_import(table)
    to_do = notices(table) + moodle.notices
    files = {
        output / "term.csv": term_csv(table),
        output / "term.html": term_page(course, table, to_do, list(stale), language).encode(),
        output / FILE: moodle.grades,
    }
    write_all(files)
    say(f"Wrote {', '.join(map(str, files))}.")
    statuses = Counter(row.status for row in table.rows)
    say(f"The totals: {', '.join(f'{count} {status}' for status, count in statuses.items())}.")
    for sentence in rule_in_words(table) + cautions(table):
        say(sentence.en)
    for line in moodle.advice:
        say(line)
    return attention([line for lines in stale.values() for line in lines] + list(map(str, to_do)))
