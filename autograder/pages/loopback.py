"""Serving to this machine alone."""

import asyncio
import errno
import signal
import webbrowser
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from autograder.course.errors import Refusal

HOST = "127.0.0.1"
_PORTS_TO_TRY = 50


def listen(server: HTTPServer, first: int) -> int:
    """On the first free port from `first` on, which it gives."""
    for port in range(first, min(first + _PORTS_TO_TRY, 2**16)):
        try:
            sockets = bind_sockets(port, HOST)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
        else:
            server.add_sockets(sockets)
            return int(sockets[0].getsockname()[1])
    raise Refusal(f"No port from {first} on is free: give another --port.")


def serve(
    start: Callable[[], str],
    no_browser: bool,
    meanwhile: Callable[[], Coroutine[None, None, object]] = lambda: asyncio.Event().wait(),
) -> None:
    """Until Ctrl-C or SIGTERM. `start` begins to listen, and gives the address to open."""

    async def run() -> None:
        task = asyncio.create_task(meanwhile())
        # Through the loop: an exception from a signal is lost if it lands in a finaliser.
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        address = start()
        if not no_browser:  # some browsers do not return until they are closed
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(run())
