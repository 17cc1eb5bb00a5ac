"""What the page sends with every request."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from autograder.gradebook.marking.seen import Seen

ATTENTION = "@attention"  # the second queue; the others are named after their questions

Fields = dict[str, str | bool]  # a form's, by name
Name = Annotated[str, Meta(max_length=100)]


class Ask(Struct):
    page: Name  # its port, and a random name
    queue: Name
    language: Literal["en", "he"] = "en"
    marker: Name = ""
    names: bool = False
    together: bool = True  # identical answers
    finished: bool = False  # are shown too
    at: str = ""  # a handle on the card that it has, or wants
    seen: dict[str, Seen] = {}  # by handle
    fields: Fields = {}
    drafts: list[str] = []  # handles for which it holds typing that is not saved
    was: Name = ""  # the page before it was reloaded, or the digest of the item that is edited
    number: Annotated[int, Meta(ge=0, le=2**62)] = 0  # of the save to undo
