"""Answers that are given as they were recorded."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from urllib.parse import unquote

from playact.model.bodies import read_body
from playact.model.credentials import is_secret_name
from playact.model.exchange import Answer, Call, Exchange
from playact.model.expression import ABSENT
from playact.model.jsontext import Json


def _without_secrets(value: Json) -> Json:
    if isinstance(value, dict):
        return {name: None if is_secret_name(name) else _without_secrets(inner) for name, inner in value.items()}
    return value


def asked(call: Call, ignored: Collection[str] = ()) -> Json:
    """What two calls share when they ask the same, whatever their order of parameters, members and parts."""
    query = sorted(
        ([name, value] for name, value in call.query if name not in ignored and not is_secret_name(name)),
        key=lambda pair: pair[0],
    )
    try:
        body = read_body(call)
    except ValueError:
        body = call.body.decode("latin-1")
    return [query, None if body is ABSENT else _without_secrets(body)]


def likeness(call: Call, ignored: Collection[str] = ()) -> str:
    return json.dumps(asked(call, ignored), sort_keys=True)


class Replay:
    def __init__(self, exchanges: Iterable[Exchange]) -> None:
        self._exchanges: dict[tuple[str, str], list[Exchange]] = {}
        for exchange in exchanges:
            self._exchanges.setdefault((exchange.call.method, unquote(exchange.call.path)), []).append(exchange)

    def at(self, call: Call) -> list[Exchange]:
        return self._exchanges.get((call.method, unquote(call.path)), [])

    def answer(self, call: Call, ignored: Collection[str] = ()) -> Answer | None:
        if not (candidates := self.at(call)):
            return None
        wanted = likeness(call, ignored)
        return next((e.answer for e in candidates if likeness(e.call, ignored) == wanted), None)
