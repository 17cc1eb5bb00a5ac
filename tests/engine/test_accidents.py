"""Damaged submissions through `course grade`: a careful person's score, or a call for one."""

import jupytext
import pytest

from tests.engine import accidents
from tests.toy import MIDRANGE, REPOSITORY, RIGHT, as_bytes, position, with_cell


def outcomes(toy, *options):
    return {id: (row["status"], row["score"]) for id, row in toy.grades(*options).items()}


def test_damaged_cells_metadata_and_bytes_keep_full_marks(toy):
    students = accidents.damaged_notebooks(toy)
    toy.grade(students)
    assert outcomes(toy, "--autograded-only") == dict.fromkeys(students, ("graded", "10"))
    assert "we joined them" in toy.feedback("split")
    assert 'lang="he"' in toy.feedback("no-metadata")


def test_other_code_in_the_notebook_costs_nothing(toy):
    students = accidents.other_code(toy)
    toy.grade(students, exit=[0])
    assert outcomes(toy, "--autograded-only") == dict.fromkeys(students, ("graded", "10"))
    assert "never ends" in toy.feedback("scratch-endless")


def test_names_and_wrapping_cost_nothing_and_alter_nothing(toy):
    students = accidents.wrapped(toy)
    toy.grade(students, exit=[0])
    assert outcomes(toy) == dict.fromkeys(students, ("graded", "10"))
    for student, files in students.items():
        for name, content in files.items():
            assert (toy.root / "submitted" / student / "stats" / name).read_bytes() == as_bytes(
                content
            )
    assert not list(toy.root.parent.rglob("escaped.ipynb"))


def test_what_is_beyond_repair_is_unreadable_with_its_cause(toy):
    broken = accidents.beyond_repair(toy)
    toy.grade({"fine": toy.solved()} | {id: files for id, (files, _) in broken.items()}, exit=[1])
    grades = toy.grades()
    assert grades.pop("fine")["score"] == "10"
    for student, (_, cause) in broken.items():
        assert (grades[student]["status"], grades[student]["score"]) == ("unreadable", ""), student
        assert cause in grades[student]["notes"], student


def test_ambiguous_work_follows_one_rule_and_is_flagged(toy):
    solved = as_bytes(toy.solved())
    students = {
        "both-languages": {
            "en.ipynb": toy.notebook(mean=RIGHT["mean"]),
            "he.ipynb": toy.notebook("he", centred=RIGHT["centred"], hit_rate=RIGHT["hit_rate"]),
        },
        "two-copies": {"a.ipynb": toy.solved(mean=MIDRANGE), "b.ipynb": solved},
        "only-in-checkpoint": {"a.ipynb": toy.notebook(), ".ipynb_checkpoints/a.ipynb": solved},
        "cut-after-the-code": {"a.ipynb": solved[: solved.index(b"When does")]},
        "code-in-checkpoint": {
            "a.ipynb": toy.notebook(written="Outliers"),
            ".ipynb_checkpoints/a.ipynb": solved,
        },
        "answer-in-a-pdf": {"a.ipynb": solved, "answer.pdf": b"%PDF-1.7"},
        "beside-a-rar": {"a.ipynb": toy.solved(written="Outliers"), "final.rar": b"Rar!\x1a\x07"},
        "script": {"hw.py": "\n".join(RIGHT.values())},
    }
    said = toy.grade(students, exit=[1]).stdout
    assert outcomes(toy, "--autograded-only") == dict.fromkeys(students, ("graded", "10"))
    assert all(f"{student} (flagged)" in said for student in students)
    assert outcomes(toy)["script"] == ("pending", "10")
    with toy.gradebook() as book:
        assert all(each.flagged for each in book.notebook_submissions("stats", "stats"))


@pytest.mark.parametrize("form", ["py:percent", "py:light", "md", "myst"])
@pytest.mark.slow
def test_a_jupytext_export_is_graded(course, tmp_path, form):
    notebook = jupytext.read(REPOSITORY / "tests/stored/format-1/01-accuracy.he.ipynb")
    (tmp_path / "hw.txt").write_text(jupytext.writes(notebook, form), "utf-8")
    assert "10 / 10" in course.run("check", tmp_path / "hw.txt").stdout


def test_pylab_and_a_demonstrations_variable_are_there_as_in_the_notebook(course, tmp_path):
    answer = (
        "%pylab inline\ndef accuracy(a, b):\n    print(is_damp)\n    return mean(array(a) == b)"
    )
    (tmp_path / "hw.py").write_text(answer)
    assert "accuracy  3 / 3" in course.run("check", tmp_path / "hw.py").stdout


def test_a_written_answer_is_found_wherever_it_was_typed(toy):
    stripped = toy.solved("he", written="ערכים קיצוניים")
    for cell in stripped["cells"]:
        cell.update(metadata={}, id="")
    as_code = toy.solved(written="Outliers")
    as_code["cells"][position(as_code, "written")]["cell_type"] = "code"
    in_question = toy.solved()
    in_question["cells"][position(in_question, "written-prompt")]["source"].append("\n\nOutliers")
    students = {
        "in-the-question": in_question,
        "stripped": stripped,
        "at-the-end": with_cell(
            toy.solved(), "When there are a few large values.", kind="markdown"
        ),
        "as-code": as_code,
        "below": with_cell(toy.solved(), "Outliers", before="summary-1", kind="markdown"),
        "above": with_cell(toy.solved(), "Outliers", before="written", kind="markdown"),
        "appended": toy.solved(written="YOUR ANSWER HERE\nOutliers"),
    }
    toy.grade(students | {"untouched": toy.solved(), "emptied": toy.solved(written=" ")}, exit=[0])
    blank = dict.fromkeys(["untouched", "emptied"], ("graded", "10"))
    assert outcomes(toy) == dict.fromkeys(students, ("pending", "10")) | blank
    assert "ערכים קיצוניים" in toy.feedback("stripped")


def test_a_fault_inside_a_function_costs_that_exercise_alone(toy):
    faults = {
        "while True: pass": "time",
        "sum(range(10**12))": "time",
        "__import__('threading').Event().wait()": "time",
        "np.ones(10**10)": "memory",
        "__import__('os')._exit(0)": "crashed",
        "__import__('ctypes').string_at(0)": "crashed",
        "exit()": "SystemExit",
        "return mean(values)": "RecursionError",
        "return [0.5] * 10**6": "too large",
        "return (": "SyntaxError",
        "for n in range(999): open(str(n), 'wb').write(bytes(2**24))": "disk",
    }
    toy.configure('LIMITS = {"call_seconds": 0.6, "memory_mb": 300, "scratch_mb": 20}')
    notebooks = [toy.solved(mean=f"def mean(values):\n    {line}") for line in faults]
    reports = toy.check({str(number): notebook for number, notebook in enumerate(notebooks)})
    for report, words in zip(reports.values(), faults.values(), strict=True):
        assert [each["score"] for each in report["exercises"]] == [0, 3, 5], words
        assert words in report["exercises"][0]["message"]
