"""An exercise's visible examples, tried on a student's function and laid out as a table."""

import html
from typing import Any, NamedTuple

from .calls import Function, Outcome, outcomes_of, seen_through
from .cases import Case
from .drawing import closing_figures
from .faults import fault, shown
from .output import paragraph
from .text import Text
from .values import describe
from .watching import Watched

HEADINGS = (Text("Input", "קלט"), Text("Expected", "ציפינו"), Text("Got", "קיבלנו"))
_PRINTED = Text(en="The call `{call}` printed:", he="הקריאה `{call}` הדפיסה:")


class Visible(NamedTuple):
    """All that the kit knows of an exercise."""

    examples: list[tuple[Case, Any]]
    hints: list[Text]
    view: Function | None = None


class Trial(NamedTuple):
    case: Case
    expected: Any
    outcome: Outcome
    printed: str = ""
    raised: Exception | None = None

    @property
    def fault(self) -> str | None:
        return fault(self.outcome, self.expected)


def try_examples(exercise: Visible, function: Function) -> list[Trial]:
    """One trial an example: the first form in which it fails, or the example as written."""
    trials = []
    for example, expected in exercise.examples:
        tried = []
        with closing_figures():
            for form in dict.fromkeys([example, *example.forms.values()]):
                [outcome] = outcomes_of(call := Watched(function), [form])
                outcome = seen_through(exercise.view, outcome, example)
                tried.append(Trial(form, expected, outcome, call.printed, call.raised))
        trials.append(next((trial for trial in tried if trial.fault), tried[0]))
    return trials


def table(name: str, trials: list[Trial], language: str) -> str:
    def row(tag: str, cells: list[str]) -> str:
        style = "text-align:left;padding:.2em .6em;max-width:none"
        return "<tr>" + "".join(f'<{tag} style="{style}">{c}</{tag}>' for c in cells) + "</tr>"

    def code(text: str) -> str:
        wrap = "pre-wrap" if len(text) > 24 else "pre"
        return f'<code style="white-space:{wrap};background:none">{html.escape(text)}</code>'

    rows = [row("th", ["", *(heading.to(language) for heading in HEADINGS)])]
    for trial in trials:
        texts = [trial.case.source(name), describe(trial.expected), shown(trial.outcome)]
        rows.append(row("td", ["✗" if trial.fault else "✓", *map(code, texts)]))
    # A left-to-right box of its own, or on a narrow Hebrew page it opens scrolled to its end.
    return (
        '<div dir="ltr" style="display:inline-block;max-width:100%;overflow:auto">'
        f'<table style="table-layout:auto;margin:.5em 0">{"".join(rows)}</table></div>'
    )


def plain_table(name: str, trials: list[Trial]) -> str:
    return "\n".join(
        f"{'FAIL' if trial.fault else 'ok  '} {trial.case.source(name)}: "
        f"expected {describe(trial.expected)}, got {shown(trial.outcome)}"
        for trial in trials
    )


def prints(name: str, trial: Trial, language: str) -> tuple[str, str]:
    """What a call printed, as HTML and as plain text."""
    if not trial.printed:
        return "", ""
    title = _PRINTED.format(call=trial.case.source(name))
    style = "text-align:left;white-space:pre-wrap;margin:.3em 0"
    lines = f'<pre dir="ltr" style="{style}">{html.escape(trial.printed)}</pre>'
    return paragraph(title, language) + lines, f"\n{title.to(language)}\n{trial.printed}"
