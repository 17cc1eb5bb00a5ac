"""The dates of a worksheet, as Moodle writes them and as Excel rewrites them."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from dateutil import parser

_HEBREW_MONTHS = "ינואר פברואר מרץ,מרס אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר"
_HEBREW_DAYS = "יום ראשון שני שלישי רביעי חמישי שישי שבת"
_SERIAL = re.compile(r"[4-7]\d{4}\.\d{4,}")  # Excel's count of days, precise to the minute
_EXCEL_EPOCH = datetime(1899, 12, 30)


class _Words(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "Tues", "Thurs", *_HEBREW_DAYS.split()]  # noqa: RUF012
    MONTHS: list[Any] = [  # noqa: RUF012
        (*english, *(prefix + name for name in hebrew.split(",") for prefix in ("", "ב")))
        for english, hebrew in zip(parser.parserinfo.MONTHS, _HEBREW_MONTHS.split())
    ]


_DEFAULTS = datetime(2000, 1, 1, 1, 1), datetime(2004, 3, 3, 3, 3)
_PARSER = parser.parser(_Words())


class UnclearDate(Exception):
    """The message completes a sentence that begins with the date."""


class Dates:
    """Reads the dates of one file, where a clear date shows how to read a doubtful one."""

    def __init__(self, texts: Iterable[str], zone: ZoneInfo) -> None:
        self.zone = zone
        readings = [_readings(text) for text in texts]
        self._styles = {style for found in readings if len(found) == 1 for style in found}

    def read(self, text: str) -> datetime | None:
        """In UTC; None where the cell says that there is no date."""
        if text in ("", "-"):
            return None
        readings = _readings(text)
        if not readings:
            raise UnclearDate("cannot be read as a date with a time of day")
        moments = {m for style, m in readings.items() if style in self._styles}
        moment, *others = sorted(moments or set(readings.values()))
        if others:
            raise UnclearDate(f"could be {moment:%d %B %H:%M} or {others[0]:%d %B %H:%M}")
        return moment.replace(tzinfo=moment.tzinfo or self.zone).astimezone(UTC)


@lru_cache(maxsize=4096)
def _readings(text: str) -> dict[str, datetime]:
    """What `text` means in each style of writing that it fits."""
    if _SERIAL.fullmatch(text):
        return {"serial": _EXCEL_EPOCH + timedelta(minutes=round(float(text) * 24 * 60))}
    with suppress(ValueError):
        if re.match(r"20\d\d-\d\d-\d\d[T ]\d\d:\d\d", text):  # the only style with a zone
            return {"iso": datetime.fromisoformat(text)}
    text = re.sub(r"לפנה\W?צ", "am", re.sub(r"אחה\W?צ", "pm", text))
    text = re.sub(r"(?i)((?<![\d:])(?:1[3-9]|2\d):[\d:]+) ?[ap]\.?m\b\.?", r"\1", text)  # 23:59 PM
    if not (moment := _parsed(text)):
        return {}
    if re.search(r"\d{4}[-/.]\d\d?[-/.]", text):
        return {"year first": moment}
    if numbers := re.search(r"(?<![\d:])(\d\d?)[-/. ](\d\d?)[-/. ]\d\d+(?![\d:])", text):
        # Asked for an order that cannot be, dateutil silently takes the other.
        both = [("month first", moment, numbers[1]), ("day first", _parsed(text, True), numbers[2])]
        return {style: when for style, when, month in both if when and when.month == int(month)}
    if re.search(r"\d ?[ap]\.?m\b", text, re.I):
        return {"am or pm": moment}
    # A server whose Hebrew has no word for PM prints the 12-hour clock without one.
    may_be_12 = 1 <= moment.hour <= 12 and not re.search(r"(?<![\d:])0\d:", text)
    other_half = {"12 hours": moment.replace(hour=(moment.hour + 12) % 24)} if may_be_12 else {}
    return {"24 hours": moment, **other_half}


def _parsed(text: str, dayfirst: bool = False) -> datetime | None:
    """None if dateutil had to supply a part, or met a zone: it reads `GMT+2` as UTC-2."""
    with suppress(ValueError, OverflowError, Warning), warnings.catch_warnings(action="error"):
        one, other = (_PARSER.parse(text, default, dayfirst=dayfirst) for default in _DEFAULTS)
        if one == other and not one.tzinfo and 1970 <= one.year < 2200:
            return one
    return None
