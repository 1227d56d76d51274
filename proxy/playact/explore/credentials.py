"""Who the explorer calls as."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from playact.model.credentials import credentials_of, secret_kind
from playact.model.exchange import Call, Pairs, Recording


@dataclass(frozen=True)
class Credentials:
    """`given` says that they come from the user, and not from a recording."""

    headers: Mapping[str, str] = field(default_factory=dict)
    query: Pairs = ()
    given: bool = False

    def __bool__(self) -> bool:
        return bool(credentials_of(self.added_to(Call("GET", "/"))))

    def added_to(self, call: Call) -> Call:
        return call._replace(headers={**call.headers, **self.headers}, query=call.query + self.query)


def choose_credentials(headers: Mapping[str, str], recordings: Sequence[Recording]) -> Credentials:
    """Those among the user's headers, or else the last ones that a recording was let in with."""
    if given := Credentials(headers, given=True):
        return given
    for recording in reversed(recordings):
        for exchange in reversed(recording.exchanges):
            if exchange.answer.status < 300 and credentials_of(call := exchange.call):
                bare = without_credentials(call)
                recorded = {name: value for name, value in call.headers.items() if name not in bare.headers}
                return Credentials({**recorded, **headers}, tuple(it for it in call.query if it not in bare.query))
    return Credentials(headers)


def without_credentials(call: Call) -> Call:
    places = {*credentials_of(call), "cookie"}
    return call._replace(
        headers={name: it for name, it in call.headers.items() if name not in places and secret_kind(name) != "csrf"},
        query=tuple(pair for pair in call.query if f"query:{pair[0]}" not in places),
    )
