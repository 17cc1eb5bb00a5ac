"""The dates of a worksheet, as Moodle writes them and as Excel rewrites them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

_MONTHS = {
    name: number
    for number, names in enumerate(
        [
            "january jan ינואר",
            "february feb פברואר",
            "march mar מרץ מרס",
            "april apr אפריל",
            "may מאי",
            "june jun יוני",
            "july jul יולי",
            "august aug אוגוסט",
            "september sep sept ספטמבר",
            "october oct אוקטובר",
            "november nov נובמבר",
            "december dec דצמבר",
        ],
        start=1,
    )
    for name in names.split()
}
_WEEKDAY = re.compile(
    r"\b((sun|mon|tues?|wed|wednes|thu|thurs|fri|sat|satur)(day)?"
    r"|יום|ראשון|שני|שלישי|רביעי|חמישי|שישי|שבת)\b"
)
_TIME = re.compile(
    r"(?<!\d)(?P<hour>\d\d?):(?P<minute>\d\d)(:(?P<second>\d\d))? ?"
    r"((?P<am>a\.?m\b|לפנה\W?צ)|(?P<pm>p\.?m\b|אחה\W?צ))?"
)
_ISO = re.compile(r"20\d\d-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[+-][\d:]+)?")
_SERIAL = re.compile(r"[4-7]\d{4}\.\d{4,}")  # Excel's count of days, precise to the minute
_EXCEL_EPOCH = datetime(1899, 12, 30)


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


def _readings(text: str) -> dict[str, datetime]:
    """What `text` means in each style of writing that it fits."""
    if _ISO.fullmatch(text):
        with suppress(ValueError):
            return {"iso": datetime.fromisoformat(text)}
    if _SERIAL.fullmatch(text):
        return {"serial": _EXCEL_EPOCH + timedelta(minutes=round(float(text) * 24 * 60))}
    text = text.casefold()
    if not (clock := _TIME.search(text)):
        return {}
    words = re.findall(r"\d+|[^\W\d]+", _WEEKDAY.sub("", text.replace(clock[0], " ", 1)))
    readings = {}
    for style, (year, month, day, hour) in _styles(words, clock).items():
        with suppress(ValueError, OverflowError):
            when = date(int(f"20{year}" if len(year) == 2 else year), int(month), int(day))
            if 1970 <= when.year < 2200:
                at = time(hour, int(clock["minute"]), int(clock["second"] or 0))
                readings[style] = datetime.combine(when, at)
    return readings


def _styles(words: list[str], clock: re.Match[str]) -> dict[str, tuple[str, str, str, int]]:
    """Year, month, day and hour, in each style that puts the words in this order."""
    if len(words) != 3:
        return {}
    hour = int(clock["hour"])
    has_half = clock["am"] or clock["pm"]
    if has_half and hour <= 12:
        hour = hour % 12 + (12 if clock["pm"] else 0)
    first, second, last = words
    if first in _MONTHS:
        first, second = second, first
    if month := _MONTHS.get(second.removeprefix("ב")):
        day = (last, str(month), first)
        if has_half:
            return {"am or pm": (*day, hour)}
        # A server whose Hebrew has no word for PM prints the 12-hour clock without one.
        may_be_12 = 1 <= hour <= 12 and not clock["hour"].startswith("0")
        other_half = {"12 hours": (*day, (hour + 12) % 24)} if may_be_12 else {}
        return {"24 hours": (*day, hour), **other_half}
    if len(first) == 4:
        return {"year first": (first, second, last, hour)}
    return {"day first": (last, second, first, hour), "month first": (last, first, second, hour)}
