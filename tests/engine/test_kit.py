"""What a student sees in a real kernel."""

import nbformat
import pytest
from nbclient import NotebookClient

from tests.toy import RIGHT, cell

CELLS = {
    "untouched": "check('mean', mean)",
    "waiting": "with needs(mean=mean):\n    print(mean([1]))",
    "hint": "hint('mean', 2)",
    "right": f"{RIGHT['mean']}\ncheck('mean', mean)",
    "wrong": "check('mean', lambda values: 99)",
    "only-arrays": "check('mean', lambda values: values.mean())",
    "library": "import scipy.stats as st\ncheck('mean', lambda values: st.tmean(values))",
    "old-numpy": "check('mean', lambda values: np.mean(values) if len(values) else np.float(0))",
    "guarded": "check('mean', lambda v: np.mean(v) if hasattr(np, 'nan') else np.float(0))",
    "markup": "check('mean', lambda values: '<b>x</b>')",
    "unsure": "with needs(mean=lambda values: None):\n    1 / 0",
    "wrong-kit": "try:\n    lessonkit.start('words', 'en')\n"
    "except SystemExit as e:\n    display({'text/html': str(e)}, raw=True)",
}


def run(toy, notebook, folder):
    notebook = nbformat.reads(nbformat.writes(nbformat.from_dict(notebook)), 4)
    return NotebookClient(notebook, allow_errors=True).execute(cwd=folder).cells


@pytest.fixture(scope="module")
def shown(new_toy):
    toy, found = new_toy(), {}
    for language in ("en", "he"):
        notebook = toy.notebook(language)
        notebook["cells"] += [cell(source) | {"id": f"x-{name}"} for name, source in CELLS.items()]
        cells = run(toy, notebook, toy.root / "release" / "stats")[-len(CELLS) :]
        found[language] = {
            name: each.outputs[-1].data["text/html"] for name, each in zip(CELLS, cells)
        }
    return found


@pytest.mark.parametrize(
    ("name", "english", "hebrew"),
    [
        ("untouched", "You have not written", "עוד לא כתבתם"),
        ("waiting", "This cell needs", "התא הזה"),
        ("hint", "Hint 2 of 2: Then divide.", "ואז חלקו."),
        ("right", "passes these examples", "עברה את כל הדוגמאות"),
        ("wrong", "mean([2, 4])", ">99<"),
        ("only-arrays", "AttributeError", "values.mean()"),
        ("library", "earns no points", "scipy"),
        ("old-numpy", "no longer exists", "np.float"),
        ("guarded", "passes these examples", "עברה"),
        ("markup", "&lt;b&gt;", "&lt;b&gt;"),
        ("unsure", "does not pass its examples", 'dir="rtl"'),
        ("wrong-kit", "belongs to lesson stats", "stats"),
    ],
)
def test_the_kit_speaks_the_notebooks_language(shown, name, english, hebrew):
    assert english in shown["en"][name]
    assert hebrew in shown["he"][name]


def test_a_missing_kit_says_what_to_upload(toy, tmp_path):
    notebook = toy.notebook()
    notebook["cells"] = notebook["cells"][:2]
    error = run(toy, notebook, tmp_path)[1].outputs[0]
    assert "lessonkit.zip is missing" in error.evalue and "upload" in error.evalue
