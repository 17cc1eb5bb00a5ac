"""What the search page looks through."""

import json

from autograder.pages.render import markdown
from autograder.pages.site.chapters import Chapter
from autograder.pages.site.reference import Article


def search_index(chapters: list[Chapter], reference: list[Article], language: str) -> str:
    """Each section's prose as its page has it, so that a result shows code and formulas rightly.

    It is a script, because a page opened from a folder may not fetch JSON.
    """

    def entry(address: str, page: str, texts: list[str]) -> dict[str, str]:
        prose = "".join(markdown(text, language) for text in texts)
        return {"address": address, "page": markdown(page, language), "prose": prose}

    entries = []
    for chapter in chapters:
        for name, blocks in chapter.sections[language].items():
            texts = [block.text.to(language) for block, _ in blocks if block.kind == "prose"]
            entries.append(entry(f"{chapter.id}.html#{name}", chapter.title.to(language), texts))
    for article in reference:
        for number, (_, text) in enumerate(article.parts):
            entries.append(entry(f"{article.id}.html#part-{number}", article.title, [text]))
    return f"const SECTIONS = {json.dumps(entries, ensure_ascii=False)};\n"
