"""How the kit speaks in a notebook."""

from .loading import lesson
from .text import Text, direction

GREEN, ORANGE, GREY, BLUE = "#009E73", "#D55E00", "#8a8a8a", "#0072B2"

# Jupyter lays out text cells left to right. With this, a line follows its first letter, also while
# it is typed. In a Hebrew notebook, whose sentences often open with a Latin term, rendered text is
# always right to left. The style reaches every notebook that is open in the page, hence `:has`.
TEXT_CELL_STYLE = """<style>
.jp-MarkdownCell .cm-line, .jp-MarkdownCell .jp-RenderedMarkdown > p
  { unicode-bidi: plaintext; text-align: start }
.jp-MarkdownCell .jp-RenderedMarkdown > :is(ol, ul) li { unicode-bidi: plaintext; text-align: left }
.jp-Notebook:has(.jp-RenderedMarkdown > [lang=he]) .jp-MarkdownCell .jp-RenderedMarkdown,
.jp-Notebook:has(.jp-RenderedMarkdown > [lang=he]) .jp-MarkdownCell .jp-RenderedMarkdown :is(p, li)
  { direction: rtl; unicode-bidi: isolate; text-align: start }
.jp-MarkdownCell .jp-RenderedMarkdown :is(pre, code, mjx-container)
  { direction: ltr; unicode-bidi: isolate }
</style>"""


class Stop(Exception):
    """The cell cannot go on. A notebook shows the words alone, in place of a traceback."""

    def __init__(self, *words: Text) -> None:
        super().__init__(" ".join(line.to(lesson.language) for line in words))
        self.words = list(words)


def show_html(markup: str, alt: Text) -> None:
    """Display HTML; `alt` stands in where HTML cannot be shown."""
    words = alt.to(lesson.language)
    try:
        from IPython.display import display
    except ImportError:
        print(words)
    else:
        display({"text/html": markup, "text/plain": words}, raw=True)


def say(colour: str, words: list[Text], markup: str = "", plain: str = "") -> None:
    """Sentences beside a coloured bar, and under them `markup`, or else `plain`."""
    language = lesson.language
    side = "right" if language == "he" else "left"
    lines = "".join(paragraph(line, language) for line in words)
    text = "\n".join([*(line.to(language) for line in words), plain]).strip()
    show_html(
        f'<div dir="{direction(language)}" lang="{language}" style="border-{side}:4px solid '
        f'{colour};padding:.3em .8em;overflow:auto">{lines}{markup}</div>',
        Text(text, text),
    )


def paragraph(line: Text, language: str) -> str:
    side = "right" if language == "he" else "left"
    # In Hebrew, code that breaks over two lines reads in the wrong order.
    words = line.html(language).replace("<code ", '<code style="display:inline-block" ')
    return f'<p style="text-align:{side};margin:.3em 0">{words}</p>'
