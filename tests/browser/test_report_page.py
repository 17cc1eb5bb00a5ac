"""The report's rubric and evidence in a browser, with hostile text wherever it can appear."""

from dataclasses import replace

import pytest

from autograder.course.rubric import Item
from autograder.gradebook.copying.evidence import Finding, evidence_in
from autograder.gradebook.standing import Tick
from autograder.gradebook.students import Student
from autograder.kit.text import Text
from autograder.pages.report import report_page
from tests.browser.soundness import faults
from tests.copying.test_wording import HONEST
from tests.pages.samples import COURSE, HOSTILE, LESSON, standing

TEXT = HOSTILE + "w" * 300


def report(language):
    item = Item("a", 1, Text(TEXT, TEXT))
    answers = [f"{HONEST['he'][0]} {TEXT}", f"{TEXT} {HONEST['he'][0]}"]
    pair = [standing(answer=a, student=Student(f"{n}{TEXT}", TEXT)) for n, a in enumerate(answers)]
    pair[0].marks[1] = pair[0].marks[1]._replace(ticks=(Tick(item, True),))
    evidence = evidence_in(COURSE, LESSON, pair)
    cells = Finding("cells", evidence.cases[0].submissions, True, cells=[("9fe31bc7", [TEXT, ""])])
    evidence = replace(evidence, widespread=[cells])
    return report_page(COURSE, LESSON, pair, language, {"why": [item]}, evidence)


@pytest.mark.parametrize(("language", "scheme"), [("he", "dark"), ("en", "light")])
def test_answers_stay_text_and_stand_side_by_side(page, tmp_path, language, scheme):
    (path := tmp_path / "page.html").write_text(report(language), "utf-8")
    assert faults(page, path, scheme) == []
    assert page.locator("script, img").count() == 0
    page.set_viewport_size({"width": 1000, "height": 700})
    first, second = page.locator(".answers figure").all()
    assert first.bounding_box()["y"] == second.bounding_box()["y"]
    assert HOSTILE[:-1] in first.locator("p").text_content()
    assert "המסקנה לא נכונה" in first.locator("mark").first.text_content()
    assert first.locator("p").get_attribute("dir") == "rtl"
