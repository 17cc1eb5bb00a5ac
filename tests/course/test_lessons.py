"""The lessons as teaching: their length, their questions, and what they keep to themselves."""

import re
from collections import Counter
from functools import cache

import pytest

from autograder.course.lesson import KIT
from autograder.course.settings import load_course
from autograder.kit.text import Text
from autograder.pages.site.outputs import run_cells
from benchmarks.lessons import blocks_of, choices, length
from tests.student import references
from tests.toy import REPOSITORY

COURSE = load_course(REPOSITORY)
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons)
each_language = pytest.mark.parametrize("language", COURSE.languages)

# A bare "cell" is one of a matrix, and a bare מחברת is "adds up".
NOTEBOOK_TALK = Text(
    en=r"(?i)notebook|colab|compute here|\b(check|code|hint|next|setup|this) cell|\brun\b.*\bcell"
    r"|\brun (it )?again|\b(change|edit) `|\b(from|as) your (own )?function",
    he=r"[בהל]מחברת|מחברת אחרת|Colab|תא ה(בדיקה|הכנה)|התא (הבא|הזה|שאחריו)"
    r"|הריצו (שוב|אותו|את התא)|\b(שנו|ערכו) את `|כפי ש.*הפונקציה שלכם",
)


@cache
def blocks(lesson):
    return blocks_of(COURSE, lesson)


def all_choices(language):
    return [each for lesson in COURSE.lessons for each in choices(blocks(lesson), language)]


@each_lesson
def test_the_stated_times_are_the_estimated_ones(lesson):
    core, optional = length(blocks(lesson), False), length(blocks(lesson), True)
    assert 80 <= core <= 100
    opening = blocks(lesson)[0].text
    assert "We estimate" in opening.en and "לפי הערכתנו" in opening.he
    for side in opening:
        stated = re.findall(r"(\d+) (?:minutes|דקות)", side)
        assert list(map(int, stated)) == pytest.approx([core, optional], abs=6)
    assert not any(block.is_optional for block in blocks(lesson) if block.kind == "question")


def test_the_settings_offer_to_leave_out_just_the_optional_exercises():
    settings = (REPOSITORY / "course_config.py").read_text("utf-8")
    offered = re.search(r"^UNGRADED = {(.*?)^}", settings, re.S | re.M)[1]
    exercises = [b for lesson in COURSE.lessons for b in blocks(lesson) if b.kind == "exercise"]
    assert re.findall(r'"(\w+)"', offered) == [b.name for b in exercises if b.is_optional]


@each_lesson
def test_both_languages_ask_alike(lesson):
    en, he = ([(len(c.options), c.right) for c in choices(blocks(lesson), x)] for x in ("en", "he"))
    answered = sum(block.text.en.count("**Option ") for block in blocks(lesson))
    assert en == he and len(en) == answered >= 3


@each_language
@pytest.mark.parametrize(
    "guess",
    [
        *(lambda options, place=place: [place] for place in (1, 2, 3, 4)),
        lambda options: [len(options)],
        lambda options: [n for n, o in enumerate(options, 1) if len(o) == max(map(len, options))],
        lambda options: [n for n, o in enumerate(options, 1) if len(o) == min(map(len, options))],
    ],
    ids=["first", "second", "third", "fourth", "last", "longest", "shortest"],
)
def test_no_rule_of_thumb_does_much_better_or_worse_than_chance(language, guess):
    asked = all_choices(language)
    hits = sum((c.right in guess(c.options)) / len(guess(c.options)) for c in asked)
    assert 0.12 <= hits / len(asked) <= 0.36


@each_language
def test_no_right_option_stands_out_by_its_length(language):
    for options, right in all_choices(language):
        others = Counter(map(len, options)) - Counter([len(options[right - 1])])
        assert 0.75 * min(others) - 3 <= len(options[right - 1]) <= 1.25 * max(others) + 3, options


@each_lesson
def test_what_follows_a_prediction_is_folded(lesson):
    """Its answer, and the output of the code that comes next."""
    for number, block in enumerate(own := blocks(lesson)):
        if "**Predict first" in block.text.en:
            near = own[number : number + 4]
            assert any("<summary>Answer" in each.text.en for each in near), block.text.en
            is_last_word = not block.text.en.partition("</details>")[2]
            if is_last_word and near[1].kind == "code" and "explore(" not in near[1].text.en:
                assert near[1].is_spoiler, block.text.en


@each_lesson
@each_language
def test_no_page_tells_its_reader_to_run_or_edit_a_cell(lesson, language):
    def talk(is_notebook_only):
        own = [block for block in blocks(lesson) if block.is_notebook_only == is_notebook_only]
        return re.search(NOTEBOOK_TALK.to(language), "\n".join(b.text.to(language) for b in own))

    assert talk(is_notebook_only=True), "the notebook still says how to work"
    assert not talk(is_notebook_only=False)


@each_lesson
def test_no_prose_names_a_colour_that_dark_mode_reverses(lesson):
    colours = r"\b(black|white|ה?שחור(ה|ים|ות)?|הלב(ן|נה|נים|נות))\b"
    assert not re.search(colours, "\n".join(side for b in blocks(lesson) for side in b.text))


@pytest.mark.parametrize(
    ("asker", "answer"),
    [
        ("01-accuracy", r"51\.2%|82\.2%"),
        ("02-confusion-matrix", r"\b(723|425) hours"),
        ("03-precision-recall", r"\b217 |threshold (of )?0\.16\b"),
        ("04-roc-auc", r"QDA.*stubble|stubble.*QDA"),
        ("05-rare-classes", r"\b(4,380|3,980)\b"),
        ("06-choosing-a-model", r"\b0\.(123|074)\b"),
        ("07-calibration", r"QDA.*Brier|Brier.*QDA"),
    ],
)
def test_no_lesson_tells_the_written_answer_of_another(asker, answer):
    others = (block for lesson in COURSE.lessons if lesson != asker for block in blocks(lesson))
    assert [block.text.en for block in others if re.search(answer, block.text.en)] == []


@each_lesson
@pytest.mark.slow
def test_the_core_path_alone_shows_what_it_shows_in_the_whole_lesson(lesson):
    released, right = COURSE.released(lesson), references(lesson)
    kit = (released.folder / KIT).read_bytes()
    code = [block for block in blocks(lesson) if block.kind in ("code", "exercise")]

    def shown(cells):
        sources = [released.setup, *(right.get(cell.name, cell.text.en) for cell in cells)]
        outputs = run_cells(lesson, kit, sources)[1:]
        return [output for cell, output in zip(cells, outputs) if not cell.is_optional]

    assert shown([cell for cell in code if not cell.is_optional]) == shown(code)
