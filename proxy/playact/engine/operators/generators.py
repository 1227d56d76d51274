"""Values that the application makes up: clocks, tokens and numbers in sequence."""

from __future__ import annotations

import base64
import hashlib
import re
from functools import lru_cache

import orjson

from playact.engine.numbers import largest_held
from playact.engine.operators.registry import Compiling, operator
from playact.engine.operators.values import from_base64
from playact.engine.scope import Evaluate, Scope
from playact.engine.session import Session
from playact.model.clocks import SECOND, speller
from playact.model.expression import ABSENT, Expr, Lit
from playact.model.jsontext import Json, dumps, loads
from playact.model.shapes import UUID, as_text

_AT_ONCE = Lit(0)
_BLOCK = 16
_CENTURY = 36525 * 86400 * SECOND
# So many hex digits tell the digests in one table apart.
MARK_LENGTH = 12


@operator("now", "form", generates=True)
def now(compiler: Compiling, spelling: Expr, seconds: Expr = _AT_ONCE) -> Evaluate:
    """The session's clock in a spelling, so many seconds ahead."""
    spell, ahead = speller(str(compiler.constant(spelling))), int(compiler.constant(seconds)) * SECOND
    if abs(ahead) > _CENTURY * 100:
        raise ValueError(f"`now` cannot be {seconds.text} seconds ahead")

    def evaluate(scope: Scope) -> Json:
        scope.varies = True
        value = spell(scope.instant + ahead)
        scope.made.append(value)
        return value

    return evaluate


@operator("uuid", "scoped", generates=True)
def uuid(scope: Scope, version: int = 4) -> str:
    """A new UUID."""
    digits = scope.random(16).hex()
    if version == 7:
        digits = f"{scope.instant // 10**6:012x}{digits[12:]}"
    variant = "89ab"[int(digits[16], 16) % 4]
    made = f"{digits[:8]}-{digits[8:12]}-{version}{digits[13:16]}-{variant}{digits[17:20]}-{digits[20:]}"
    scope.made.append(made)
    return made


@operator("token", "scoped", generates=True)
def token(scope: Scope, alphabet: str, length: int, prefix: str = "") -> str:
    """A new random text from an alphabet such as `0-9a-f`, after a prefix."""
    made = prefix + scope.random(min(length, 65536)).translate(_letters(alphabet)).decode("latin-1")
    scope.made.append(made)
    return made


@operator("ciphertext", "scoped", generates=True)
def ciphertext(scope: Scope, value: Json, extra: int, prefix: str = "") -> str:
    """Random base64 after a prefix. It is as long as a value's JSON in blocks of 16 bytes, and `extra` bytes more."""
    made = base64.b64encode(scope.random(min(padded_length(value) + extra, 2**24))).decode()
    made = prefix + made[len(prefix) :]
    scope.made.append(made)
    return made


def padded_length(value: Json) -> int:
    return (len(dumps(value)) // _BLOCK + 1) * _BLOCK


@lru_cache(maxsize=64)
def _letters(alphabet: str) -> bytes:
    """A letter for each value of a byte."""
    letters = re.sub(r"(\w)-(\w)", lambda m: "".join(map(chr, range(ord(m[1]), ord(m[2]) + 1))), alphabet)
    return (letters * 256)[:256].encode("latin-1")


@operator("fingerprint", "scoped", generates=True)
def fingerprint(scope: Scope, values: Json, length: int, recorded: dict[str, str]) -> str:
    """Hex digits that depend on the values alone. `recorded` has the application's own for values that it showed."""
    digest = digest_of(values)
    if digest[:MARK_LENGTH] in recorded:
        return recorded[digest[:MARK_LENGTH]]
    scope.made.append(digest[:length])
    return digest[:length]


def digest_of(values: Json) -> str:
    """Of an array, whatever the order of the members of its objects."""
    present = [None if value is ABSENT else value for value in values]
    return hashlib.sha512(orjson.dumps(present, option=orjson.OPT_SORT_KEYS)).hexdigest()


@operator("noise", "scoped", generates=True)
def noise(scope: Scope, sample: Json) -> Json:
    """A value that differs between identical calls and means nothing, such as a duration."""
    scope.made.append(sample)
    return sample


@operator("next", "scoped")
def following(scope: Scope, counter: str, parent: Json = None, stride: int = 1, first: int = 1) -> int:
    """The next number of the counter `TYPE.FIELD`, within a parent. Numbers are never used again."""
    return scope.store.advance(counter, as_text(parent), stride, first)


@operator("give_back", "scoped")
def give_back(scope: Scope, counter: str, parent: Json, number: int, result: Json) -> Json:
    """The result. If the number is the last that the counter gave within a parent, it will be given again."""
    store, (table, _, field), within = scope.store, counter.partition("."), as_text(parent)
    if not isinstance(store, Session):
        raise LookupError("the past has no counters")
    following = store.advance(counter, within, 1, 1)
    store.set_counter(counter, within, number if following == number + 1 else following)
    is_first = number <= store.start.state.counters.get(counter, {}).get(within, 1)
    siblings = store.holding(table, store.start.tables[table].type.counters[field], within)
    if following == number + 1 and not is_first and all(row.get(field) != number - 1 for row in siblings):
        scope.doubt("ambiguous", counter, f"No recording shows how far `{field}` goes back after a gap.")
    return result


@operator("past_largest", "scoped")
def past_largest(scope: Scope, counter: str, parent: Json = None, stride: int = 1, first: int = 1) -> int:
    """The number after the largest that `TYPE.FIELD` now holds within a parent, so a deleted one may come again."""
    table, _, field = counter.partition(".")
    largest = largest_held(scope.store, table, field, parent)
    return first if largest is None else largest + stride


@operator("fresh", "scoped", generates=True)
def fresh(scope: Scope, name: str) -> str:
    """A new UUID that is the same wherever one call gives the same name."""
    if name.lower() not in scope.renewed:
        scope.renewed[name.lower()] = uuid(scope)
    return scope.renewed[name.lower()]


@operator("renew", "scoped", generates=True)
def renew(scope: Scope, value: Json, *pointers: str) -> Json:
    """A value with the UUIDs at pointers such as `*/id` replaced, each old one by a single new one."""

    def walk(inner: Json, steps: list[str]) -> Json:
        if not steps:
            return fresh(scope, inner) if type(inner) is str and UUID.fullmatch(inner) else inner
        if type(inner) is list and steps[0] == "*":
            return [walk(item, steps[1:]) for item in inner]
        if type(inner) is dict and steps[0] in inner:
            return {**inner, steps[0]: walk(inner[steps[0]], steps[1:])}
        return inner

    for pointer in pointers:
        value = walk(value, pointer.split("/"))
    return value


@operator("jwt", "scoped", generates=True)
def jwt(scope: Scope, recorded: str, lifetime: int) -> str:
    """A recorded JWT with its claims kept, issued now, and good for so many seconds."""
    header, payload, signature = recorded.split(".")
    claims, issued = loads(from_base64(payload).encode()), scope.instant // SECOND
    stamps = {"exp": issued + lifetime, "iat": issued, "nbf": issued, "auth_time": issued}
    claims |= {name: stamp for name, stamp in stamps.items() if name in claims}
    payload = base64.urlsafe_b64encode(dumps(claims)).decode().rstrip("=")
    signature = base64.urlsafe_b64encode(scope.random(len(signature) * 3 // 4)).decode().rstrip("=")
    made = f"{header}.{payload}.{signature}"
    scope.made.append(made)
    return made


@operator("once", "form")
def once(compiler: Compiling, value: Expr) -> Evaluate:
    """A value that is worked out once for a call, however many entities show it."""
    evaluate, name = compiler(value), f"once {value.text}"
    return lambda scope: scope.names[name] if name in scope.names else scope.names.setdefault(name, evaluate(scope))
