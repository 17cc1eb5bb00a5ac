"""The notebooks of the first release, which students still hold, are graded as today's are."""

import json
from functools import partial
from zipfile import ZipFile

import pytest

from autograder.course.lesson import answer_id
from autograder.course.settings import load_course
from autograder.intake.attempt import File
from autograder.intake.reading import read_work
from autograder.kit.text import Text
from autograder.simulation import filled_in
from tests.student import references
from tests.toy import REPOSITORY, as_bytes

COURSE = load_course(REPOSITORY)
FIRST_LESSONS = COURSE.lessons[:6]


def stored(lesson, language, answers):
    with ZipFile(REPOSITORY / "tests/stored/format-1/notebooks.zip") as notebooks:
        notebook = json.loads(notebooks.read(f"{lesson}.{language}.ipynb"))
    for cell in notebook["cells"]:
        cell["source"] = answers.get(cell["id"], cell["source"])
    return notebook


def copy_of(notebook, lesson):
    data = as_bytes(notebook)
    return read_work([File("hw.ipynb", len(data), lambda: data)], [], COURSE.limits, lesson).copies[
        0
    ]


def written_in(notebook, lesson):
    return list(copy_of(notebook, lesson).written.values())


@pytest.mark.slow
def test_they_keep_their_scores_and_get_no_note(course, tmp_path):
    expected = {}
    for lesson in FIRST_LESSONS:
        right = {answer_id(name): code for name, code in references(lesson).items()}
        styles = sorted((REPOSITORY / "tests/right_answers" / lesson).glob("*.py"))
        others = [("en", {next(iter(right)): each.read_text("utf-8")}, 10) for each in styles]
        for language, answers, score in [("he", right, 10), ("en", {}, 0), *others]:
            path = tmp_path / f"{len(expected)}.ipynb"
            path.write_bytes(as_bytes(stored(lesson, language, answers)))
            expected[path] = (lesson, language, score, [], False)
    reports = json.loads(course.run("check", "--json", *expected).stdout)
    keys = ("lesson", "language", "score", "notes", "flagged")
    assert [tuple(report[key] for key in keys) for report in reports] == list(expected.values())


@pytest.mark.parametrize("language", COURSE.languages)
@pytest.mark.parametrize("lesson_id", COURSE.lessons)
def test_an_untouched_written_answer_is_blank(lesson_id, language):
    lesson = COURSE.released(lesson_id)
    first = [stored(lesson_id, language, {})] if lesson_id in FIRST_LESSONS else []
    for notebook in [*first, json.loads(filled_in(lesson, language, {}))]:
        assert written_in(notebook, lesson) == [""]
        for cell in notebook["cells"]:
            cell.update(id="", metadata={})
        assert written_in(notebook, lesson) == [""]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("YOUR ANSWER HERE / כתבו כאן את תשובתכם", "כדאי לבחור ב-Naive Bayes"),
        ("</div>", "</div>\nכדאי לבחור ב-Naive Bayes"),
        ("</div>", "כדאי לבחור ב-Naive Bayes"),
    ],
)
def test_an_answer_is_read_without_the_right_to_left_block(old, new):
    lesson = COURSE.released("01-accuracy")
    untouched = next(cell.source for cell in lesson.cells["he"] if cell.id == "written")
    notebook = filled_in(lesson, "he", {"written": untouched.replace(old, new)})
    assert written_in(notebook, lesson) == ["כדאי לבחור ב-Naive Bayes"]


@pytest.mark.parametrize("language", COURSE.languages)
@pytest.mark.parametrize("lesson_id", FIRST_LESSONS)
def test_an_answer_comes_alone_and_with_the_question_that_it_answered(lesson_id, language):
    lesson, answer = COURSE.released(lesson_id), "It depends on what each kind of error costs."
    notebook = stored(lesson_id, language, {"written": answer})
    asked = Text(*notebook["metadata"]["course"]["questions"][0][3])
    bare = {"cells": [cell | {"id": "", "metadata": {}} for cell in notebook["cells"]]}
    for copy in map(partial(copy_of, lesson=lesson), [notebook, bare]):
        assert (copy.written, copy.aside.text) == ({"written": answer}, "")
        shown = copy.aside.asked.get("written", lesson.questions[0].prompt)
        assert shown.to(language) == asked.to(language)
    assert not copy_of(filled_in(lesson, language, {"written": answer}), lesson).aside.asked


@pytest.mark.parametrize("language", COURSE.languages)
@pytest.mark.parametrize("lesson_id", FIRST_LESSONS)
def test_our_old_code_is_not_taken_for_the_students(lesson_id, language):
    assert copy_of(stored(lesson_id, language, {}), COURSE.released(lesson_id)).own == []


def test_but_what_their_code_needs_of_it_is_kept():
    answer = "def average_cost(*arguments):\n    return y_val"
    notebook = stored("06-choosing-a-model", "en", {"average_cost-answer": answer})
    own = copy_of(notebook, COURSE.released("06-choosing-a-model")).own
    assert [each.source for each in own] == ["y_val, y_test = y[0::2], y[1::2]", answer]
