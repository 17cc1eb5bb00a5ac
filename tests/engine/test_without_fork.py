"""Where Python cannot fork, programs share a process only if they can leave no trace in it."""

import builtins
import pkgutil
import select
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from types import ModuleType

import numpy as np
import psutil
import pytest

from autograder.course.settings import load_course
from autograder.judge.runner import Program, Stopped
from autograder.kit.cases import Case
from autograder.kit.drawing import AXES
from autograder.runners import watchdog
from autograder.runners.harmless import ATTRIBUTES, NAMES
from autograder.runners.sharing import SharedProcess
from autograder.runners.traces import leaves_no_trace
from tests.toy import MIDRANGE, RIGHT, with_cell

TRACES = [
    "np.sum = np.mean = lambda *_, **__: 0",
    "import builtins; builtins.len = lambda _: 1",
    "np.seterr(all='raise')",
    "np.set_printoptions(precision=1)",
    "np.typecodes.clear()",
    "np.__dict__['mean'] = np.max",
    "vars(np).update(mean=np.max)",
    "setattr(np, 'mean', np.max)",
    "n = np; n.seterr(all='raise')",
    "def later(np=np): np.seterr(all='raise')",
    "from numpy import seterr as sum; sum(all='raise')",
    "from numpy import *",
    "del np.mean",
    "for np.mean in [np.max]: pass",
    "[0 for np.mean in [np.max]]",
    "import sys; sys.setrecursionlimit(40)",
    "sys.modules.clear()",
    "import os; os.chdir('..')",
    "open('note.txt', 'w')",
    "np.save('note', [1])",
    "np.ones(2).tofile('note')",
    "import threading; threading.Timer(1, print).start()",
    "import decimal; decimal.getcontext().prec = 1",
    "import warnings; warnings.simplefilter('error')",
    "import statistics; statistics.sys.modules.clear()",
    "import functools; functools.wraps(len)(np.mean)",
    "from operator import attrgetter; attrgetter('__globals__')(check)",
    "import matplotlib.pyplot as plt; plt.rcParams.clear()",
    "import matplotlib.pyplot as plt; plt.style.use('ggplot')",
    "import this",
    "from numpy import matlib",
    "from . import x",
    "exec('np.mean = 0')",
    "__builtins__['exec']('np.mean = 0')",
    "check.__globals__.clear()",
    "np.errstate(all='raise').__enter__()",
    "f'{np.seterr(all=1)}'",
    "class Late:\n    def __del__(self): pass",
    "type('Late', (), {'__del__': print})()",
    "def late():\n    try: yield\n    finally: pass",
    "match check:\n    case object(__globals__=found): found.clear()",
    "np.empty(3)",
    "np.ndarray(3)",
    "from numpy import ndarray; ndarray(3)",
    "np.divide([1], [0], out=None, where=[False])",
    "np.divide([1], [0], **{'where': [False]})",
    "np.divide([1], [0], where=[False])",
]
NO_TRACES = [
    *RIGHT.values(),
    "import os, pandas as pd\nfrom sklearn.metrics import f1_score",
    "from collections import Counter\ntop = Counter('aab').most_common(1)[0]",
    "import numpy\ntable = numpy.zeros((2, 2))\ntable[0, 1] += 1\nnumpy.add.at(table, 0, 1)",
    "with np.errstate(all='ignore'): np.divide([1], [0], out=np.ones(1), where=[False])",
    "try: print(1 / 0)\nexcept ZeroDivisionError as error: print(f'{error}')",
    "rows = np.random.default_rng(0).integers(0, 5, 5).tolist()",
    "from typing import List\ndef f(x: List[int]) -> np.ndarray: return sorted(x, key=abs)",
    "def f(ax, **style): ax.plot([0, 1], **style)",
    "def broken(:",
]


def is_welcome(code):
    given = [*vars(builtins).items(), ("__builtins__", {}), ("np", np), ("sys", sys)]
    return leaves_no_trace([code], given, lambda library: library not in ("pandas", "sklearn"))


@pytest.mark.parametrize("code", TRACES)
def test_code_that_could_leave_or_read_a_trace_is_not_shared(code, monkeypatch):
    monkeypatch.delitem(sys.modules, "this", raising=False)
    assert not is_welcome(code)


@pytest.mark.parametrize("code", NO_TRACES)
def test_ordinary_answers_are_shared(code):
    assert is_welcome(code)


def test_no_harmless_name_leads_to_a_module_or_to_data_that_could_be_changed():
    """So a new version of Python or numpy cannot quietly make a listed name unsafe."""
    reached = []
    for name in NAMES:
        module, _, last = name.rpartition(".")
        reached.append((name, getattr(pkgutil.resolve_name(module), last, None)))
    for _ in range(3):
        shared = [n for n, v in reached if isinstance(v, (ModuleType, list, dict, set))]
        assert not shared
        reached = [
            (f"{name}.{attribute}", getattr(value, attribute, None))
            for name, value in reached
            if not isinstance(value, (int, float, str))
            for attribute in ATTRIBUTES.intersection(dir(value))
        ]
        assert not [name for name, value in reached if isinstance(value, np.ndarray)]


@pytest.fixture
def runner(toy):
    course = load_course(toy.root)
    with closing(SharedProcess(course, replace(course.released("stats"), draws=True))) as runner:
        yield runner


def result(runner, *statements, case=Case()):  # noqa: B008
    runner.load(Program(list(statements), ["f"], {}))
    [outcome] = runner.call("f", [case])
    return outcome.error or outcome.value


def hosts():
    family = psutil.Process().children(recursive=True)
    return {each.pid for each in family if "autograder.runners.host" in each.cmdline()}


def test_the_shared_process_forgets_each_program(runner):
    draw = "def f(): return np.random.rand()"
    first, started = result(runner, draw), hosts()
    assert result(runner, "np.random.seed(5)", "kept = 1", "def f(): return kept") == 1
    assert result(runner, "def f(): return kept") == "NameError"
    assert result(runner, "np = len = 3", "def f(): return 0") == 0
    assert result(runner, "def f(): return len(np.ones(2))") == 2
    assert result(runner, draw) == first
    assert hosts() == started


def test_it_waits_for_its_first_program(runner):
    started = hosts()
    assert select.select([runner._shared._host.stdout], [], [], 60)[0]
    assert result(runner, "def f(): return 1") == 1
    assert hosts() == started


def test_it_forgets_their_figures(runner):
    plotting = "import matplotlib.pyplot as plt\nplt.plot([0, 1])"
    drawing, case = "def f(ax): ax.axline((0, 0), (1, 1))", Case(AXES)
    first = result(runner, plotting, drawing, case=case)
    result(runner, "def f(ax): ax.set(xlim=(5, 9), ylim=(5, 9))", case=case)
    assert str(result(runner, plotting, drawing, case=case)) == str(first)


def test_a_stand_in_gives_each_program_its_own_values(runner):
    importing = "from seaborn import color_palette"
    for _ in range(2):
        assert result(runner, importing, "def f(): return color_palette().pop(0)") == "C0"


def test_memory_that_a_cache_keeps_is_not_taken_from_the_next(runner):
    keeping = ["from typing import List", "def f(a=np.zeros(30_000_000)): pass", "List[f]"]
    assert result(runner, *keeping) is None
    assert result(runner, "def f(): return len(np.zeros(30_000_000))") == 30_000_000


def test_other_programs_neither_change_it_nor_each_other(runner):
    for _ in range(2):
        assert result(runner, "np.pi += 1", "def f(): return np.pi") == np.pi + 1
        assert result(runner, "def f(): return np.pi") == np.pi


def test_it_is_replaced_after_an_endless_loop(runner):
    with pytest.raises(Stopped):
        result(runner, "def f():\n    while True: pass")
    assert result(runner, "def f(): return 1") == 1


@pytest.mark.always
def test_a_class_gets_the_same_reports_with_and_without_fork(toy):
    notebooks = {"loops": toy.solved(mean="def mean(v):\n    while True: pass")}
    for number, code in enumerate(TRACES[:5]):
        notebooks[f"spoils-{number}"] = with_cell(toy.solved(), code)
        notebooks[f"next-{number}"] = toy.solved(mean=MIDRANGE) if number % 2 else toy.solved()
    reports = toy.check(notebooks, COURSE_ISOLATION="off")
    assert reports == toy.check(notebooks)
    assert reports["next-0"]["score"] == 10


def test_cpu_time_is_right_where_psutil_undercounts_it_as_under_rosetta(monkeypatch):
    real = psutil.Process.cpu_times
    monkeypatch.setattr(psutil.Process, "cpu_times", lambda p: [t * 3 / 125 for t in real(p)])
    monkeypatch.setattr(watchdog, "_undercount", watchdog._undercount.__wrapped__)
    spin = "import time\nwhile time.process_time() < 0.3: pass\nprint(flush=True)\ninput()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with psutil.Popen([sys.executable, "-c", spin], **pipes) as child:
        child.stdout.readline()
        assert watchdog._cpu_seconds(child) == pytest.approx(sum(real(child)[:2]), rel=0.1)
        child.communicate(b"\n")
