"""A course in one language, with LIBRARIES of its own."""

import os
import re

import nbformat
import pytest
from nbclient import NotebookClient

from tests.toy import as_bytes, with_cell

RIGHT = {
    "standardised": "def standardised(v):\n"
    "    return (pd.Series(v) - np.mean(v)) / np.std(v, ddof=1)",
    "tail": "from scipy.special import ndtr\ndef tail(z):\n    return ndtr(-z)",
    "totals": "def totals(shops, days, amounts):\n    import dateutil.parser\n"
    "    return dict(pd.Series(amounts).groupby([shops, days]).sum())",
}
POPULATION = "import scipy.stats\ndef standardised(v):\n    return scipy.stats.zscore(v)"
UNLISTED = (
    "def tail(z):\n    from sklearn.utils import as_float_array\n    from scipy.stats import norm\n"
    "    return norm.sf(as_float_array([z]))[0]"
)


def solved(science, **answers):
    return science.notebook("en", "samples", **RIGHT | answers)


@pytest.mark.parametrize("isolation", ["on", "off"])
def test_listed_libraries_and_their_dependencies_earn_points_and_others_do_not(science, isolation):
    notebooks = {
        "right": solved(science),
        "wrong": solved(science, standardised=POPULATION, tail=UNLISTED),
    }
    reports = science.check(notebooks, COURSE_ISOLATION=isolation)
    assert reports["right"]["score"] == 5
    mistaken, unlisted, _ = reports["wrong"]["exercises"]
    assert (mistaken["mistake"], mistaken["score"]) == ("population-spread", 0.5)
    assert "a sample's variance" in mistaken["message"]
    assert (unlisted["mistake"], unlisted["score"]) == ("outside-library", 0)
    assert (
        "`sklearn`" in unlisted["message"] and "matplotlib, scipy, pandas`" in unlisted["message"]
    )


def test_the_visible_check_agrees(science):
    notebook = with_cell(solved(science), f"{UNLISTED}\ncheck('tail', tail)")
    notebook["cells"][-1]["id"] = "unlisted"
    client = NotebookClient(nbformat.reads(as_bytes(notebook).decode(), 4))
    cells = client.execute(cwd=science.root / "release" / "samples").cells
    said = {c.id: c.outputs[-1].data["text/plain"] for c in cells if "check(" in c.source}
    assert all("passes these examples" in said[name] for name in RIGHT)
    assert "uses `sklearn`" in said["unlisted"] and "matplotlib, scipy, pandas`" in said["unlisted"]


def test_nobody_meets_a_word_of_the_other_language(science):
    inbox = science.hand_in({"a": solved(science, standardised=POPULATION, why="Units")})
    science.run("grade", "samples", inbox)
    science.run("report", "samples")
    assert science.grades(lesson="samples")["a"]["when"] == "0"
    [notebook] = (science.root / "release" / "samples").glob("*.ipynb")
    for path in [notebook, *science.root.glob("feedback/a/*/*"), *science.root.glob("reports/*")]:
        assert not re.search("[א-ת]", path.read_text("utf-8")), path


def test_a_course_in_hebrew_alone(science):
    science.configure('LANGUAGES = ["he"]\nTITLE = {"he": "מדע"}')
    assert "needs he= too" in science.refuses("build")
    for path in science.root.glob("solutions/checks/*/*.py"):
        path.write_text(path.read_text().replace("en=", "he="))
    assert "lacks its twin" in science.refuses("build")
    science.edit("source/samples/lesson.md", 'lang="en"', 'lang="he"')
    science.run("build")
    [report] = science.check({"a": science.notebook("he", "samples")}).values()
    assert report["language"] == "he" and "עוד לא כתבתם" in report["exercises"][0]["message"]


def test_a_library_that_is_not_installed_is_named_and_costs_nobody_a_zero(science):
    science.configure('LIBRARIES = ["scipy", "pandas", "absent"]')
    for command in (["build"], ["grade", "samples", science.hand_in({"a": solved(science)})]):
        assert "absent is in LIBRARIES, but is not installed" in science.refuses(*command)


def test_ordinary_uses_of_a_library_work_in_the_sandbox(science):
    science.configure('LIBRARIES = ["pandas", "sklearn"]')
    uses = {
        "thread-pools": "from sklearn.cluster import KMeans; KMeans(2).fit(np.eye(4))",
        "jobs": "from sklearn.model_selection import cross_val_score as score\n"
        "    from sklearn.ensemble import RandomForestRegressor as Forest\n"
        "    score(Forest(2, n_jobs=-1), np.eye(4), range(4), cv=2, n_jobs=2)",
        "time-zones": "pd.Timestamp(0, tz='Europe/London')",
    }
    answer = "import scipy.stats\ndef tail(z):\n    {}\n    return scipy.stats.norm.sf(z)"
    notebooks = {name: solved(science, tail=answer.format(use)) for name, use in uses.items()}
    assert {name: r["score"] for name, r in science.check(notebooks).items()} == dict.fromkeys(
        uses, 5
    )


def test_a_data_file_is_read_as_the_guide_shows(science):
    (science.root / "source" / "common").mkdir()
    for name, text in {"__init__.py": "", "sales.csv": "amount\n1\n"}.items():
        (science.root / "source" / "common" / name).write_text(text)
    reading = 'sales = pd.read_csv(files("common").joinpath("sales.csv").open(encoding="utf-8"))'
    setup = f"import pandas as pd\nfrom importlib.resources import files\n{reading}"
    science.edit("source/samples/lesson.md", "import pandas as pd", setup)
    science.run("build")
    uses_it = RIGHT["tail"] + " * sales.amount[0]"
    assert science.check({"a": solved(science, tail=uses_it)})["a"]["score"] == 5


def test_listing_a_library_opens_nothing_of_the_course_or_of_another_process(science):
    secrets = [science.root / "solutions" / "samples.py", f"/proc/{os.getpid()}/maps"]
    peeking = [f"def tail(z):\n    return len(open({str(path)!r}).read())" for path in secrets]
    reports = science.check({str(n): solved(science, tail=code) for n, code in enumerate(peeking)})
    assert all("PermissionError" in each["exercises"][1]["message"] for each in reports.values())
