"""The places in an exchange where a name and a value stand together, and so where a secret may be known by its name.

One walk serves for finding secrets and for replacing them. Text is edited in place, so every other byte stays.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple
from urllib.parse import quote_plus, unquote_plus

from playact.model.bodies import FORM, is_json, parts_of
from playact.model.credentials import is_secret_name, secret_kind
from playact.model.exchange import Exchange, media_type
from playact.recording.code import is_code, is_plain_text, looks_generated
from playact.recording.content import is_binary

Place = Literal["header", "cookie", "query", "field", "markup", "code"]


class Site(NamedTuple):
    """A named value. `sent` is true in a call, and `failed` in an answer that reports an error."""

    place: Place
    name: str
    value: str
    sent: bool
    failed: bool = False


Visitor = Callable[[Site], str]
_Edit = Callable[[Place, str, str], str]

# A name can only be a secret's if it holds one of these. They spare most text the patterns below.
_HINTS = (
    "pass", "pw", "secret", "token", "key", "auth", "cred", "jwt", "bearer", "otp", "pin", "cvv", "cvc", "srf", "code",
    "sess", "sig", "saml", "assertion", "cookie",
)  # fmt: skip
_NAME = r"[\w.\[\]-]{2,80}"
_STRING = r'[^"\\]*+(?:\\.[^"\\]*+)*+'
_QUOTED = re.compile(rf'(?<!\\)"{_STRING}"')
_MEMBER_NAME = re.compile(rf'"({_NAME})"\s*:')
_MEMBER = re.compile(
    rf'"(?P<name>{_NAME})"\s*:\s*(?:\{{\s*"(?:value|plain|raw|data)"\s*:\s*)?'
    rf'(?:(?P<strings>"{_STRING}"|\[(?:\s*"{_STRING}"\s*,?)+\s*\])|(?P<number>[1-9]\d{{3,}})(?![\d.eE]))'
)
_PAIR = re.compile(rf'"(?:name|key)"\s*:\s*"(?P<name>{_NAME})"\s*,\s*"value"\s*:\s*(?P<strings>"{_STRING}")')
_PARAMETER = re.compile(r"""(?:[?&#;]|\\u0026)(?P<name>[\w.%\[\]-]{2,80})=(?P<value>[^&#;\s"'<>\\)]+)""")
_FIELD = re.compile(r"(?:^|&)(?P<name>[^&=]{2,200})=(?P<value>[^&]+)")
_USER = re.compile(r"""://[^\s/:@"'<>\\]{0,200}:(?P<value>[^\s/@"'<>\\]{1,200})@(?=[\w\[])""")
_PEM = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY-----(?=[\s\\rn]*[\w+/]{8})(?P<value>[\w\s+/=\\]+)-----END")
_COOKIE = re.compile(r"""(?:^|;)\s*(?P<name>[^=;\s]+)=(?P<quote>"?)(?P<value>[^;]+)(?P=quote)(?=;|$)""")
_MARKUP = (
    # Attributes, XML elements, and assignments in scripts or GraphQL.
    re.compile(rf"""name=["'](?P<name>{_NAME})["'][^<>]{{0,200}}?\b(?:value|content)=["'](?P<value>[^"'<>]+)"""),
    re.compile(rf"<(?:\w+:)?(?P<name>{_NAME})(?:\s[^<>]{{0,200}})?>(?P<value>[^<>]+)</"),
    re.compile(rf"""(?<![\w.\[\]-])(?P<name>{_NAME})\s*[:=]\s*\\?["'](?P<value>[^"'\\\n]+)\\?["']"""),
)
_LONG_ITEM = re.compile(r"[^\s,]{16,}")
_CALL = re.compile(r"[A-Za-z_$][\w$.]*[(\[]")
# The quotes are escaped where code stands in a string, as in a source map, or in an attribute.
_QUOTE = r"""(?:\\*["'`]|&quot;|&\#0?3[49];)"""
_LITERAL = re.compile(
    rf"""(?<![\w.\[\]-])(?P<name>{_NAME}+)(?:{_QUOTE}\]?)?\s*[:=]\s*"""
    rf"""(?P<quote>{_QUOTE})(?P<value>[^"'`\\\n]{{1,4096}}?)(?P=quote)"""
)
_LINK = re.compile(r"""(?:https?://|(?<=["'`])[\w.-]{0,80}[/?#&]|(?<=url\())(?:[^\s"'`<>(){}\\]|\\u0026|\\/)++""")


def is_text(body: bytes, content_type: str) -> bool:
    return bool(body) and not (is_binary(content_type) and body[:1] not in b"{[")


def text_of(body: bytes) -> str:
    """Any bytes as text, so that `bytes_of` gives the same bytes back."""
    return body.decode(errors="surrogateescape")


def bytes_of(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def visit(exchange: Exchange, visitor: Visitor) -> Exchange:
    """The exchange with each site's value replaced by what the visitor returns for it."""
    call, answer = exchange.call, exchange.answer

    def sent(place: Place, name: str, value: str) -> str:
        return visitor(Site(place, name, value, True))

    def answered(place: Place, name: str, value: str) -> str:
        return visitor(Site(place, name, value, False, answer.status >= 400))

    call = call._replace(
        path=_in_urls(call.path, sent),
        query=tuple((name, _in_text(sent("query", name, value), sent)) for name, value in call.query),
        headers={name: _in_header(name, value, sent) for name, value in call.headers.items()},
        body=_in_body(call.body, call.headers.get("content-type", ""), sent, FORM),
    )
    headers = tuple((name, _in_header(name, value, answered)) for name, value in answer.headers)
    if is_code(exchange):
        body = bytes_of(_in_code(text_of(answer.body), answered))
    else:
        body = _in_body(answer.body, answer.header("content-type"), answered, "")
    return replace(exchange, call=call, answer=answer._replace(headers=headers, body=body))


def _in_header(name: str, value: str, edit: _Edit) -> str:
    if name in ("cookie", "set-cookie"):
        count = 1 if name == "set-cookie" else 0
        value = _COOKIE.sub(lambda found: _with(found, edit("cookie", found["name"], found["value"])), value, count)
        return _in_text(value, edit) if "{" in value else value
    if name == "sec-websocket-protocol":
        # A page cannot give a socket any other header, so it passes its token off as a protocol.
        return _LONG_ITEM.sub(lambda it: edit("field", "token", it[0]) if looks_generated(it[0]) else it[0], value)
    return _in_text(edit("header", name, value), edit)


def _in_body(body: bytes, content_type: str, edit: _Edit, usual_type: str) -> bytes:
    if not is_text(body, content_type):
        return body
    media = media_type(content_type)
    if media == "multipart/form-data" and (parts := list(parts_of(body, content_type))):
        pieces, done = [], 0
        for part in parts:
            content = part.content
            if part.filename is None:
                content = bytes_of(edit("field", part.name, text_of(content)))
            pieces += [body[done : part.start], _in_body(content, part.type, edit, "")]
            done = part.start + len(part.content)
        return b"".join([*pieces, body[done:]])
    text = text_of(body)
    if text.lstrip("\ufeff \r\n\t")[:1] in ("{", "[") or is_json(content_type):
        edited = _in_text(text, edit)
        if "mutation" in edited:
            edited = _in_markup(edited, edit)
    elif (media or usual_type) == FORM or re.fullmatch(r"\w+=[^\s<>]*\s*", text):
        edited = _FIELD.sub(lambda found: _in_parameter(found, "field", edit), text)
    else:
        edited = _in_markup(_in_text(text, lambda _, name, value: edit("markup", name, value)), edit)
    return body if edited == text else bytes_of(edited)


def _in_code(code: str, edit: _Edit) -> str:
    """Only what is text in the code: whole strings, the parameters of links, and the fields of a page."""

    def in_literal(_: Place, name: str, value: str) -> str:
        return edit("code", name, value) if is_plain_text(value) else value

    def in_field(found: re.Match[str]) -> str:
        value = found["value"]
        return _with(found, edit("markup", found["name"], value)) if is_plain_text(value) else found[0]

    code = _in_members(code, in_literal)
    code = _LINK.sub(lambda link: _in_urls(link[0], in_literal), code)
    code = _USER.sub(lambda found: _with(found, in_literal("code", "password", found["value"])), code)
    if _hinted(code):
        code = _LITERAL.sub(lambda found: _with(found, in_literal("code", found["name"], found["value"])), code)
        for pattern in _MARKUP[:2]:
            code = pattern.sub(in_field, code)
    return code


def _in_text(text: str, edit: _Edit) -> str:
    """JSON members and URLs, wherever in a text they stand."""
    if len(text) < 8:
        return text
    text = _in_members(text, edit)
    if '\\":' in text and _hinted(text):
        text = _QUOTED.sub(lambda found: _in_nested_json(found, edit), text)
    return _in_urls(text, edit)


def _in_members(text: str, edit: _Edit) -> str:
    if '"' in text and _hinted(text):
        if any(map(_is_telling, set(_MEMBER_NAME.findall(text)))):
            text = _MEMBER.sub(lambda found: _in_member(found, edit), text)
        if '"value"' in text:
            text = _PAIR.sub(lambda found: _in_member(found, edit), text)
    if "PRIVATE KEY-----" in text:
        text = _PEM.sub(lambda found: _with(found, re.sub(r"(\\.)|[\w+/]", _blank, found["value"])), text)
    return text


def _blank(found: re.Match[str]) -> str:
    return found[1] or "A"


def _in_urls(text: str, edit: _Edit) -> str:
    if "@" in text:
        text = _USER.sub(lambda found: _with(found, edit("query", "password", found["value"])), text)
    if "=" in text and _hinted(text):
        text = _PARAMETER.sub(lambda found: _in_parameter(found, "query", edit), text)
    return text


def _in_markup(text: str, edit: _Edit) -> str:
    for pattern in _MARKUP if _hinted(text) else ():
        text = pattern.sub(lambda found: _with(found, edit("markup", found["name"], found["value"])), text)
    return text


def _in_parameter(found: re.Match[str], place: Place, edit: _Edit) -> str:
    # Data may hold a script too, in which `;token=read(e)` is a statement.
    if found[0][0] == ";" and _CALL.match(found["value"]) and secret_kind(found["name"]) != "password":
        return found[0]
    value = unquote_plus(found["value"], errors="surrogateescape")
    edited = _in_text(edit(place, unquote_plus(found["name"]), value), edit)
    return found[0] if edited == value else _with(found, quote_plus(edited, errors="surrogateescape"))


def _in_member(found: re.Match[str], edit: _Edit) -> str:
    name = found["name"]
    if not _is_telling(name):
        return found[0]
    if not found["strings"]:
        return _with(found, edit("field", name, found["number"]), "number")
    strings = _QUOTED.sub(lambda string: _in_string(string, lambda text: edit("field", name, text)), found["strings"])
    return _with(found, strings, "strings")


def _in_nested_json(string: re.Match[str], edit: _Edit) -> str:
    return _in_string(string, lambda text: _in_text(text, edit)) if '\\":' in string[0] else string[0]


def _in_string(string: re.Match[str], change: Callable[[str], str]) -> str:
    try:
        text = json.loads(string[0], strict=False)
    except ValueError:
        return string[0]
    changed = change(text)
    return string[0] if changed == text else json.dumps(changed)


def _is_telling(name: str) -> bool:
    return is_secret_name(name) or name in ("key", "code")


def _hinted(text: str) -> bool:
    lowered = text.lower()
    return any(hint in lowered for hint in _HINTS)


def _with(found: re.Match[str], value: str, group: str = "value") -> str:
    start, end = (at - found.start() for at in found.span(group))
    return found[0][:start] + value + found[0][end:]
