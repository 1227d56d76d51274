"""Rules for values that are drawn afresh: tokens, UUIDs, JWTs and cursors."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Iterator
from math import ceil

from playact.engine.operators.generators import padded_length
from playact.engine.operators.values import from_base64
from playact.learning.evidence import UNKNOWN
from playact.learning.search.problem import ONWARD, Problem, Solve, tokens_in
from playact.learning.search.proposers.respellings import shared_start
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Name, op
from playact.model.jsontext import Json, loads
from playact.model.shapes import JWT, UUID, as_text, equal
from playact.model.tokens import is_opaque

_FRAMED = re.compile(r"(.*?[/=:\"])([\w-]{12,})(\W.*)?", re.ASCII)
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4}){5,}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_UUID_VERSION_AT = 14
# Shorter values that differ in length are words rather than tokens.
_SHORTEST_UNEVEN = 30
_MOST_EARLIER_STEPS = 200
# So many texts of one length are no words, though each may read like one.
_EVEN_BY_DESIGN = 5


def token(problem: Problem, solve: Solve) -> Expr | None:
    rule = _token(problem)
    return op("once", rule) if rule and problem.distinct < len(problem.cases) else rule


def encrypted(problem: Problem, solve: Solve) -> Expr | None:
    """Fresh base64 whose length follows that of something that the call sent, block by block."""
    texts = [value for value in problem.wanted if type(value) is str and _BASE64.fullmatch(value)]
    if not problem.tokens or len(texts) < len(problem.wanted) or len(set(map(len, texts))) < 2 or not _fresh(problem):
        return None
    for primitive in (primitive for primitive in problem.primitives if primitive.sent):
        sent = problem.values(primitive.expr)
        if all(type(value) in (str, dict, list) for value in sent):
            extras = {len(b64decode(text)) - padded_length(value) for text, value in zip(texts, sent)}
            if len(extras) == 1 and (extra := extras.pop()) >= 0:
                return op("ciphertext", primitive.expr, extra, shared_start(texts) if len(texts) > 2 else "")
    return None


def _token(problem: Problem) -> Expr | None:
    values, first = problem.wanted, problem.wanted[0]
    if not problem.tokens or not all(type(value) is str and value for value in values):
        return None
    if not _fresh(problem) or problem.ever_kept:
        return None
    if all(map(UUID.fullmatch, values)):
        made = op("uuid", 7) if all(value[_UUID_VERSION_AT] == "7" for value in values) else op("uuid")
        return op("upper", made) if first.isupper() else made
    if any(UUID.search(value) and not problem.taken.isdisjoint(tokens_in(value)) for value in values):
        return None
    if first.startswith("/") and first.count("/") > 1:
        return _token_in_text(problem)
    lengths = set(map(len, values))
    if len(lengths) > 1 and min(lengths) < _SHORTEST_UNEVEN:
        return None
    shape = re.compile(rf"[\w+/=-]{{{len(first)}}}", re.ASCII)
    if not shape.fullmatch(first):
        return _token_in_text(problem)
    samples = {value for value in (*values, *problem.samples) if type(value) is str and shape.fullmatch(value)}
    texts = {value for value in (*values, *problem.samples) if type(value) is str}
    return _token_like(first, sorted(samples), len(samples) == len(texts) >= _EVEN_BY_DESIGN)


def _fresh(problem: Problem) -> bool:
    texts = [value.lower() for value in problem.wanted]
    novel = all(problem.context.novelty.is_fresh(text, case.step) for text, case in zip(texts, problem.cases))
    # One answer may sign all its links alike.
    drawn = {
        (text, place if case.step.writes else case.step) for place, (text, case) in enumerate(zip(texts, problem.cases))
    }
    return novel and len(set(texts)) == len(drawn) and problem.taken.isdisjoint(texts)


def _token_like(first: str, samples: list[str], is_even: bool) -> Expr | None:
    prefix = _prefix(samples)
    tails = [sample.removeprefix(prefix).rstrip("=") for sample in samples]
    if UUID.fullmatch(tails[0]):
        return op("text", prefix, op("uuid"))
    if not (_looks_random(tails) or (is_even and tails[0].isalnum() and not any(map(str.isdecimal, tails)))):
        return None
    alphabet, length = _alphabet("".join(tails)), len(tails[0])
    made = op("token", alphabet, length, prefix) if prefix else op("token", alphabet, length)
    padding = first[len(first.rstrip("=")) :]
    return op("text", made, padding) if padding else made


def _prefix(samples: list[str]) -> str:
    """A mark such as "sk_live_", or a first letter that too many samples share for chance."""
    shared = shared_start(samples)
    if marked := re.match(r"(?:[A-Za-z]{1,8}[_-]){1,2}", shared):
        return marked[0]
    return shared[0] if len(samples) >= 5 and shared[:1].isalpha() else ""


def _alphabet(letters: str) -> str:
    for digits in ("0-9", "0-9a-f", "0-9A-F"):
        if re.fullmatch(f"[{digits}]+", letters):
            return digits
    return "0-9" + "".join(span for span in ("a-z", "A-Z") if re.search(f"[{span}]", letters))


def _looks_random(tails: list[str]) -> bool:
    if len(tails[0]) < 4 or any(read_clock(tail) for tail in tails):
        return False
    if all(tail.isdecimal() for tail in tails):
        return len(tails[0]) >= 12
    wordy = re.compile(r"(?:[A-Z]?[a-z]{2,}|[A-Z]{2,})(?:[_-]?(?:[A-Z]?[a-z]{2,}|\d+))*")
    plain_words = sum(bool(wordy.fullmatch(tail)) and not is_opaque(tail) for tail in tails)
    unspoken = all(re.search(r"[^aeiouy\d_-]{5}", tail.lower()) for tail in tails)
    return 2 * plain_words <= len(tails) or unspoken or bool(re.fullmatch(r"[0-9a-f]+", "".join(tails)))


def _token_in_text(problem: Problem) -> Expr | None:
    """A token in a fixed frame, such as a link."""
    matches = [match for match in map(_FRAMED.fullmatch, problem.wanted) if match and is_opaque(match[2])]
    frames = {(match[1], match[3] or "") for match in matches}
    inner = [match[2] for match in matches]
    if len(matches) < len(problem.wanted) or len(frames) != 1 or not problem.taken.isdisjoint(map(str.lower, inner)):
        return None
    step = problem.cases[0].step
    earlier = [other.answer for other in step.trace.steps[:_MOST_EARLIER_STEPS] if other.t < step.t and other.is_json]
    if inner[0] in as_text(earlier):
        return None
    before, after = frames.pop()
    alphabet = "0-9a-f" if re.fullmatch("[0-9a-f]+", "".join(inner)) else "0-9a-zA-Z"
    return op("text", before, op("uuid") if UUID.fullmatch(inner[0]) else op("token", alphabet, len(inner[0])), after)


def signed_token(problem: Problem, solve: Solve) -> Expr | None:
    """A JWT, alone or in a cookie."""
    first = problem.wanted[0]
    if not problem.generates or not all(type(value) is str and JWT.search(value) for value in problem.wanted):
        return None
    if problem.distinct == 1 and not problem.cases[0].step.writes:
        return None
    match = JWT.search(first)
    assert match
    try:
        claims = loads(from_base64(match[0].split(".")[1]).encode())
        lifetime = int(claims.get("exp", 0) - claims.get("iat", problem.cases[0].step.window[0]))
    except (ValueError, TypeError, AttributeError):
        return None
    made = op("jwt", match[0], ceil(lifetime / 60) * 60 if lifetime >= 60 else 3600)
    return made if match[0] == first else op("text", first[: match.start()], made, first[match.end() :])


def renewed(problem: Problem, solve: Solve) -> Expr | None:
    """The old value, with every UUID at certain pointers replaced by a fresh one."""
    if problem.keep is None or not problem.generates or problem.target:
        return None
    pointers: dict[str, None] = {}
    untouched: set[str] = set()
    for case, old, new in zip(problem.cases, problem.values(problem.keep), problem.wanted):
        if old is UNKNOWN:
            continue
        swaps: set[tuple[str, str]] = set()
        for pointer, before, after in _side_by_side(old, new):
            if not (_is_uuid(before) and _is_uuid(after)):
                if not equal(before, after):
                    return None
            elif before.lower() == after.lower():
                untouched.add(pointer)
            elif pointer and problem.context.novelty.is_fresh(after, case.step):
                swaps.add((before.lower(), after.lower()))
                pointers[pointer] = None
            else:
                return None
        one_to_one = len({before for before, _ in swaps}) == len({after for _, after in swaps}) == len(swaps)
        if not one_to_one:
            return None
    return op("renew", problem.keep, *pointers) if pointers and untouched.isdisjoint(pointers) else None


def _is_uuid(value: Json) -> bool:
    return type(value) is str and bool(UUID.fullmatch(value))


def _side_by_side(old: Json, new: Json, at: str = "") -> Iterator[tuple[str, Json, Json]]:
    if type(old) is dict and type(new) is dict and old.keys() == new.keys():
        for name in old:
            yield from _side_by_side(old[name], new[name], f"{at}/{name}")
    elif type(old) is list and type(new) is list and len(old) == len(new):
        for one, other in zip(old, new):
            yield from _side_by_side(one, other, f"{at}/*")
    else:
        yield at[1:], old, new


def cursor(problem: Problem, solve: Solve) -> Expr | None:
    """An opaque token that leads to the next page."""
    onward = next((primitive.expr for primitive in problem.primitives if primitive.name == ONWARD), None)
    named = re.search("next|cursor|after|continu|token", "".join((*problem.inside, problem.name)).lower())
    opaque = all(type(value) is str and re.fullmatch(r"[\w+/=.~:-]{8,}", value) for value in problem.wanted)
    if not (onward and named and opaque):
        return None
    places = [f"{offset} {size}" for offset, size in zip(problem.values(onward), problem.values(Name("size")))]
    recorded = dict(zip(places, problem.wanted))
    # A cursor that comes again for the same place says nothing but that place, so the recorded ones stay true.
    if len(recorded) < len(places) and [recorded[place] for place in places] == list(problem.wanted):
        return op("cursor", onward, len(problem.wanted[0]), Name("size"), recorded)
    return op("cursor", onward, len(problem.wanted[0]))
