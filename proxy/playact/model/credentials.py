"""Which names hold secrets, and which parts of a call say who is calling."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from playact.model.exchange import Call

SecretKind = Literal["password", "key", "token", "csrf", ""]

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_REPEATED = r"(?:_(?:confirm|confirmation|repeat|again|hash|digest|value|plain|raw|new|old|current|v))*$"
# Names are matched as lower-case words joined by underscores. The first kind that fits wins.
_KINDS: tuple[tuple[SecretKind, re.Pattern[str]], ...] = (
    ("csrf", re.compile(r"[cx]srf(?:_?(?:middleware)?token)?$|(?:authenticity|verification|antiforgery)_?token$")),
    (
        "password",
        re.compile(
            r"(?:password|passwd|pass_?phrase|pass_?code|(?:^|_)(?:pwd|pw|t?otp|cvv|cvc)"
            r"|^(?:(?:user|new|old|admin|db|smtp)_)?pass|^pin|(?:t?otp|mfa|pin|recovery|backup)_codes?)" + _REPEATED
        ),
    ),
    (
        "key",
        re.compile(
            r"(?:secret|(?:^|_)(?:jwt|bearer|code_verifier|client_assertion"
            r"|saml_response|amz_signature|amz_credential|goog_signature|oauth_signature|phpsessid|jsessionid)"
            r"|(?:api|access|secret|private|auth|app|application|master|signing|encryption|license|subscription"
            r"|consumer|functions)_?key"
            r"|(?:access|refresh|auth|api|bearer|session|security|private|oauth|(?:^|_)id)_?token)" + _REPEATED
        ),
    ),
    (
        "token",
        re.compile(
            r"(?:token|session_?(?:id|key)"
            r"|(?:^|_)(?:tokens|secrets|api_keys|auth|authorization|authentication|credentials?))" + _REPEATED
        ),
    ),
)
_NOT_SECRET = re.compile(
    r"(?:^|_)(?:page|paging|pagination|next|prev|previous|cursor|continuation|continue|sync|delta|scroll|resume"
    r"|idempotency|postman|concurrency|version|change|start|end)_?token$"
    r"|^(?:is|has|use|allow|show|require|requires|needs|must|can|enable|max|min|num|total|access_control)_"
)
_KEY_HEADER = re.compile(r"(?:^|-)session$|^x-(?!.*(?:idempot|cache|request|partition|routing|public|trace)).*-key$")
_HARMLESS_COOKIE = re.compile(
    r"^(?:_ga|_gid$|_gat|_gcl|__utm|__ga|__gpi|_fb[pc]$|_hj|_pk_|_cl[cs]k$|_uet|_dd_|_?_cf|cf_|ajs_|amp_|amplitude"
    r"|mp_|ph_|rl_|__hs|hubspot|intercom|optanon|__stripe|awsalb|ai_|_ym_)"
    r"|[cx]srf|antiforgery|consent|flash|theme|locale|(?<![a-z])lang|time_?zone|^tz$|sidebar|redirect"
)


@lru_cache(maxsize=4096)
def secret_kind(name: str) -> SecretKind:
    """What a header, parameter or member holds, going by its name. A bare `token` may yet be a key or a cursor."""
    words = "_".join(_WORD.findall(name[-80:])).lower()
    if _NOT_SECRET.search(words):
        return ""
    return next((kind for kind, pattern in _KINDS if pattern.search(words)), "")


def is_secret_name(name: str) -> bool:
    return bool(secret_kind(name))


@lru_cache(maxsize=1024)
def is_credential_header(name: str) -> bool:
    if name.startswith(("x-playact-", "proxy-", "www-")):
        return False
    return secret_kind(name) not in ("", "csrf") or bool(_KEY_HEADER.search(name))


@lru_cache(maxsize=1024)
def is_credential_cookie(name: str) -> bool:
    """Applications name their session cookies freely, so every cookie counts but the well-known harmless ones."""
    return not _HARMLESS_COOKIE.search(name.lower())


def cookies_of(header: str) -> Iterator[tuple[str, str]]:
    for cookie in header.split(";"):
        name, _, value = cookie.strip().partition("=")
        if name:
            yield name, value


def credentials_of(call: Call) -> tuple[str, ...]:
    """Where a call carries credentials, sorted: `authorization`, `cookie:sid`, `query:api_key`, `x-api-key`."""
    found = {name for name, value in call.headers.items() if value and is_credential_header(name)}
    if cookies := call.headers.get("cookie"):
        found.update(f"cookie:{name}" for name, value in cookies_of(cookies) if value and is_credential_cookie(name))
    found.update(f"query:{name}" for name, value in call.query if value and _is_credential_parameter(name))
    return tuple(sorted(found))


def _is_credential_parameter(name: str) -> bool:
    return secret_kind(name) == "key" or name.lower() in ("token", "auth", "authorization")
