"""A rubric for the toy course's written question, and classes that answer it."""

from autograder.gradebook.marking.seen import digest
from autograder.pages.marking.asking import Ask
from autograder.pages.marking.desk import Desk
from autograder.pages.marking.forms import fields_of_item
from autograder.pages.marking.server import Marking

RUBRIC = """
[written.outliers]
points = 1.5
ticked.en = "You named outliers."
ticked.he = "ציינתם ערכים חריגים."
unticked.en = "What drags a mean?"
unticked.he = "מה גורר את הממוצע?"
guide.en = "Accept skew too."

[written.median]
points = 0.5
ticked.en = "You offered the median."
ticked.he = "הצעתם את החציון."
"""
PATH = "solutions/checks/stats/rubric.toml"


def with_items(toy, rubric=RUBRIC):
    (toy.root / PATH).write_text(rubric, "utf-8")
    return toy


def answer(toy, **answers):
    """Grades right functions with these written answers, by student."""
    return toy.grade({id: toy.solved(written=text) for id, text in answers.items()})


def written(toy):
    return {id: row["written"] for id, row in toy.grades().items()}


class Page:
    """The marking page's requests, with no browser or server."""

    def __init__(self, toy, queue="written", marker="Simulated marker"):
        self._marking, self._given = Marking(toy.root, "stats", "en"), ("page", queue, "en", marker)

    def ask(self, action, **details):
        with self._marking.records() as records:
            desk = Desk(records, self._marking.roll, Ask(*self._given, **details))
            return getattr(desk, action)()

    def show(self, student):
        with self._marking.records() as records:
            handle = records.row(student)["id"]
        return self.ask("show", at=handle)

    def mark(self, student, *items, **fields):
        fields |= {f"item:{item}": True for item in items}
        return self.ask("save", seen=self.show(student)["seen"], fields=fields)

    def items(self):
        self.ask("open")
        with self._marking.records() as records:
            return {item.id: item for item in records.items("written")}

    def change_item(self, id, **fields):
        old = self.items().get(id)
        fields = (fields_of_item(old) if old else {"id": id, "ticked:en": id}) | fields
        return self.ask("save_item", was=digest(old) if old else "", fields=fields)
