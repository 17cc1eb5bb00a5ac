"""What grading found in one submission."""

from dataclasses import dataclass, field, replace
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
class Fault:
    """One thing that is wrong with an answer, and an input that shows it."""

    mistake: str | None  # its id, if it has a name
    reasons: list[Text]
    example: Example | None = None
    line: str = ""  # the student's own line that raised an exception
    see: str = ""  # a section of the lesson

    def message(self, language: str) -> str:
        words = []
        if example := self.example:
            words.append((_EXAMPLE if example.got else _EXPECTED).format(**example._asdict()))
        words += [*self.reasons, *([LINE.format(line=self.line)] if self.line else [])]
        return " ".join(text.to(language) for text in words)


@dataclass
class Verdict:
    """One exercise. It holds the fields of its leading Fault itself, as stored results do."""

    name: str
    status: Literal["passed", "failed", "not_attempted"]
    score: float
    max_score: float
    reasons: list[Text] = field(default_factory=list)
    mistake: str | None = None
    example: Example | None = None
    line: str = ""
    aspects: list[tuple[Text, bool]] = field(default_factory=list)
    see: str = ""
    code: str = ""
    further: list[Fault] = field(default_factory=list)
    is_constant: bool = False

    @property
    def faults(self) -> list[Fault]:
        """The gravest first. A verdict with no fault has one that holds only its remarks."""
        return [Fault(self.mistake, self.reasons, self.example, self.line, self.see), *self.further]

    @property
    def named(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.mistake]

    @property
    def first_named(self) -> Fault:
        """Or the first of all, if none has a name."""
        return [*self.named, *self.faults][0]

    @property
    def sections(self) -> list[str]:
        """Those of the lesson that are worth reading again."""
        return list(dict.fromkeys(f.see for f in self.faults if self.status == "failed"))

    def with_faults(self, first: Fault, *further: Fault) -> "Verdict":
        return replace(self, **vars(first), further=list(further))

    def message(self, language: str) -> str:
        return "\n".join(fault.message(language) for fault in self.faults)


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
