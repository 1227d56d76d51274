"""Which of the hosts in some recordings is the application."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from urllib.parse import urlsplit

from playact.errors import RecordingError
from playact.model.bodies import is_json
from playact.model.credentials import credentials_of
from playact.model.exchange import Exchange, media_type

_DEFAULT_PORTS = {"http": 80, "https": 443}
_TELEMETRY = re.compile(
    r"(?:^|[./-])(?:analytics|telemetry|metrics|beacons?|collect(?:or)?|track(?:ing)?|ingest|intake|rum|envelope"
    r"|pixel|doubleclick)(?:$|[./:-])"
)


def origin_of(url: str) -> str:
    """Scheme, host and port, without a default port or a user. Raises ValueError, which never quotes the URL."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, parts.port
        host = host and (host if host.isascii() else host.encode("idna").decode())
    except ValueError:
        raise ValueError("its host or port is malformed") from None
    if parts.scheme not in _DEFAULT_PORTS or not host:
        raise ValueError("it does not start with http:// or https:// and a host")
    if not re.fullmatch(r"[\w.:%~-]+", host):
        raise ValueError("its host or port is malformed")
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}")


def host_of(origin: str) -> str:
    """The http and https origins of one host are one application."""
    return origin.partition("://")[2]


def named_host(origin: str, hosts: Iterable[str]) -> str:
    """The host that a user names, with or without a scheme or a path."""
    try:
        host = host_of(origin_of(origin if "://" in origin else f"https://{origin}"))
    except ValueError as error:
        raise RecordingError(f"--origin {origin!r} is not a URL: {error}") from None
    if host not in (known := sorted(hosts)):
        raise RecordingError(f"no answered call goes to --origin {origin}. The recorded hosts are {listing(known)}")
    return host


def likeliest_host(files: Sequence[Mapping[str, Sequence[Exchange]]]) -> str:
    """Of each file's exchanges by host, the host that looks most like an API that the recorded page works with."""
    hosts: dict[str, list[Exchange]] = {}
    for file in files:
        for host, exchanges in file.items():
            hosts.setdefault(host, []).extend(exchanges)
    page = next((host for host, exchanges in hosts.items() if any(map(_is_page, exchanges))), "")

    def standing(host: str) -> float:
        weights: dict[tuple[str, str], float] = {}
        for exchange in hosts[host]:
            route = exchange.call.method, exchange.call.path
            weights[route] = max(weights.get(route, 0), _weight(host, exchange))
        return sum(host in file for file in files) * sum(weights.values()) * (4 if _site(host) == _site(page) else 1)

    return max(hosts, key=standing)


def siblings_of(host: str, hosts: Mapping[str, Sequence[Exchange]]) -> list[str]:
    """The further API hosts of one site. They can be served as one, since no path is on two of them."""
    found = [host]
    for other, exchanges in hosts.items():
        is_api = sum(_weight(other, exchange) >= 1 for exchange in exchanges) * 2 > len(exchanges)
        taken = [exchange for one in found for exchange in hosts[one]]
        paths = {exchange.call.path for exchange in taken}
        is_apart = not share_a_path(taken, exchanges) and paths.isdisjoint(e.call.path for e in exchanges)
        if other != host and _site(other) == _site(host) and is_api and is_apart:
            found.append(other)
    return found[1:]


def _is_page(exchange: Exchange) -> bool:
    return exchange.answer.status == 200 and media_type(exchange.answer.header("content-type")) == "text/html"


def _site(host: str) -> list[str]:
    name = re.sub(r":\d+$", "", host)
    return ["localhost"] if name in ("127.0.0.1", "[::1]") else name.split(".")[-2:]


def _weight(host: str, exchange: Exchange) -> float:
    call, answer = exchange.call, exchange.answer
    if answer.status >= 300:
        return 0.001
    if not is_json(answer.header("content-type")):
        return 0.5 if _is_page(exchange) else 0.01
    signed = any(not place.startswith(("cookie:", "query:")) for place in credentials_of(call))
    weight = (1 if call.method == "GET" else 2) * (3 if signed else 1)
    # An acknowledgement such as {"ok": true} is what a collector of events answers.
    if _TELEMETRY.search(host + call.path) or (call.method == "POST" and len(answer.body) < 20):
        return weight / 50
    return weight


def share_a_path(ours: Iterable[Exchange], theirs: Iterable[Exchange]) -> bool:
    """Whether two hosts answer JSON at one path, up to its keys, as two instances of one application do."""

    def paths(exchanges: Iterable[Exchange]) -> set[str]:
        answered = (each for each in exchanges if is_json(each.answer.header("content-type")) or not each.answer.body)
        return {re.sub(r"/(?!v\d+/)[^/]*\d[^/]*", "/*", exchange.call.path) for exchange in answered}

    return bool(paths(ours) & paths(theirs) - {"/"})


def moved(exchange: Exchange, old: str, new: str) -> Exchange:
    """An exchange as if it had been recorded at another origin."""
    if old == new:
        return exchange
    mention = re.compile(re.escape(old).replace("/", r"\\?/") + r"(?![\w:-]|\.\w)")

    def in_text(text: str) -> str:
        return mention.sub(lambda found: new.replace("/", "\\/") if "\\" in found[0] else new, text)

    def in_body(body: bytes) -> bytes:
        return in_text(body.decode("latin-1")).encode("latin-1") if host_of(old).encode() in body else body

    call, answer = exchange.call, exchange.answer
    headers = tuple((name, in_text(value)) for name, value in answer.headers)
    answer = answer._replace(headers=headers, body=in_body(answer.body))
    return replace(exchange, call=call._replace(body=in_body(call.body)), answer=answer)


def listing(names: Sequence[str], most: int = 6) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
