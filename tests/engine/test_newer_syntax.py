"""F-strings as Python 3.12 reads them. Each expected value is what 3.14 gives."""

import pytest

from autograder.intake.newer_syntax import in_older_syntax

NAMES = {"d": {"a": 1.5}, "w": ["x", "y"], "n": 3}
STRINGS = {
    'f"{d["a"]:.2f}"': "1.50",
    'f"{"\\n".join(w)}\\t{{}}"': "x\ny\t{}",
    'f"{f"{f"{n}"}"!r:>{n + 2}}"': "  '3'",
    'f"{d["a"] = } {n=:02} {n != 3} {n == 3}"': 'd["a"] = 1.5 n=03 False True',
    '("a{" f"{w[0:1]}"  # it\'s\n "b").upper()': "A{['X']B",
    'rf"\\d{d["a"]}\\\\"': "\\d1.5\\\\",
    'f"""say "{d["a"]}" """': 'say "1.5" ',
    'f"{n +  # why\n 1}\\N{DIGIT ONE}"': "41",
    'f"{(lambda: {"k": n})()["k"]}"[0] * 2': "33",
}


@pytest.mark.parametrize("source", STRINGS)
def test_an_f_string_keeps_its_value(source):
    assert eval(in_older_syntax(source), dict(NAMES)) == STRINGS[source]
