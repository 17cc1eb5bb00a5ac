"""Code that worked for the student earns its points, or reaches a person."""

import json
import textwrap

import pytest

from tests.toy import MIDRANGE, RIGHT, exercise, position, with_cell

RESULT = "return sum(values) / len(values)"
SCIPY = "from scipy.stats import tmean"
TOTAL = "def total(values):\n    return sum(values)\n"
BY_TOTAL = "return total(values) / len(values)"


def mean(*lines, above=""):
    return f"{above}\ndef mean(values):\n" + textwrap.indent("\n".join(lines), "    ")


def summing(loop, above=""):
    return mean("s = 0", f"for v in {loop}:", "    s += v", "return s / len(values)", above=above)


UNNEEDED_LIBRARIES = {
    "unused": mean("import pandas as pd", "from sklearn.metrics import f1_score", RESULT),
    "unheard-of": mean("import no_such_library", RESULT),
    "tqdm": summing("tqdm(values, desc='x')", "from tqdm import tqdm"),
    "tqdm-auto": summing("tqdm.auto.tqdm(iterable=values)", "import tqdm.auto"),
    "tqdm-star": summing("list(tqdm(v for v in values))", "from tqdm import *"),
    "trange": summing("(values[i] for i in trange(len(values)))", "from tqdm import trange"),
    "bar": mean("import tqdm", "with tqdm.tqdm(total=2) as bar:", "    bar.update(1)", RESULT),
    "one-try": mean(
        "return fmean(values)",
        above="try:\n    import seaborn\n    from statistics import fmean\nexcept Exception: pass",
    ),
    "all-in-a-try": mean("try:", "    import pandas", f"    {RESULT}", "except: return 0"),
    "printed": mean(
        "table = pd.DataFrame({'v': values})",
        "table['w'] = 2 * table.v",
        "print(table.round(2), f'{table.v.mean():.2f}', len(table), float(table.v[0]))",
        RESULT,
        above="import pandas as pd",
    ),
    "asserted": mean("assert np.isclose(tmean(values), np.mean(values))", RESULT, above=SCIPY),
    "compared": mean("if tmean(values) != np.mean(values): raise ValueError", RESULT, above=SCIPY),
    "listed": mean("import pandas", "for row in pandas.Series(values):", "    print(row)", RESULT),
    "styling": mean("import seaborn as sns", "sns.set_theme()", "sns.color_palette()[0]", RESULT),
    "isinstance": mean("import pandas", "if isinstance(values, pandas.Series): 1 / 0", RESULT),
    "decorator": mean(RESULT, above="from numba import njit\n@njit(cache=True)"),
    "display": mean("from IPython.display import display, Math", "display(Math('x'))", RESULT),
    "fallback-above": mean(
        "return tmean(values)", above=f"try: {SCIPY}\nexcept ImportError: tmean = np.mean"
    ),
    "fallback-inside": mean(
        "import pandas", "try:", f"    {SCIPY}", "    return tmean(values)", f"except: {RESULT}"
    ),
    "fallback-by-flag": mean(
        "try: return float(tmean(values)) if HAS else np.mean(values)",
        "except Exception: return 0",
        above=f"try: {SCIPY}; HAS = True\nexcept ImportError: HAS = False",
    ),
    "asked-first": mean("import importlib.util as u", "u.find_spec('scipy') and 1 / 0", RESULT),
}
CROSS_CHECKED = {
    "tested": mean(SCIPY, "np.testing.assert_allclose(np.mean(values), tmean(values))", RESULT),
    "raising": mean(SCIPY, "if abs(tmean(values) - np.mean(values)) > 1: raise ValueError", RESULT),
}
NEEDED_LIBRARIES = {
    "returned": mean("return tmean(values)", above=SCIPY),
    "converted": mean(SCIPY, "return round(float(tmean(values)), 12)"),
    "through-numpy": mean("import pandas", "return np.asarray(pandas.Series(values)).mean()"),
    "iterated": summing("pandas.Series(values)", "import pandas"),
    "as-text": mean("return float(f'{tmean(values):.12f}')", above=SCIPY),
    "in-a-try": mean("return tmean(values)", above=f"try: {SCIPY}\nexcept ImportError: pass"),
}
ONE = "np.array([sum(values)], dtype=float)"
OTHER_VERSIONS = {
    "trapz": mean("return np.trapz([0, *values, 0]) / len(values)"),
    "imported": mean("return row_stack([values]).mean()", above="from numpy import row_stack"),
    "all-of-numpy": mean(
        "return float_(product([1]) * average(values))", above="from numpy import *"
    ),
    "in1d": mean("return np.asfarray(values)[np.in1d([values], values)].mean() or np.PZERO"),
    "math": mean("np.NaN, np.Inf, np.lib.pad", "return np.math.fsum(values) / len(values)"),
    "keywords": mean(
        "np.percentile(values, 50, interpolation='lower')",
        "return np.reshape(values, newshape=-1).mean()",
    ),
    "generator": mean("return np.sum(v for v in values) / len(values)"),
    "float": mean(f"return float({ONE}) / int(np.array([len(values)]))"),
    "mapped": mean(f"return math.fsum(map(float, [{ONE}])) / len(values)"),
    "element": mean("out = np.zeros(2)", f"out[0] += {ONE}", "return out[0] / len(values)"),
    "formatted": mean(f"print('%.2f of %d' % ({ONE}, 2))", RESULT),
    "hidden-error": mean(f"try: return float({ONE}) / len(values)", "except Exception: return 0"),
    "bool-index": mean("return [0, np.mean(values)][np.True_]"),
    "empty-is-false": mean("if np.array([]): return 0", RESULT),
    "methods": mean("a = np.array(list(values), copy=False)", "return a.mean() + 0 * a.ptp()"),
    "abstract-type": mean("return np.array(values).astype(np.floating).mean()"),
    "sumprod": mean("return math.sumprod(values, [1] * len(values)) / len(values)"),
    "f-string": mean("d = {'s': sum(values)}", 'return float(f"{d["s"]:.{17}g}") / len(values)'),
    "backslash": mean("""text = f"{'\\n'.join(map(str, values))}" "!" """, RESULT),
    "generic": f"type V[T] = list[T]\ndef mean[T: (int, float)](values: V[T]) -> T:\n    {RESULT}",
    "except": mean(f"try: {RESULT}", "except ZeroDivisionError, TypeError: return 0"),
}
AVERAGE = RIGHT["mean"].replace("mean", "average")
MISPLACED = {
    "marks": RIGHT["mean"]
    .replace("mean", "\u2066mean\u2069")
    .replace("= ", "=\u061c\u2003\xad\ufe0f"),
    "renamed": f"{AVERAGE}\ncheck('mean', average)",
    "second-version": f"{MIDRANGE}\n{AVERAGE}\ncheck('mean', function=average)",
    "worse-second-version": f"{RIGHT['mean']}\ncheck('mean', lambda values: 1)",
    "under-the-raise": mean('"""Doc."""', "raise NotImplementedError", RESULT),
    "round-the-raise": mean("n = len(values)", 'raise NotImplementedError("do")', RESULT),
}
HELPERS = {
    "import": mean("return tools.total(values) / len(values)", above="import tools"),
    "from": mean(BY_TOTAL, above="from tools import total"),
    "star": mean(BY_TOTAL, above="from tools import *"),
    "inside": mean("from tools import total", BY_TOTAL),
    "run": mean(BY_TOTAL, above="%run -i ./tools.py"),
    "package": mean(BY_TOTAL, above="from lib.tools import total"),
    "same-name": mean("return tools.mean(values)", above="import tools"),
    "whole-answer": "from tools import mean",
}
TOOLS = f"import pandas\nimport numpy as np\ninput()\n{TOTAL}{mean(BY_TOTAL)}"


def ran(notebook, python="3.11.2", outputs=()):
    notebook["metadata"]["language_info"]["version"] = python
    answer = notebook["cells"][position(notebook, "mean-answer")]
    answer.update(execution_count=3, outputs=list(outputs))
    return notebook


@pytest.fixture(scope="module")
def reports(new_toy):
    toy = new_toy()
    answers = UNNEEDED_LIBRARIES | CROSS_CHECKED | NEEDED_LIBRARIES | OTHER_VERSIONS | MISPLACED
    students = {name: toy.solved(mean=answer) for name, answer in answers.items()}
    for name, answer in HELPERS.items():
        notebook = toy.solved(mean=answer)
        students[f"{name}-beside"] = {"hw.ipynb": notebook, "lib/tools.py": TOOLS}
        students[f"{name}-absent"] = notebook
        written = f"%%writefile lib/tools.py\n{TOOLS}"
        students[f"{name}-written"] = with_cell(toy.solved(mean=answer), written, "mean-answer")
    everything = "\n".join(RIGHT.values())
    unknown = mean("lazy import json", RESULT)
    students |= {
        "all-in-a-file": {
            "hw.ipynb": toy.notebook(**{name: f"from a import {name}" for name in RIGHT}),
            "a.py": f"from b import np\n{everything}",
            "b.py": "import numpy as np",
        },
        "all-renamed": toy.notebook(
            **{
                n: f"{code.replace(f'def {n}', 'def f')}\ncheck('{n}', f)"
                for n, code in RIGHT.items()
            }
        ),
        "library-in-a-file": {
            "hw.ipynb": toy.solved(mean=HELPERS["from"]),
            "tools.py": f"{SCIPY}\ndef total(values): return tmean(values) * len(values)",
        },
        "unknown-syntax": ran(toy.solved(mean=unknown)),
        "newer-module": ran(toy.solved(mean=mean("math.later()", RESULT)), "3.99.0"),
        "not-supplied": toy.solved(mean=mean("return np.cast['f'](values).mean()")),
        "misnamed": toy.solved(mean=AVERAGE),
        "syntax-error": ran(toy.solved(mean=unknown), "3.99.0", [{"ename": "SyntaxError"}]),
        "never-ran": toy.solved(mean=unknown),
        "never-had": toy.solved(mean=mean("return np.float(np.mean(values))")),
        "two-elements": toy.solved(mean=mean("return float(np.array([1, 2]))")),
        "wrong-and-unused": toy.solved(mean=mean("import tools", "return 99")),
    }
    inbox = toy.hand_in(students)
    done = toy.run("check", "--json", *(inbox / name for name in students), exit=(0, 1))
    return dict(zip(students, json.loads(done.stdout), strict=True))


def outcome(report):
    return report["score"], report["flagged"]


@pytest.mark.parametrize(
    "name",
    [
        *UNNEEDED_LIBRARIES | CROSS_CHECKED | OTHER_VERSIONS | MISPLACED,
        *(f"{name}-{where}" for name in HELPERS for where in ("beside", "written")),
        *["all-in-a-file", "all-renamed"],
    ],
)
def test_it_earns_full_marks(reports, name):
    assert outcome(reports[name]) == (10, False), reports[name]


@pytest.mark.parametrize("name", [*NEEDED_LIBRARIES, "library-in-a-file"])
def test_a_result_that_comes_from_a_library_earns_nothing(reports, name):
    assert outcome(reports[name]) == (8, False)
    assert exercise(reports[name], "mean")["mistake"] == "outside-library"


@pytest.mark.parametrize("name", HELPERS)
def test_a_file_that_was_not_handed_in_is_asked_for(reports, name):
    report = reports[f"{name}-absent"]
    assert outcome(report) == (8, True)
    assert "tools.py" in report["notes"][0]


@pytest.mark.parametrize("name", ["unknown-syntax", "newer-module", "not-supplied", "misnamed"])
def test_what_may_have_worked_goes_to_a_person(reports, name):
    assert outcome(reports[name]) == (8, True)
    assert "`mean`" in reports[name]["notes"][0]


@pytest.mark.parametrize(
    "name", ["syntax-error", "never-ran", "never-had", "two-elements", "wrong-and-unused"]
)
def test_what_worked_nowhere_troubles_nobody(reports, name):
    assert outcome(reports[name]) == (8, False)


def test_the_student_is_told_what_was_mended(reports):
    assert "Delete that line" in reports["under-the-raise"]["notes"][0]
    assert "passed to `check`" in reports["renamed"]["notes"][0]
    assert exercise(reports["never-had"], "mean")["mistake"] == "removed-numpy-name"
