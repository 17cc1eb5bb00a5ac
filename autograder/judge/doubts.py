"""Lost points that may be the grader's doing or a missing file's, and so go to a person."""

import re
import sys
from collections.abc import Iterator

from autograder.intake.work import Copy
from autograder.judge.interpreter import GRADERS_OWN
from autograder.judge.older_numpy import UNMENDED
from autograder.judge.other_versions import NOT_SUPPLIED
from autograder.judge.result import Verdict
from autograder.judge.session import Session
from autograder.kit.libraries import allowed, may_be_own
from autograder.kit.stand_ins import absent_libraries
from autograder.kit.text import Text

_NOT_HANDED_IN = Text(
    en="The notebook uses `{file}`, which is not among the files that were handed in. If it is a "
    "file of yours, send it to the course staff.",
    he="המחברת משתמשת ב-`{file}`, שלא נמצא בין הקבצים שהוגשו. אם זה קובץ שלכם, שלחו אותו לצוות "
    "הקורס.",
)
_OTHER_VERSION = Text(
    en="`{name}` does not run in the grader's Python {python} and numpy, though it may have run in "
    "yours. The course staff will look at it.",
    he="הפונקציה `{name}` לא רצה בפייתון {python} ובגרסת numpy של מערכת הבדיקה, אבל ייתכן שאצלכם "
    "היא רצה. צוות הקורס יבדוק אותה.",
)
_OTHER_NAME = Text(
    en="There is no function called `{name}`, but its cell holds another. The course staff will "
    "look at it. Next time, keep the name that the exercise gives.",
    he="אין במחברת פונקציה בשם `{name}`, אבל בתא שלה יש פונקציה אחרת. צוות הקורס יבדוק אותה. "
    "בפעם הבאה השאירו את השם שמופיע בתרגיל.",
)
_NOT_ALL_RUN = Text(
    en="We had to stop your code several times, so we left out more of it, which an answer may "
    "have needed. The course staff will look at it.",
    he="נאלצנו לעצור את הקוד שלכם כמה פעמים, ולכן דילגנו על חלקים נוספים ממנו, שאולי נחוצים לאחד "
    "הפתרונות. צוות הקורס יבדוק זאת.",
)
_NO_SUCH_NAME = re.compile(
    r"module '(?P<module>\w+)' has no attribute '(?P<name>\w+)'|`np\.(?P<removed>\w+)` was removed"
)
_TEMPLATE_STRING = re.compile(r"""[\s(,=][rR]?[tT][rR]?["']""")


def doubts_about(verdicts: list[Verdict], copy: Copy, session: Session) -> list[Text]:
    lost = [verdict for verdict in verdicts if verdict.status != "passed"]
    doubts = [doubt for verdict in lost for doubt in _doubts(verdict, copy, session)]
    return [*doubts, _NOT_ALL_RUN] if lost and not session.is_patient else doubts


def _doubts(verdict: Verdict, copy: Copy, session: Session) -> Iterator[Text]:
    name, errors = verdict.name, session.errors.get(verdict.name, set())
    is_undefined = name not in session.errors
    lacks_a_name = is_undefined or any("is not defined" in error for error in errors)
    reached = copy.reach(name)
    used = [each for each in copy.own if each.binds & reached]

    modules = absent_libraries(errors) | (session.missing(name) if lacks_a_name else set())
    if lacks_a_name:
        yield from (_NOT_HANDED_IN.format(file=file) for file in copy.absent_files)
        modules |= {library for key, library in copy.imports.items() if key in ("*", name)}
    for module in sorted(modules - GRADERS_OWN - allowed(session.runner.libraries)):
        if may_be_own(module):
            dotted = (m for each in copy.own for m in each.modules if m.split(".")[0] == module)
            yield _NOT_HANDED_IN.format(file=next(dotted, module).replace(".", "/") + ".py")

    broken = [each.source for each in used if each.is_broken] if lacks_a_name else []
    if (
        any(
            _TEMPLATE_STRING.search(source) or copy.history.may_have_run(source)
            for source in broken
        )
        or any(map(_is_of_older_numpy, errors))
        or (any(map(_is_of_newer_python, errors)) and copy.history.is_of_newer_python)
    ):
        yield _OTHER_VERSION.format(name=name, python="{}.{}".format(*sys.version_info))
    if verdict.status == "not_attempted" and name in copy.misnamed:
        yield _OTHER_NAME.format(name=name)


def _is_of_older_numpy(error: str) -> bool:
    found = _NO_SUCH_NAME.match(error)
    name = found and (found["removed"] or (found["module"] == "numpy" and found["name"]))
    return name in NOT_SUPPLIED or bool(UNMENDED.search(error))


def _is_of_newer_python(error: str) -> bool:
    found = re.match(r"module '(\w+)' has no attribute|cannot import name '\w+' from '(\w+)", error)
    return bool(found and (found[1] or found[2]) in sys.stdlib_module_names)
