import re

import pytest

from autograder.course.errors import Refusal
from autograder.pages.render import markdown


@pytest.mark.parametrize("language", ["he", "en"])
def test_formulas_tables_and_folds(language):
    html = markdown(
        "| $a$ |\n|---|\n| 1 |\n\n<details><summary>?</summary>\n\n$$b^2$$\n\n</details>", language
    )
    assert html.count("<math") == 2 and "$" not in html
    assert "<table>" in html and "<details><summary>" in html


def test_code_and_signed_numbers_stay_left_to_right_in_hebrew():
    html = markdown("הריצו `fit()` עם -0.5", "he")
    assert re.findall('<span dir="ltr".*?>(.+?)</span>', html) == ["<code>fit()</code>", "-0.5"]


def test_a_hebrew_prefix_stays_with_its_word():
    assert "ה-\N{WORD JOINER}score" in markdown("זה ה-score", "he")


def test_python_is_highlighted_and_escaped():
    html = markdown("```python\nif a < b: pass\n```", "en")
    assert '<span class="k">if</span>' in html and "&lt;" in html


def test_a_broken_formula_is_named():
    with pytest.raises(Refusal, match="nonsense"):
        markdown(r"$\nonsense$", "en")
