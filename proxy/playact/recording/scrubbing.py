"""Taking credentials out of recordings, and nothing else."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from playact.model.credentials import secret_kind
from playact.model.exchange import Exchange, RecordedSocket, Recording, SocketMessage
from playact.recording.code import is_code, replace_in_code
from playact.recording.copies import Copies
from playact.recording.evidence import Verdict, is_distinctive, judge, keys_in, stands_out
from playact.recording.messages import as_exchange
from playact.recording.origins import listing
from playact.recording.placeholders import basic_parts, is_jwt, placeholder, unsigned, unsigned_in_code
from playact.recording.sites import Site, bytes_of, is_text, text_of, visit

_RECOGNISED = 32
_SCHEME = re.compile(r"([A-Za-z][\w-]{1,24} +)(\S.*)", re.DOTALL)
_PLACES = {"header": "header", "cookie": "cookie", "query": "parameter"}


def scrub_recordings(recordings: Sequence[Recording]) -> list[Recording]:
    """One secret gets one placeholder in all of the recordings."""
    scrubber = Scrubber()
    named = [[scrubber.study(exchange) for exchange in recording.exchanges] for recording in recordings]
    for socket in (socket for recording in recordings for socket in recording.sockets):
        scrubber.study(socket.handshake)
        scrubber.study_messages(socket.messages)
    scrubbed = []
    for recording, flags in zip(recordings, named):
        scrubber.removed.clear()
        exchanges = tuple(map(scrubber.clean, recording.exchanges, flags))
        altered = {new.entry for old, new in zip(recording.exchanges, exchanges) if old.answer.body != new.answer.body}
        recording = replace(recording, sockets=tuple(map(scrubber.clean_socket, recording.sockets)))
        notes = (*recording.notes, *scrubber.notes())
        scrubbed.append(replace(recording, exchanges=exchanges, notes=notes, scrubbed=recording.scrubbed | altered))
    return scrubbed


class Scrubber:
    """Learns secrets from the places that name them, then replaces them there and wherever else they stand.

    A placeholder depends on its secret's shape and on how many secrets came before it.
    """

    def __init__(self) -> None:
        self.removed: dict[str, None] = {}
        self._verdicts: dict[str, Verdict] = {}
        self._placeholders: dict[str, str] = {}
        self._keys: set[str] = set()
        self._encoded: set[str] = set()
        self._copies = Copies()
        self._unfiled: list[str] = []

    def study(self, exchange: Exchange) -> bool:
        """Takes note of an exchange's secrets and keys, and says whether it names a secret."""
        named = False

        def learn(site: Site) -> str:
            nonlocal named
            verdict = judge(site)
            named = named or bool(verdict or secret_kind(site.name))
            if verdict:
                _in_credential(site, verdict, self._note)
                self._note_basic(site, verdict)
            return site.value

        visit(exchange, learn)
        self._keys.update(keys_in(exchange))
        return named or b"PRIVATE KEY" in exchange.call.body or b"PRIVATE KEY" in exchange.answer.body

    def clean(self, exchange: Exchange, named: bool = True) -> Exchange:
        """A studied exchange without its secrets. `named` is what `study` said of it."""
        for secret in self.fresh_secrets():
            self._copies.add(secret, self._placeholders[secret])
        self._unfiled.clear()
        return _in_all_text(visit(exchange, self._at_site) if named else exchange, self._anywhere)

    def study_messages(self, messages: Iterable[SocketMessage]) -> None:
        for sent, _, data in messages:
            if isinstance(data, str):
                self.study(as_exchange(sent, data)[1])

    def clean_message(self, message: SocketMessage) -> SocketMessage:
        sent, _, data = message
        if not isinstance(data, str):
            return message._replace(data=bytes_of(self.in_text(text_of(data))))
        prefix, exchange = as_exchange(sent, data)
        cleaned = self.clean(exchange)
        return message._replace(data=prefix + (cleaned.call.body or cleaned.answer.body).decode())

    def clean_socket(self, socket: RecordedSocket) -> RecordedSocket:
        return RecordedSocket(self.clean(socket.handshake), tuple(map(self.clean_message, socket.messages)))

    def in_text(self, text: str) -> str:
        """Any text without the secrets of the exchanges that were cleaned so far."""
        return unsigned(self._copies.replace(text))

    def fresh_secrets(self) -> list[str]:
        """Secrets found since the last `clean`, of which exchanges cleaned earlier may still hold copies."""
        return [secret for secret in self._unfiled if is_distinctive(secret) and self._holds(secret)]

    def notes(self) -> Iterator[str]:
        if self.removed:
            yield (
                f"Replaced credentials with placeholders: {listing(list(self.removed), 12)}. "
                "All other recorded data stays as it is."
            )

    def _note(self, secret: str, verdict: Verdict) -> str:
        if not is_jwt(secret) and verdict > self._verdicts.get(secret, Verdict.ORDINARY):
            if secret not in self._verdicts:
                self._placeholders[secret] = self._new_placeholder(secret, verdict is Verdict.PASSWORD)
            self._verdicts[secret] = verdict
            self._unfiled.append(secret)
        return secret

    def _note_basic(self, site: Site, verdict: Verdict) -> None:
        """A page may hold Basic credentials ready encoded, where their password cannot be seen."""
        scheme, _, encoded = site.value.partition(" ")
        if scheme.lower() == "basic" and encoded not in self._encoded and basic_parts(encoded):
            self._encoded.add(encoded)
            standing_in = _in_credential(site, verdict, lambda secret, _: self._placeholder(secret))
            self._copies.add(encoded, standing_in.partition(" ")[2])

    def _new_placeholder(self, secret: str, password: bool) -> str:
        """Files that were scrubbed apart keep their placeholders when they are read together."""
        number = len(self._placeholders)
        if number >= _RECOGNISED:
            return placeholder(secret, number, password=password)
        candidates = [placeholder(secret, each, password=password) for each in range(_RECOGNISED)]
        if secret in candidates and len(secret) >= 6:
            return secret
        taken = set(self._placeholders.values())
        return next((each for each in candidates[number:] if each not in taken), candidates[number])

    def _holds(self, secret: str) -> bool:
        verdict = self._verdicts.get(secret, Verdict.ORDINARY)
        return verdict > Verdict.LIKELY or (verdict is Verdict.LIKELY and secret not in self._keys)

    def _at_site(self, site: Site) -> str:
        verdict = judge(site)
        if not verdict and not self._is_echo(site):
            return site.value
        value = _in_credential(site, verdict, lambda secret, _: self._placeholder(secret))
        if value != site.value:
            self.removed[f"{_PLACES.get(site.place, 'field')} {site.name[:40]!a}".replace("'", "")] = None
        return value

    def _is_echo(self, site: Site) -> bool:
        """Whether a known secret stands under a secret's name. In code, `{password: "password"}` is a constant."""
        if site.value not in self._verdicts or not secret_kind(site.name):
            return False
        return site.place == "field" or not (site.value.isalpha() and secret_kind(site.value))

    def _placeholder(self, secret: str) -> str:
        return self._placeholders[secret] if self._holds(secret) else secret

    def _anywhere(self, text: str, code: bool = False) -> str:
        text = self._copies.replace(text, replace_in_code if code else str.replace)
        if (changed := unsigned_in_code(text) if code else unsigned(text)) != text:
            self.removed["JWT signatures"] = None
        return changed


def _in_credential(site: Site, verdict: Verdict, change: Callable[[str, Verdict], str]) -> str:
    """`Bearer` and its like stay, and Basic credentials stay well formed."""
    worded = _SCHEME.fullmatch(site.value)
    if not worded or not (site.place == "header" or worded[1].strip().lower() in ("bearer", "basic", "token")):
        return change(site.value, verdict)
    scheme, credential = worded.groups()
    parts = basic_parts(credential) if scheme.strip().lower() == "basic" else None
    if not parts:
        return scheme + change(credential, verdict) if judge(site._replace(value=credential)) else site.value
    user, password = parts
    # Many APIs take their key as the user, with a password that is empty or a constant.
    if user and (len(password) < 2 or (len(user) >= 16 and "@" not in user and stands_out(user))):
        user = change(user, Verdict.SECRET)
    password = password and change(password, Verdict.PASSWORD)
    return scheme + base64.b64encode(f"{user}:{password}".encode()).decode()


def _in_all_text(exchange: Exchange, change: Callable[[str, bool], str]) -> Exchange:
    """`change` is told whether the text is code."""

    def in_text(text: str) -> str:
        return change(text, False)

    def in_body(body: bytes, content_type: str, code: bool = False) -> bytes:
        if not is_text(body, content_type):
            return body
        text = text_of(body)
        return body if (changed := change(text, code)) == text else bytes_of(changed)

    def in_header(name: str, value: str) -> str:
        return value if name in ("host", "content-type", "date") else in_text(value)

    call, answer = exchange.call, exchange.answer
    call = call._replace(
        path=in_text(call.path),
        query=tuple((in_text(name), in_text(value)) for name, value in call.query),
        headers={name: in_header(name, value) for name, value in call.headers.items()},
        body=in_body(call.body, call.headers.get("content-type", "")),
    )
    answer = answer._replace(
        headers=tuple((name, in_header(name, value)) for name, value in answer.headers),
        body=in_body(answer.body, answer.header("content-type"), is_code(exchange)),
    )
    return replace(exchange, call=call, answer=answer)
