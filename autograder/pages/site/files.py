"""Every file of the site, by its path."""

from collections.abc import Iterator
from functools import partial

from autograder.course.folder import Course
from autograder.kit.values import describe
from autograder.pages.practice.files import Practice, lesson_file
from autograder.pages.prose import highlighted
from autograder.pages.quiz import QUIZ_TOOLS
from autograder.pages.render import TEMPLATES, markdown, render
from autograder.pages.site.chapters import Chapter
from autograder.pages.site.reference import articles, introduction
from autograder.pages.site.search import search_index

_ASSETS = ["style.css", "results.css", "quiz/question.css", "site/*.css", "site/*.js"]


def site_files(
    course: Course, chapters: list[Chapter], solutions: bool, practice: Practice | None
) -> dict[str, bytes]:
    files = {
        "index.html": render("site/entrance.html", course.languages[0], course=course).encode(),
        **(practice.files if practice else {}),
    }
    for path in (path for pattern in _ASSETS for path in TEMPLATES.glob(pattern)):
        files[f"assets/{path.name}"] = path.read_bytes()
    for chapter in chapters:
        for name, content in chapter.downloads.items():
            files[f"downloads/{chapter.id}/{name}"] = content
        files |= lesson_file(chapter.id, chapter.fresh) if practice else {}
    for language in course.languages:
        for name, text in _edition(course, chapters, solutions, practice, language):
            files[f"{language}/{name}"] = text.encode()
    return files


def _edition(
    course: Course,
    chapters: list[Chapter],
    solutions: bool,
    practice: Practice | None,
    language: str,
) -> Iterator[tuple[str, str]]:
    """The files of one language."""
    edition = partial(render, course=course, solutions=solutions, practice=practice)
    references = {
        each: articles(course, each, edition(f"site/start.{each}.md", each))
        for each in course.languages
    }
    reference = references[language]
    other = next((each for each in course.languages if each != language), None)
    page = partial(edition, language=language, chapters=chapters, articles=reference, other=other)
    opening = markdown(introduction(course, language), language)
    yield "index.html", page("site/home.html", twin="index", introduction=opening)
    yield "search.html", page("site/search.html", twin="search")
    yield "search-index.js", search_index(chapters, reference, language)
    tools = {"describe": describe, "highlighted": highlighted, **QUIZ_TOOLS}
    lesson_page = partial(page, "site/lesson.html", **tools)
    for chapter in chapters:
        sections = chapter.sections[language]
        yield f"{chapter.id}.html", lesson_page(twin=chapter.id, chapter=chapter, sections=sections)
    translated = [article.id for article in references[other]] if other else []
    for article in reference:
        twin = article.id if article.id in translated else "index"
        yield f"{article.id}.html", page("site/article.html", twin=twin, article=article)
