"""Stand-ins for secrets. They have a secret's shape, and nothing else about them depends on it."""

from __future__ import annotations

import base64
import hashlib
import re
from string import digits

_JWT = re.compile(r"(eyJ[\w-]{8,}\.[\w-]{2,}\.)([\w-]*)", re.ASCII)
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
# What says which kind of secret this is: a vendor's prefix, a signed cookie's mark, a hash's method, PEM's armour.
_KEPT = re.compile(r"^(?:[a-z]{2,6}[_-](?:live_|test_)?(?=\S{16})|s:|s%3A|\$\w{1,8}\$)|%[0-9A-F]{2}|-----[A-Z ]+-----")
_HEX, _BEYOND_HEX = "abcdef", "ghijklmnopqrstuvwxyz"


def is_jwt(text: str) -> bool:
    return bool(_JWT.fullmatch(text))


def unsigned(text: str) -> str:
    """Every JWT in a text keeps its header and claims, and gets a signature of zeros."""
    return _JWT.sub(lambda jwt: jwt[1] + "A" * len(jwt[2]), text) if "eyJ" in text else text


def unsigned_in_code(code: str) -> str:
    """`keyJsonReader.last.value` has the outline of a JWT, so here its header must be one too."""
    return _JWT.sub(lambda jwt: unsigned(jwt[0]) if _has_header(jwt[0]) else jwt[0], code) if "eyJ" in code else code


def _has_header(jwt: str) -> bool:
    try:
        return b'"alg"' in base64.urlsafe_b64decode(jwt.partition(".")[0] + "==")
    except ValueError:
        return False


def placeholder(secret: str, number: int, *, password: bool = False) -> str:
    """The stand-in for the `number`th secret. Given that stand-in and the same number, it gives the same again.

    A hash of the secret would do as well for telling secrets apart, but would let a weak one be guessed offline.
    """
    noise = hashlib.shake_128(b"placeholder %d" % number).digest(len(secret))
    if password and not secret.isdigit():
        # Which of a password's characters are capitals or digits is a help to guessing it.
        return "".join(_pick(digits if at % 4 == 3 else _BEYOND_HEX, byte) for at, byte in enumerate(noise))
    kept = {at for match in _KEPT.finditer(secret) for at in range(*match.span())}
    if _UUID.fullmatch(secret):
        kept = {14, 19}
    kept.update(match.end() - 1 for match in re.finditer(r"(?<=[A-Za-z0-9+/]{15})[AQgw](?==+$)", secret))
    free = "".join(character for at, character in enumerate(secret) if at not in kept)
    letters = _BEYOND_HEX if re.search(r"[^\W\d_a-fA-F]", free) else _HEX
    return "".join(
        character if at in kept else _like(character, letters, byte)
        for at, (character, byte) in enumerate(zip(secret, noise))
    )


def basic_parts(credential: str) -> tuple[str, str] | None:
    """The user and password of HTTP Basic authentication."""
    try:
        user, colon, password = base64.b64decode(credential, validate=True).decode().partition(":")
    except ValueError:
        return None
    return (user, password) if colon else None


def _like(character: str, letters: str, byte: int) -> str:
    if character.isdigit():
        return _pick(digits[1:], byte)
    if character.isalpha():
        return _pick(letters.upper() if character.isupper() else letters, byte)
    return character


def _pick(alphabet: str, byte: int) -> str:
    return alphabet[byte % len(alphabet)]
