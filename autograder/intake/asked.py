"""Which wording of a written question a student answered, where it changed between releases."""

from collections.abc import Iterable

from autograder.course.lesson import Lesson
from autograder.course.wording import digest_of_line
from autograder.kit.text import Text


def earlier_questions(texts: Iterable[str], lesson: Lesson) -> dict[str, Text]:
    """Those that a notebook's texts ask as an earlier release did.

    The words are from our own record, so a student who edits the question does not change them.
    """
    today = [(q.name, q.prompt) for q in lesson.questions if q.prompt]
    earlier = [asked for asked in lesson.record.prompts if asked not in today]
    held = _digests(texts) if earlier else set()
    found = {}
    for name, prompt in today:
        wordings = [prompt, *(text for other, text in reversed(earlier) if other == name)]
        if (closest := max(wordings, key=lambda text: _fit(text, held))) != prompt:
            found[name] = closest
    return found


def _fit(prompt: Text, held: set[str]) -> tuple[int, int]:
    """The more of its lines are there the better, and then the fewer are missing."""
    lines = _digests(side for side in prompt if _digests([side]) & held)  # in their language
    return len(lines & held), -len(lines - held)


def _digests(texts: Iterable[str]) -> set[str]:
    return {digest_of_line(line) for text in texts for line in text.split("\n")} - {""}
