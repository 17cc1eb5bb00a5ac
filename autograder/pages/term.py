"""The term on one page, for the instructor."""

from collections import Counter
from statistics import mean, median

from autograder.course.folder import Course
from autograder.gradebook.term.notices import Notice
from autograder.gradebook.term.rule import cautions, rule_in_words
from autograder.gradebook.term.table import UNSETTLED, Term
from autograder.kit.text import Text
from autograder.pages.render import render
from autograder.pages.report import histogram

_STALE = Text(
    en="Some scores are older than their files, checks or settings. Run `course grade LESSON` "
    "for {lessons}.",
    he="חלק מהציונים חושבו לפני שהקבצים, הבדיקות או ההגדרות השתנו. הריצו `course grade LESSON` "
    "עבור {lessons}.",
)


def term_page(
    course: Course, term: Term, notices: list[Notice], stale: list[str], language: str
) -> str:
    """A self-contained page with no script. `stale` are the lessons to grade again."""
    totals = [row.final for row in term.rows if row.final is not None]
    listed = ", ".join(f"`{lesson}`" for lesson in stale)
    return render(
        "term.html",
        language,
        course=course,
        term=term,
        statuses=Counter(row.status for row in term.rows),
        averages=totals and (median(totals), mean(totals)),
        bins=histogram(totals, 100),
        cautions=([_STALE.format(lessons=listed)] if stale else []) + cautions(term),
        notices=notices,
        rule=rule_in_words(term),
        unsettled=UNSETTLED,
    )
