"""Telling students which sections are off the core path, and what skipping one would cost."""

from autograder.build.description import Description
from autograder.build.source import Block
from autograder.kit.text import Text

_OPTIONAL = Text(en="(optional)", he="(הרחבה)")
_GRADED = Text(
    en="> The core path does not need this section, but its exercise `{name}` counts toward the "
    "grade (points: {points:g}) unless your instructor leaves it out.",
    he="> הסעיף הזה אינו חלק ממסלול הליבה. עם זאת, התרגיל `{name}` נכלל בציון "
    "(נקודות: {points:g}), אלא אם צוות הקורס הודיע אחרת.",
)
_UNGRADED = Text(
    en="> The exercise `{name}` is for practice, and does not count toward the grade.",
    he="> התרגיל `{name}` נועד לתרגול, ואינו נכלל בציון.",
)


def with_optional_marks(blocks: list[Block], about: Description) -> list[Block]:
    def marked(opening: Block) -> Block:
        names = [b.name for b in blocks if b.kind == "exercise" and b.section == opening.section]
        notes = [_note(name, about.exercises[name].points) for name in names]
        return opening._replace(text=Text(*map(_marked, opening.text, _OPTIONAL, *notes)))

    return [marked(b) if b.is_optional and b.kind == "prose" and b.name else b for b in blocks]


def _note(name: str, points: float) -> Text:
    return (_GRADED if points else _UNGRADED).format(name=name, points=points)


def _marked(prose: str, mark: str, *notes: str) -> str:
    heading, _, rest = prose.partition("\n")
    return "\n\n".join([f"{heading} {mark}", *notes, rest.lstrip("\n")]).strip()
