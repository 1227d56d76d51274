"""What the words of a path or a member suggest, and which of them the explorer stays away from."""

from __future__ import annotations

import re
from itertools import pairwise

from playact.model.credentials import is_secret_name
from playact.model.names import singular

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_SIGNING = re.compile(
    r"(?:log|sign)(?:in|on|out|off|up)|passw(?:or)?d|token|secret|credential|session|impersonate|sudo|revoke"
    r"|o?auth|authenticate|authentication|authorize|authorization|sso|saml|oidc|jwt|t?otp|mfa|(?:api|gpg|ssh)?key"
)
# Some applications take these as GET, so that a link can do them.
_DEEDS = {"delete", "destroy", "remove", "purge", "reset", "clear", "flush", "restart", "shutdown", "toggle"}
_REACHING = {"hook", "webhook", "mirror", "migrate", "import", "transfer", "invite", "invitation", "send", "fork"}
_ACCOUNT = {"me", "self", "myself", "my", "account", "profile", "whoami", "current", "user"}
_KEY_WORDS = ("id", "ids", "uuid", "uuids", "uid", "uids", "pk")
_TITLES = {"name", "title", "slug", "label", "subject", "username", "login", "identifier"}
_SEARCHES = {"q", "s", "search", "query", "term", "keyword", "keywords"}
_PROSE = {"description", "body", "content", "text", "note", "message", "summary", "comment"}


def words_of(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def type_named(name: str) -> str:
    """`tag` for `tags`, `tagIds` and `tag_id`."""
    return singular("_".join(word for word in words_of(name) if word not in _KEY_WORDS))


def is_search_name(name: str) -> bool:
    return any(word in _SEARCHES for word in words_of(name))


def is_key_name(name: str) -> bool:
    return any(word in _KEY_WORDS for word in words_of(name)[-1:])


def is_title_name(name: str) -> bool:
    return any(word in _TITLES for word in words_of(name)[-1:])


def is_prose_name(name: str) -> bool:
    return any(singular(word) in _PROSE for word in words_of(name)[-1:])


def _path_words(path: str) -> set[str]:
    """Each word in the singular, and each two in a row, so that `sign-out` is `signout`."""
    words = [singular(word) for word in words_of(re.sub(r"\{[^}]*\}", "", path))]
    return {*words, *(one + other for one, other in pairwise(words))}


def is_about_signing_in(path: str) -> bool:
    return any(map(_SIGNING.fullmatch, _path_words(path)))


def names_a_deed(path: str) -> bool:
    return bool(_path_words(path) & _DEEDS)


def reaches_out(path: str) -> bool:
    """Whether a write may make the application call another host, write to somebody, or hand an entity over."""
    return bool(_path_words(path) & _REACHING)


def is_own_account(path: str) -> bool:
    return any(segment.lower() in _ACCOUNT for segment in path.partition("{")[0].split("/"))


def is_unsafe_parameter(name: str, value: object) -> bool:
    """A secret, or a parameter that turns a call into another one, as `_method=DELETE` and `action=logout` do."""
    if is_secret_name(name) or words_of(name) == ["method"]:
        return True
    commands = words_of(name) in (["action"], ["do"], ["cmd"], ["op"])
    meant = f"{name}/{value}" if commands else name
    return bool(_path_words(meant) & {"logout", "logoff", "signout"}) or (commands and names_a_deed(meant))
