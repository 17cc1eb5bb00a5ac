"""A student's or a marker's Markdown."""

import re

import pytest
from markupsafe import Markup

from autograder.pages.render import typed


def test_emphasis_formulas_and_line_breaks():
    html = typed("**Bold** and $F_1$\nnext, $$95%$$", "en")
    assert "<strong>Bold</strong>" in html and "<msub>" in html and "<br />" in html
    assert html.count("<math") == 2 and "%" in html


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $10",
        "5$ or 10$",
        r"$\nonsense{<b>$",
        "$דיוק$",
        "4*22 + 1*109, a*b*c, 2**3 + 3**2",
        "y_true and y_pred",
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[here](javascript:alert(1)) <http://a.test> [1]",
        "[1]: http://a.test",
        "$" + "{" * 5000 + "$",
        "word " * 10_000 + "<b>",
    ],
    ids=lambda text: text[:20],
)
def test_what_stays_as_it_was_typed(text):
    html = typed(text, "en")
    assert Markup(html).striptags().replace(" ", "") == text.replace(" ", "")
    assert set(re.findall(r"<(\w+)", html)) <= {"div", "p", "bdi"}


@pytest.mark.parametrize("address", ["http://a.test/a.png", "a.png", "data:image/png;base64,AA"])
def test_no_image_has_an_address_of_the_students(address):
    html = typed(f"![plot]({address})", "he")
    assert "<img" not in html and "הושמטה תמונה" in html


@pytest.mark.parametrize(
    ("text", "directions"),
    [
        ("כדאי לבחור ב-Naive Bayes, כי יש לו 145 FP", ["rtl"]),
        ("Naive Bayes أفضل لأن لديه 145 FP", ["rtl"]),
        ("The Hebrew word for it is סף, or threshold", ["ltr"]),
        ("העץ עדיף לכל הדעות\n\nFP = 145\n\n0.5", ["rtl", "ltr", "rtl"]),
        ("העץ עדיף לכל הדעות\n\nPrecision, Recall, Accuracy ירדו", ["rtl", "rtl"]),
    ],
)
def test_each_paragraph_has_its_direction(text, directions):
    assert re.findall(r'<p dir="(\w+)"', typed(text, "en")) == directions


def test_a_sum_in_hebrew_runs_left_to_right():
    assert re.findall('<span dir="ltr".*?>(.*?)<', typed("העלות 9 + 4*2, לא -1", "he")) == [
        "9 + 4*2",
        "-1",
    ]


def test_a_list_keeps_its_numbers():
    assert re.findall(r'<li value="(\d)"', typed("1. yes\n3. no", "en")) == ["1", "3"]


def test_an_interval_in_hebrew_runs_left_to_right():
    page = typed("רווח הסמך הוא [-0.04, 0.05], ולכן אין הבדל", "he")
    assert re.findall('<span dir="ltr".*?>(.*?)<', page) == ["[-0.04, 0.05]"]


def test_an_environment_needs_no_dollars_as_in_jupyter():
    html = typed("So\n\\begin{align}a&=b\\\\\nc&=d\\end{align}", "en")
    assert html.count("<mtr") == 2 and "begin" not in html


@pytest.mark.parametrize(
    ("paragraph", "direction"),
    [
        ("This paragraph is in English with מילה in it.", "ltr"),
        ("Balanced accuracy של Naive Bayes Classifier", "rtl"),
    ],
)
def test_a_sentence_of_english_differs_from_english_terms(paragraph, direction):
    html = typed(f"התשובה שלי כתובה בעברית.\n\n{paragraph}", "he")
    assert re.findall(r'<p dir="(\w+)"', html) == ["rtl", direction]
