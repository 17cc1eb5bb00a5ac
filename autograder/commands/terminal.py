"""Talking to the person at the terminal. Names and messages are printed as text, never markup."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console

from autograder.course.errors import printable
from autograder.gradebook.standing import Standing

Item = TypeVar("Item")

out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
_status = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def say(text: str = "", style: str | None = None) -> None:
    out.print(printable(text), style=style)


def attention(lines: list[str]) -> int:
    """Print what a person has to do, and return the exit code that says whether there was any."""
    for line in lines:
        say(f"! {line}", "yellow")
    return int(bool(lines))


def statuses(standings: list[Standing]) -> str:
    counts = Counter(standing.status for standing in standings)
    return ", ".join(f"{count} {status}" for status, count in counts.items())


def warn(text: str) -> None:
    _status.print(printable(text), style="yellow")


def progress(items: Iterable[Item], description: str, total: int) -> Iterable[Item]:
    if not _status.is_terminal or total < 2:
        return items
    from rich.progress import track

    return track(items, description, total, console=_status, transient=True, refresh_per_second=4)
