"""Second chances for a failed exercise, whose fault may lie elsewhere in the notebook."""

from dataclasses import replace

from autograder.intake.statements import Piece
from autograder.intake.work import Work
from autograder.judge.result import Verdict
from autograder.judge.session import Session, Statement
from autograder.judge.standalone import standalone
from autograder.judge.suite import Suite
from autograder.judge.verdicts import judge
from autograder.kit.text import Text
from autograder.runners.launcher import Launcher

_UNDISTURBED = Text(
    en="Code further down changes something that this function uses. We graded the function as it "
    "stood in its own cell.",
    he="קוד בהמשך המחברת משנה משהו שהפונקציה הזאת משתמשת בו. בדקנו אותה כפי שהייתה בתא שלה.",
)
_CARRIED = Text(
    en="This function calls earlier work of yours that is not right yet: `{earlier}`. We graded "
    "it with a right version in place, so you do not pay twice for one mistake.",
    he="הפונקציה הזאת נשענת על קוד קודם שלכם שעדיין אינו נכון: `{earlier}`. בדקנו אותה עם גרסה "
    "נכונה במקומו, כדי שלא תשלמו פעמיים על אותה טעות.",
)


def statements(pieces: list[Piece]) -> list[Statement]:
    return [Statement(piece.source, piece.is_definition) for piece in pieces]


def undisturbed(launcher: Launcher, work: Work, suite: Suite, own: Verdict) -> Verdict:
    """Judge it again without the later code that could have spoiled it."""
    pieces = work.up_to(own.name)
    if pieces is None:
        return own
    with Session(launcher, statements(pieces), work.graded) as session:
        replay = judge(suite, session, work)
    if replay.score <= own.score:
        return own
    return replace(replay, reasons=[*replay.reasons, _UNDISTURBED])


def carried_forward(
    launcher: Launcher, work: Work, suite: Suite, own: Verdict, earlier: list[tuple[Suite, Verdict]]
) -> Verdict:
    """Judge it again with right versions of the earlier exercises that it calls and that failed."""
    called = work.reach(own.name)
    wrong = [(s, v) for s, v in earlier if v.status != "passed" and v.name in called]
    if not wrong:
        return own
    right = {v.name: standalone(s.exercise.reference, v.name) for s, v in wrong}
    replays = []
    for as_lists in (False, True):  # their own version may return either, and they rely on it
        with Session(launcher, statements(work.pieces), work.graded, right, as_lists) as session:
            replays.append(judge(suite, session, work))
        if replays[-1].status == "passed":
            break
    replay = max(replays, key=lambda verdict: verdict.score)
    # Leaning on a function that was never written earns no partial credit for our version's work.
    leans_on_blank = any(verdict.status == "not_attempted" for _, verdict in wrong)
    if replay.score < own.score or (leans_on_blank and replay.status != "passed"):
        return own
    # That session held reference code, so no text that came out of it is shown.
    is_our_text = replay.mistake not in (None, "outside-library", "changes-argument")
    reasons = replay.reasons[:1] if is_our_text else []
    reasons.append(_CARRIED.format(earlier=", ".join(right)))
    example = replay.example and replay.example._replace(got="")
    if example and own.example and example.call == own.example.call:
        return replace(replay, reasons=reasons, example=own.example, line=own.line)
    return replace(replay, reasons=reasons, example=example, line="")
