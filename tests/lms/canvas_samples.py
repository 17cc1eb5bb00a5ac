"""Simulated Canvas files, in the forms that its source writes."""

import io

from autograder.intake.archive import zip_files
from tests.lms.moodle_samples import as_csv, as_zip

PEOPLE = [
    ["One, Student", "5512", "012345674", "one@example.org", "A"],
    ["שני, סטודנט", "5513", "312345622", "two", "A and B"],
    ["Three, Student", "5514", "", "three", "B"],
]
TEST_STUDENT = ["Student, Test", "9999", "", "0f" * 20, "A"]


def gradebook_rows(assignments=None, grades=("", "", "")):
    """`assignments` has each header's Points Possible; `grades` are in the first of them."""
    assignments = assignments or {"HW1 (7731)": "100.00"}
    others = ["55.00"] * (len(assignments) - 1)
    identity = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    return [
        [*identity, "Notes", *assignments, "Current Score", "Final Score (2027)"],
        [*[""] * 6, "Manual Posting", *[""] * len(others), "", ""],
        ["    Points Possible", *[""] * 5, *assignments.values(), "(read only)", "(read only)"],
        *([*person, "", grade, *others, "0.00", "0.00"] for person, grade in zip(PEOPLE, grades)),
        [*TEST_STUDENT, "", "", *others, "", ""],
    ]


def gradebook_csv(*args, **more):
    return as_csv(gradebook_rows(*args, **more))


def files_named(*names):
    """Each holds its own name."""
    return zip_files(io.BytesIO(as_zip({name: name.encode() for name in names})), "submissions.zip")
