"""What the search page looks through."""

import json
import re

from markupsafe import Markup

from autograder.pages.render import markdown
from autograder.pages.site.chapters import Chapter
from autograder.pages.site.reference import Article


def search_index(chapters: list[Chapter], reference: list[Article], language: str) -> str:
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
