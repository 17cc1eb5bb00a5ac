"""`course mark LESSON` stops when it is told to."""

import signal
import subprocess
import sys

from tests.marking.samples import answer

# SIGUSR1 brings a SIGTERM inside a finaliser, where Python drops whatever is raised.
COURSE = """
import signal, weakref
from autograder.__main__ import main
finalise = lambda *_: weakref.finalize(set(), signal.raise_signal, signal.SIGTERM)
signal.signal(signal.SIGUSR1, finalise)
main()
"""


def test_a_signal_is_not_lost_whatever_the_server_was_doing(toy):
    answer(toy, a="One")
    command = [sys.executable, "-c", COURSE, "mark", "stats", "--no-browser", "--port=0"]
    with subprocess.Popen(command, cwd=toy.root, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Ctrl-C" in line for line in server.stdout)
            server.send_signal(signal.SIGUSR1)
            assert server.wait(timeout=60) == 0
            assert "1 pending" in server.stdout.read()
        finally:
            server.kill()
