"""What a test gets from the `playact` fixture."""

from __future__ import annotations

import copy
import threading
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import httpx

from playact.errors import PlayactError
from playact.model.files import load_state, state_from_json, state_to_json
from playact.server import StandIn, create_app
from playact.server.faults import read_faults
from playact.server.journal import Entry
from playact.server.sessions import LiveSession, Sessions
from playact.server.settings import read_instant
from playact.testing.transport import SESSION, AnyTransport, Transport

if TYPE_CHECKING:
    import respx

    from playact.server.listener import Listener

_IN_PROCESS = "http://localhost"


class _ByType(dict[str, list[dict[str, Any]]]):
    """A type that nothing happened to gives an empty list. A misspelled one is an error."""

    def __init__(self, found: dict[str, list[dict[str, Any]]], types: Collection[str]) -> None:
        super().__init__(found)
        self._types = sorted(types)

    def __missing__(self, name: str) -> list[dict[str, Any]]:
        if name not in self._types:
            raise KeyError(f"there is no entity type {name!r}; the types are {', '.join(self._types)}")
        return []


@dataclass(frozen=True)
class Changes:
    """Entities by type. Each of `changed` is `{"key": ..., "before": ..., "after": ...}`. False if there are none."""

    created: dict[str, list[dict[str, Any]]]
    changed: dict[str, list[dict[str, Any]]]
    deleted: dict[str, list[dict[str, Any]]]

    def __bool__(self) -> bool:
        return any(any(by_type.values()) for by_type in (self.created, self.changed, self.deleted))


class Playact:
    """One test's session. `client`, `async_client`, `mock()` and `url` all lead to it."""

    def __init__(self, compiled: StandIn) -> None:
        # The compiled rules are shared between tests, and the sessions are not.
        self._standin = copy.copy(compiled)
        self._standin.sessions = Sessions(compiled.engine, compiled.settings.limits.sessions)
        self._origin = compiled.rules.origin
        self._listener: Listener | None = None
        self._reported = {self._session: 0}

    @cached_property
    def client(self) -> httpx.Client:
        """Calls the stand-in in process, with a placeholder credential."""
        return httpx.Client(**self._client_options())

    @cached_property
    def async_client(self) -> httpx.AsyncClient:
        """As `client`, for async tests."""
        return httpx.AsyncClient(**self._client_options())

    @cached_property
    def url(self) -> str:
        """The address of a port on loopback that only this test has, with MCP and the inspector under `/_playact`."""
        from playact.server.listener import Listener, listen

        sock = listen("127.0.0.1", 0)
        url = f"http://127.0.0.1:{sock.getsockname()[1]}"
        self._listener = Listener(create_app(self._standin), sock)
        threading.Thread(target=self._listener.run, name=f"playact at {url}").start()
        return url

    def mock(self, base_url: str | None = None) -> respx.MockRouter:
        """A context in which the session answers the calls to `base_url`, or to the recorded origin.

        It covers httpx, requests, urllib3 and aiohttp. A route that is added to the router comes first. With httpx, a
        call to any other host is an error, as respx has it, unless it has such a route.
        """
        from playact.testing.bridge import Bridge

        bridge = Bridge(base_url or self._origin, self._transport_at)
        bridge.route(host="127.0.0.1").mock(side_effect=self._let_through_to_url)
        return bridge

    def changes(self) -> Changes:
        """What was created, changed and deleted since the session's start."""
        with self._standin.lock:
            found = copy.deepcopy(self._session.state.changes())
        types = self._standin.rules.types
        return Changes(*(_ByType(found[kind], types) for kind in ("created", "changed", "deleted")))

    def journal(self) -> list[dict[str, Any]]:
        """The recent calls, oldest first, each with its `method`, `path`, `status`, `source` and `reason`."""
        with self._standin.lock:
            return self._session.journal.entries()

    def state(self) -> dict[str, Any]:
        """A copy of the whole session, in the format of `state.json`."""
        with self._standin.lock:
            return copy.deepcopy(state_to_json(self._session.state.export()))

    def load_state(self, state: dict[str, Any] | str | PathLike[str]) -> None:
        """Replaces the session with a state, or with a file that holds one. Changes count from there."""
        start = state_from_json(copy.deepcopy(state), "state") if isinstance(state, dict) else load_state(Path(state))
        with self._standin.lock:
            self._session.state.load(start)

    def reset(self) -> None:
        """Goes back to the start, with an empty journal and no faults."""
        with self._standin.lock:
            self._session.reset()

    def set_clock(self, now: str | datetime, *, frozen: bool = True) -> None:
        """`now` is ISO 8601 or a datetime, in UTC unless it names a zone."""
        try:
            seconds = read_instant(str(now))
        except ValueError as error:
            raise PlayactError(f"clock: {error}") from None
        with self._standin.lock:
            self._session.state.set_clock(seconds, frozen)

    def set_faults(self, faults: list[dict[str, Any]]) -> None:
        """Replaces the faults. Each has a `route` and any of `status`, `delay_ms`, `drop` and `times`."""
        self._session.faults = read_faults(faults, self._standin.rules)

    @property
    def _session(self) -> LiveSession:
        return self._standin.sessions.open(SESSION)

    def _client_options(self) -> dict[str, Any]:
        return {
            "base_url": _IN_PROCESS,
            "headers": self._credentials(),
            "transport": self._transport_at(_IN_PROCESS, ""),
            "trust_env": False,
        }

    def _let_through_to_url(self, request: httpx.Request) -> httpx.Request | None:
        return request if self._is_own_port(request.url.port) else None

    def _is_own_port(self, port: int | None) -> bool:
        return self._listener is not None and port == httpx.URL(self.url).port

    def _credentials(self) -> dict[str, str]:
        return self._standin.engine.placeholder_credentials()

    def _transport_at(self, origin: str, path: str) -> AnyTransport:
        """A path is the application's own if its routes start with it, and else where it is mounted."""
        mounted = not any(f"{route.path}/".startswith(f"{path}/") for route in self._standin.rules.routes)
        return Transport(self._standin, origin + path if mounted else origin)

    def _take_refusals(self) -> list[Entry]:
        """Those not taken before, from every session that the test has made."""
        refusals: list[Entry] = []
        with self._standin.lock:
            for live in dict.fromkeys([*self._reported, *self._standin.sessions]):
                refusals += live.journal.refusals[self._reported.get(live, 0) :]
                self._reported[live] = len(live.journal.refusals)
        return refusals

    def _close(self) -> None:
        """The server's thread winds down by itself while the next test runs."""
        if self._listener:
            self._listener.stop()
