"""An exercise's visible examples, tried on a student's function and laid out as a table."""

import html
from typing import Any, NamedTuple

from .calls import Function, Outcome, outcomes_of, seen_through
from .cases import Case
from .drawing import closing_figures
from .faults import fault, shown
from .text import Text
from .values import describe

HEADINGS = (Text("Input", "קלט"), Text("Expected", "ציפינו"), Text("Got", "קיבלנו"))


class Visible(NamedTuple):
    """All that the kit knows of an exercise."""

    examples: list[tuple[Case, Any]]
    hints: list[Text]
    view: Function | None = None


class Trial(NamedTuple):
    case: Case
    expected: Any
    outcome: Outcome

    @property
    def fault(self) -> str | None:
        return fault(self.outcome, self.expected)


def try_examples(exercise: Visible, function: Function) -> list[Trial]:
    """One trial an example: the first form in which it fails, or the example as written."""
    trials = []
    for example, expected in exercise.examples:
        forms = list(dict.fromkeys([example, *example.forms.values()]))
        with closing_figures():
            outcomes = outcomes_of(function, forms)
        tried = [
            Trial(form, expected, seen_through(exercise.view, outcome, example))
            for form, outcome in zip(forms, outcomes)
        ]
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
    return f'<table dir="ltr" style="table-layout:auto;margin:.5em 0">{"".join(rows)}</table>'


def plain_table(name: str, trials: list[Trial]) -> str:
    return "\n".join(
        f"{'FAIL' if trial.fault else 'ok  '} {trial.case.source(name)}: "
        f"expected {describe(trial.expected)}, got {shown(trial.outcome)}"
        for trial in trials
    )
