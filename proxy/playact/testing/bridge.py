"""A respx router that sends one base URL's calls to a stand-in, whichever HTTP library makes them."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import ExitStack

import httpx
import respx

from playact.errors import PlayactError
from playact.testing.gateway import Gateway
from playact.testing.libraries import diverted
from playact.testing.transport import AnyTransport

_AWAITED = "playact.awaited"
_OWN = "playact"


class Bridge(respx.MockRouter):
    """`transport_at` is given the origin and the path of `base_url`. The test's own routes come before it."""

    def __init__(self, base_url: str, transport_at: Callable[[str, str], AnyTransport]) -> None:
        super().__init__(assert_all_called=False)
        self._url = url = httpx.URL(base_url)
        if url.scheme not in ("http", "https") or not url.host:
            raise PlayactError(f"mock() needs a URL such as https://app.example.com, not {base_url!r}")
        self._origin = f"{url.scheme}://{url.netloc.decode()}"
        self._path = url.raw_path.decode().partition("?")[0].rstrip("/")
        self._transport = transport_at(self._origin, self._path)
        self._diversions: list[tuple[Gateway, ExitStack]] = []
        self.route(name=_OWN).mock(side_effect=self._answer)

    def add(self, route: respx.Route, *, name: str | None = None) -> respx.Route:
        """respx tries routes in the order of their adding, so the stand-in's is added again after each."""
        own = self.pop(_OWN, None)
        route = super().add(route, name=name)
        if own is not None and own != route and name != _OWN:
            super().add(own, name=_OWN)
        return route

    def start(self) -> None:
        super().start()
        gateway, stack = Gateway(self._ask_every_router, self._origin), ExitStack()
        stack.callback(gateway.close)
        stack.enter_context(diverted(self._url, lambda: gateway.port))
        self._diversions.append((gateway, stack))

    def stop(self, clear: bool = True, reset: bool = True, quiet: bool = False) -> None:
        gateway, stack = self._diversions.pop() if self._diversions else (None, ExitStack())
        stack.close()
        super().stop(clear, reset, quiet)
        # httpx would have raised it in the caller, and a socket can only be closed.
        if gateway and gateway.failures and not quiet:
            raise gateway.failures[0]

    async def async_handler(self, request: httpx.Request) -> httpx.Response:
        # respx has one side effect for sync and async clients, and does not tell it which is calling.
        request.extensions = {**request.extensions, _AWAITED: True}
        return await super().async_handler(request)

    def _ask_every_router(self, request: httpx.Request) -> httpx.Response:
        handler: Callable[[httpx.Request], httpx.Response] = (self.Mocker or self).handler
        return handler(request)

    def _answer(self, request: httpx.Request) -> httpx.Response | Awaitable[httpx.Response] | None:
        url, own = request.url, self._url
        path = url.raw_path.decode().partition("?")[0]
        if (url.scheme, url.host, url.port) != (own.scheme, own.host, own.port):
            return None
        if not f"{path}/".startswith(f"{self._path}/") or self._is_routed_later(request):
            return None
        if request.extensions.get(_AWAITED):
            return self._transport.handle_async_request(request)
        return self._transport.handle_request(request)

    def _is_routed_later(self, request: httpx.Request) -> bool:
        """Whether a respx mock that the test opened inside this one has a route for the call."""
        routers = self.Mocker.routers if self.Mocker else []
        later = routers[routers.index(self) + 1 :] if self in routers else []
        routes = (route for router in later if not isinstance(router, Bridge) for route in router.routes)
        return any(not route.pattern or route.pattern.match(request) for route in routes)
