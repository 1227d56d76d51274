"""Which served value stands for which recorded one, as found so far in one replay."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from urllib.parse import parse_qsl, quote, unquote, urlencode

from playact.compare.creations import Creations
from playact.compare.cursors import Cursors
from playact.compare.history import History
from playact.compare.serials import Serials, is_serial
from playact.compare.stamps import Stamps, read_clock
from playact.compare.tokens import Tokens
from playact.model import jsontext
from playact.model.bodies import FORM
from playact.model.credentials import cookies_of, is_secret_name
from playact.model.exchange import Answer, Call, Pairs, media_type
from playact.model.jsontext import Json

_NUMBERS = (int, float)


class Matches:
    def __init__(self, history: History, stamps: Stamps, serials: Serials | None, origin: str, base: str) -> None:
        self._history, self._stamps, self._serials = history, stamps, serials
        self._tokens = Tokens(history, self._pieces_agree)
        self._cursors = Cursors(history)
        self._origin, self._base = origin, base or origin
        self._cookies: dict[str, str] = {}
        self._validators: dict[str, str] = {}

    def agree(self, recorded: Json, served: Json, names: Sequence[str]) -> bool:
        """For two scalars at one place. `names` are the members that lead to it."""
        if type(recorded) is not type(served) and not (type(recorded) in _NUMBERS and type(served) in _NUMBERS):
            return False
        member = names[-1] if names else ""
        numbered = self._serials and is_serial(recorded) and is_serial(served)
        if self._serials and numbered and self._serials.agree(str(recorded), str(served), names):
            return True
        if isinstance(recorded, str):
            recorded, served = self.local(recorded), self.local(served)
            recorded = self._cursors.respelled(recorded, served, names)
            if self._tokens.translate(recorded) == served:
                return True
            if not read_clock(recorded) and self._tokens.agree(recorded, served, is_secret_name(member)):
                return True
        elif recorded == served:
            return True
        return self._stamps.agree(recorded, served, member) or self._history.is_noise(member, served)

    def local(self, text: str) -> str:
        """Text with its links to the served side spelled as links to the recorded origin."""
        return text if self._base == self._origin else text.replace(self._base, self._origin)

    def _pieces_agree(self, recorded: str, served: str) -> bool:
        renumbered = self._serials is not None and self._serials.stands_for(recorded, served)
        return renumbered or self._stamps.agree(recorded, served, "")

    def translate(self, value: Json, names: Sequence[str] = ()) -> Json:
        """A recorded value as the served side knows it."""
        if isinstance(value, dict):
            return {self.translate(name, names): self.translate(v, [*names, name]) for name, v in value.items()}
        if isinstance(value, list):
            return [self.translate(item, names) for item in value]
        if isinstance(value, bool):
            return value
        if value in self._cursors.served:
            return self._cursors.served[value]
        if value in self._stamps.served:
            return self._stamps.served[value]
        if self._serials and is_serial(value):
            value = type(value)(self._serials.translate(str(value), names))
        return self._tokens.translate(value) if isinstance(value, str) else value

    def note_headers(self, recorded: Answer, served: Answer) -> None:
        """A client sends back the cookies and validators that it was given."""
        for name, value in served.headers:
            if name == "set-cookie":
                self._cookies.update(cookies_of(value.partition(";")[0]))
        if recorded.header("etag") and served.header("etag"):
            self._validators[recorded.header("etag")] = served.header("etag")

    def call(self, call: Call, creations: Creations | None, credentials: Mapping[str, str]) -> Call:
        """A recorded call as the same client would have made it to the served side, with those `credentials`."""
        headers = {name: self._header(name, value) for name, value in call.headers.items()} | dict(credentials)
        names: list[str] = []
        recorded = call.path.split("/")
        segments: list[str] = []
        if creations:
            creations.begin(call)
        for at, segment in enumerate(recorded):
            key, dot, suffix = (text := unquote(segment)).partition(".")
            if is_serial(key):
                so_far = Call("GET", "/".join(segments), call.query, headers)
                made = creations.translate(key, recorded[:at], so_far) if creations else None
                served = (made or self.translate(key, names)) + dot + suffix
            else:
                served = self.translate(text)
            segments.append(segment if served == text else quote(served, safe=""))
            if segment and not is_serial(key):
                names.append(key)
        return Call(call.method, "/".join(segments), self._pairs(call.query, names), headers, self._body(call, names))

    def _pairs(self, pairs: Pairs, names: list[str]) -> Pairs:
        return tuple((name, self.translate(value, [*names, name.removesuffix("[]")])) for name, value in pairs)

    def _header(self, name: str, value: str) -> str:
        if name == "cookie":
            return "; ".join(f"{key}={self._cookies.get(key, sent)}" for key, sent in cookies_of(value))
        if name in ("origin", "referer"):
            return value.replace(self._origin, self._base if name == "referer" else "/".join(self._base.split("/")[:3]))
        return self._validators.get(value) or self._tokens.translate(value)

    def _body(self, call: Call, names: list[str]) -> bytes:
        with suppress(ValueError, RecursionError):
            sent = jsontext.loads(call.body)
            served = self.translate(sent, names)
            return call.body if served == sent else json.dumps(served).encode()
        with suppress(UnicodeDecodeError):
            text = call.body.decode()
            if media_type(call.headers.get("content-type", "")) != FORM:
                return self._tokens.translate(text).encode()
            fields = tuple(parse_qsl(text, keep_blank_values=True))
            return call.body if (pairs := self._pairs(fields, names)) == fields else urlencode(pairs).encode()
        return call.body
