"""What a student sees in a real kernel."""

from contextlib import ExitStack

import pytest

from tests.student import student_at
from tests.toy import RIGHT

RAISE = "    raise NotImplementedError"
SUM = "    return sum(values) / len(values)"
CELLS = {
    "untouched": "check('mean', mean)",
    "waiting": "with needs(mean=mean):\n    print(mean([1]))",
    "hint": "hint('mean', 2)",
    "hint-for-function": "hint(mean, 2)",
    "hint-in-quotes": "hint('mean', '2')",
    "hint-for-lambda": "mean = lambda values: 0\nhint(mean, 9.0)",
    "hint-for-nothing": "hint(2)",
    "right": f"{RIGHT['mean']}\ncheck('mean', mean)",
    "only-function": f"{RIGHT['mean']}\ncheck(mean)",
    "only-name": f"{RIGHT['mean']}\ncheck('mean')",
    "wrong": "check('mean', lambda values: 99)",
    "only-arrays": "check('mean', lambda values: values.mean())",
    "library": "import scipy.stats as st\ncheck('mean', lambda values: st.tmean(values))",
    "old-numpy": "check('mean', lambda values: np.mean(values) if len(values) else np.float(0))",
    "guarded": "check('mean', lambda v: np.mean(v) if hasattr(np, 'nan') else np.float(0))",
    "markup": "check('mean', lambda values: '<b>x</b>')",
    "unsure": "with needs(mean=lambda values: None):\n    1 / 0",
    "raise-above": f"def mean(values):\n{RAISE}\n{SUM}\ncheck('mean', mean)",
    "raise-below": f"def mean(values):\n    total = sum(values)\n{RAISE}\ncheck('mean', mean)",
    "raise-in-needs": f"def mean(values):\n{RAISE}\n{SUM}\nwith needs(mean=mean):\n    mean([1])",
    "calls-a-stub": "check('centred', lambda values: np.array(values) - mean(values))",
    "calls-one-not-run": "del mean\ncheck('centred', lambda v: np.array(v) - mean(v))",
    "not-run": "del mean\ncheck('mean', mean)",
    "overwritten": "mean = 3.5\ncheck('mean', mean)",
    "prints-only": "check('mean', lambda values: print('<i>', len(values)))",
}


@pytest.fixture(scope="module")
def students(new_toy):
    toy, found = new_toy(), {}
    with ExitStack() as kernels:
        for language in ("en", "he"):
            student = student_at(toy.notebook(language), toy.root / "release" / "stats")
            found[language] = kernels.enter_context(student)
            found[language].run("setup")
        yield found


@pytest.mark.parametrize(
    ("name", "english", "hebrew"),
    [
        ("untouched", "written `mean` yet, or have not run its cell", "ולא הרצתם את התא שלה"),
        ("waiting", "This cell needs `mean`. You have not written", "התא הזה צריך את `mean`"),
        ("hint", "Hint 2 of 2: Then divide.", "ואז חלקו."),
        ("hint-for-function", "Hint 2 of 2", "רמז 2 מתוך 2"),
        ("hint-in-quotes", "Hint 2 of 2", "רמז 2 מתוך 2"),
        ("hint-for-lambda", "Hint 2 of 2", "רמז 2 מתוך 2"),
        ("hint-for-nothing", "It has `centred, hit_rate, mean`", "אין בשיעור הזה תרגיל בשם `2`"),
        ("right", "passes these examples", "עברה את כל הדוגמאות"),
        ("only-function", "passes these examples", "עברה את כל הדוגמאות"),
        ("only-name", "passes these examples", "עברה את כל הדוגמאות"),
        ("wrong", "mean([2, 4])", ">99<"),
        ("only-arrays", "AttributeError", "values.mean()"),
        ("library", "earns no points", "scipy"),
        ("old-numpy", "no longer exists", "np.float"),
        ("guarded", "passes these examples", "עברה"),
        ("markup", "&lt;b&gt;", "&lt;b&gt;"),
        ("unsure", "does not pass its examples", 'dir="rtl"'),
        ("raise-above", "stops it. Delete that line", "מחקו את השורה הזאת"),
        ("raise-below", "stops it. Delete that line", "מחקו את השורה הזאת"),
        ("raise-in-needs", "stops it. Delete that line", "מחקו את השורה הזאת"),
        ("calls-a-stub", "You have not written `mean`", "עוד לא כתבתם את `mean`"),
        ("calls-one-not-run", "the line `def mean(values):`", "השורה `def mean(values):`"),
        ("not-run", "`def mean(values):`, in the section “The mean”", 'בסעיף "הממוצע"'),
        ("overwritten", "the line `def mean(values):`", "השורה `def mean(values):`"),
        ("prints-only", "Use `return`, not `print`", ">&lt;i&gt; 2</pre>"),
    ],
)
def test_the_kit_speaks_the_notebooks_language(students, name, english, hebrew):
    for language, words in [("en", english), ("he", hebrew)]:
        students[language].run("mean-answer")
        shown = students[language].run(CELLS[name])
        assert words in shown.text + shown.html
        assert (shown.errors, shown.stderr) == ([], "")


def test_only_the_failing_call_shows_its_prints(students):
    code = "def mean(v):\n    print('got', v)\n    return np.mean(v) if type(v) is list else 1 / 0"
    shown = students["en"].run(f"{code}\ncheck(mean)")
    assert shown.text.endswith("The call `mean(np.array([2, 4]))` printed:\ngot [2 4]")


@pytest.mark.parametrize(
    ("printing", "kept"),
    [("[print('x') for _ in range(9999)]", 20 * "x\n"), ("print('x' * 10**6)", 2000 * "x" + "\n")],
    ids=["many", "long"],
)
def test_prints_are_cut_short(students, printing, kept):
    shown = students["en"].run(f"check('mean', lambda values: {printing} and 0)")
    assert shown.text.endswith(f"printed:\n{kept}…")


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("print(valeus)", "NameError"),
        ("{}['mean']", "KeyError"),
        ("def f():\n    mean = mean + 1\nf()", "UnboundLocalError"),
        (f"{RIGHT['mean']}\nwith needs(mean=mean):\n    print(valeus)", "NameError"),
    ],
)
def test_a_students_own_error_keeps_its_traceback(students, code, kind):
    shown = students["en"].run(code)
    [(found, _, traceback)] = shown.errors
    assert (found, shown.html) == (kind, "")
    assert "Traceback" in "".join(traceback) and "run_code" not in "".join(traceback)
