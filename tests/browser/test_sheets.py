"""The course's question sheets and their key, printed."""

import re

import pytest

from tests.browser.soundness import faults
from tests.quiz.samples import COURSE

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("language", ["he", "en"])
@pytest.mark.parametrize("lesson", COURSE.lessons)
def test_each_sheet_takes_one_page_and_so_does_its_key(page, course, tmp_path, lesson, language):
    options = "--variants", 12, "--seed", "printed", "--language", language, "-o", tmp_path
    course.run("quiz", lesson, "--to", "paper", *options)
    for name, pages in [("sheets.html", 12), ("key.html", 13)]:
        assert faults(page, tmp_path / name, "light") == []
        assert not re.search(r"[`{}*]|np\.", page.inner_text("main"))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages
