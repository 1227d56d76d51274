"""Whether a named value is a secret, and how sure that is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from urllib.parse import unquote

from playact.model.bodies import is_json
from playact.model.credentials import SecretKind, is_credential_cookie, is_credential_header, secret_kind
from playact.model.exchange import Exchange
from playact.model.names import KEY_NAMES
from playact.model.tokens import looks_random
from playact.recording.code import is_class_name, looks_generated
from playact.recording.sites import Site, text_of

_SESSION_COOKIE = re.compile(r"sess|sid$|auth|token|jwt|remember|log(?:ged_?)?in|identity|[cx]srf", re.IGNORECASE)
_CURSOR = re.compile(r"cursor|page|after|before|next|offset|marker|continu|since|start|sync", re.IGNORECASE)
# A `sid` is as often a session's id as an entity's, so it vouches for nothing.
_VOUCHING = "|".join(name for name in (*KEY_NAMES, "slug", "code") if not _SESSION_COOKIE.search(name))
_KEY_MEMBER = re.compile(rf'"(?i:_?(?:{_VOUCHING}))"\s*:\s*"([^"\\]{{6,200}})"')
_NOTHING = re.compile(r"[\W_]*|null|none|undefined|true|false|deleted|\$?\{\{?.*\}", re.IGNORECASE)
# What an application shows in a secret's stead, such as `[REDACTED]`.
_MASK = re.compile(r"redacted|[\[<*_]+(?:\w+_)?(?:redacted|masked|filtered|blank)(?:[\W_].*)?", re.IGNORECASE)
# What a person writes over a secret.
_EXAMPLE = re.compile(r"(?:example|your)[_-](?:api[_-]?)?(?:credential|secret|token|key)", re.IGNORECASE)
_ONLY_LETTERS = re.compile(r"[A-Za-z]+(?:[_.:/-]+[A-Za-z]+)*+")
_CLOCK_OR_URL = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]|$)|https?://|/[a-z]+/")
_SCHEMED = re.compile(r"(?i:bearer|basic) (?=\S*\d|\S{16})\S{8,}$|-----BEGIN [A-Z ]*PRIVATE")
_PAGE_PATH = re.compile(r"(?:/[a-z-]{1,19})+/?")
_ISSUED_KEY = re.compile(r"(?:[srt]k|pat|key|api|secret)[_-](?:\w+[_-])?[A-Za-z0-9]{16}")
_ABOUT_SECRETS = re.compile(r"pass|secret|token|key|required|invalid|must")
_ONE_TIME = re.compile(r"otp|pin|code|cv[vc]", re.IGNORECASE)


class Verdict(IntEnum):
    """A `LIKELY` secret stays if the recordings show it to be an entity's key or a cursor."""

    ORDINARY = 0
    LIKELY = 1
    SECRET = 2
    PASSWORD = 3


def judge(site: Site) -> Verdict:
    name, value = site.name, site.value
    if site.place == "cookie":
        verdict = _cookie(name, value)
    elif site.place == "header":
        secret = is_credential_header(name) or secret_kind(name) == "csrf" or name == "proxy-authorization"
        verdict = Verdict.SECRET if secret and value != "1" else Verdict.ORDINARY
    elif kind := secret_kind(name):
        verdict = _named(site, kind)
    elif _may_be_secret(site):
        verdict = Verdict.LIKELY
    else:
        return Verdict.ORDINARY
    is_none = verdict and any(pattern.fullmatch(value) for pattern in (_NOTHING, _MASK, _EXAMPLE))
    return Verdict.ORDINARY if is_none else verdict


def _cookie(name: str, value: str) -> Verdict:
    # A cookie such as `auth_redirect` names a page, whose path the application's scripts name too.
    if _PAGE_PATH.fullmatch(unquote(value)):
        return Verdict.ORDINARY
    if secret_kind(name) or _SESSION_COOKIE.search(name):
        return Verdict.SECRET if len(value) > 3 else Verdict.ORDINARY
    opaque = stands_out(value) and len(value) >= (8 if is_credential_cookie(name) else 64)
    return Verdict.LIKELY if opaque else Verdict.ORDINARY


def _may_be_secret(site: Site) -> bool:
    """Names that as often hold ordinary data: an OAuth `code`, a signed link's `sig`, an issued `key`."""
    name = site.name.lower()
    if site.place == "query":
        named = name in ("key", "code", "sig", "signature", "session", "sid")
    else:
        named = (name == "code" and site.sent) or (name == "key" and bool(_ISSUED_KEY.match(site.value)))
    return named and len(site.value) >= 16 and stands_out(site.value)


def _named(site: Site, kind: SecretKind) -> Verdict:
    """A call's `password` is one. An answer's may be a label, a complaint or a setting, and a script's may be code."""
    value = site.value
    if kind != "password" and _CLOCK_OR_URL.match(value):
        return Verdict.ORDINARY
    if _SCHEMED.match(value):
        return Verdict.SECRET
    if not site.sent and _is_wording(site):
        return Verdict.ORDINARY
    if kind == "password":
        word = _ONE_TIME.search(site.name) and not re.search(r"\d.*\d|.{12}", value)
        return Verdict.ORDINARY if word else Verdict.PASSWORD
    if kind != "token":
        return Verdict.SECRET
    bare = site.name.lower().endswith("token")
    opaque = len(value) >= (16 if value.isdigit() else 6 if bare else 10) and stands_out(value)
    long = bare and len(value) >= 8 and " " not in value
    return Verdict.LIKELY if opaque or long else Verdict.ORDINARY


def _is_wording(site: Site) -> bool:
    value = site.value
    if site.place == "code":
        chosen = secret_kind(site.name) == "password" and len(value) >= 8 and re.search(r"\D\d|\d\D", value)
        return not (chosen or looks_generated(value)) or not stands_out(value) or is_class_name(site.name, value)
    if site.place == "markup" or site.failed:
        return len(value) < 8 or not stands_out(value)
    word = value.rstrip(".:?…* ")
    if " " in word:
        return not (word.isascii() and word.islower()) or bool(_ABOUT_SECRETS.search(word))
    return word.lower() == site.name.lower() or (word.isalpha() and (word.istitle() or not word.isascii()))


def stands_out(value: str) -> bool:
    """Random, or spiced with digits or marks as a chosen password is, and so unlikely to stand anywhere by chance."""
    if not value.isascii() or " " in value or not re.search(r"[A-Za-z0-9]{3}", value):
        return False
    return looks_random(value) or not _ONLY_LETTERS.fullmatch(value)


def is_distinctive(secret: str) -> bool:
    """Whether the same text anywhere else is this secret too. The password `admin` says nothing about a role."""
    if secret.isdigit():
        return len(secret) >= 12
    if stands_out(secret):
        return len(secret) >= 7
    return len(secret) >= (16 if secret.isalpha() else 12)


def keys_in(exchange: Exchange) -> Iterator[str]:
    """Values that an exchange uses to name an entity or a page."""
    call, answer = exchange.call, exchange.answer
    yield from map(unquote, call.path.split("/"))
    yield from (value for name, value in call.query if _CURSOR.search(name) and not secret_kind(name))
    if is_json(answer.header("content-type")):
        yield from _KEY_MEMBER.findall(text_of(answer.body))
