import json
import re
import zipfile

import nbformat
import pytest
from nbgrader.nbgraderformat import MetadataValidator
from nbgrader.utils import compute_checksum

from autograder.build.rtl import isolate, right_to_left
from autograder.build.source import read_blocks
from autograder.course.errors import Refusal
from tests.toy import as_bytes

LESSON, CHECKS = "source/stats/lesson.md", "solutions/checks/stats/test_mean.py"
ENGLISH_SUMMARY = '<!-- #region lang="en" -->\n## Summary\nThat is all.\n<!-- #endregion -->'
ONLY = 'only="notebook"'
REFERENCE = "return float(np.sum(values) / len(values))"


def release(toy):
    return {path.name: path.read_bytes() for path in (toy.root / "release" / "stats").iterdir()}


def test_a_build_gives_the_same_three_files_even_from_a_windows_checkout(toy):
    before = release(toy)
    assert sorted(before) == ["lessonkit.zip", "stats.en.ipynb", "stats.he.ipynb"]
    (toy.root / "release" / "stats" / "stats.he.ipynb").write_text("stale")
    assert "stale" in toy.run("build", "--check", "stats", exit=[1]).stdout
    source = toy.root / LESSON
    source.write_bytes(source.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    toy.run("build", "stats")
    assert release(toy) == before


def test_work_done_in_the_release_is_neither_published_nor_lost(toy):
    before, record = release(toy), (toy.root / "source/stats/released.digests").read_bytes()
    work = {"stats.en.ipynb": as_bytes(toy.solved()), "mine.ipynb": b"{}"}
    for name, content in work.items():
        (toy.root / "release/stats" / name).write_bytes(content)
    assert "`course build stats` sets it aside" in toy.refuses("site", "-o", "site")
    assert "mine.ipynb" in toy.run("build", "stats").stdout
    assert {p.name: p.read_bytes() for p in toy.root.glob("set-aside/stats-1/*")} == work
    assert release(toy) == before
    assert (toy.root / "source/stats/released.digests").read_bytes() == record


def test_a_formula_that_only_jupyter_can_typeset_does_not_stop_grading(toy):
    toy.edit(LESSON, "When does", r"$\mbox{mean}$: When does")
    toy.run("build", "stats")
    toy.grade({"a": toy.solved()})
    assert r"\mbox{mean}" in toy.feedback("a")


def test_a_release_keeps_its_contracts(toy):
    notebook = nbformat.read(toy.root / "release/stats/stats.he.ipynb", 4)
    nbformat.validate(notebook)
    MetadataValidator().validate_nb(notebook)
    assert "הממוצע שלנו הוא 9.0" in notebook.cells[0].source
    tracked = [cell for cell in notebook.cells if "nbgrader" in cell.metadata]
    assert all(cell.metadata.nbgrader.checksum == compute_checksum(cell) for cell in tracked)
    stub, check = tracked[:2]
    assert stub.metadata.nbgrader.solution and stub.source.startswith("def mean(values):")
    assert notebook.cells[notebook.cells.index(stub) + 1] == check
    assert check.metadata.nbgrader.points == 2
    with zipfile.ZipFile(toy.root / "release/stats/lessonkit.zip") as kit:
        public = json.dumps(notebook) + "".join(kit.read(name).decode() for name in kit.namelist())
    assert not any(secret in public for secret in ["np.sum(values)", "31337", "midrange"])


@pytest.mark.parametrize(
    ("path", "old", "new", "words"),
    [
        (LESSON, ENGLISH_SUMMARY, "", "lacks its twin"),
        (LESSON, "That is all.", "{{ nothing }}", "gives no 'nothing'"),
        (LESSON, "That is all.", "{{our_mean}}", "one space inside"),
        (LESSON, "זהו.", r"$\text{שלום}$", "holds Hebrew"),
        (LESSON, "That is all.", f"`{REFERENCE}`", "would give mean away"),
        (LESSON, "import math", "import solutions.stats", "would import solutions"),
        (
            LESSON,
            "That is all.",
            "Model answer: when a few extreme values drag it away from the rest.",
            "rubric",
        ),
        (LESSON, "print(mean([4, 8, 15]))", "print(mean(", "syntax error"),
        (LESSON, "15]))\n", "15]))\ndef f():\n    return 1\n)\n", "syntax error"),
        (LESSON, "    print(mean(", "\xa0\xa0print(mean(", "syntax error"),
        (LESSON, "print(mean([4, 8, 15]))", "return 1", "syntax error"),
        (CHECKS, ', he="ערכים שליליים"', "", "'Negative values' needs he= too"),
        (LESSON, "import math", "import nothing", "No module named 'nothing'"),
        (
            LESSON,
            "print(mean([4, 8, 15]))",
            "pass\ndef mean(v):\n    return np.mean(v)",
            "earns points",
        ),
        (LESSON, 'exercise="centred"', 'exercise="median"', "median has no test"),
        ("solutions/stats.py", REFERENCE, "return values.sum() / len(values)", "The reference"),
        (
            CHECKS,
            "(min(values) + max(values)) / 2",
            "sum(values) / len(values)",
            "earns full marks",
        ),
        ("solutions/stats.py", "sum(hits) / len(hits)", "set(hits)", "not set"),
        (CHECKS, "def midrange(values):", "def midrange(values)", "SyntaxError"),
    ],
)
def test_a_refused_build_leaves_the_old_release(toy, path, old, new, words):
    before = release(toy)
    toy.edit(path, old, new)
    assert words in toy.refuses("build", "stats")
    assert release(toy) == before


def test_a_demonstration_may_use_magics(toy):
    toy.edit(LESSON, "with needs(", "%%time\n%matplotlib inline\n!echo hi\nwith needs(")
    assert "Built" in toy.run("build", "stats").stdout


@pytest.mark.parametrize("language", ["he", "en"])
def test_the_site_omits_what_is_for_the_notebook_only_but_runs_its_code(toy, language):
    prose = "".join(
        f'<!-- #region lang="{side}" {ONLY if side == language else ""} -->\n'
        "Press the triangle.\n<!-- #endregion -->\n\n"
        for side in ("he", "en")
    )
    code = f"```python {ONLY}\nunseen = 6 * 7\nprint('Scribble')\n```\n\n"
    user = "```python\nprint('Twice:', 2 * unseen)\n```\n\n"
    following = '```python exercise="centred"'
    toy.edit(LESSON, following, prose + code + user + following)
    toy.run("build", "stats")
    toy.run("site", "-o", "site")
    for side in ("he", "en"):
        notebook = release(toy)[f"stats.{side}.ipynb"].decode()
        assert "Press the triangle" in notebook and "Scribble" in notebook
        page = (toy.root / f"site/{side}/stats.html").read_text("utf-8")
        shown = re.sub(r"<script.*?</script>", "", page, flags=re.S)  # one holds the notebook
        assert "Twice: 84" in shown and "triangle" not in shown and "Scribble" not in shown
        assert "triangle" not in (toy.root / f"site/{side}/search-index.js").read_text("utf-8")


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ('```python only="site"\nwith needs', "just the value \"notebook\", not 'site'"),
        ("```python only=true\nwith needs", "not True"),
        (f"setup=true {ONLY}", "needs the setup cell"),
        (f'section="summary" {ONLY}', "opens the section 'summary'"),
        (f'lang="en" {ONLY} -->\n## Summary', "opens the section 'summary'"),
        (f'lang="en" {ONLY} -->\nWhen does', "the prompt of the question 'written'"),
        (f"points=2 {ONLY}", "needs the question 'written'"),
        (f'exercise="mean" {ONLY}', "needs the exercise 'mean'"),
    ],
)
def test_the_site_cannot_be_denied_what_it_needs(toy, marked, words):
    toy.edit(LESSON, re.sub(r" only=\S+", "", marked), marked)
    with pytest.raises(Refusal, match=words):
        read_blocks(toy.root / "source/stats", {"our_mean": 9}, ["he", "en"])


def test_the_build_names_each_file_that_it_ships(toy):
    (toy.root / "source" / "common").mkdir()
    for name in ("stats/key.txt", "stats/notes.docx", "stats/._facts.py", "common/marks.CSV"):
        (toy.root / "source" / name).write_text("1")
    for options in ([], ["--check"]):
        said = toy.run("build", "stats", *options).stdout
        assert "Students get these files in its kit: key.txt, common/marks.CSV\n" in said
    with zipfile.ZipFile(toy.root / "release/stats/lessonkit.zip") as kit:
        shipped = {name for name in kit.namelist() if not name.startswith("lesson")}
    assert shipped == {"key.txt", "common/marks.CSV"}


@pytest.mark.parametrize(
    "kept", ["`fit()`", "$TP/(TP+FN)$", "-0.5", "0.2–0.8", "[1, 2, 3]", "(0, -1)", "10–20%"]
)
def test_expressions_stay_left_to_right(kept):
    assert f">{kept}</span> כאן" in isolate(f"הערך {kept} כאן")


@pytest.mark.parametrize("text", ["ב-0.5", "- פריט", "[קישור](https://example.org/a-1)", "ל-3 ו-4"])
def test_hebrew_hyphens_and_links_are_left_alone(text):
    assert isolate(text) == text


def test_headings_paragraphs_and_blocks_get_their_markup():
    marked = right_to_left("## מדד F1\n\nפסקה\n\n```python\nx = -1\n```")
    assert "## \u2067מדד F1\u2069" in marked
    assert 'text-align:right">פסקה</span>' in marked
    assert re.search(r'<div dir="ltr".*>\n\n```python\nx = -1\n```\n\n</div>', marked)
