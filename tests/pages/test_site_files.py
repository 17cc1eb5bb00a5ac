"""The site of the toy courses."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from autograder.course.errors import Refusal
from autograder.course.settings import find_course
from autograder.pages.site.folder import write_site
from autograder.pages.site.outputs import run_cells
from autograder.pages.site.reference import articles
from tests.pages.samples import COURSE


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def everything(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).decode()


def test_solutions_show_only_when_asked_for(science):
    output = science.root / "site"
    science.run("site", "-o", output, "--solutions")
    assert "ddof" in everything(output / "en") and "forty" in everything(output / "en")
    science.run("site", "-o", output)
    page = everything(output / "en")
    assert "ddof" not in page and "forty" not in page
    assert "&lt;z&gt; 1.0" in page and "Two numbers matter." in page
    assert "../he/" not in page and not (output / "he").exists()


def test_a_missing_release_is_refused(toy):
    (toy.root / "release/stats/lessonkit.zip").unlink()
    assert "run `course build stats`" in toy.refuses("site", "-o", "site")


def test_a_stale_release_needs_a_person(science):
    science.edit("source/samples/lesson.md", "[1, 3, 5]", "[1, 3, 6]")
    assert "course build samples" in science.run("site", "-o", "site", exit=[1]).stderr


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
def test_an_unusable_reference_page_is_refused(tmp_path, name, text):
    course = replace(COURSE, root=tmp_path)
    write(course.root / "source" / "reference" / f"{name}.en.md", text)
    with pytest.raises(Refusal, match=f"{name}.en.md"):
        articles(course, "en")


def test_our_reference_pages_link_to_the_same_real_sections_in_both_languages():
    course = find_course(Path(__file__).parent)
    real = {
        f"{each.id}.html#{name}" for each in course.released_lessons() for name in each.sections
    }
    hebrew, english = (
        [
            re.findall(r"\]\((.+?)\)", re.sub(r"\?words=[^#]+", "", text))
            for a in articles(course, language)
            for _, text in a.parts
        ]
        for language in ("he", "en")
    )
    assert hebrew == english
    assert set() < {link for part in english for link in part} <= real
