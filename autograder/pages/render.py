"""The one renderer. Templates escape everything; only Markdown becomes markup."""

from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from autograder.course.errors import Refusal
from autograder.kit.text import Text, direction

TEMPLATES = Path(__file__).with_name("templates")


def render(template: str, language: str, **values: object) -> str:
    page = _environment(language).get_template(template).render(values)
    return page.encode(errors="replace").decode()  # a notebook's JSON may hold lone surrogates


@lru_cache(maxsize=256)
def markdown(text: str, language: str) -> str:
    """The authors' Markdown as HTML. Raw HTML passes through, so never give it a student's text."""
    from autograder.pages.prose import to_html  # slow to import, and many pages need none

    return Markup(to_html(text, language))


def markdown_anyway(text: str, language: str) -> str:
    """For grading, which a formula that only Jupyter can typeset must not stop."""
    try:
        return markdown(text, language)
    except Refusal:
        return typed(text, language)


def typed(text: str, language: str, pictures: dict[str, str] | None = None) -> str:
    """A student's or a marker's Markdown as HTML that can neither run nor fetch anything."""
    from autograder.pages.typed import to_html  # as slow to import

    return Markup(to_html(text, language, pictures or {}))


@cache
def _environment(language: str) -> Environment:
    @cache
    def own_words(en: str, he: str) -> Markup:
        return Markup(Text(en, he).html(language))

    def say(en: str, he: str, **values: object) -> Markup:
        """A template's own words, with their {fields} filled and escaped."""
        return own_words(en, he).format(**values) if values else own_words(en, he)

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    environment.globals.update(language=language, say=say, zip=zip)
    environment.filters.update(
        direction=direction,
        markdown=lambda text: markdown(text, language),
        markdown_anyway=lambda text: markdown_anyway(text, language),
        number=lambda number: f"{round(number, 2):g}",
        percent=lambda share: f"{share:.0%}",
        plain=lambda text: text.to(language).replace("`", ""),
        typed=lambda text, pictures=None: typed(text, language, pictures),
        words=lambda text, chosen=language: Markup(text.html(chosen)),
    )
    return environment
