"""The short comment that a student reads beside the grade in Moodle."""

import html
import re

from autograder.gradebook.standing import Standing
from autograder.kit.text import Text, direction
from autograder.lms.writing import points

# An earlier upload is known by these words, so a sentence that is reworded must stay in _SUMMARY.
_POINTS = Text(en="Points: {score} out of {most}.", he="נקודות: {score} מתוך {most}.")
_LATE = Text(
    en="That is after a late penalty of {penalty} (days late: {days}).",
    he="הציון כולל הורדה של {penalty} נקודות על איחור (ימי איחור: {days}).",
)
_CUTOFF = Text(
    en="The work came after the cut-off, so it gets no points.",
    he="ההגשה התקבלה אחרי מועד הסגירה, ולכן אינה מזכה בנקודות.",
)
_AUTOGRADED = Text(
    en="Written answers are not part of this grade.", he="השאלות הפתוחות אינן כלולות בציון הזה."
)
_SEE_FILE = Text(en="The feedback file has the details.", he="הפירוט נמצא בקובץ המשוב.")
_ON_TASK = Text(en="On `{name}`:", he="על `{name}`:")
_EARLIER = Text(en="An earlier comment:", he="הערה קודמת:")
_SUMMARY = (_POINTS, _LATE, _CUTOFF, _AUTOGRADED, _SEE_FILE)


def comment(standing: Standing, language: str, has_file: bool, earlier: str) -> str:
    """HTML, ending with what a teacher wrote in the worksheet's cell: an upload replaces it all."""
    summary = [_POINTS.format(score=points(standing.score or 0), most=points(standing.max_score))]
    if standing.is_past_cutoff:
        summary.append(_CUTOFF)
    elif standing.penalty:
        summary.append(_LATE.format(penalty=points(standing.penalty), days=standing.days_late))
    if standing.autograded_only:
        summary.append(_AUTOGRADED)
    if has_file:
        summary.append(_SEE_FILE)
    paragraphs = [" ".join(text.html(language) for text in summary)]
    paragraphs += [
        f"{_ON_TASK.format(name=mark.name).html(language)} {_from_marker(mark.comment)}"
        for mark in standing.marks
        if mark.comment.strip()
    ]
    if kept := _from_teacher(earlier, standing):
        paragraphs.append(f"{_EARLIER.html(language)} {kept}")
    # Moodle's next download strips the tags, and then only these spaces keep the words apart.
    return " ".join(f'<p dir="{direction(language)}">{text}</p>' for text in paragraphs)


def _from_marker(text: str) -> str:
    """In quotes, which show where our copy ends when a teacher has typed on after it."""
    from autograder.lms.moodle.markup import as_lines  # slow to import, and grading needs none

    lines = re.sub("[“”]", "&quot;", " <br>".join(as_lines(text)))
    return f'<span dir="auto">“{lines}”</span>'


def _from_teacher(cell: str, standing: Standing) -> str:
    """The cell as HTML, less all that our uploads left in it."""
    is_html = re.fullmatch(r"<(p|div)\b.*>", cell, re.S)  # as Moodle 3 downloads it
    text = _plain(cell) if is_html else cell
    theirs = re.sub(_ours(standing), " ", text, flags=re.S) if re.search(_ANY, text) else text
    if is_html and theirs == text:
        return cell
    lines = " <br>".join(
        html.escape(" ".join(line.split())) for line in theirs.strip().splitlines()
    )
    return f'<span dir="auto">{lines}</span>' if lines else ""


def _ours(standing: Standing) -> str:
    """A pattern for one upload's text, up to the earlier comment that it kept."""
    marked = {mark.name: mark.comment for mark in standing.marks}
    names = {*marked, *(standing.result.written if standing.result else [])}
    on_task, earlier = _pattern(_ON_TASK, "|".join(map(re.escape, names))), _pattern(_EARLIER)
    quoted = _pattern(_ON_TASK, r"\S+") + r"\s*“[^“”]*”"
    # Earlier versions put no quotes. Their copy ends where the marker's comment does, if that is
    # unchanged, or else where our next words begin.
    unchanged = [
        rf"{_pattern(_ON_TASK, re.escape(name))}\s*{_loosely(text)}(?!\S)"
        for name, text in marked.items()
        if text.strip()
    ]
    changed = rf"{on_task}.*?(?={on_task}|{earlier}|{_ANY}|\Z)"
    copies = "|".join([quoted, *unchanged, changed])
    return rf"(?:{_ANY})(?:\s*(?:{copies}))*|{quoted}|{earlier}"


def _pattern(text: Text, field: str = r"-?\d+(?:\.\d+)?") -> str:
    """For `text` in either language, with `field` for each of its {fields}."""
    sides = (re.split(r"`?\{\w+\}`?", side) for side in text)
    either = "|".join(f"(?:{field})".join(map(re.escape, parts)) for parts in sides)
    return "(?:" + either.replace("\\ ", r"\s+") + ")"


def _loosely(text: str) -> str:
    return r"\s*".join(map(re.escape, text.split()))


def _plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", "", re.sub(r"</(p|div|li)>|<br", r" \g<0>", markup)))


_ANY = "|".join(map(_pattern, _SUMMARY))
