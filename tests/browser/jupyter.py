"""A Jupyter server, and a browser that can reach nothing else."""

import os
import re
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

expect.set_options(timeout=45_000)


@contextmanager
def server(command, folder, home):
    """Yields the address, with its token, of a Jupyter server on the loopback interface."""
    environment = os.environ | {
        f"JUPYTER_{part}_DIR": str(home / part) for part in ("CONFIG", "RUNTIME", "DATA")
    }
    with subprocess.Popen(
        command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            addresses = (
                re.search(r"http://127.0.0.1:\d+/\S*token=\w+", line) for line in process.stderr
            )
            yield next(filter(None, addresses))[0]
        finally:
            process.terminate()
            process.communicate()


@contextmanager
def offline(browser):
    """Script errors are let by: these pages are Jupyter's and nbgrader's, not ours."""
    with browser.new_context() as context:
        context.set_default_timeout(45_000)
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
        yield context
