"""A small lesson and a simulated class, for the pages that show results."""

from pathlib import Path
from zoneinfo import ZoneInfo

from autograder.course.folder import Course
from autograder.course.lesson import Lesson, Task
from autograder.course.limits import Limits
from autograder.gradebook.standing import Mark, Standing
from autograder.gradebook.students import Student
from autograder.judge.result import Example, Result, Verdict
from autograder.kit.text import Text

COURSE = Course(
    Path(), "c", Text("The course", "הקורס"), ["one"], ["he", "en"], ZoneInfo("UTC"), {}, Limits()
)
LESSON = Lesson(
    id="one",
    folder=Path(),
    title=Text("Two questions", "שתי שאלות"),
    sections={"alarms": Text("Trusting an alarm", "לסמוך על אזעקה")},
    exercises=[Task("precision", 8, "alarms")],
    questions=[Task("why", 2, "alarms", Text("Why **not** $a/b$?", "למה **לא** $a/b$?"))],
    draws=False,
    cells={},
)
HOSTILE = "</pre></code></title>\"'><script>alert(1)</script><img src=x>`{0}`{{ 7 }}\u202e\ud800"


def verdict(**changes):
    fields = {
        "name": "precision",
        "status": "failed",
        "score": 3,
        "max_score": 8,
        "reasons": [Text("That is `recall`.", "זה `recall`.")],
        "mistake": "is-recall",
        "example": Example("precision([1, 0], [1, 1])", "0.5", "1.0"),
        "aspects": [(Text("Lists", "רשימות"), True), (Text("Alarms", "אזעקות"), False)],
        "see": "alarms",
        "code": "def precision(y_true, y_pred):\n    return tp / (tp + fn)",
    }
    return Verdict(**fields | changes)


def standing(found=None, written=1, comment="", language="en", answer="Because.", **more):
    """The written answer is unmarked if `written` is None."""
    found = found or verdict()
    fields = {
        "student": Student("simulated-1"),
        "marks": [
            Mark("precision", found.score, 8, False, False, False, ""),
            Mark("why", written, 2, True, written is not None, written is None, comment),
        ],
        "result": Result("graded", language, [found], {"why": answer}),
    }
    return Standing(**fields | more)


def hostile_standing(language):
    """Markup, and a word too long for any screen, wherever a student or a marker has a say."""
    text = HOSTILE + "w" * 300
    words = Text(text, text)
    found = verdict(reasons=[words], example=Example(text, text, text), line=text, code=text)
    result = Result("graded", language, [found], {"why": text}, notes=[words], doubts=[words])
    return standing(found, comment=text, student=Student(text, text), result=result, flagged=True)
