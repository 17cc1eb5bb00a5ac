"""What a marker filled in, as changes to the gradebook."""

import re
from uuid import uuid4

from autograder.course.rubric import Item
from autograder.gradebook.assignment import TaskCells
from autograder.gradebook.marking.saving import NotSaved, Save
from autograder.gradebook.marking.seen import digest
from autograder.gradebook.marks import Basis
from autograder.gradebook.standing import Mark, Standing
from autograder.kit.text import Text
from autograder.pages.marking.asking import Fields

_LONGEST_COMMENT, _LONGEST_SENTENCE, _MOST_EXTRA = 20_000, 1000, 1000
_NUMBER = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)")
_AS_MEANT = str.maketrans("−ץת", "-.,")  # a Hebrew layout has letters on the keys of . and ,

_BAD_NUMBER = Text(
    en="`{typed}` is not a number from `{least:g}` to `{most:g}`.",
    he="צריך מספר בין `{least:g}` ל-`{most:g}`, והוקלד `{typed}`.",
)
_NO_SCORE = Text(
    en="There is no mark yet: tick an item, press 0 for no points, or type a score.",
    he="עדיין אין ציון: סמנו סעיף, הקישו 0 אם אין נקודות, או הקלידו ציון.",
)
_ITEM_GONE = Text(
    en="An item that you ticked has been removed from the rubric. Look again, and save.",
    he="סעיף שסימנתם נמחק בינתיים מהמחוון. בדקו שוב ושמרו.",
)
_TOO_LONG = Text(
    en="That text is longer than {most:,} characters.", he="הטקסט ארוך מ-{most:,} תווים."
)
_NO_SENTENCE = Text(
    en="An item needs a sentence for the student.", he="לכל סעיף צריך משפט שיוצג לסטודנט."
)


def fields_of(mark: Mark) -> Fields:
    """A question's form, as it would be filled in to give this mark."""
    is_typed = mark.by_hand and not (mark.is_sum and mark.ticks)
    return {
        **{f"item:{id}": True for id in mark.ticked},
        "none": mark.is_sum and not mark.ticked,
        "score": f"{mark.own_score:g}" if is_typed else "",
        "comment": mark.comment,
    }


def fields_of_item(item: Item) -> Fields:
    texts = {part: getattr(item, part)._asdict() for part in ("ticked", "unticked", "guide")}
    sides = {f"{part}:{each}": side for part in texts for each, side in texts[part].items()}
    return {"id": item.id, "points": f"{item.points:g}", **sides}


def mark_answer(
    save: Save, standing: Standing, column: TaskCells, items: list[Item], fields: Fields
) -> None:
    """A typed score goes before the items' sum. An emptied form takes a mark away."""
    ticks = {name[5:]: bool(is_on) for name, is_on in fields.items() if name.startswith("item:")}
    if {id for id, is_on in ticks.items() if is_on} - {item.id for item in items}:
        raise NotSaved(_ITEM_GONE)
    score = _score(fields.get("score", ""), 0, column.points)
    is_sum = score is None and any([fields.get("none"), *ticks.values()])
    mark, id = standing.mark(column.name), standing.student.id
    if score is None and not is_sum and mark.needs_marking:
        raise NotSaved(_NO_SCORE)
    score = 0.0 if is_sum else score
    hand = save.held(id, column).hand._replace(
        score=score,
        comment=_text(fields.get("comment", ""), _LONGEST_COMMENT),
        basis=Basis(score, ticks=ticks, is_sum=is_sum),
    )
    save.give(id, column, hand)


def settle_student(
    save: Save, standing: Standing, columns: list[TaskCells], fields: Fields
) -> None:
    """`fields` are only those that the marker changed."""
    id = standing.student.id
    for column in columns:
        score, comment, extra, keep = (
            fields.get(f"{part}:{column.name}") for part in ("score", "comment", "extra", "keep")
        )
        hand = save.held(id, column).hand
        if comment is not None:
            hand = hand._replace(comment=_text(comment, _LONGEST_COMMENT))
        if extra is not None:
            hand = hand._replace(extra_credit=_score(extra, 0, _MOST_EXTRA))
        if score is not None:
            typed, basis = _score(score, 0, column.points), hand.basis._replace(is_sum=False)
            save.give(id, column, hand._replace(score=typed, basis=basis))
        elif keep:
            save.give(id, column, hand)
        elif (comment, extra) != (None, None):
            save.amend(id, column, hand.comment, hand.extra_credit)
    save.clear(id, [why.en for why in standing.doubts if fields.get(f"clear:{digest(why)}")])


def item_in(fields: Fields, column: TaskCells, before: Item | None) -> Item:
    """The form has only the course's languages."""

    def text(part: str) -> Text:
        old = getattr(before, part, Text())._asdict()
        sides = (fields.get(f"{part}:{language}", side) for language, side in old.items())
        return Text(*(" ".join(_text(side, _LONGEST_SENTENCE).split()) for side in sides))

    if not any(ticked := text("ticked")):
        raise NotSaved(_NO_SENTENCE)
    points = _score(fields.get("points", ""), -column.points, column.points) or 0.0
    id = str(fields.get("id") or uuid4().hex[:8])
    return Item(id, points, ticked, text("unticked"), text("guide"))


def _score(typed: str | bool, least: float, most: float) -> float | None:
    """None if nothing was typed. A Hebrew editor may leave marks of direction around a number."""
    text = str(typed).translate(_AS_MEANT).strip(" \t\xa0\u200e\u200f\u202a\u202b\u202c")
    if not text:
        return None
    if not (_NUMBER.fullmatch(text) and least <= (number := float(text.replace(",", "."))) <= most):
        raise NotSaved(
            _BAD_NUMBER.format(typed=text[:20].replace("`", "'"), least=least, most=most)
        )
    return round(number, 4) + 0.0  # never -0


def _text(typed: str | bool, most: int) -> str:
    if len(text := str(typed).strip()) > most:
        raise NotSaved(_TOO_LONG.format(most=most))
    return text
