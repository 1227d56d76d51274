"""One HAR entry as an exchange."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from enum import Enum
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, quote, urlsplit

from playact.errors import RecordingError
from playact.model.bodies import parts_of
from playact.model.exchange import Answer, Call, Exchange, RecordedSocket
from playact.model.jsontext import Json
from playact.recording.content import form_body, stored_body
from playact.recording.files import HarFile
from playact.recording.openings import first_messages
from playact.recording.origins import origin_of

# These describe one connection or one encoding of a body, and neither outlives the recording.
FRAMING = frozenset(
    {"connection", "content-encoding", "content-length", "keep-alive", "proxy-connection", "te", "trailer"}
    | {"transfer-encoding", "upgrade"}
)
TEST = "_playactTest"
_TOKEN = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_NEXT_COOKIE = re.compile(f", (?={_TOKEN.pattern}=)")
# Safari dates a redirect by the seconds since its inspector began to watch, which is a time early in 1970.
_YEAR_1971, _YEAR_9000 = 31_536_000, 221_845_392_000

Leg = Literal["", "to-worker", "from-worker"]


class Skipped(Enum):
    """Why an entry is no exchange. Each value completes "Skipped 3 entries: ..."."""

    WEBSOCKET = "WebSocket connections that failed, or went to another host"
    UNANSWERED = "no answer came (status 0, failed or blocked)"
    NOT_HTTP = "not HTTP calls (data:, blob:, extensions, tunnels)"
    PREFLIGHT = "CORS preflights, which the stand-in answers itself"
    OVERRIDDEN = "answered by a local override in Safari's inspector, and not by the application"
    INTERRUPTED = "the recorder was stopped while writing it"


class Entry(NamedTuple):
    """An exchange with its origin. `cached` says that the browser answered without asking the application.

    `leg` is set where the entry is marked as a page's call to a service worker, or as the worker's own call. `test`
    names the test that made the call, in a file that pytest recorded.
    """

    origin: str
    exchange: Exchange
    cached: bool = False
    leg: Leg = ""
    test: str = ""


class SocketEntry(NamedTuple):
    origin: str
    socket: RecordedSocket


def read_entry(entry: Json, index: int, har: HarFile) -> Entry | SocketEntry | Skipped:
    """Raises RecordingError with the cause alone; the caller knows the place."""
    if not isinstance(entry, dict):
        raise RecordingError("it is not an object")
    request, response = _object(entry, "request"), _object(entry, "response")
    url, method = request.get("url"), request.get("method")
    if not isinstance(url, str) or not url.strip():
        raise RecordingError("`request.url` is missing or is not text")
    if not isinstance(method, str) or not _TOKEN.fullmatch(method.strip()):
        raise RecordingError("`request.method` is missing or is not an HTTP method")
    url, method, status = url.strip(), method.strip().upper(), _status(response)
    scheme = url[:10].partition(":")[0].lower()
    if scheme in ("ws", "wss") or status == 101 or entry.get("_webSocketMessages"):
        return _socket(entry, url, status, index, har)
    if status < 200:
        return Skipped.UNANSWERED
    if entry.get("_fetchType") == "Inspector Override":
        return Skipped.OVERRIDDEN
    if method == "CONNECT" or (scheme not in ("http", "https") and re.match(r"[A-Za-z][\w+.-]*:", url)):
        return Skipped.NOT_HTTP
    try:
        origin = origin_of(url)
    except ValueError as error:
        raise RecordingError(f"`request.url` is not a URL: {error}") from None
    call = _call(method, url, request, har)
    if method == "OPTIONS" and "access-control-request-method" in call.headers:
        return Skipped.PREFLIGHT
    answer, missing = _answer(method, status, response, har)
    exchange = Exchange(call, answer, *_times(entry), index, missing, _bytes_unseen(call, request))
    return Entry(origin, exchange, _is_cached(entry, response), _leg(entry, response), str(entry.get(TEST) or ""))


def _socket(entry: Mapping[str, Json], url: str, status: int, index: int, har: HarFile) -> SocketEntry | Skipped:
    """Over HTTP/2, a WebSocket is accepted with a 200."""
    messages = first_messages(entry.get("_webSocketMessages"))
    if status not in (101, 200) and not messages:
        return Skipped.WEBSOCKET
    try:
        origin = origin_of(re.sub("^ws", "http", url, flags=re.I))
        call, headers = _call("GET", url, _object(entry, "request"), har), _headers(_object(entry, "response"))
        handshake = Exchange(call, Answer(101, tuple(headers)), *_times(entry), index)
    except (ValueError, RecordingError):
        return Skipped.WEBSOCKET
    return SocketEntry(origin, RecordedSocket(handshake, messages))


def _is_cached(entry: Mapping[str, Json], response: Mapping[str, Json]) -> bool:
    """Safari also names its cache for an answer that the application confirmed with a 304."""
    in_safari = entry.get("_fetchType") in ("Memory Cache", "Disk Cache") and response.get("status") != 304
    in_worker = response.get("_serviceWorkerResponseSource") in ("cache-storage", "http-cache")
    return bool(entry.get("_fromCache")) or in_safari or in_worker


def _leg(entry: Mapping[str, Json], response: Mapping[str, Json]) -> Leg:
    if response.get("_fetchedViaServiceWorker") or entry.get("_fetchType") == "Service Worker":
        return "to-worker"
    return "from-worker" if entry.get("_serviceWorkerRef") else ""


def _bytes_unseen(call: Call, request: Mapping[str, Json]) -> int:
    """A browser stores an upload without what it read from disk, and keeps the length that it sent."""
    if call.method in ("GET", "HEAD"):
        return 0
    parts = parts_of(call.body, call.headers.get("content-type", ""))
    if call.body and not any(part.filename and not part.content for part in parts):
        return 0
    return max(int(_number(dict(_headers(request)).get("content-length"))) - len(call.body), 0)


def _object(holder: Mapping[str, Json], name: str) -> Mapping[str, Json]:
    value = holder.get(name) or {}
    if not isinstance(value, dict):
        raise RecordingError(f"`{name}` is not an object")
    return value


def _objects(holder: Mapping[str, Json], name: str) -> list[Mapping[str, Json]]:
    items = holder.get(name) or []
    if isinstance(items, dict):
        return [{"name": key, "value": value} for key, value in items.items()]
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise RecordingError(f"`{name}` is not an array of objects with a name and a value")
    return items


def _status(response: Mapping[str, Json]) -> int:
    if not response:
        return 0
    if "status" not in response:
        raise RecordingError("`response.status` is missing")
    match = re.fullmatch(r"(-?[0-9]{1,3})(?:\.0)?", str(response["status"] or 0).strip())
    if not match:
        raise RecordingError(f"`response.status` is not an HTTP status: {response['status']!r:.40}")
    return int(match[1])


def _headers(message: Mapping[str, Json]) -> Iterator[tuple[str, str]]:
    """Pseudo-headers go. An array or several lines are several headers. Values are as on the wire, in Latin-1."""
    for header in _objects(message, "headers"):
        name, values = str(header.get("name") or "").strip().lower(), header.get("value")
        if not _TOKEN.fullmatch(name) or values is None:
            continue
        for value in values if isinstance(values, list) else [values]:
            for line in str(value).strip().split("\n"):
                yield name, _wire(line)


def _wire(value: str) -> str:
    if not value.isascii() and max(value) > "\xff":
        value = value.encode(errors="replace").decode("latin-1")
    return _CONTROL.sub("", value).strip()


def _cookies(message: Mapping[str, Json]) -> Iterator[str]:
    for cookie in _objects(message, "cookies"):
        if cookie.get("name"):
            yield _wire(f"{cookie['name']}={cookie.get('value') or ''}")


def _media(stored: Mapping[str, Json]) -> str:
    media = stored.get("mimeType")
    return _wire(media) if isinstance(media, str) and "/" in media else ""


def join_headers(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    headers: dict[str, str] = {}
    for name, value in pairs:
        if name in headers and headers[name] != value:
            value = headers[name] + ("; " if name == "cookie" else ", ") + value
        headers[name] = value
    return headers


def _call(method: str, url: str, request: Mapping[str, Json], har: HarFile) -> Call:
    parts = urlsplit(url.encode(errors="replace").decode())
    headers = join_headers(_headers(request))
    if "cookie" not in headers and (cookies := "; ".join(_cookies(request))):
        headers["cookie"] = cookies
    posted = _object(request, "postData")
    content_type = headers.get("content-type") or _media(posted)
    body = stored_body(posted, content_type, headers.get("content-encoding", "").lower(), har) or b""
    if not body and (params := _objects(posted, "params")):
        body, content_type = form_body(params, content_type)
    if body and content_type:
        headers["content-type"] = content_type
    return Call(
        method,
        quote(parts.path or "/", safe="/%:@!$&'()*+,;=[]|^"),
        tuple(parse_qsl(parts.query, keep_blank_values=True)),
        {name: value for name, value in headers.items() if name not in FRAMING},
        body,
    )


def _answer(method: str, status: int, response: Mapping[str, Json], har: HarFile) -> tuple[Answer, bool]:
    headers = list(_headers(response))
    if not (isinstance(listed := response.get("cookies"), list) and len(listed) == 1):
        headers = _with_cookies_apart(headers)
    first = dict(reversed(headers))
    content = _object(response, "content")
    content_type = first.get("content-type") or _media(content)
    body: bytes | None = b""
    if method != "HEAD" and status not in (204, 205):
        body = stored_body(content, content_type, first.get("content-encoding", "").lower(), har)
    if body and content_type and "content-type" not in first:
        headers.append(("content-type", content_type))
    if "set-cookie" not in first:
        headers += [("set-cookie", f"{cookie}; Path=/") for cookie in _cookies(response)]
    redirect = response.get("redirectURL")
    if 300 <= status < 400 and "location" not in first and redirect and isinstance(redirect, str):
        headers.append(("location", _wire(redirect)))
    needs_body = method != "HEAD" and status not in (204, 205) and not 300 <= status < 400
    missing = needs_body and not body and _had_body(content, first)
    return Answer(status, tuple(pair for pair in headers if pair[0] not in FRAMING), body or b""), missing


def _with_cookies_apart(headers: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Safari joins an answer's cookies with commas, as it does any repeated header."""
    apart = []
    for name, value in headers:
        apart += [(name, each) for each in (_NEXT_COOKIE.split(value) if name == "set-cookie" else [value])]
    return apart


def _had_body(content: Mapping[str, Json], headers: Mapping[str, str]) -> bool:
    if headers.get("content-length") == "0":
        return False
    if _number(content.get("size")) > 0 or any(map(content.get, ("_file", "_sha1", "_missing"))):
        return True
    if content.get("text") == "":
        return "content-length" in headers and "content-encoding" not in headers
    return "content-length" in headers or ("content-type" in headers and "text" not in content)


def _number(value: Json) -> float:
    """HAR writes -1 for a figure that is not known."""
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return 0.0
    return number if 0 < number < 1e12 else 0.0


def _times(entry: Mapping[str, Json]) -> tuple[float, float]:
    """When the call started and how long it took, or zeros."""
    try:
        moment = datetime.fromisoformat(str(entry.get("startedDateTime")).strip().upper())
        started = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return 0.0, 0.0
    if not _YEAR_1971 < started < _YEAR_9000:
        return 0.0, 0.0
    return started, _number(entry.get("time")) / 1000
