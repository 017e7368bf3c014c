"""Runs the application on uvicorn, in one process or several."""

import errno
import gc
import os
import socket
import tempfile
from functools import partial

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from graphapi.db.driver import Address
from graphapi.errors import UserError
from graphapi.settings import Settings

_DEFAULT_PORT = 8000
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "loggers": {"graphapi": {"level": "INFO"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port: 8000, or a free one where that is taken."""
    wanted = _DEFAULT_PORT if port is None else port
    try:
        return socket.create_server(
            (host, wanted), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return listen(host, 0)
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise UserError(f"Cannot listen on {host}, port {wanted}: {cause}. See --host and --port.") from None


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(listener: socket.socket, settings: Settings, address: Address, workers: int) -> None:
    """Returns, or raises the signal again, once the requests in flight are answered."""
    config = uvicorn.Config(
        partial(_app, settings, address, listener.getsockname()[0]),
        factory=True,
        workers=workers,
        log_config=_LOGGING,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_graceful_shutdown=int(settings.deadline_seconds) + 2,
        # Importing the application can outlast the default on a busy machine, and the worker would be killed for it.
        timeout_worker_healthcheck=60,
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="graphapi-metrics-") as shared_metrics:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared_metrics
        Multiprocess(config, sockets=[listener]).run()


def _app(settings: Settings, address: Address, host: str) -> Starlette:
    # Only the processes that serve need the schema.
    from graphapi.web.app import create_app

    app = create_app(settings, address, host)
    # Rows hold no cycles, yet by default each large answer sets off collections that walk the whole schema.
    gc.freeze()
    gc.set_threshold(20_000)
    return app
