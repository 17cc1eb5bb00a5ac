"""What stands around an answer: imports, other cells, files and copies. Judged in process."""

import pytest

from tests.toy import RIGHT, exercise, judging, with_cell


@pytest.fixture(scope="module")
def toy(new_toy):
    return new_toy()


@pytest.fixture
def judged(toy):
    with judging(toy) as judged:
        yield judged


def test_a_star_import_leaves_a_blank_exercise_blank(toy, judged):
    starred = with_cell(toy.solved(mean="mean = tmean"), "from scipy.stats import *", "mean-answer")
    assert exercise(judged(starred), "mean")["mistake"] == "outside-library"
    blank = with_cell(toy.notebook(hit_rate=RIGHT["hit_rate"]), "from pandas import *")
    assert exercise(judged(blank), "mean")["status"] == "not_attempted"
    assert judged(blank, {"b.ipynb": toy.notebook(mean=RIGHT["mean"])})["score"] == 7


@pytest.mark.parametrize(
    ("runaways", "total", "outcome"),
    [
        (2, "np.vectorize(sum, signature='(n)->()')", (10, False)),
        (3, "sum", (10, False)),
        (3, "np.vectorize(sum, signature='(n)->()')", (8, True)),
    ],
)
def test_points_lost_after_many_runaways_go_to_a_person(toy, judged, runaways, total, outcome):
    notebook = toy.solved(mean=f"total = {total}\ndef mean(v):\n    return total(v) / len(v)")
    for number in range(runaways):
        with_cell(notebook, f"raise MemoryError({number})", "mean-answer")
    report = judged(notebook)
    assert (report["score"], report["flagged"]) == outcome


TOTAL = "def total(values):\n    return sum(values)\n"
BY_TOTAL = "def mean(values):\n    return total(values) / len(values)"


@pytest.mark.parametrize(
    "line",
    [
        r"%run C:\Users\dana\helpers.py",
        r"""%run "C:\Users\O'Neil\R&D, 2027\.pyenv\helpers.py" """,
        r"exec(open(r'C:\ml\helpers.py').read())",
        "%run ~/ml/helpers.py",
        "%run Helpers.py",
    ],
)
def test_a_file_is_run_however_its_path_is_written(toy, judged, line):
    notebook = toy.solved(mean=f"{line}\n{BY_TOTAL}")
    assert judged(notebook, {"helpers.py": TOTAL})["score"] == 10
    assert judged(notebook)["flagged"]


def test_a_file_may_be_written_to_a_windows_path(toy, judged):
    notebook = toy.solved(mean=f"from lib.helpers import total\n{BY_TOTAL}")
    with_cell(notebook, f"%%writefile lib\\helpers.py\n{TOTAL}", "mean-answer")
    assert judged(notebook)["score"] == 10


def test_copies_that_were_not_graded_are_named_as_such(toy, judged):
    first, *others = (toy.solved(mean=f"def mean(v): return {n}") for n in range(5))
    report = judged(first, {f"v{n}.ipynb": each for n, each in enumerate(others, 1)})
    graded, left_out = report["notes"]
    assert "`hw, v1.ipynb, v2.ipynb, v3.ipynb`" in graded
    assert "not graded: `v4.ipynb`" in left_out
    assert report["flagged"]
