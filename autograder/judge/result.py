"""What grading found in one submission."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from autograder.intake.aside import Aside
from autograder.kit.text import LINE, Text

_EXAMPLE = Text(
    en="For `{call}` we expected `{expected}` and got `{got}`.",
    he="עבור `{call}` ציפינו לקבל `{expected}` וקיבלנו `{got}`.",
)
_EXPECTED = Text(
    en="For `{call}` we expected `{expected}`.",
    he="עבור `{call}` ציפינו לקבל `{expected}`.",
)

_OUR_FAULT = Text(
    en="The grader failed on this submission, through no fault of the student's: `{error}`.",
    he="מערכת הבדיקה נתקלה בתקלה בהגשה הזאת, שלא באשמתכם: `{error}`.",
)


class Example(NamedTuple):
    call: str
    expected: str
    got: str  # empty when it may not be shown


@dataclass
class Verdict:
    """One exercise."""

    name: str
    status: Literal["passed", "failed", "not_attempted"]
    score: float
    max_score: float
    reasons: list[Text] = field(default_factory=list)
    mistake: str | None = None
    example: Example | None = None
    line: str = ""  # the student's own line that raised an exception
    aspects: list[tuple[Text, bool]] = field(default_factory=list)
    see: str = ""  # a section of the lesson
    code: str = ""

    def message(self, language: str) -> str:
        words = []
        if example := self.example:
            words.append((_EXAMPLE if example.got else _EXPECTED).format(**example._asdict()))
        words += [*self.reasons, *([LINE.format(line=self.line)] if self.line else [])]
        return " ".join(text.to(language) for text in words)


@dataclass
class Result:
    status: Literal["graded", "unreadable", "error"]
    language: str = ""
    verdicts: list[Verdict] = field(default_factory=list)
    written: dict[str, str | None] = field(default_factory=dict)  # None: it could not be located
    other_code: str = ""  # the student's code outside the graded functions
    notes: list[Text] = field(default_factory=list)
    doubts: list[Text] = field(default_factory=list)  # the notes that a person should act on
    sandboxed: bool = True
    aside: Aside = field(default_factory=Aside)

    @property
    def flagged(self) -> bool:
        return self.status != "graded" or bool(self.doubts)

    @property
    def score(self) -> float:
        return round(sum(verdict.score for verdict in self.verdicts), 2)


def our_fault(error: str) -> Result:
    return Result("error", notes=[_OUR_FAULT.format(error=error[:300])])
