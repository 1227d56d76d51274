"""Text, numbers, clocks, arrays and objects."""

from __future__ import annotations

import base64
import hashlib
import math
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, wraps
from operator import add, mul, sub, truediv
from urllib.parse import quote

from playact.engine.operators.registry import Compiling, operator
from playact.engine.scope import KEY_TYPES, NUMBERS, Evaluate, Scope
from playact.model.clocks import SECOND, read_clock, speller
from playact.model.expression import ABSENT, Expr
from playact.model.jsontext import Json, loads
from playact.model.shapes import as_text, is_empty

_SPANS = (("year", 365 * 86400), ("month", 30 * 86400), ("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
_TOO_LARGE = 10**4300  # Python spells no longer integer. Infinity and NaN are not below it either.
TRANSFORMS: dict[str, Callable[..., Json]] = {}


def transform(name: str) -> Callable[[Callable[..., Json]], Callable[..., Json]]:
    """Registers an operator through which null and absent pass unchanged."""

    def register(function: Callable[..., Json]) -> Callable[..., Json]:
        @wraps(function)
        def passing(value: Json, *rest: Json) -> Json:
            return value if value is None or value is ABSENT else function(value, *rest)

        operator(name)(passing)
        TRANSFORMS[name] = function
        return function

    return register


@operator("text")
def text(*parts: Json) -> str:
    """The parts, written one after another."""
    return "".join(map(as_text, parts))


@transform("lower")
def lower(value: str) -> str:
    """In lower case."""
    return value.lower()


@transform("upper")
def upper(value: str) -> str:
    """In upper case."""
    return value.upper()


@operator("initial", "scoped")
def initial(scope: Scope, value: Json) -> Json:
    """The first character in upper case. Any but a letter or digit is a doubt, because it may need escaping."""
    letter = as_text(value)[:1].upper()
    if len(letter) == 1 and letter.isalnum():
        return letter
    scope.doubt("unseen-type", "initial", "No recording shows the initial of a name that starts like this one.")
    return ""


@transform("trim")
def trim(value: str) -> str:
    """Without the white space around it."""
    return value.strip()


@transform("cut")
def cut(value: str, length: int, mark: str = "") -> str:
    """At most so many characters, and the mark if any were cut."""
    return value if len(value) <= length else value[:length] + mark


@transform("cut_words")
def cut_words(value: str, length: int, mark: str = "") -> str:
    """The whole words among the first so many characters, and the mark if any were cut."""
    return value if len(value) <= length else (value[: length + 1].rpartition(" ")[0] or value[:length]) + mark


@transform("between")
def between(value: str, before: str, after: str = "") -> str:
    """What follows one text and precedes another, each where it is there."""
    rest = value.partition(before)[2] if before and before in value else value
    return rest.partition(after)[0] if after else rest


@transform("marked")
def marked(value: str, mark: str) -> list[str]:
    """The words that a mark such as `#` or `@` stands before, without it."""
    return re.findall(rf"(?<![^\s(]){re.escape(mark)}(\w[\w/-]*)", value)


@transform("replace")
def replace(value: str, old: str, new: str) -> str:
    """With every occurrence of one text replaced."""
    return value.replace(old, new)


@operator("slug", "scoped")
def slug(scope: Scope, value: Json, joiner: str = "-", spelled: dict[str, str] | None = None) -> Json:
    """Lower-case words, joined. Other characters must be of a kind that `spelled` shows, or they are a doubt."""
    if type(value) is not str:
        return value
    spelled, letters = spelled or {}, []
    for character in value.lower():
        if character.isascii() and (character.isalnum() or character in " -") and character not in spelled:
            letters.append(character)
            continue
        plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        accented = not character.isascii() and plain.isalpha()
        if character in spelled:
            letters.append(spelled[character])
        elif accented and "accents" in spelled:
            letters.append({"plain": plain, "kept": character}.get(spelled["accents"], spelled["accents"]))
        else:
            scope.doubt("fixed-value", "", f"No recording shows what becomes of {character!r} in a slug.")
            letters.append(plain if accented else " ")
    return re.sub(r"[ -]+", joiner, "".join(letters).strip(" -"))


@transform("escape")
def escape(value: Json) -> str:
    """Percent-encoded, for use in a URL."""
    return quote(as_text(value), safe="")


@transform("base64")
def to_base64(value: Json, padded: bool = True) -> str:
    """In base64."""
    encoded = base64.b64encode(as_text(value).encode()).decode()
    return encoded if padded else encoded.rstrip("=")


@transform("unbase64")
def from_base64(value: str) -> str:
    """The text that base64 spells."""
    return base64.b64decode(value.replace("-", "+").replace("_", "/").rstrip("=") + "==").decode()


@transform("bytes")
def to_bytes(value: str) -> bytes:
    """The bytes that base64 spells, as the whole body of an answer."""
    return base64.b64decode(value)


@transform("digest")
def digest(value: Json, algorithm: str) -> str:
    """The md5, sha1 or sha256 of a text, in hex."""
    return hashlib.new(algorithm, as_text(value).encode(), usedforsecurity=False).hexdigest()


@transform("string")
def string(value: Json, decimals: int | None = None) -> str:
    """A number as text, with so many decimals."""
    return as_text(value) if decimals is None else f"{float(value):.{decimals}f}"


@transform("number")
def number(value: Json) -> Json:
    """The number that a text spells."""
    return loads(re.sub(r"^0+(?=\d)", "", value).encode()) + 0 if type(value) is str else value + 0


@transform("truth")
def truth(value: Json) -> bool:
    """Whether a text is `true`, `1`, `yes` or `on`."""
    return as_text(value).lower() in ("true", "1", "yes", "on")


@transform("pad")
def pad(value: int, pattern: str) -> str:
    """A number's digits in the places of the pattern's `#`s, with zeros in front."""
    places = pattern.count("#")
    digits = str(value).zfill(places)
    pieces = iter([digits[: len(digits) - places + 1], *digits[len(digits) - places + 1 :]])
    return re.sub("#", lambda _: next(pieces), pattern)


@transform("clock")
def clock(value: Json, spelling: str) -> Json:
    """A clock in another spelling."""
    return _respelled(value, spelling) if type(value) in NUMBERS or (type(value) is str and len(value) < 40) else value


@lru_cache(maxsize=1024, typed=True)
def _respelled(value: Json, spelling: str) -> Json:
    read = read_clock(value)
    return speller(spelling)(read.instant) if read else value


@operator("ago", "scoped", generates=True)
def ago(scope: Scope, value: Json, just_now: str) -> Json:
    """How long ago a clock was, in words. Applications round in their own ways, so only `just_now` is no doubt."""
    scope.varies, read = True, read_clock(value)
    if read is None:
        return value
    seconds = (scope.instant - read.instant) // SECOND
    if seconds < 1:
        return just_now
    scope.doubt("unexplained-field", "time ago", "No recording shows how this span of time is put in words.")
    unit, length = next(pair for pair in _SPANS if pair[1] <= seconds)
    return f"{seconds // length} {unit}{'s' * (seconds >= 2 * length)} ago"


def _in_range(result: Json) -> Json:
    if not abs(result) < _TOO_LARGE:
        raise OverflowError("the number is too large for JSON")
    return result


def _arithmetic(sign: str, doc: str, function: Callable[[Json, Json], Json]) -> None:
    def apply(one: Json, other: Json) -> Json:
        if type(one) not in NUMBERS or type(other) not in NUMBERS:
            if one is ABSENT or other is ABSENT:
                return ABSENT
            if one is None or other is None:
                return None
            one, other = number(one), number(other)
        result = _in_range(function(one, other))
        return int(result) if type(result) is float and result.is_integer() else result

    apply.__doc__ = doc
    operator(sign)(apply)


_arithmetic("+", "The sum.", add)
_arithmetic("-", "The difference.", sub)
_arithmetic("*", "The product.", mul)
_arithmetic("/", "The quotient.", truediv)


@transform("round")
def rounded(value: float, decimals: int = 0) -> Json:
    """Rounded to so many decimals."""
    return round(value, decimals or None)


@transform("ceil")
def ceiling(value: float) -> int:
    """Rounded up."""
    return math.ceil(value)


@transform("floor")
def floor(value: float) -> int:
    """Rounded down."""
    return math.floor(value)


@operator("list")
def as_list(value: Json, separator: str = "") -> list[Json]:
    """An array as it is, nothing as an empty one, anything else as its one element; text is split at the separator."""
    items = value if type(value) is list else [] if value is None or value is ABSENT else [value]
    return [part for item in items for part in as_text(item).split(separator) if part] if separator else items


@operator("count")
def count(value: Json) -> int:
    """The number of elements or characters."""
    return len(value or ())


@operator("sum")
def total(numbers: Json) -> Json:
    """The sum of an array's numbers."""
    return round(_in_range(sum(number(n) for n in as_list(numbers) if n)), 9)


@operator("mean")
def mean(numbers: Json) -> Json:
    """The average of an array's numbers, or null."""
    present = [number(n) for n in as_list(numbers) if not is_empty(n)]
    return _in_range(sum(present) / len(present)) if present else None


@transform("sorted")
def in_order(values: list[Json]) -> list[Json]:
    """An array's values in ascending order."""
    return sorted(values)


@transform("distinct")
def distinct(values: list[Json]) -> list[Json]:
    """An array without repeats."""
    return list({as_text(value): value for value in values}.values())


@operator("join")
def join(values: Json, separator: str) -> str:
    """An array's values that are not empty, as one text."""
    return separator.join(as_text(value) for value in as_list(values) if not is_empty(value))


@operator("has")
def has(values: Json, wanted: Json) -> bool:
    """Whether a value is, or an array holds, any of the wanted values, compared as text."""
    held = set(map(as_text, as_list(values)))
    return str(wanted) in held if type(wanted) in KEY_TYPES else not held.isdisjoint(map(as_text, as_list(wanted)))


@operator("has_all")
def has_all(values: Json, wanted: Json) -> bool:
    """Whether an array holds all of the wanted values."""
    return set(map(as_text, as_list(values))).issuperset(map(as_text, as_list(wanted)))


@operator("plus")
def plus(values: Json, added: Json) -> list[Json]:
    """An array with values added at its end, unless it holds them."""
    return [*as_list(values), *without(distinct(as_list(added)), values)]


@operator("without")
def without(values: Json, removed: Json) -> list[Json]:
    """An array with values taken out."""
    gone = set(map(as_text, as_list(removed)))
    return [value for value in as_list(values) if as_text(value) not in gone]


@operator("merge")
def merge(base: Json, changes: Json) -> Json:
    """An object with another's members put over its own."""
    if not changes:
        return base
    return {name: value for name, value in {**(base or {}), **changes}.items() if value is not ABSENT}


@operator("masked", "scoped")
def masked(scope: Scope, value: Json, mask: Json, hidden: dict[str, bool]) -> Json:
    """An object with the mask in place of each member that is `hidden`. One that it does not list is a doubt."""
    if type(value) is not dict:
        return value
    for name in value.keys() - hidden.keys():
        scope.doubt("unknown-member", name[:80], f"No recording shows whether `{name[:80]}` is shown or masked.")
    return {name: mask if hidden.get(name) else member for name, member in value.items()}


@operator("group")
def group(form: Json, name: str) -> Json:
    """The fields `name[a]` and `name[b]` of a form, as one object."""
    start = f"{name}["
    return {key[len(start) : -1]: value for key, value in (form or {}).items() if key.startswith(start)} or ABSENT


@operator("outline")
def outline(value: Json) -> str:
    """The members of a value at every depth, without what they hold, as one text."""
    if type(value) is dict:
        return "{" + ",".join(name + outline(value[name]) for name in sorted(value)) + "}"
    return "[" + ",".join(map(outline, value)) + "]" if type(value) is list else ""


@operator("raised")
def raised(value: Json) -> str:
    """The names of an object's members that are true, as one text."""
    return ",".join(sorted(name for name, member in value.items() if member is True))


@operator("object")
def to_object(pairs: Json) -> dict[str, Json]:
    """An object from an array of [name, value] pairs."""
    return {as_text(name): value for name, value in as_list(pairs)}


@operator("each", "form")
def each(compiler: Compiling, values: Expr, result: Expr) -> Evaluate:
    """The result for every element of an array, which it sees as `it`."""
    source, make = compiler(values), compiler(result)

    def evaluate(scope: Scope) -> Json:
        items = source(scope)
        if type(items) is not list:
            return items
        outer, made = scope.it, []
        for scope.it in items:
            if (value := make(scope)) is not ABSENT:
                made.append(value)
        scope.it = outer
        return made

    return evaluate
