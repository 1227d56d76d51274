"""Scripts, styles, source maps and pages, where a secret's name is mostly a variable's and its value an expression.

`n.readTokens=function(e){…}` and `{password:"current-password"}` hold no secret. `{apiKey:"Zq7vK2m9Xw4p"}` does.
"""

from __future__ import annotations

import re

from playact.model import jsontext
from playact.model.exchange import Exchange, media_type

_CODE_TYPE = re.compile(r"(?:java|ecma|type)script|/(?:css|[jt]sx|html|xhtml|svg)\b")
_CODE_PATH = re.compile(r"\.(?:[cm]?[jt]sx?|css|html?|vue|svelte)$")
_SOURCE_MAP = re.compile(rb'"mappings"\s*:\s*"')
_FORM_ANSWER = re.compile(rb"\w+=[\w%.~+&=-]*\s*")
# Between two strings, as in `"?token="+t+"&"`, stands code that quotes enclose just as they do a string.
_PLAIN_TEXT = re.compile(r"(?![+,.:?&|])(?:[A-Za-z]+ )?[\w!#$%&*+./:=?@^|~-]+(?<![+,:?&|])", re.ASCII)
_PIECE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
# Words run to four letters or more between changes of case or kind, and random text to about two.
_LONGEST_RANDOM_PIECE = 3.2
# A name with a digit or an initial in it has short pieces too, but nearly all of it can be pronounced.
_WORDY = 0.8
_VOWEL = re.compile("[aeiou]", re.IGNORECASE)


def is_code(exchange: Exchange) -> bool:
    """Whether the answer is code. Data that is only labelled as a page or a script is not."""
    body, media = exchange.answer.body, media_type(exchange.answer.header("content-type"))
    if body.lstrip()[:1] in (b"{", b"[", b")") and b'"sources"' in body and _SOURCE_MAP.search(body):
        return True
    if not (_CODE_TYPE.search(media) or _CODE_PATH.search(exchange.call.path)):
        return False
    if media == "text/html" and _FORM_ANSWER.fullmatch(body):
        return False
    try:
        jsontext.loads(body)
    except ValueError:
        return True
    return False


def is_plain_text(value: str) -> bool:
    """Whether a value has nothing of an expression, a template or a pattern, so that another can take its place."""
    return bool(_PLAIN_TEXT.fullmatch(value))


def is_class_name(name: str, value: str) -> bool:
    """CSS modules add a hash to the name that the script knows a class by: `{password:"_password_1x2y3_12"}`."""
    return bool(re.search(rf"(?:^|[_-]){re.escape(name)}(?:_+|--)[\w-]{{5}}(?:_\d+)?$", value))


def looks_generated(value: str) -> bool:
    """Unlike the names that programmers give, such as `googleOAuth2Api` or `aes-256-gcm`."""
    if len(value) >= 12 and sum(map(str.isdigit, value)) >= 4:
        return True
    return any(map(_is_random, re.findall(r"[A-Za-z0-9]{8,}", value)))


def _is_random(run: str) -> bool:
    pieces = _PIECE.findall(run)
    numbers = sum(map(str.isdigit, pieces))
    # Nobody writes a long name in one case without marks between its words, nor scatters digits over it.
    if (run.islower() or run.isupper()) and len(run) >= (14 if numbers else 20):
        return True
    if numbers and len(run) >= (12 if numbers > 1 else 28):
        return True
    in_words = sum(len(piece) for piece in pieces if len(piece) > 2 and _VOWEL.search(piece))
    return len(pieces) >= 4 and len(run) < _LONGEST_RANDOM_PIECE * len(pieces) and in_words < _WORDY * len(run)


def replace_in_code(code: str, secret: str, placeholder: str) -> str:
    """A secret that somebody chose may also be a word of the code, or a part of one. That is no copy of it."""
    if looks_generated(secret) and not secret.isdigit():
        return code.replace(secret, placeholder)
    word = re.escape(secret)
    if re.search(rf"[\w)\]]\.{word}(?![\w$])|(?<![\w$]){word}\(|\bnew {word}(?![\w$])", code):
        return code
    # An escape such as `%20` or `\n` ends in a letter or digit, and yet no word goes on from it.
    return re.sub(rf"(?:(?<![A-Za-z0-9$])|(?<=%\w\w)|(?<=\\\w)){word}(?![A-Za-z0-9$])", lambda _: placeholder, code)
