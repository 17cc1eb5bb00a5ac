"""The site of a tiny course on another subject, in one language."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from autograder.commands import site as command
from autograder.course.description import Description, ExerciseDescription
from autograder.course.errors import Refusal
from autograder.course.lesson import released_lessons
from autograder.course.settings import find_course
from autograder.kit.cases import Case
from autograder.kit.text import Text
from autograder.pages.site.chapters import Chapter
from autograder.pages.site.folder import write_site
from autograder.pages.site.outputs import run_cells
from autograder.pages.site.reference import articles
from tests.pages.samples import COURSE

SOURCE = """\
<!-- #region lang="he" section="spread" -->
# טווח
<!-- #endregion -->

<!-- #region lang="en" -->
# Spread
<!-- #endregion -->

```python setup=true
values = [3, 90, 4]
```

```python exercise="spread"
```

```python
print("<spread>", spread(values))
```

<!-- #region lang="he" -->
למה?
<!-- #endregion -->

<!-- #region lang="en" -->
Why?
<!-- #endregion -->

```python question="written" points=2
```
"""
SPREAD = ExerciseDescription(
    points=2,
    stub="def spread(values):",
    reference="def spread(values):\n    return max(values) - min(values)  # hidden_step",
    calls=set(),
    examples=[(Case([1, 5]), 4)],
    hints=[Text("Two values matter.", "שני ערכים קובעים.")],
    view="",
    draws=False,
    mistakes=[],
    secrets={},
)
ABOUT = Description({"spread": SPREAD}, {})


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def everything(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).decode()


@pytest.fixture
def course(tmp_path, monkeypatch):
    course = replace(COURSE, root=tmp_path, languages=["en"])
    write(course.source("one") / "lesson.md", SOURCE)
    write(course.checks("one") / "rubric.en.md", "The model answer is forty.")
    for name, content in Chapter(course, "one", ABOUT).fresh_files.items():
        write(course.release("one") / name, content)
    monkeypatch.setattr(command, "describe", lambda *_: ABOUT)
    return course


def test_solutions_show_only_when_asked_for(course):
    output = course.root / "site"
    assert command.site(course, output, solutions=True) == 0
    assert "hidden_step" in everything(output / "en") and "forty" in everything(output / "en")
    assert command.site(course, output, solutions=False) == 0
    page = everything(output / "en")
    assert "hidden_step" not in page and "forty" not in page
    assert "&lt;spread&gt; 87" in page and "Two values matter." in page
    assert "../he/" not in page and not (output / "he").exists()


def test_a_missing_release_is_refused(course):
    (course.release("one") / "lessonkit.zip").unlink()
    with pytest.raises(Refusal, match="run `course build one`"):
        command.site(course, course.root / "site", solutions=False)


def test_a_stale_release_needs_a_person(course, capsys):
    write(course.source("one") / "lesson.md", SOURCE.replace("90", "91"))
    assert command.site(course, course.root / "site", solutions=False) == 1
    assert "course build one" in capsys.readouterr().err


def test_cells_show_what_jupyter_would():
    cells = [
        "print('a'); display('b'); print('c'); 1 + 1",
        "import matplotlib.pyplot as plt\nplt.plot([1, 2]);",
    ]
    texts, [figure] = run_cells("one", b"", cells)
    assert [output["text/plain"] for output in texts] == ["a", "'b'", "c", "2"]
    assert figure["image/png"].startswith("iVBOR")


def test_a_failing_cell_is_named():
    with pytest.raises(Refusal, match="'1 / 0' raises ZeroDivisionError"):
        run_cells("one", b"", ["1 / 0"])


def test_only_the_sites_own_files_are_replaced_or_removed(tmp_path):
    write(tmp_path / "en" / "mine.html", "mine")
    write_site(tmp_path, {"en/dropped.html": b"old", "index.html": b"old"})
    write_site(tmp_path, {"index.html": b"new"})
    with pytest.raises(Refusal, match="in the way"):
        write_site(tmp_path, {"en/mine.html": b"new"})
    left = {path.name: path.read_text() for path in tmp_path.rglob("*.html")}
    assert left == {"mine.html": "mine", "index.html": "new"}


@pytest.mark.parametrize(("name", "text"), [("search", "# Search"), ("terms", "No heading")])
def test_an_unusable_reference_page_is_refused(course, name, text):
    write(course.root / "source" / "reference" / f"{name}.en.md", text)
    with pytest.raises(Refusal, match=f"{name}.en.md"):
        articles(course, "en")


def test_our_reference_pages_link_to_the_same_real_sections_in_both_languages():
    course = find_course(Path(__file__).parent)
    real = {f"{each.id}.html#{name}" for each in released_lessons(course) for name in each.sections}
    hebrew, english = (
        [
            re.findall(r"\]\((.+?)\)", text)
            for a in articles(course, language)
            for _, text in a.parts
        ]
        for language in ("he", "en")
    )
    assert hebrew == english
    assert set() < {link for part in english for link in part} <= real
