"""The optional pages beside the lessons: source/reference/NAME.LANGUAGE.md."""

import re
from typing import NamedTuple

from autograder.course.errors import Refusal
from autograder.course.folder import Course

HOME = "home"  # not a page of its own: it opens the home page


class Article(NamedTuple):
    id: str
    title: str
    parts: list[tuple[str, str]]  # the heading and the Markdown, cut before each `##`


def introduction(course: Course, language: str) -> str:
    return _texts(course, language).get(HOME, "")


def articles(course: Course, language: str, start: str = "") -> list[Article]:
    """`start` is our page on getting started, for a course that has no page of that name."""
    found, ours = [], {"start": start} if start and "start" not in course.lessons else {}
    for name, text in (ours | _texts(course, language)).items():
        if name == HOME:
            continue
        where = f"source/reference/{name}.{language}.md"
        if name.lower() in ("index", "search", *course.lessons):
            raise Refusal(f"{where} needs another name: the site has a page called {name}.")
        if not text.startswith("# "):
            raise Refusal(f"{where} must open with a heading, such as `# Glossary`.")
        parts = [(part.split("\n")[0].strip("# "), part) for part in re.split(r"\n(?=## )", text)]
        found.append(Article(name, parts[0][0], parts))
    return found


def _texts(course: Course, language: str) -> dict[str, str]:
    ending, texts = f".{language}.md", {}
    for path in sorted((course.root / "source" / "reference").glob(f"*{ending}")):
        try:
            texts[path.name.removesuffix(ending)] = path.read_text("utf-8-sig").strip()
        except UnicodeDecodeError:
            raise Refusal(f"source/reference/{path.name} must be saved as UTF-8.") from None
    return texts
