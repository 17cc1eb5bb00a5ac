"""The time in nbgrader's timestamp.txt."""

import re
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones


def stamp_of(time: datetime) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S.%f UTC")


def time_in(stamp: str, zone: ZoneInfo) -> datetime:
    """In UTC. Raises ValueError if it is no date, or its zone's name has several meanings."""
    text = stamp.strip("\ufeff \t\r\n")
    named = re.fullmatch(r"(.*\d) ([A-Za-z]{3,5})", text)
    moment = datetime.fromisoformat(named[1] if named else re.sub(r" (?=[+-]\d)", "", text))
    if not 1970 <= moment.year < 2200:
        raise ValueError(stamp)
    if not named:
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    # IST is Israel's, India's and Ireland's, so the course's own zone is asked first.
    (time,) = _read_in([ZoneInfo("UTC"), zone], moment, named[2]) or _read_in(
        _all_zones(), moment, named[2]
    )
    return time


@cache
def _all_zones() -> list[ZoneInfo]:
    return list(map(ZoneInfo, available_timezones()))


def _read_in(zones: list[ZoneInfo], moment: datetime, name: str) -> set[datetime]:
    readings = (moment.replace(tzinfo=zone, fold=fold) for zone in zones for fold in (0, 1))
    return {reading.astimezone(UTC) for reading in readings if reading.tzname() == name}
