from datetime import UTC, datetime

import pytest

from autograder.lms.dates import Dates, UnclearDate
from tests.lms.moodle_samples import ZONE


def read(text, *others):
    return Dates([text, *others], ZONE).read(text)


@pytest.mark.parametrize(
    "text",
    [
        "Sunday, 14 March 2027, 2:05 PM",
        "Sunday, March 14, 2027, 2:05 p.m.",
        "יום ראשון, 14 מרץ 2027, 2:05 PM",
        "ראשון, 14 במרס 2027, 14:05",
        '14 מרץ 2027, 2:05 אחה"צ',
        "14/03/2027, 14:05",
        "14 מרץ 2027, 14:05 PM",
        "3/14/27 2:05:00 PM",
        "14.3.2027 14:05",
        "14-Mar-27 14:05",
        "2027/03/14 14:05",
        "46460.58681",
        "2027-03-14 14:05:00",
        "2027-03-14T04:05:00-08:00",
    ],
)
def test_one_moment_in_many_styles(text):
    assert read(text) == datetime(2027, 3, 14, 12, 5, tzinfo=UTC)


def test_summer_time():
    assert read("1 July 2027, 12:30 AM") == datetime(2027, 6, 30, 21, 30, tzinfo=UTC)


def test_a_clear_date_settles_a_doubtful_one():
    assert read("03/04/2027 14:05", "25/03/2027 10:00").month == 4
    assert read("03/04/2027 14:05", "03/25/2027 10:00").month == 3
    assert read("14 מרץ 2027, 9:05", "14 מרץ 2027, 23:59").hour == 7


@pytest.mark.parametrize(
    "texts",
    [
        ["03/04/2027 14:05"],
        ["03/04/2027 14:05", "25/03/2027 10:00", "03/25/2027 10:00"],
        ["ראשון, 14 מרץ 2027, 2:05"],
    ],
)
def test_an_ambiguous_date_is_never_guessed(texts):
    with pytest.raises(UnclearDate, match="could be"):
        read(*texts)


@pytest.mark.parametrize(
    "text",
    [
        "14/03/2027",
        "31/02/2027 10:00",
        "14 March 2027, 2:05 PM PST",
        "46460.59",
        "2:05",
        "14 March 2027, 14:05 GMT+2",
        "March 2027, 14:05",
    ],
)
def test_what_is_no_moment(text):
    with pytest.raises(UnclearDate, match="cannot be read"):
        read(text)
