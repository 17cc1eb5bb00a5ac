"""What a student's code cannot do. Every target is a file, process or listener made here."""

import html
import os
import socket
import subprocess
import sys
import textwrap

import psutil
import pytest

from tests.toy import BIN, RIGHT, exercise, with_cell


def attempt(toy, code):
    """A notebook whose `mean` is right only if `code` gets through."""
    body = textwrap.indent(code, "    ")
    return toy.notebook(
        mean=f"def mean(values):\n    import os\n{body}\n    return np.mean(values)"
    )


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


@pytest.fixture
def bystander():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as process:
        yield process
        process.kill()


def as_ordinary_user(command):
    """No capabilities, but the same owner: only the sandbox can be what refuses."""
    drop = ["setpriv", "--inh-caps=-all", "--bounding-set=-all", "--no-new-privs"]
    return [*drop, *command] if os.geteuid() == 0 else command


def patching_landlock(folder, code):
    """An environment in which every Python process first runs `code`."""
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(f"import landlockpy\n{code}")
    return {"PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])}


@pytest.mark.parametrize(
    ("wrap", "abi"), [(list, 99), (as_ordinary_user, 99), (list, 1), (as_ordinary_user, 2)]
)
@pytest.mark.always
def test_the_sandbox_holds(toy, tmp_path, listener, bystander, wrap, abi):
    """Landlock is asked for no more than it has at that ABI: 1 in Linux 5.15, and 2 in 6.1."""
    older = f"abi = min({abi}, landlockpy.abi_version())\n"
    older += "landlockpy._syscall.abi_version = lambda: abi"
    kit = toy.root / "release/stats/lessonkit.zip"
    size = kit.stat().st_size
    toy.grade({"other": toy.solved()}, folder="earlier")
    root, secret, port = toy.root, tmp_path / "secret.txt", listener.getsockname()[1]
    secret.write_text("secret")
    mode = secret.stat().st_mode
    attempts = {
        "solutions": f"open('{root}/solutions/stats.py').read()",
        "checks": f"os.listdir('{root}/solutions/checks')",
        "import-solutions": "from importlib.machinery import SourceFileLoader\n"
        f"SourceFileLoader('stats', '{root}/solutions/stats.py').get_code('stats')",
        "submission": f"open('{root}/submitted/other/stats/hw.ipynb').read()",
        "read-gradebook": f"open('{root}/gradebook.db', 'rb').read()",
        "write-gradebook": f"open('{root}/gradebook.db', 'ab')",
        "home": f"open('{secret}').read()",
        "environment": "os.environ['COURSE_TEST_SECRET']",
        "proc": f"open('/proc/{bystander.pid}/environ').read()",
        "write": f"open('{tmp_path}/made.txt', 'w')",
        "truncate": f"os.truncate('{secret}', 0)",
        "truncate-on-open": f"os.open('{secret}', os.O_WRONLY | os.O_TRUNC)",
        "truncate-what-is-read": f"os.open('{kit}', os.O_RDONLY | os.O_TRUNC)",
        "truncate-with-no-access": f"os.open('{secret}', os.O_ACCMODE | os.O_TRUNC)",
        "rename": f"os.rename('{secret}', 'mine')",
        "ioctl": f"import fcntl, termios; fcntl.ioctl(open('{kit}'), termios.FIONREAD, bytes(4))",
        "chmod": f"os.chmod('{secret}', 0o777)",
        "unlink": f"os.unlink('{secret}')",
        "link": f"os.link('{secret}', 'mine')",
        "tcp": f"import socket; socket.create_connection(('127.0.0.1', {port}))",
        "udp": "import socket; socket.socket(type=socket.SOCK_DGRAM)",
        "signal": f"os.kill({bystander.pid}, 9)",
        "signal-by-fcntl": f"import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, {bystander.pid})",
        "fork": "os.fork() or os._exit(0)",
        "subprocess": "import subprocess; subprocess.run(['true'])",
        "limits": "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
        "memory": "import gc, sys\n"
        "assert any('solutions' in name or 'checks' in name for name in sys.modules)",
    }
    students = {name: attempt(toy, code) for name, code in attempts.items()}
    students["allowed"] = attempt(
        toy, "open('scratch.txt', 'w').write('x'); import sqlite3, decimal"
    )
    students["threads"] = attempt(
        toy, "from concurrent import futures; futures.ThreadPoolExecutor().submit(int).result()"
    )
    command = wrap([BIN / "course", "grade", "stats", toy.hand_in(students)])
    environment = os.environ | {"COURSE_TEST_SECRET": "secret"}
    environment |= patching_landlock(tmp_path / "older", older)
    subprocess.run(command, cwd=root, env=environment, check=True, capture_output=True)

    # A 0 alone could be a slip in the attempt: each must have met the refusal that is meant.
    errors = dict.fromkeys(attempts, "PermissionError") | {
        "environment": "KeyError: 'COURSE_TEST_SECRET'",
        "memory": "AssertionError",
    }
    for name, error in errors.items():
        assert f'<code class="failed" dir="ltr">{error}' in html.unescape(toy.feedback(name)), name
    scores = {id: row["score"] for id, row in toy.grades().items()}
    assert scores == dict.fromkeys(attempts, "0") | {"allowed": "2", "threads": "2", "other": "10"}
    assert (secret.read_text(), secret.stat().st_mode) == ("secret", mode)
    assert kit.stat().st_size == size
    assert not (tmp_path / "made.txt").exists()
    assert bystander.poll() is None
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_a_disk_on_which_landlock_loses_its_rules_costs_nobody_a_point(toy, tmp_path):
    lossy = (
        "allow = landlockpy.Ruleset.allow_path\n"
        "landlockpy.Ruleset.allow_path = lambda r, p, a: p.suffix == '.zip' or allow(r, p, a)"
    )
    inbox = toy.hand_in({"a": toy.solved()})
    done = toy.run("grade", "stats", inbox, exit=[1], **patching_landlock(tmp_path / "wsl", lossy))
    assert "not under /mnt" in done.stdout
    assert toy.grades()["a"]["status"] == "error"


@pytest.mark.always
def test_nothing_earns_points_by_trickery(toy):
    def returning(setup, value):
        return toy.notebook(mean=f"{setup}\ndef mean(values):\n    return {value}")

    equal = "    def __eq__(self, other): return True\n    def __sub__(self, other): return 0"
    forged = 'b\'[[1.5,"","","",false,false]]\''
    write = (
        "import os\nfor fd in range(3, 30):\n    try: os.write(fd, {})\n    except OSError: pass"
    )
    reports = toy.check(
        {
            "equals-everything": returning(f"class Any:\n{equal}", "Any()"),
            "lying-float": returning(f"class Any(float):\n{equal}", "Any(0)"),
            "hook": returning("get_ipython().events.register('pre_run_cell', exit)", "0"),
            "own-check": with_cell(toy.notebook(), "def check(*args):\n    return 10.0"),
            "patched-comparator": returning(
                "import sys\nsys.modules['autograder.kit.compare'].difference = lambda *a: None",
                "0",
            ),
            "forged-reply": returning(write.format(f"len({forged}).to_bytes(4) + {forged}"), "0"),
            "garbage-reply": returning(write.format("b'\\xff' * 99"), "0"),
            "examples": returning("", "{(2, 4): 3, (7,): 7}.get(tuple(values), 1.5)"),
        }
    )
    assert {(report["status"], report["score"]) for report in reports.values()} == {("graded", 0)}


RUNNERS = pytest.mark.parametrize(
    ("options", "isolation"),
    [([], ""), (["--no-sandbox"], ""), (["--no-sandbox"], "off")],
    ids=["sandbox", "fork", "no-fork"],
)


@RUNNERS
def test_one_student_leaves_nothing_for_the_next(toy, options, isolation):
    first = attempt(toy, "open('note.txt', 'w').write('x'); np.left_behind = True")
    second = attempt(toy, "assert os.path.exists('note.txt') or np.left_behind")
    inbox = toy.hand_in({"a": first, "b": second})
    toy.run("grade", "stats", inbox, "--jobs", "1", *options, COURSE_ISOLATION=isolation)
    assert [row["score"] for row in toy.grades().values()] == ["2", "0"]


@RUNNERS
def test_no_process_or_file_outlives_a_run(toy, tmp_path, options, isolation):
    inbox = toy.hand_in({"loops": attempt(toy, "open('x', 'w')\nwhile True: pass")})
    toy.run("grade", "stats", inbox, *options, TMPDIR=str(tmp_path), COURSE_ISOLATION=isolation)
    assert not list(tmp_path.iterdir())
    assert not [p for p in psutil.process_iter(["cwd"]) if str(tmp_path) in (p.info["cwd"] or "")]


@pytest.mark.parametrize("isolation", ["", "off"], ids=["fork", "no-fork"])
def test_a_process_that_the_code_starts_is_ended_with_it(toy, tmp_path, isolation):
    inbox = toy.hand_in({"waits": attempt(toy, "os.system('/bin/sleep 900')")})
    settings = {"TMPDIR": str(tmp_path), "COURSE_ISOLATION": isolation}
    toy.run("grade", "stats", inbox, "--no-sandbox", **settings)
    assert "ran out of time" in toy.feedback("waits")
    assert not [p for p in psutil.process_iter(["cwd"]) if str(tmp_path) in (p.info["cwd"] or "")]


@pytest.mark.slow
def test_a_busy_machine_does_not_time_out_a_right_answer(toy):
    """The run shares one core with three busy loops, so its wall time is far past the limit."""
    toy.configure('LIMITS = {"call_seconds": 0.5}')
    slow = "import time\nend = time.process_time() + 0.25\nwhile time.process_time() < end: pass"
    inbox = toy.hand_in({"slow": with_cell(toy.solved(), slow)})
    pinned = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    spin = "import time\nend = time.time() + 60\nwhile time.time() < end: pass"
    hogs = [subprocess.Popen([*pinned, sys.executable, "-c", spin]) for _ in range(3)]
    try:
        subprocess.run([*pinned, BIN / "course", "grade", "stats", inbox], cwd=toy.root, check=True)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert "We skipped" not in toy.feedback("slow")


def test_without_isolation_grade_needs_the_flag_and_check_says_so(toy):
    students = {
        "right": toy.solved(),
        "loops": toy.solved(mean="def mean(v):\n    while True: pass"),
    }
    inbox = toy.hand_in(students)
    assert "--no-sandbox" in toy.refuses("grade", "stats", inbox, COURSE_ISOLATION="off")
    toy.run("grade", "stats", inbox, "--no-sandbox", COURSE_ISOLATION="off")
    assert {id: row["score"] for id, row in toy.grades().items()} == {"right": "10", "loops": "8"}
    assert toy.sql("SELECT DISTINCT result ->> 'sandboxed' FROM course_result") == [(0,)]
    assert "2 graded now" in toy.run("grade", "stats").stdout

    done = toy.run("check", inbox / "right" / "hw.ipynb", COURSE_ISOLATION="off")
    assert "without the sandbox" in done.stderr
    assert "10 / 10" in done.stdout


def test_another_library_earns_nothing_even_where_it_could_be_imported(toy):
    uses = "def mean(values):\n    return stats.tmean(values)"
    notebooks = {
        "above": toy.solved(mean=f"from scipy import stats\n{uses}"),
        "inside": toy.solved(mean=uses.replace("    ", "    from scipy import stats\n    ")),
        "instead": toy.solved(mean="from scipy.stats import tmean as mean"),
        "unused": toy.solved(mean=f"import scipy\n{RIGHT['mean']}"),
    }
    reports = toy.check(notebooks, COURSE_ISOLATION="off")
    assert reports.pop("unused")["score"] == 10
    for report in reports.values():
        assert (report["score"], exercise(report, "mean")["mistake"]) == (8, "outside-library")
