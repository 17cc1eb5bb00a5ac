"""The imitation of matplotlib leads the judge to the real one's verdicts, or owns up to a gap."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from xml.etree import ElementTree

import numpy as np
import pytest

from autograder.course.settings import load_course
from autograder.intake.attempt import File
from autograder.intake.reading import read_work
from autograder.judge.collection import released_checks
from autograder.judge.in_process import InProcess
from autograder.judge.session import Session
from autograder.judge.standalone import standalone
from autograder.judge.verdicts import verdict_on
from autograder.pages.practice import sketch
from autograder.pages.practice.sketch import pyplot
from autograder.pages.practice.sketch.names import real_names
from tests.toy import REPOSITORY

LESSON = "04-roc-auc"
CURVE, CHANCE = "ax.plot(fpr, tpr)", "ax.plot([0, 1], [0, 1])"
LABELS = "ax.set_xlabel('FPR'); ax.set_ylabel('TPR')"
BY_PLT = "plt.plot(fpr, tpr); plt.plot([0, 1], [0, 1], 'k--'); plt.xlabel('FPR'); plt.ylabel('TPR')"

CURVES = """
ax.plot(fpr, tpr, 'o-', color='darkorange', lw=2, ms=4, label='ROC')
ax.plot(fpr, tpr, 'r.')
ax.plot(fpr, tpr, 'o', ls='-')
ax.plot(fpr, tpr, linestyle='none', marker='s')
ax.plot(fpr, tpr, c='tab:blue', linestyle=(0, (5, 2)), alpha=0.5)
ax.plot(tpr)
ax.plot([fpr, tpr])
ax.plot(list(zip(fpr, tpr)))
ax.plot(*np.column_stack([fpr, tpr]).T, 'C1')
ax.plot(np.c_[fpr, fpr], np.c_[tpr, fpr])
ax.plot(fpr, tpr, ds='steps-mid')
ax.plot(fpr, tpr, visible=False)
[ax.plot(x, y) for x, y in zip(fpr, tpr)]
ax.step(fpr, tpr)
ax.step(fpr, tpr, 'g', where='post')
ax.scatter(fpr, tpr, s=10, c=tpr, cmap='viridis', marker='x')
ax.fill_between(fpr, tpr, step='post', alpha=0.2)
line, = ax.plot(fpr, tpr, 'o'); line.set_linestyle('dashed'); line.set_color('red')
line, = ax.plot(fpr, tpr); line.remove()
ax.plot(x=fpr, y=tpr)
ax.plot(fpr, tpr[1:])
ax.plot(fpr, tpr, 'ROC curve')
ax.plot(fpr, tpr, 'rg')
ax.plot(fpr, tpr, 'R')
ax.plot(fpr, tpr, 'grey')
ax.step(fpr, tpr, where='up')
ax.plot(fpr, tpr, colour='red')
ax.scatter(fpr, tpr, 'o')
ax.scatter(fpr, tpr[1:])
plt.plot(fpr, tpr)
"""
CHANCES = """
ax.plot([0, 1], 'k:')
ax.plot((0, 0), (1, 1))
ax.plot(ax.get_xlim(), ax.get_ylim(), ls='--', c='.3')
ax.axline((0, 0), (1, 1), color='#888')
ax.axline((0.5, 0.5), slope=-1)
ax.axline((0, 0), slope=1); ax.set_xlim(0, 0.5)
ax.axline((0, 0))
ax.axhline(0.5, linestyle='--')
ax.axvline(0.5)
"""
LABELLINGS = """
ax.set(xlabel='FPR', ylabel='TPR', title='ROC', xlim=[0, 1], aspect='equal', xticks=[0, 1])
ax.set_xlabel('FPR', fontsize=12, labelpad=4); ax.set_ylabel('TPR', {'weight': 'bold'})
ax.xaxis.label.set_text('FPR'); ax.yaxis.set_label_text('TPR')
ax.set_label('FPR')
ax.xlabel = 'FPR'; ax.ylabel = 'TPR'
ax.set_xlabel = 'FPR'; ax.set_ylabel = 'TPR'
ax.set_xlabel(fpr); ax.set_ylabel(tpr)
ax.xlabel('FPR')
ax.set_xlable('FPR')
ax.set(x_label='FPR')
ax.set_xlabel('FPR', 'TPR')
plt.set_xlabel('FPR')
plt.xlabel('FPR'); plt.ylabel('TPR')
"""
ADDITIONS = """
ax.legend(loc='lower right').get_frame().set_alpha(0.5); ax.grid(True, ls=':', alpha=0.3)
ax.spines['top'].set_visible(False); [each.set_color('k') for each in ax.spines.values()]
handles, labels = ax.get_legend_handles_labels(); ax.legend(handles[::-1], labels[::-1], ncol=2)
ax.text(0.6, 0.2, 'AUC', ha='left', transform=ax.transAxes); ax.annotate('best', xy=(0, 1))
ax.axis('square'); ax.axis([0, 1, 0, 1]); ax.tick_params(labelsize=8); ax.set_ylim(top=1.05)
from matplotlib.ticker import PercentFormatter as P; ax.xaxis.set_major_formatter(P(1))
plt.rcParams['font.size'] = 10; plt.style.use('default'); plt.grid(); plt.show()
plt.xticks(rotation=45); plt.tight_layout(); ax.figure.set_size_inches(4, 4)
from matplotlib.patches import Rectangle; ax.add_patch(Rectangle((0, 0), 1, 1))
import seaborn as sns; sns.despine(ax=ax)
ax.set_title('ROC', style='italic'); ax.set_xticks([0, 1]); ax.set_xticklabels(['0%', '100%'])
ax.title = 'ROC'
plt.close()
ax.title('ROC')
ax.show()
ax.set_title()
ax.set_xlim(0, 1, 0, 1)
import matplotlib.pyplt
from matplotlib import plt
"""
WHOLE = [
    BY_PLT,
    f"plt.sca(ax); {BY_PLT}; plt.xlim(0, 1); plt.title('ROC'); plt.legend()",
    f"plt.figure(figsize=(5, 5)); {BY_PLT}",
    f"plt.subplot(1, 2, 1); {BY_PLT}",
    f"import matplotlib as plt; {BY_PLT}",
    f"fig, ax = plt.subplots(); {CURVE}; {CHANCE}; {LABELS}",
    f"ax = plt.subplots(); {CURVE}",
    f"ax = ax or plt.gca(); ax.plot(fpr, tpr, 'b', [0, 1], [0, 1], 'r--'); {LABELS}",
]
STYLES = [
    *(f"{each}; {CHANCE}; {LABELS}" for each in CURVES.strip().splitlines()),
    *(f"{CURVE}; {each}; {LABELS}" for each in CHANCES.strip().splitlines()),
    *(f"{CURVE}; {CHANCE}; {each}" for each in LABELLINGS.strip().splitlines()),
    *(f"{CURVE}; {CHANCE}; {LABELS}; {each}" for each in ADDITIONS.strip().splitlines()),
    *WHOLE,
]
GAPS = {
    "ax.errorbar(fpr, tpr)": "ax.errorbar",
    "plt.stairs(tpr[1:], fpr)": "ax.stairs",
    "ax.plot(ax.get_xticks(), ax.get_xticks())": "ax.get_xticks",
    "ax.plot('x', 'y', data={'x': fpr, 'y': tpr})": "ax.plot(data=...)",
    "ax.hlines(0.5, 0, 1, linestyles='dotted')": "ax.hlines",
    "ax.vlines(fpr[:-1], tpr[:-1], tpr[1:], colors='k')": "ax.vlines",
    "ax.axhline(0.5, xmax=0.5)": "xmin, xmax",
    "ax.add_line(plt.Line2D(fpr, tpr))": "ax.add_line",
    "ax.fill(fpr, tpr, 'b', alpha=0.1)": "ax.fill",
    "ax.add_patch(plt.Rectangle((0, 0), 1, 1))": "plt.Rectangle",
    "line, = ax.plot([], []); line.set_data(fpr, tpr)": "Line2D.set_data",
    "ax.plot([0, 1], [0, 1], '--', transform=ax.transAxes)": "Line2D.set_transform",
    "ax.plot(zip(fpr, tpr))": "data other than plain numbers",
    "ax.get_yaxis().set_label_text('TPR')": "ax.get_yaxis",
    "ax.xaxis.set_label('FPR')": "Axis.set_label",
    "ax.set_xticklabels([f'{x:.0%}' for x in ax.get_xticks()])": "ax.get_xticks",
    "plt.setp(ax.get_xticklabels(), rotation=45)": "plt.setp",
    "ax.clear()": "ax.clear",
    f"import pylab as plt; {BY_PLT}": "pylab.plot",
    "try: ax.twinx()\n    except Exception: pass": "ax.twinx",
}


def answer(body):
    return f"def plot_roc(ax, fpr, tpr):\n    {body}"


def verdicts(names, bodies):
    """By answer. It takes over `matplotlib` and the course's modules, so it needs a process."""
    if names:
        sketch.install(names)
    course = load_course(REPOSITORY)
    lesson = course.released(LESSON)
    [suite] = [s for s in released_checks(course, lesson) if s.exercise.name == "plot_roc"]
    functions = [suite.exercise.reference, *(mistake.function for mistake in suite.mistakes)]
    answers = {each.__name__: standalone(each, "plot_roc") for each in functions}
    for path in sorted((REPOSITORY / "tests/right_answers" / LESSON).glob("*.py")):
        answers[path.name] = path.read_text("utf-8")
    found, runner = {}, InProcess(lesson)
    for name, code in (answers | {body: answer(body) for body in bodies}).items():
        import_module("matplotlib.pyplot").close("all")
        sketch.lacked.clear()
        copy = as_copy(code, course, lesson)
        session = Session(runner, copy.program, copy.graded)
        verdict = verdict_on(suite, session, copy)
        raised = re.findall(r"\w+Error", verdict.message("en"))[:1]
        found[name] = [
            verdict.status,
            verdict.score,
            verdict.mistake,
            raised,
            sorted(sketch.lacked),
        ]
    return found


def as_copy(code, course, lesson):
    data = code.encode()
    return read_work([File("hw.py", len(data), lambda: data)], [], course.limits, lesson).copies[0]


def in_a_process(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "tests.pages.test_sketch"],
        input=json.dumps(arguments).encode(),
        stdout=subprocess.PIPE,
        cwd=REPOSITORY,
        env=os.environ | {"MPLBACKEND": "agg"},
        check=True,
    )
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def names():
    return real_names()


@pytest.fixture(scope="module")
def judged(names):
    """With the real library and with the imitation."""
    with ThreadPoolExecutor() as pool:
        return list(pool.map(in_a_process, [None, names], [STYLES, [*STYLES, *GAPS]]))


@pytest.mark.slow
def test_the_verdicts_are_those_of_the_real_library(judged):
    real, imitated = judged
    assert {name: imitated[name] for name in real} == real
    assert real["plot_roc"][:2] == ["passed", 1.5]
    assert real["draws_elsewhere"][2] == "draws-elsewhere"


@pytest.mark.slow
def test_what_is_not_imitated_is_owned_up_to(judged):
    assert {body: judged[1][body][-1] for body in GAPS} == {b: [gap] for b, gap in GAPS.items()}


def test_every_setup_cell_runs_without_the_real_library(names):
    script = """
import json, sys
from autograder.course.settings import load_course
from autograder.judge.in_process import InProcess
from autograder.judge.runner import Program
from autograder.pages.practice import sketch
from pathlib import Path

sketch.install(json.load(sys.stdin))
course = load_course(Path.cwd())
for lesson in course.lessons:
    InProcess(course.released(lesson)).load(Program([], [], {}))
ours = [module for name, module in sys.modules.items() if name.startswith("matplotlib")]
assert not sketch.lacked and not any(vars(module).get("__file__") for module in ours)
"""
    command = [sys.executable, "-c", script]
    subprocess.run(command, input=json.dumps(names), text=True, cwd=REPOSITORY, check=True)


@pytest.fixture
def ax(names):
    sketch.names.real.update(names)
    yield pyplot.gca()
    pyplot.close("all")


def test_only_open_axes_that_hold_something_are_drawn(ax):
    assert sketch.drawn() == []
    ax.plot([0, 1])
    pyplot.subplots()
    assert sketch.drawn() == [ax]
    pyplot.close("all")
    assert sketch.drawn() == []


def test_the_picture_escapes_what_the_student_wrote(ax):
    text = '"><b>a & b</b>'
    ax.set(xlabel=text, ylabel=text, title=text)
    options = ["marker", "label", "color", "alpha", "linewidth", "linestyle"]
    ax.plot([0, 1], **dict.fromkeys(options, text))
    picture = ElementTree.fromstring(sketch.svg(ax))
    assert {each.tag for each in picture.iter()} == {"svg", "rect", "path", "text"}
    assert [each.text for each in picture.iter("text")].count(text) == 3
    assert not any(text in value for p in picture.iter("path") for value in p.attrib.values())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "values",
    [[], [3], [np.nan] * 2, [0, np.inf, 1, -np.inf], [-1e308, 1.7e308], [0, 1e-320], range(10**5)],
)
def test_the_picture_stays_small_and_finite(ax, values):
    ax.plot(values, values, "o-")
    ax.scatter(values, values)
    ax.fill_between(values, values)
    ax.axline((0, 0), slope=1)
    picture = sketch.svg(ax)
    assert len(picture) < 200_000
    assert not re.search("nan|inf", picture)


if __name__ == "__main__":
    print(json.dumps(verdicts(*json.load(sys.stdin))))
