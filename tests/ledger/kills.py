"""Killing a command at an exact step."""

import itertools
import os
import sys

from autograder.gradebook.database import Database

_CHANGES = ("os.rename", "os.mkdir", "os.remove", "os.rmdir")


def killed_at(step, command):
    """Runs `command` in a process that dies before that change of a file or of the gradebook.

    Says whether it got so far.
    """
    if child := os.fork():
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert code in (0, 9), "the command failed"
        return code == 9
    steps, execute = itertools.count(), Database.execute

    def count():
        if next(steps) == step:
            os._exit(9)

    def counted(database, query, *values):
        if not query.startswith("SELECT"):
            count()
        return execute(database, query, *values)

    try:
        Database.execute = counted
        sys.addaudithook(lambda event, _: event in _CHANGES and count())
        command()
        os._exit(0)
    finally:
        os._exit(1)
