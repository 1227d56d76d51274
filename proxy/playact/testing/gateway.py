"""A port on loopback in front of a function that answers httpx requests.

A library that is led here does all its own work on a real socket: cookies, retries, timeouts, uploads. Nothing has to
imitate its response objects, which change with each release.
"""

from __future__ import annotations

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from http.client import responses

import h11
import httpx

_FRAMING = (b"connection", b"content-length", b"transfer-encoding")


class Gateway:
    """Listens from the first time that `port` is asked for. Calls count as made to `origin`, or to the port itself.

    `failures` holds what `answer` raised, other than the errors of a connection, which close the client's.
    """

    def __init__(self, answer: Callable[[httpx.Request], httpx.Response], origin: str = "") -> None:
        self.failures: list[Exception] = []
        self._answer, self._origin = answer, origin
        self._socket: socket.socket | None = None
        self._lock = threading.Lock()

    @property
    def port(self) -> int:
        with self._lock:
            if not self._socket:
                self._socket = socket.create_server(("127.0.0.1", 0))
                threading.Thread(target=self._accept, args=(self._socket,), daemon=True).start()
            return int(self._socket.getsockname()[1])

    def close(self) -> None:
        with self._lock:
            listening, self._socket = self._socket, None
        if listening:
            # Closing a socket does not wake a thread that waits on it, and a last connection does.
            with listening, suppress(OSError):
                socket.create_connection(listening.getsockname(), timeout=1).close()

    def _accept(self, listening: socket.socket) -> None:
        with suppress(OSError):
            while self._socket is listening:
                threading.Thread(target=self._serve, args=(listening.accept()[0],), daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        """One call for each connection, so that no pool keeps a way here once the test is over."""
        with client, suppress(OSError, h11.RemoteProtocolError, httpx.TransportError):
            connection = h11.Connection(h11.SERVER)
            if not (request := self._read(connection, client)):
                return
            try:
                response = self._answer(request) if self._is_meant(request) else httpx.Response(403)
                reply = _reply(connection, request, response)
            except httpx.TransportError:
                raise
            except Exception as error:
                self.failures.append(error)
                return
            client.sendall(reply)

    def _read(self, connection: h11.Connection, client: socket.socket) -> httpx.Request | None:
        head, body = None, bytearray()
        while not isinstance(event := connection.next_event(), h11.EndOfMessage | h11.ConnectionClosed):
            if isinstance(event, h11.Request):
                head = event
            elif isinstance(event, h11.Data):
                body += event.data
            else:
                if connection.they_are_waiting_for_100_continue:
                    client.sendall(connection.send(h11.InformationalResponse(status_code=100, headers=[])))
                connection.receive_data(client.recv(2**16))
        if not head:
            return None
        # A client that believes it talks to a proxy names the whole URL.
        target = head.target if head.target.startswith(b"/") else httpx.URL(head.target.decode()).raw_path
        origin = self._origin or f"http://127.0.0.1:{client.getsockname()[1]}"
        headers = [(name, value) for name, value in head.headers if name not in _FRAMING]
        return httpx.Request(head.method.decode(), origin + target.decode(), headers=headers, content=bytes(body))

    def _is_meant(self, request: httpx.Request) -> bool:
        """A page that points its own host name at this machine must not reach what is behind the port."""
        return httpx.URL(f"//{request.headers['host']}").host in (request.url.host, "localhost", "127.0.0.1")


def _reply(connection: h11.Connection, request: httpx.Request, response: httpx.Response) -> bytes:
    # Reading has undone any Content-Encoding.
    body, status = response.read(), response.status_code
    dropped = (*_FRAMING, b"content-encoding")
    headers = [(name, value) for name, value in response.headers.raw if name.lower() not in dropped]
    length = response.headers.get("content-length", "0") if request.method == "HEAD" else str(len(body))
    headers += [(b"content-length", length.encode()), (b"connection", b"close")]
    sent = connection.send(h11.Response(status_code=status, headers=headers, reason=responses.get(status, "")))
    return sent if request.method == "HEAD" or status in (204, 304) else sent + body
