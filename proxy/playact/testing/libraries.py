"""Leads one origin's calls to a port on loopback, for the HTTP libraries that respx does not patch.

Each is patched at one public method, and only if it is installed. requests is built on urllib3.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import Any
from unittest.mock import patch

import httpx

_LOOPBACK = "127.0.0.1"
_DEFAULT_PORTS = {"http": 80, "https": 443}
_Address = tuple[str, str, int | None]


@contextmanager
def diverted(origin: httpx.URL, port: Callable[[], int]) -> Iterator[None]:
    with ExitStack() as stack:
        for name, divert in (("urllib3", _in_urllib3), ("aiohttp", _in_aiohttp)):
            if find_spec(name):
                stack.enter_context(divert(import_module(name), origin, port))
        yield


def _address(scheme: str, host: str | None, port: int | None) -> _Address:
    return scheme, (host or "").strip("[]").lower(), port or _DEFAULT_PORTS.get(scheme)


def _in_urllib3(urllib3: Any, origin: httpx.URL, port: Callable[[], int]) -> AbstractContextManager[object]:
    wanted = _address(origin.scheme, origin.raw_host.decode(), origin.port)
    urlopen = urllib3.HTTPConnectionPool.urlopen

    def divert(pool: Any, method: str, url: str, body: Any = None, headers: Any = None, *args: Any, **more: Any) -> Any:
        # The pool of a forwarding proxy serves all hosts, and is given whole URLs.
        to = urllib3.util.parse_url(url) if pool.proxy and not url.startswith("/") else pool
        if _address(to.scheme, to.host, to.port) != wanted:
            return urlopen(pool, method, url, body, headers, *args, **more)
        headers = dict(pool.headers if headers is None else headers)
        if "host" not in map(str.lower, map(str, headers)):
            headers["Host"] = origin.netloc.decode()
        local = urllib3.HTTPConnectionPool(_LOOPBACK, port(), timeout=pool.timeout, retries=pool.retries)
        local.is_same_host = pool.is_same_host
        return urlopen(local, method, url, body, headers, *args, **more)

    return patch.object(urllib3.HTTPConnectionPool, "urlopen", divert)


def _in_aiohttp(aiohttp: Any, origin: httpx.URL, port: Callable[[], int]) -> AbstractContextManager[object]:
    wanted = _address(origin.scheme, origin.raw_host.decode(), origin.port)
    connect = aiohttp.BaseConnector.connect

    async def divert(connector: Any, request: Any, *args: Any, **more: Any) -> Any:
        url, proxy = request.url, request.proxy
        if _address(url.scheme, url.raw_host, url.port) != wanted:
            return await connect(connector, request, *args, **more)
        # Only the connection is made elsewhere. The call, its cookies and its answer keep their own URL.
        request.url, request.proxy = url.with_scheme("http").with_host(_LOOPBACK).with_port(port()), None
        try:
            return await connect(connector, request, *args, **more)
        finally:
            request.url, request.proxy = url, proxy

    return patch.object(aiohttp.BaseConnector, "connect", divert)
