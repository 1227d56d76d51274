"""A lean uvicorn on a socket that is bound first, so that a port in use is an ordinary error."""

from __future__ import annotations

import asyncio
import errno
import socket
from functools import partial
from typing import TYPE_CHECKING, Literal, cast

import uvicorn

from playact.errors import PlayactError
from playact.server.app import App
from playact.server.sizes import LONGEST_HEAD

if TYPE_CHECKING:
    from starlette.types import ASGIApp

_BACKLOG = 2048
# `Connection` builds on a part of uvicorn that is not public, and is known to fit these versions.
_KNOWN_UVICORNS = ("0.58.",)


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free port. Connections queue from now on, so the address can be given out at once."""
    try:
        found = socket.getaddrinfo(host.strip("[]") or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda candidate: candidate[0] != socket.AF_INET)
        return socket.create_server(address, family=family, backlog=_BACKLOG)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PlayactError(f"Port {port} on {host} is already in use. Choose another with --port.") from None
        raise PlayactError(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}") from None


def _protocol(app: ASGIApp) -> type[asyncio.Protocol] | Literal["h11"]:
    """Any other uvicorn serves plain ASGI. Only its h11 parser bounds a head, and reads an upgrade's body."""
    if not uvicorn.__version__.startswith(_KNOWN_UVICORNS):
        return "h11"
    from playact.server.connection import Connection, Shortcut

    return cast("type[Connection]", partial(Connection, Shortcut(app) if isinstance(app, App) else None))


class Listener:
    """Keeps no access log, which would cost time and hold the credentials in queries."""

    def __init__(self, app: ASGIApp, sock: socket.socket, *, websockets: bool = False) -> None:
        has_sockets = isinstance(app, App) and bool(app.standin.rules.sockets)
        config = uvicorn.Config(
            app,
            http="h11" if websockets else _protocol(app),
            h11_max_incomplete_event_size=LONGEST_HEAD,
            interface="asgi3",
            lifespan="off",
            ws="wsproto" if websockets or has_sockets else "none",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
            backlog=_BACKLOG,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)
        self._socket = sock
        if isinstance(app, App):
            app.stopping = lambda: self._server.should_exit

    def run(self) -> None:
        """Serves until `stop`, or in the main thread until a signal."""
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True
