"""Any bytes give a result or a clear refusal."""

import json
from contextlib import suppress
from fractions import Fraction
from io import BytesIO
from unittest import mock

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from autograder.course.lesson import load_lesson
from autograder.course.limits import Limits
from autograder.intake.archive import zip_files
from autograder.intake.attempt import File
from autograder.intake.mending import without_left_raises
from autograder.intake.reading import read_work
from autograder.intake.statements import split
from autograder.kit.calls import read_outcomes
from autograder.kit.values import Opaque, describe, plain
from tests.lms.moodle_samples import as_zip
from tests.toy import RIGHT, as_bytes

seeded = settings(derandomize=True, deadline=None, max_examples=120, database=None)

leaves = st.none() | st.integers(-(2**53), 2**53) | st.floats() | st.text(max_size=5)
keys = st.recursive(
    st.integers(-9, 9) | st.text(max_size=3), lambda k: st.tuples(k, k), max_leaves=3
)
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


def read(lesson, data):
    return read_work([File("hw.ipynb", len(data), lambda: data)], [], Limits(), lesson)


def assert_refused_by_name(work):
    assert work.copies == [] and work.doubts
    assert all("hw.ipynb" in side for reason in work.doubts for side in reason)


def code_of(work):
    [copy] = work.copies
    return {name: copy.code(name) for name in RIGHT}


@seeded
@given(edits)
def test_a_damaged_zip_is_read_exactly_or_refused(solved, edits):
    lesson, data = solved
    work = read(lesson, damaged(as_zip({"a.ipynb": data}), edits))
    if work.copies or not edits:
        assert code_of(work) == RIGHT
    else:
        assert work.doubts and all("`" in side for reason in work.doubts for side in reason)


@seeded
@given(edits)
def test_damage_past_the_answers_leaves_every_function_as_it_was_written(solved, edits):
    lesson, data = solved
    end = data.index(b'"id": "written-prompt"')
    assert code_of(read(lesson, data[:end] + damaged(data[end:], edits))) == RIGHT


@seeded
@given(st.floats(0, 1))
def test_a_cut_notebook_is_read_whole_or_refused_and_never_read_in_part(solved, share):
    lesson, data = solved
    kept = data[: int(share * len(data))]
    work = read(lesson, kept)
    if b'"id": "hit_rate",' in kept:
        assert code_of(work) == RIGHT
    elif b"wanted.sum()" not in kept:
        assert_refused_by_name(work)


@seeded
@given(st.binary() | json_values.map(lambda value: json.dumps({"cells": value}).encode()))
@example(data=b"<body></body></html>")
def test_any_bytes_or_json_give_no_function_that_they_do_not_hold(solved, data):
    work = read(solved[0], data)
    if work.copies:
        assert b"def mean" in data and code_of(work)["mean"] == RIGHT["mean"]
    else:
        assert_refused_by_name(work)


@seeded
@given(st.text("([{'\"\\\n #%!:=@x", max_size=12))
def test_a_function_survives_any_scratch_line_above_it(scratch):
    line = scratch.replace("\n", " ").lstrip(" @").rstrip("\\")
    pieces = split(f"{line}\n{RIGHT['mean']}")
    assert any(piece.source == RIGHT["mean"] and not piece.is_broken for piece in pieces)


@seeded
@given(values)
def test_plain_values_cross_unchanged(value):
    assert repr(plain(value)) == repr(value)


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


@pytest.mark.parametrize("encoding", ["utf-8", "cp862", "cp1255"])
@pytest.mark.parametrize("name", ["רון", "עותק של hw (1).ipynb", "תרגיל 1/ג'וני.ipynb"])
def test_a_zip_need_not_say_how_its_names_are_encoded(name, encoding):
    raw = name.encode(encoding)
    data = as_zip({"x" * len(raw): b"{}"}).replace(b"x" * len(raw), raw)
    assert [file.name for file in zip_files(BytesIO(data), "hw.zip")] == [name]


@pytest.mark.parametrize("separator", ["/", "\\"])
def test_a_name_with_backslashes_is_decoded_on_any_system(separator):
    raw = "שלום\\hw.ipynb".encode("cp862")
    data = as_zip({"x" * len(raw): b"{}"}).replace(b"x" * len(raw), raw)
    with mock.patch("os.sep", separator):
        files = zip_files(BytesIO(data), "hw.zip")
    assert [file.name for file in files] == ["שלום/hw.ipynb"]


@pytest.mark.parametrize(("name", "draws"), [("ax", True), ("axes", True), ("axis", False)])
def test_a_raise_left_under_a_drawing_is_dropped(name, draws):
    code = f"def f({name}):\n    {name}.plot([1])\n    raise NotImplementedError"
    [mended], _ = without_left_raises(list(split(code)))
    assert ("raise" not in mended.source) == draws
