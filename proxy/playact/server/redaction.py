"""An exchange as others may see it. Secrets are found as in a recording, and each becomes the same word."""

from __future__ import annotations

import re

from playact.model.credentials import is_credential_cookie, is_secret_name, secret_kind
from playact.model.exchange import Answer, Call, Exchange
from playact.model.jsontext import Json
from playact.recording.copies import Copies
from playact.recording.evidence import is_distinctive, judge
from playact.recording.sites import Site, bytes_of, text_of, visit
from playact.server.journal import REMOVED, without_jwts

_SCHEME = re.compile(r"(?:bearer|basic|token|digest) +", re.IGNORECASE)
_BARE_NUMBER = re.compile(rf'(?<=":)(\s*){REMOVED}')


class Redaction:
    """`call` and `answer` are without their secrets, and `value` takes those out of anything else as well."""

    def __init__(self, call: Call, answer: Answer) -> None:
        self._copies = Copies()
        named = visit(Exchange(call, answer), self._at_site)
        call, answer = named.call, named.answer
        self.call = call._replace(
            path=self._text(call.path),
            query=tuple((self._text(name), self._text(value)) for name, value in call.query),
            headers={name: self._text(value) for name, value in call.headers.items()},
            body=self._body(call.body),
        )
        self.answer = answer._replace(
            headers=tuple((name, self._text(value)) for name, value in answer.headers), body=self._body(answer.body)
        )

    def value(self, value: Json, name: str = "") -> Json:
        if isinstance(value, dict):
            return {member: self.value(inner, member) for member, inner in value.items()}
        if isinstance(value, list):
            return [self.value(item, name) for item in value]
        if type(value) in (str, int) and value and is_secret_name(name):
            return REMOVED
        return self._text(value) if isinstance(value, str) else value

    def _at_site(self, site: Site) -> str:
        """Stricter than for a recording, where a word too many would mislead the learner."""
        if site.place == "cookie":
            suspect = is_credential_cookie(site.name)
        else:
            suspect = is_secret_name(site.name) and (site.sent or secret_kind(site.name) != "password")
        if not (site.value and (suspect or judge(site))):
            return site.value
        scheme = _SCHEME.match(site.value) if site.place == "header" else None
        kept = scheme[0] if scheme else ""
        if is_distinctive(secret := site.value.removeprefix(kept)):
            self._copies.add(secret, REMOVED)
        return kept + REMOVED

    def _text(self, text: str) -> str:
        return without_jwts(self._copies.replace(text))

    def _body(self, body: bytes) -> bytes:
        return bytes_of(_BARE_NUMBER.sub(rf'\1"{REMOVED}"', self._text(text_of(body))))
