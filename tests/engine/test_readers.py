"""Any bytes give a result or a clear refusal."""

import json
from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.errors import Unreadable
from autograder.course.folder import Limits
from autograder.course.lesson import load_lesson
from autograder.intake.archive import Entry
from autograder.intake.statements import split
from autograder.intake.submission import copies_of, open_submission
from autograder.kit.calls import read_outcomes
from autograder.kit.compare import difference
from autograder.kit.values import Opaque, describe, plain
from tests.lms.moodle_samples import as_zip
from tests.toy import RIGHT, as_bytes

seeded = settings(derandomize=True, deadline=None, max_examples=120, database=None)

leaves = st.none() | st.integers(-(2**53), 2**53) | st.floats() | st.text(max_size=5)
keys = st.integers(-9, 9) | st.text(max_size=3)
values = st.recursive(
    leaves, lambda v: st.lists(v, max_size=3) | st.dictionaries(keys, v, max_size=3), max_leaves=6
)
fields = st.sampled_from(
    ["cells", "cell_type", "source", "metadata", "id", "nbgrader", "course", "language"]
)
json_values = st.recursive(
    leaves | st.just(RIGHT["mean"]),
    lambda v: st.lists(v) | st.dictionaries(fields, v),
    max_leaves=12,
)
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=6)), max_size=4)


@pytest.fixture(scope="module")
def solved(new_toy):
    toy = new_toy()
    return load_lesson(toy.root / "release" / "stats"), as_bytes(toy.solved("he"))


def damaged(data, edits):
    for share, removed, inserted in edits:
        place = int(share * len(data))
        data = data[:place] + inserted + data[place + removed :]
    return data


def assert_read_or_refused(lesson, data):
    try:
        submission = open_submission([Entry("hw.ipynb", len(data), lambda: data)], Limits())
        works = copies_of(submission, lesson, [], Limits()).works
    except Unreadable as problem:
        assert all("`" in side for side in problem.reason)  # it names the file
    else:
        assert works and works[0].attempted <= set(lesson.names)


@seeded
@given(edits, st.booleans())
def test_a_damaged_notebook_or_zip(solved, edits, zipped):
    lesson, data = solved
    assert_read_or_refused(lesson, damaged(as_zip({"a.ipynb": data}) if zipped else data, edits))


@seeded
@given(st.binary() | json_values.map(lambda value: json.dumps({"cells": value}).encode()))
def test_any_bytes_or_json(solved, data):
    assert_read_or_refused(solved[0], data)


@seeded
@given(st.text("([{'\"\\\n #%!:=@x", max_size=12))
def test_a_function_survives_any_scratch_line_above_it(scratch):
    line = scratch.replace("\n", " ").lstrip(" @").rstrip("\\")
    pieces = split(f"{line}\n{RIGHT['mean']}")
    assert any(piece.source == RIGHT["mean"] and not piece.is_broken for piece in pieces)


@seeded
@given(values)
def test_plain_values_cross_unchanged(value):
    assert difference(plain(value), value, tolerance=0) is None


@seeded
@given(st.binary() | json_values.map(lambda value: json.dumps([[value, "", "", "", 0, 0], value])))
def test_any_reply_is_outcomes_or_a_value_error(reply):
    with suppress(ValueError):
        assert all(len(describe(outcome.value)) < 700 for outcome in read_outcomes(reply))


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (Fraction(1, 4), 0.25),
        (np.float32(0.5), 0.5),
        (np.array(3), 3),
        ((np.array([1, 2]), range(2)), [[1, 2], [0, 1]]),
        ({np.str_("a"): np.int8(2), np.int64(1): True}, {"a": 2, 1: 1}),
        (np.array([Fraction(1, 2)]), [0.5]),
        ({1, 2}, Opaque("set")),
        (iter(int, 1), Opaque("too large")),
        (np.zeros((10**9, 0)), Opaque("too large")),
        (10**400, Opaque("too large")),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_counts_as_a_plain_value(value, expected):
    assert plain(value) == expected


def test_a_list_that_holds_itself_is_too_large():
    loop = []
    loop.append(loop)
    assert plain(loop) == Opaque("too large")
