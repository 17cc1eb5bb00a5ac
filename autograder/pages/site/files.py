"""Every file of the site, by its path."""

import json
import re
from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from autograder.course.folder import Course
from autograder.kit.values import describe
from autograder.pages.prose import highlighted
from autograder.pages.render import TEMPLATES, markdown, render
from autograder.pages.site.chapters import Chapter
from autograder.pages.site.reference import Article, articles, introduction

_ASSETS = ["style.css", "site/site.css", "site/reading.js", "site/search.js"]


def site_files(course: Course, chapters: list[Chapter], solutions: bool) -> dict[str, bytes]:
    files = {
        "index.html": render("site/entrance.html", course.languages[0], course=course).encode()
    }
    for path in map(TEMPLATES.joinpath, _ASSETS):
        files[f"assets/{path.name}"] = path.read_bytes()
    for chapter in chapters:
        for name, content in chapter.downloads.items():
            files[f"downloads/{chapter.id}/{name}"] = content
    for language in course.languages:
        for name, text in _edition(course, chapters, solutions, language):
            files[f"{language}/{name}"] = text.encode()
    return files


def _edition(
    course: Course, chapters: list[Chapter], solutions: bool, language: str
) -> Iterator[tuple[str, str]]:
    """The files of one language."""
    reference = articles(course, language)
    other = next((each for each in course.languages if each != language), None)
    page = partial(
        render, language=language, course=course, chapters=chapters, articles=reference, other=other
    )
    opening = markdown(introduction(course, language), language)
    yield "index.html", page("site/home.html", twin="index", introduction=opening)
    yield "search.html", page("site/search.html", twin="search")
    yield "search-index.js", _search_index(chapters, reference, language)
    lesson_page = partial(
        page, "site/lesson.html", solutions=solutions, describe=describe, highlighted=highlighted
    )
    for chapter in chapters:
        sections = chapter.sections[language]
        yield f"{chapter.id}.html", lesson_page(twin=chapter.id, chapter=chapter, sections=sections)
    translated = [article.id for article in articles(course, other)] if other else []
    for article in reference:
        twin = article.id if article.id in translated else "index"
        yield f"{article.id}.html", page("site/article.html", twin=twin, article=article)


def _search_index(chapters: list[Chapter], reference: list[Article], language: str) -> str:
    """A script, because a page opened from a folder may not fetch JSON."""

    def plain(text: str) -> str:
        readable = re.sub(r"\$\$.+?\$\$", "", text, flags=re.S)  # flattened, a fraction misleads
        return Markup(markdown(readable, language)).striptags()

    def entry(address: str, *texts: str) -> dict[str, str]:
        page, title, text = map(plain, texts)
        text = text.removeprefix(title).strip()
        return {"address": address, "page": page, "title": title, "text": text}

    entries = []
    for chapter in chapters:
        for name, title in chapter.headings.items():
            own = [b for b in chapter.blocks if b.section == name and b.kind == "prose"]
            prose = "\n\n".join(block.text.to(language) for block in own)
            titles = chapter.title.to(language), title.to(language)
            entries.append(entry(f"{chapter.id}.html#{name}", *titles, prose))
    for article in reference:
        for number, part in enumerate(article.parts):
            entries.append(entry(f"{article.id}.html#part-{number}", article.title, *part))
    return f"const SECTIONS = {json.dumps(entries, ensure_ascii=False)};\n"
