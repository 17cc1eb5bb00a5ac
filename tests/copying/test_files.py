"""Identical files and cell ids, in one class that is graded once."""

import shutil

import pytest

from autograder.course.files import zipped
from autograder.course.settings import load_course
from autograder.gradebook.copying.evidence import evidence_in
from autograder.pages.publish import refresh
from tests.copying.test_wording import HONEST
from tests.toy import RIGHT, Folder, as_bytes, cell

LAB, VS_CODE, COLAB = "7c1f0a52-93be-4d07-a6c8-51e2f9b4d3a0", "9fe31bc7", "rT4_kq0ZxW2m"
TUTORIAL = "0b6d2e91-47ac-4f35-8d10-c3a97e5f2b64"
MADE_UP = ["0", "cell-1", "00000001", "a1b2c3d4", "my-scratch-1", "ScratchCells", "view-in-github"]


def adding(notebook, id=None, source="print(mean([4, 8]))", **metadata):
    notebook["cells"].append(cell(source) | {"metadata": metadata} | ({"id": id} if id else {}))
    return notebook


def in_colab(notebook, id=None):
    added = adding(notebook, id)["cells"][-1]
    added["metadata"] = {"id": COLAB}
    return notebook


def with_derived_ids(notebook):
    for place, each in enumerate(notebook["cells"]):
        each["id"] = f"{0xABC123DE + 7919 * place:x}"
    return notebook


def the_class(toy):
    def own(name, language="en"):
        return toy.solved(language, written=f"{name} thinks so.")

    def two(name, change):
        return {f"{name}-{n}": change(own(f"{name}-{n}")) for n in "ab"}

    def with_made_up_ids(notebook):
        for id in MADE_UP:
            adding(notebook, id)
        return notebook

    def beside(name, other):
        return lambda notebook: {"hw.ipynb": notebook, name: other}

    twin = adding(own("twin", "he"), "5d8c77ea")
    earlier = adding(toy.notebook(lesson="words"), "e4b09c1d")
    return {
        "twin-a": twin,
        "twin-b": {"work.zip": zipped({"renamed.ipynb": as_bytes(twin), "notes.txt": b"hello"})},
        "code-a": toy.solved(),
        "code-b": toy.solved(),
        **{f"stock-{n}": toy.solved(written="No idea.") for n in "ab"},
        **{f"no-idea-{n}": toy.notebook(written="I don't know") for n in "ab"},
        **{f"one-function-{n}": toy.notebook(mean=RIGHT["mean"]) for n in "ab"},
        **{f"essay-{n}": toy.notebook(written=HONEST["en"][0]) for n in "ab"},
        **two("lab", lambda notebook: adding(notebook, LAB)),
        **two("vs", lambda notebook: adding(notebook, VS_CODE, "")),
        "colab-a": in_colab(own("colab-a")),
        "colab-b": in_colab(own("colab-b"), "61aa04fe"),
        **two("made-up", with_made_up_ids),
        **two("derived", lambda notebook: with_derived_ids(adding(notebook))),
        **two("ours", lambda notebook: adding(notebook, "c07d15be", "When does the mean mislead?")),
        **two("release", beside("stats.he.ipynb", toy.notebook("he"))),
        **two("earlier", beside("words.ipynb", earlier)),
        **{f"blank-{n}": toy.notebook() for n in "ab"},
        **{f"pdf-{n}": {"hw.pdf": b"%PDF-1.4"} for n in "ab"},
        **{f"tutorial-{n}": adding(own(n), TUTORIAL) for n in range(9)},
    }


@pytest.fixture(scope="module")
def graded(new_toy):
    toy = new_toy()
    toy.grade(the_class(toy))
    return toy


@pytest.fixture
def copy(graded, tmp_path):
    return Folder(shutil.copytree(graded.root, tmp_path / "course"))


def evidence(toy):
    course = load_course(toy.root)
    lesson = course.released("stats")
    return evidence_in(course, lesson, refresh(course, lesson))


def kinds(found):
    """By who is in each case."""
    return {
        " ".join(each.students[0].id for each in case.submissions): [f.kind for f in case.findings]
        for case in found.cases
    }


def test_only_identical_work_and_random_ids_on_added_cells_are_shown(graded):
    assert kinds(evidence(graded)) == {
        "twin-a twin-b": ["files"],
        "code-a code-b": ["files"],
        "stock-a stock-b": ["files"],
        "essay-a essay-b": ["files"],
        "lab-a lab-b": ["cells"],
        "vs-a vs-b": ["cells"],
        "colab-a colab-b": ["cells"],
    }


def test_a_cell_that_many_have_is_told_once(graded):
    [finding] = evidence(graded).widespread
    assert (finding.cells[0][0], len(finding.submissions)) == (TUTORIAL, 9)


def test_the_page_explains_and_no_student_is_told(copy):
    before = copy.grades()
    copy.run("report", "stats")
    page = (copy.root / "reports" / "stats.html").read_text("utf-8")
    assert page.count("can be the same by chance") == 2 and "shared computer" in page
    assert copy.grades() == before and "twin-b" not in copy.feedback("twin-a")


def test_files_are_looked_for_in_submitted_and_their_loss_is_told(graded, copy):
    shutil.rmtree(copy.root / "attempts")
    assert kinds(evidence(copy)) == kinds(evidence(graded))
    for path in (copy.root / "submitted").glob("*/stats/*.*"):
        path.write_bytes(path.read_bytes()[:40])
    found = evidence(copy)
    assert set(kinds(found)) == {"code-a code-b", "stock-a stock-b", "essay-a essay-b"}
    assert found.without_files == found.compared


def test_a_pair_whose_second_attempt_forgets_an_id_is_still_a_pair(toy):
    def similar():
        toy.run("report", "stats")
        return (toy.root / "reports" / "stats.html").read_text("utf-8").partition('id="copying"')[2]

    toy.configure("GROUP_SIZE = 2")
    (roster := toy.root / "roster.csv").write_text("id\n1001\n1002\n1003")
    first, second = toy.solved(written=HONEST["en"][0]), toy.solved(written=HONEST["en"][0] + "!")
    toy.grade({"1001": {"1001_1002.ipynb": first}}, "--roster", roster)
    toy.grade({"1001": second}, folder="again")
    assert "Nothing was found" in similar()
    toy.grade({"1003": {"1001_1002.ipynb": first}}, folder="outsider")
    assert "1003" in similar()
