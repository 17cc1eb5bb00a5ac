"""The short comment that a student reads beside the grade in Moodle."""

import html
import re

from autograder.gradebook.standing import Standing
from autograder.kit.text import Text, direction
from autograder.lms.writing import points

_POINTS = Text(en="Points: {score} out of {most}.", he="נקודות: {score} מתוך {most}.")
_LATE = Text(
    en="That is after a late penalty of {penalty} (days late: {days}).",
    he="הציון כולל הורדה של {penalty} נקודות על איחור (ימי איחור: {days}).",
)
_AUTOGRADED = Text(
    en="Written answers are not part of this grade.", he="השאלות הפתוחות אינן כלולות בציון הזה."
)
_SEE_FILE = Text(en="The feedback file has the details.", he="הפירוט נמצא בקובץ המשוב.")
_ON_TASK = Text(en="On `{name}`:", he="על `{name}`:")
_EARLIER = Text(en="An earlier comment:", he="הערה קודמת:")


def comment(standing: Standing, language: str, has_file: bool, earlier: str) -> str:
    """HTML, ending with whatever the worksheet's cell held: an upload replaces the whole cell."""
    summary = [_POINTS.format(score=points(standing.score or 0), most=points(standing.max_score))]
    if standing.penalty:
        summary.append(_LATE.format(penalty=points(standing.penalty), days=standing.days_late))
    if standing.autograded_only:
        summary.append(_AUTOGRADED)
    if has_file:
        summary.append(_SEE_FILE)
    paragraphs = [" ".join(text.html(language) for text in summary)]
    paragraphs += [
        f"{_ON_TASK.format(name=mark.name).html(language)} {_quoted(mark.comment)}"
        for mark in standing.marks
        if mark.comment.strip()
    ]
    if kept := _not_repeated(earlier, " ".join(paragraphs), language):
        paragraphs.append(f"{_EARLIER.html(language)} {kept}")
    # Moodle's next download strips the tags, and then only these spaces keep the words apart.
    return " ".join(f'<p dir="{direction(language)}">{text}</p>' for text in paragraphs)


def _not_repeated(earlier: str, ours: str, language: str) -> str:
    """The cell as HTML, less a copy of `ours` that an earlier upload left in it."""
    is_html = re.fullmatch(r"<(p|div)\b.*>", earlier, re.S)  # as Moodle 3 downloads it
    text = _plain(earlier) if is_html else earlier
    repeated = re.search(r"\s*".join(map(re.escape, _plain(ours).split())), text)
    if not repeated:
        return earlier if is_html else _quoted(text)
    after = text[repeated.end() :].strip().removeprefix(_EARLIER.to(language))
    return _quoted(text[: repeated.start()] + after)


def _quoted(text: str) -> str:
    """Someone's words, as text and in their own direction."""
    lines = " <br>".join(map(html.escape, text.strip().splitlines()))
    return f'<span dir="auto">{lines}</span>' if lines else ""


def _plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", "", markup))
