"""A setting that is written twice, and a course's file that cannot be read."""

import pytest

from autograder.course.errors import Refusal
from autograder.course.settings import load_course
from tests.toy import REPOSITORY

TEMPLATE = (REPOSITORY / "course_config.py").read_text("utf-8")
FIRST = '"01-accuracy": {"due": "2027-03-14 23:59", "percent_per_day": 10}'
SECOND = '"02-confusion-matrix": {"due": "2027-03-21 23:59"}'


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "course_config.py").write_text(text, "utf-8")
        return load_course(tmp_path)

    return load


@pytest.mark.parametrize(
    "own",
    [
        f"DEADLINES = {{{FIRST}}}",
        'LIBRARIES = ["scipy"]',
        "GROUP_SIZE = 2",
        'TIME_ZONE = "Europe/London"',
        'LIMITS = {"call_seconds": 10}',
    ],
)
def test_a_line_above_the_templates_own_is_refused(load, own):
    name = own.split()[0]
    text = TEMPLATE.replace("COURSE_ID =", f"{own}\nCOURSE_ID =")
    first, last = [n for n, line in enumerate(text.split("\n"), 1) if line.startswith(name)]
    with pytest.raises(Refusal, match=f"{name} is set on line {first} and again on line {last},"):
        load(text)


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [("DEADLINES", FIRST, SECOND), ("TERM", '"excused": {"a": ["01-accuracy"]}', '"best": 5')],
)
def test_a_table_written_entry_by_entry_is_refused(load, name, first, second):
    end = TEMPLATE.count("\n")
    with pytest.raises(Refusal, match=f"on line {end + 1} and again on line {end + 2},"):
        load(f"{TEMPLATE}{name} = {{{first}}}\n{name} = {{{second}}}")


@pytest.mark.parametrize(
    ("table", "key"),
    [
        (f'{FIRST},\n"01-accuracy": {{"due": "2027-03-15 23:59"}}', "01-accuracy"),
        ('"01-accuracy": {"extensions": {"a": "2027-03-15 23:59"},\n"extensions": {}}', "exten"),
    ],
)
def test_a_repeated_key_is_refused(load, table, key):
    with pytest.raises(Refusal, match=f"'{key}.*' in DEADLINES is set on line 2 and .* line 3,"):
        load(f'LESSONS = ["01-accuracy"]\nDEADLINES = {{{table}}}')


def test_a_later_line_overrides(load):
    lines = [
        'TIME_ZONE = "UTC"',
        'LIMITS = {"call_seconds": 1, "call_seconds": 1}',
        'LANGUAGES = ["en"]',
        'LANGUAGES = ["he", "en"]',
        f"DEADLINES = {{{FIRST}}}",
        f"DEADLINES = {{{FIRST.replace('10', '5')}, {SECOND}}}",
    ]
    course = load(TEMPLATE + "\n".join(lines))
    assert (course.zone.key, course.limits.call_seconds) == ("UTC", 1)
    assert course.languages == ["he", "en"]
    assert [each.percent_per_day for each in course.deadlines.values()] == [5, 0]


def test_a_rubric_in_another_encoding_is_refused(load):
    course = load('LESSONS = ["a"]')
    course.checks("a").mkdir(parents=True)
    (course.checks("a") / "rubric.he.md").write_text("שלום", "cp1255")
    with pytest.raises(Refusal, match=r"solutions/checks/a/rubric\.he\.md must be saved as UTF-8"):
        course.rubric("a", "he")
