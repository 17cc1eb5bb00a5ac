"""Which cell of a lesson makes each name that other cells need."""

from autograder.build.description import Description
from autograder.build.source import Block, headings
from autograder.intake.statements import split
from autograder.kit.text import Text

Place = tuple[int, str, Text]  # a cell's number, a line to know it by, and its section's title


def made_in(blocks: list[Block], about: Description) -> dict[str, Place]:
    """The exercises, and the names that one cell binds and a later one reads, in order.

    Other names are left out, so that a student's own undefined `x` stays their error.
    """
    titles = headings(blocks)
    latest: dict[str, Place] = {}
    found: dict[str, Place] = {}
    for number, block in enumerate(blocks):
        if block.kind in ("prose", "question"):
            continue
        is_exercise = block.kind == "exercise"
        for statement in split(about.exercises[block.name].stub if is_exercise else block.text.en):
            for name in (statement.uses - statement.binds) & latest.keys():
                if latest[name][0] < number:
                    found.setdefault(name, latest[name])
            place = (number, statement.source.split("\n")[0], titles[block.section])
            latest |= dict.fromkeys(statement.binds, place)
        if is_exercise:
            found[block.name] = latest[block.name]
    return dict(sorted(found.items(), key=lambda item: (item[1][0], item[0])))
