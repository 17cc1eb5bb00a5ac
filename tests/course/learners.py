"""Tables of answers as learners write them, each with the faults that it must be told of."""

import json
import textwrap

from tests.toy import exercise

# The bands of a share, in percent, by the gravest fault.
EDGE, EDGES, RULE, CONVENTION, FORMULA = (80, 90), (60, 80), (50, 70), (40, 60), (10, 35)


def verdicts_on(course, folder, signatures, answers):
    """An answer is (function, body, every name, the band of its share)."""
    files = [folder / f"{number}.py" for number in range(len(answers))]
    for file, (name, body, *_) in zip(files, answers):
        source = f"def {name}({signatures[name]}):\n{textwrap.indent(body, '    ')}\n"
        file.write_text(source, "utf-8")
    reports = json.loads(course.run("check", "--json", *files).stdout)
    return [exercise(report, name) for report, (name, *_) in zip(reports, answers)]


def assert_told(verdict, answer):
    _, _, names, (low, high) = answer
    assert sorted(mistake["id"] for mistake in verdict["mistakes"]) == sorted(names.split())
    assert low <= round(100 * verdict["score"] / verdict["max_score"]) <= high
