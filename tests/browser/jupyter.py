"""A Jupyter server, and a browser that can reach nothing else."""

import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import expect

expect.set_options(timeout=45_000)


@contextmanager
def server(command, folder, home):
    """Yields the address, with its token, of a Jupyter server on the loopback interface."""
    environment = os.environ | {
        f"JUPYTER_{part}_DIR": str(home / part) for part in ("CONFIG", "RUNTIME", "DATA")
    }
    with socket.create_server(("127.0.0.1", 0)) as probe:  # tests run side by side
        port = probe.getsockname()[1]
    with subprocess.Popen(
        [*command, f"--port={port}"], cwd=folder, env=environment, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            addresses = (
                re.search(r"http://127.0.0.1:\d+/\S*token=\w+", line) for line in process.stderr
            )
            address = next(filter(None, addresses))[0]
            wait_for(port)
            yield address
        finally:
            process.terminate()
            process.communicate()


def wait_for(port):
    """Jupyter prints its address before it listens."""
    for _ in range(450):
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise TimeoutError(f"Nothing listens on port {port}.")


@contextmanager
def offline(browser):
    """Script errors are let by: these pages are Jupyter's and nbgrader's, not ours."""
    with browser.new_context() as context:
        context.set_default_timeout(45_000)
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
        yield context
