"""A respx router that sends one base URL's calls to a stand-in."""

from __future__ import annotations

from collections.abc import Awaitable

import httpx
import respx

from playact.errors import PlayactError
from playact.server import StandIn
from playact.testing.transport import Transport

_AWAITED = "playact.awaited"


class Bridge(respx.MockRouter):
    """A path in `base_url` is the application's own if its routes start with it, and else where it is mounted."""

    def __init__(self, standin: StandIn, base_url: str) -> None:
        super().__init__(assert_all_called=False)
        self._url = url = httpx.URL(base_url)
        if url.scheme not in ("http", "https") or not url.host:
            raise PlayactError(f"mock() needs a URL such as https://app.example.com, not {base_url!r}")
        self._path = url.raw_path.decode().partition("?")[0].rstrip("/")
        mounted = not any(f"{route.path}/".startswith(f"{self._path}/") for route in standin.rules.routes)
        self._transport = Transport(standin, f"{url.scheme}://{url.netloc.decode()}{self._path if mounted else ''}")
        self.route(name="playact").mock(side_effect=self._answer)

    async def async_handler(self, request: httpx.Request) -> httpx.Response:
        # respx has one side effect for sync and async clients, and does not tell it which is calling.
        request.extensions = {**request.extensions, _AWAITED: True}
        return await super().async_handler(request)

    def _answer(self, request: httpx.Request) -> httpx.Response | Awaitable[httpx.Response] | None:
        url, own = request.url, self._url
        path = url.raw_path.decode().partition("?")[0]
        if (url.scheme, url.host, url.port) != (own.scheme, own.host, own.port):
            return None
        if not f"{path}/".startswith(f"{self._path}/"):
            return None
        if request.extensions.get(_AWAITED):
            return self._transport.handle_async_request(request)
        return self._transport.handle_request(request)
