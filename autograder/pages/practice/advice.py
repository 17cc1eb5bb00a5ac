"""What the page adds to the judge's words, because it is no notebook."""

from autograder.intake.program import TWICE
from autograder.intake.statements import split
from autograder.intake.work import written_by
from autograder.kit.calls import Outcome
from autograder.kit.libraries import KIT_MODULES, Libraries, allowed
from autograder.kit.slips import advice_on
from autograder.kit.text import Text

_IN_TWO_EDITORS = Text(
    en="`{name}` is defined in the editors of `{editors}`. Only the last one counts, here and in "
    "grading, so rename or delete the copy.",
    he="הפונקציה `{name}` מוגדרת בעורכים של `{editors}`. רק ההגדרה האחרונה קובעת, כאן וגם בציון, "
    "ולכן שנו את שם העותק או מחקו אותו.",
)
_ABSENT = Text(
    en="This page has no `{library}`, so code that uses it gives no real result. To try it, "
    "download your work and open the notebook.",
    he="הספרייה `{library}` לא קיימת בדף הזה, ולכן קוד שמשתמש בה לא נותן תוצאה אמיתית. כדי לנסות "
    "אותה, הורידו את העבודה ופתחו את המחברת.",
)
_NOT_PYTHON = Text(
    en="That line is not Python, and is not needed here. Delete it.",
    he="השורה הזאת אינה קוד פייתון, ואין בה צורך כאן. מחקו אותה.",
)
_NO_AXES = Text(
    en="First make axes to draw on: `fig, ax = plt.subplots()`.",
    he="קודם צרו מערכת צירים לשרטט עליה: `fig, ax = plt.subplots()`.",
)
_NOT_READY = Text(
    en="`{name}` is not written yet, or its code does not run. Press Check in its exercise.",
    he='הפונקציה `{name}` עוד לא נכתבה, או שהקוד שלה לא רץ. לחצו על "בדיקה" בתרגיל שלה.',
)
_LATE = Text(
    en="It ran out of time. Look for a loop that never ends.",
    he="הקוד חרג ממגבלת הזמן. חפשו לולאה שלא מסתיימת.",
)


def with_copies_located(notes: list[Text], answers: dict[str, str]) -> list[Text]:
    """A function that was pasted into another exercise's editor, and not renamed, takes over."""
    for name in answers:
        editors = [each for each, code in answers.items() if name in written_by(split(code))]
        if len(editors) > 1:
            notes = [note for note in notes if note != TWICE.format(name=name)]
            notes.append(_IN_TWO_EDITORS.format(name=name, editors=", ".join(editors)))
    return notes


def on_libraries(code: str, listed: Libraries) -> list[Text]:
    imported = {library for each in split(code) for _, library in each.imports}
    absent = imported.difference(allowed(listed), KIT_MODULES)
    return [_ABSENT.format(library=library) for library in sorted(absent)]


def on_error(error: Outcome, exercises: list[str]) -> list[Text]:
    """Of a line outside the function."""
    lacking = error.detail.split("'")[1:2] if error.error == "NameError" else []
    if error.error == "SyntaxError" and error.line.startswith(("%", "!", "```")):
        return [_NOT_PYTHON]
    if error.error == "TimeoutError":
        return [_LATE]
    if lacking == ["ax"]:
        return [_NO_AXES]
    return [_NOT_READY.format(name=n) for n in lacking if n in exercises] or advice_on(error)
