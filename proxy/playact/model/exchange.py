"""Calls, answers, and recordings of both."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType
from typing import Literal, NamedTuple
from urllib.parse import urlencode

Source = Literal["rules", "recording", "approximate", "refused", "fault", "ui"]
Pairs = tuple[tuple[str, str], ...]


class Call(NamedTuple):
    """A request. `path` is percent-encoded as on the wire, `query` is decoded, header names are in lower case."""

    method: str
    path: str
    query: Pairs = ()
    headers: Mapping[str, str] = MappingProxyType({})
    body: bytes = b""

    @property
    def target(self) -> str:
        return f"{self.path}?{urlencode(self.query, safe='[]:,')}" if self.query else self.path


class Answer(NamedTuple):
    """A response. Header names are in lower case; the body is decoded, and no header frames or encodes it.

    Links in the body and headers name the recorded origin. Pointing them at the stand-in is the server's job.
    """

    status: int
    headers: Pairs = ()
    body: bytes = b""
    source: Source = "recording"
    route: str = ""
    reason: str = ""
    unexplained: tuple[str, ...] = ()

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers if key == name), "")


# From a tuple of all the fields, in a third of the time that the classes' own constructors take.
call_of: Callable[[tuple[object, ...]], Call] = partial(tuple.__new__, Call)
answer_of: Callable[[tuple[object, ...]], Answer] = partial(tuple.__new__, Answer)


@dataclass(frozen=True, slots=True)
class Exchange:
    """A call with its answer. `entry` is its place in the HAR file, from 0; times are in epoch seconds.

    `body_missing` says that the file lacks the answer's body. `bytes_unseen` is how much of an upload it lacks: the
    call's body then holds filler or nothing in their place, and says nothing about what a file must contain.
    """

    call: Call
    answer: Answer
    started: float = 0.0
    duration: float = 0.0
    entry: int = 0
    body_missing: bool = False
    bytes_unseen: int = 0


class SocketMessage(NamedTuple):
    """`sent` is true of the client's."""

    sent: bool
    time: float
    data: str | bytes


@dataclass(frozen=True, slots=True)
class RecordedSocket:
    """A WebSocket that the application accepted, with the messages of its opening."""

    handshake: Exchange
    messages: tuple[SocketMessage, ...] = ()


@dataclass(frozen=True, slots=True)
class Recording:
    """One HAR file's exchanges with one origin, in the order in which they happened.

    `name` is the file's name without its folder. `notes` tell people what was skipped or removed. `scrubbed` holds
    the entries whose answers had credentials in their bodies, which are therefore not quite as they were recorded.
    A file that pytest wrote gives one recording for each `test`, named FILE#TEST.
    """

    name: str
    origin: str
    exchanges: tuple[Exchange, ...]
    notes: tuple[str, ...] = ()
    scrubbed: frozenset[int] = frozenset()
    test: str = ""
    sockets: tuple[RecordedSocket, ...] = ()


def media_type(content_type: str) -> str:
    return content_type.partition(";")[0].strip().lower()
