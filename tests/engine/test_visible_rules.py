"""The visible check says of a library what grading will do about it."""

import pytest

from tests.engine.test_honest_code import (
    HELPERS,
    NEEDED_LIBRARIES,
    TOTAL,
    UNNEEDED_LIBRARIES,
    mean,
)
from tests.student import student_at

INSTALLED = [
    "unused",
    "all-in-a-try",
    "printed",
    "asserted",
    "compared",
    "listed",
    "isinstance",
    "display",
]
FREE = {
    **{name: code for name, code in UNNEEDED_LIBRARIES.items() if "fallback" in name},
    **{name: UNNEEDED_LIBRARIES[name] for name in INSTALLED},
    **{name: HELPERS[name] for name in ["import", "from", "inside"]},
    "the-kit": mean("return np.mean(values) + 0 * len(lessonkit.language())"),
}
BY_A_HELPER = {"by-a-helper": mean("return tools.by_scipy(values)", above="import tools")}
TOOLS = f"from scipy import stats\n{TOTAL}def by_scipy(values): return stats.tmean(values)"


@pytest.fixture(scope="module")
def said(new_toy):
    toy = new_toy()
    folder, notebook = toy.root / "release" / "stats", toy.notebook()
    (folder / "tools.py").write_text(TOOLS)
    answers = NEEDED_LIBRARIES | BY_A_HELPER | FREE
    with student_at(notebook, folder) as student:
        student.run("setup")
        return {n: student.run(f"{code}\ncheck('mean', mean)").text for n, code in answers.items()}


@pytest.mark.parametrize("name", FREE)
def test_it_does_not_threaten_an_answer_that_earns_its_points(said, name):
    assert "passes these examples" in said[name]


@pytest.mark.parametrize("name", NEEDED_LIBRARIES | BY_A_HELPER)
def test_it_warns_of_a_result_that_comes_from_a_library(said, name):
    assert "earns no points" in said[name]
