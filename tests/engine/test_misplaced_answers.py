"""Whatever a student adds outside their functions reaches the marker, and code alone does not."""

import json
import shutil

import pytest

from autograder.course.settings import load_course
from autograder.intake.attempt import File
from autograder.intake.reading import read_work
from autograder.simulation import filled_in
from tests.toy import REPOSITORY, RIGHT, as_bytes, position, with_cell

COURSE = load_course(REPOSITORY)
ROC = COURSE.released("04-roc-auc")
AUC = "def auc(x, y):\n    # trapezoids, 1 by 1\n    return np.trapezoid(y, x)"
LONG = "I would give the tree to client A and QDA to client B, because the two curves cross."
CAPTIONED = 'print(f"I choose QDA for its larger area: {auc(damp, 1)}")'

SAID = {  # a code cell, and what the marker sees of it
    "# QDA is better\n# for client B": "QDA is better\nfor client B",
    "# עדיף לבחור בעץ": "עדיף לבחור בעץ",
    "def say(text):\n    print(text)\nsay('The tree suits client A')": "The tree suits client A",
    "# auc is 0.9": "auc is 0.9",
    "# class A: the tree": "class A: the tree",
    "auc([0, 1], [0, 1])  # so the tree": "so the tree",
    '"""\nالشجرة أفضل\n"""': "الشجرة أفضل",
    'answer = "QDA"\nprint(answer)': "QDA",
    'print("The tree")': "The tree",
    'display(Markdown("**QDA**"))': "**QDA**",
    f'why = "{LONG}"\nprint(why, auc([0], [1]))': LONG,
    CAPTIONED: f"````\n{CAPTIONED}\n````",
    "0.05": "````\n0.05\n````",
    "threshold = 0.13": "````\nthreshold = 0.13\n````",
    "print(109 + 4 * 22)": "````\nprint(109 + 4 * 22)\n````",
    "QDA": "````\nQDA\n````",
    "I don't trust it.\nfrom the figure, 0.9": "I don't trust it.\n\nfrom the figure, 0.9",
    "%%markdown\nThe tree wins": "The tree wins",
    f"{AUC}\n\n# The tree wins": "The tree wins",
    f"{AUC}\nThe tree wins": "The tree wins",
}
CODE = [
    "def area[T](x: T, y):\n    return auc(x, y)",
    "type Points = list[float]",
    "EPS = 1e-9\nxs = [0, 0.5, 1]",
    "expected = 0.5\nauc([0, 1], [0, 1]) == expected",
    'print("-" * 40)\nprint("The area of model A:", auc([0, 1], [0, 1]))',
    "import math\nfrom collections import Counter",
    "try:\n    from tqdm import tqdm\nexcept ImportError:\n    tqdm = lambda x, n=1: x",
    "%matplotlib inline\n!pip install numpy==2.1\nnp.mean?",
    "from google.colab import drive\ndrive.mount('/content/drive')\nnp.random.seed(0)",
    'def helper(a):\n    """Adds up the\nparts."""\n# at the margin\n    return a\n    # end',
    "def broken(a:\n    I never finished this one",
    "EPS = 1e-9\n\n@staticmethod\ndef near(\n    a, b=2\n):\n    return abs(a - b) < EPS",
    "class Curve:\n    'Points on a curve'\n    size = 3",
    'hint("auc", 2)\n# hint("auc", 3)',
    'check("auc", roc_curve)  # points: 1.5',
    "x = [0, 1]\ny = x + []\narea = auc(x, y)\nassert area == 0.5\nprint('area:', round(area, 2))",
    "for x, want in [([0, 1], 0.5)]:\n    assert auc(x, x) == want",
    "print([auc([0, n], [1, 1]) for n in range(3)])",
    "# print(auc([0, 1], [0, 1]))",
    "# def auc(x, y):\n#     return 0.5",
    "print(auc([0, 1], [0, 1])",
    "damp\n# ------",
]


def solved(language="en", lesson=ROC, **answers):
    return json.loads(filled_in(lesson, language, {"auc": AUC} | answers))


def stripped(notebook):
    cells = [cell | {"id": "", "metadata": {}} for cell in notebook["cells"]]
    return {"cells": cells, "metadata": {}}


def read(notebook, lesson=ROC):
    data = as_bytes(notebook)
    work = read_work([File("hw.ipynb", len(data), lambda: data)], [], COURSE.limits, lesson)
    return work.copies[0]


def typed_into(notebook, id, text):
    notebook["cells"][position(notebook, id)]["source"].append(text)
    return notebook


@pytest.mark.parametrize("before", ["auc", "written", None])
@pytest.mark.parametrize("code", SAID)
def test_words_and_numbers_in_a_code_cell(code, before):
    assert read(with_cell(solved(), code, before)).written == {"written": SAID[code]}


@pytest.mark.parametrize("before", ["auc", "written"])
@pytest.mark.parametrize("code", CODE)
def test_code_alone_is_no_answer(code, before):
    assert read(with_cell(solved(), code, before)).written == {"written": ""}


@pytest.mark.parametrize("language", ["he", "en"])
@pytest.mark.parametrize("text", ["145", "الشجرة أفضل"])
def test_text_typed_into_any_of_our_cells(language, text):
    for cell in ROC.cells[language]:
        typed = f"\n# {text}" if cell.kind == "code" else f"\n\n{text}"
        notebook = typed_into(solved(language), cell.id, typed)
        assert read(stripped(notebook)).written == {"written": text}, cell.id


def test_text_typed_on_at_the_end_of_our_paragraph():
    assert read(typed_into(solved(), "drawing-1", " QDA")).written == {"written": "QDA"}


def test_see_below_comes_with_what_is_below():
    notebook = with_cell(solved(written="See below"), LONG, kind="markdown")
    assert read(notebook).written == {"written": f"See below\n\n{LONG}"}


def test_notes_are_shown_beside_a_full_answer_and_are_no_part_of_it():
    copy = read(with_cell(solved(written=LONG), "# ask about ties"))
    assert (copy.written, copy.aside.text) == ({"written": LONG}, "ask about ties")


def test_an_answer_elsewhere_when_its_cell_is_deleted():
    notebook = with_cell(solved(), "QDA", kind="raw")
    del notebook["cells"][position(notebook, "written")]
    assert read(notebook).written == {"written": "QDA"}


@pytest.mark.parametrize("language", ["he", "en"])
@pytest.mark.parametrize("lesson", COURSE.released_lessons(), ids=lambda lesson: lesson.id)
def test_a_release_is_blank_whatever_saved_it(lesson, language):
    notebook = stripped(json.loads(filled_in(lesson, language, {})))
    for data in (notebook, as_bytes(notebook).decode().encode("cp1255", "replace")):
        assert read(data, lesson).written == {"written": ""}


def test_the_first_release_is_known_by_its_record():
    notebook = json.loads((REPOSITORY / "tests/stored/format-1/01-accuracy.he.ipynb").read_bytes())
    notebook["cells"][position(notebook, "written")]["source"] = ""
    assert read(stripped(notebook), COURSE.released("01-accuracy")).written == {"written": ""}


def test_an_earlier_release_stays_ours_after_the_lesson_is_rewritten(toy):
    (toy.root / "source/stats/released.digests").unlink()  # as in a course that has none yet
    students = {
        "untouched": stripped(toy.notebook()),
        "code": stripped(toy.solved()),
        "code-with-ids": toy.solved(),
        "answered": stripped(toy.solved(written="Outliers")),
        "comment": with_cell(toy.solved(), "# Outliers"),
        "beside-a-pdf": {"a.ipynb": with_cell(toy.solved(), "# hello"), "a.pdf": b"%PDF"},
    }
    toy.edit("source/stats/lesson.md", "When does the mean mislead?", "Is the median better?")
    toy.edit("source/stats/lesson.md", "That is all.", "We are done.")
    toy.edit("source/stats/lesson.md", "import math", "import math  # for later")
    toy.run("build", "stats")
    shutil.rmtree(toy.root / "release" / "stats")
    toy.run("build", "stats")
    said = toy.grade(students).stdout
    assert said.count("(flagged)") == 1 and "beside-a-pdf (flagged)" in said
    blank = {id for id, row in toy.grades().items() if row["status"] == "graded"}
    assert blank == {"untouched", "code", "code-with-ids"}
    assert "Outliers" in toy.feedback("comment") and "left blank" in toy.feedback("comment")


def test_a_mark_outlives_a_new_reading_of_the_same_file_but_not_a_new_answer(toy):
    def pointing_to(text):
        return {"a": with_cell(toy.notebook(written="See below", **RIGHT), f"# {text}")}

    toy.grade(pointing_to("Outliers"))
    toy.sql(  # as a grader that read only the answer's cell left it
        "UPDATE course_result SET checks = '', "
        "result = json_remove(json_set(result, '$.written.written', 'See below'), '$.aside')"
    )
    toy.mark("a", "written", 2)
    toy.run("grade", "stats")
    assert (toy.grades()["a"]["status"], toy.grades()["a"]["score"]) == ("graded", "12")
    assert "changed after it was marked" in toy.grade(pointing_to("Skew")).stdout
