"""Rules for values that the application makes up: clocks, tokens, sequences and noise."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from playact.engine.operators.values import from_base64
from playact.learn.evidence import UNKNOWN
from playact.learn.names import STAMPED, is_opaque, snake
from playact.learn.search.problem import ONWARD, Problem, tokens_in
from playact.model.clocks import SECOND, Clock, read_clock
from playact.model.expression import Expr, Lit, op
from playact.model.jsontext import Json, loads
from playact.model.shapes import JWT, UUID, as_text, equal, is_empty

if TYPE_CHECKING:
    from playact.learn.search.proposers import Solve

NOISE = re.compile(
    r"took|duration|elapsed|latency|runtime|(?:^|_)(?:ms|millis|q_?time)$|(?:query|response|processing|execution)_time"
)
_DECORATION = re.compile(r"(?:^|[_.])(?:banner|avatar|icon|colou?r|hue)$")
_CLASSES = (("0-9", r"\d"), ("a-z", "[a-z]"), ("A-Z", "[A-Z]"), ("_", "_"), ("+", r"\+"), ("/", "/"), ("-", "-"))


def common_spelling(clocks: list[Clock]) -> str | None:
    """Some applications drop the zeros at the end of a fraction, so the longest fraction stands for all."""
    if len({re.sub(r"\.f+", "", clock.spelling) for clock in clocks}) > 1:
        return None
    finest = min(clocks, key=lambda clock: clock.precision)
    digits = finest.spelling.count("f") if ".f" in finest.spelling else 0
    if digits > 3 and any(clock.precision == SECOND for clock in clocks):
        return None
    return re.sub(
        r"\.f+", "." + "f" * (digits if digits == 7 and len(clocks) > 1 else -(-digits // 3) * 3), finest.spelling
    )


def stamp(problem: Problem, solve: Solve) -> Expr | None:
    clocks = [clock for value in problem.wanted if not is_empty(value) and (clock := read_clock(value))]
    if not problem.generates or len(clocks) < len(problem.cases) or not (spelling := common_spelling(clocks)):
        return None
    steps = [case.step for case in problem.cases]
    if all(step.stamped(value, 1.5) for step, value in zip(steps, problem.wanted)):
        return op("now", spelling)
    if problem.keep is not None and any(map(equal, problem.values(problem.keep), problem.wanted)):
        return None
    if not any(step.writes for step in steps) and problem.distinct == 1:
        return None
    unit = max(clocks[0].precision // SECOND, 60 if len(set(steps)) > 1 else 900)
    gaps = [clock.instant / SECOND - step.window[0] for clock, step in zip(clocks, steps)]
    ahead = (-(-gaps[0] // unit) if unit > 900 else round(gaps[0] / unit)) * unit
    sent = any(as_text(value)[:10] in as_text(step.body) for step, value in zip(steps, problem.wanted) if unit > 900)
    proven = problem.distinct > 1 or (unit <= 900 and len(set(steps)) == 1) or re.search("exp|due|until", problem.name)
    if ahead and proven and not sent and all(-2.5 - clocks[0].precision / SECOND < gap - ahead < 2.5 for gap in gaps):
        return op("now", spelling, int(ahead))
    # Where a recording's own times are no guide, a new clock under a stamp's name is taken for one.
    new = all(
        problem.bench.novelty.is_fresh(as_text(value), step) or " " in as_text(value)
        for step, value in zip(steps, problem.wanted)
    )
    rising = [clock.instant for clock in clocks] == sorted(clock.instant for clock in clocks)
    named = STAMPED.search(snake(problem.name)) and all(step.writes for step in steps)
    off = all(abs(gap) > 3600 for gap in gaps) or len({step.window[0] for step in steps[0].tape.steps}) == 1
    return (
        op("now", spelling)
        if named and new and rising and off and problem.distinct >= len(set(steps)) and _unheard_of(problem)
        else None
    )


def _unheard_of(problem: Problem) -> bool:
    latest = max((clock.instant for value in problem.samples if (clock := read_clock(value))), default=0)
    return (
        max(clock.instant for value in problem.wanted if (clock := read_clock(value))) >= latest or problem.keep is None
    )


def sequence(problem: Problem, solve: Solve) -> Expr | None:
    return problem.sequence(problem) if problem.sequence else None


def _fresh(problem: Problem) -> bool:
    texts = [value.lower() for value in problem.wanted]
    novel = all(problem.bench.novelty.is_fresh(text, case.step) for text, case in zip(texts, problem.cases))
    return novel and len(set(texts)) == len(texts) and problem.taken.isdisjoint(texts)


def token(problem: Problem, solve: Solve) -> Expr | None:
    if not problem.tokens or not all(type(value) is str and value for value in problem.wanted) or not _fresh(problem):
        return None
    if problem.keep is not None and any(map(equal, problem.values(problem.keep), problem.wanted)):
        return None
    first = problem.wanted[0]
    if all(UUID.fullmatch(value) for value in problem.wanted):
        made = op("uuid", *([7] if all(value[14] == "7" for value in problem.wanted) else []))
        return op("upper", made) if first.isupper() else made
    if any(UUID.search(value) and not problem.taken.isdisjoint(tokens_in(value)) for value in problem.wanted):
        return None
    if first.startswith("/") and first.count("/") > 1:
        return _token_in_text(problem, solve)
    if len({len(value) for value in problem.wanted}) > 1 and min(map(len, problem.wanted)) < 30:
        return None
    shape = re.compile(rf"[\w+/=-]{{{len(first)}}}", re.ASCII)
    samples = sorted(
        {value for value in (*problem.wanted, *problem.samples) if type(value) is str and shape.fullmatch(value)}
    )
    if not set(problem.wanted[:1]) <= set(samples):
        return _token_in_text(problem, solve)
    shared = os.path.commonprefix(samples)
    marked = re.match(r"(?:[A-Za-z]{1,8}[_-]){1,2}", shared)
    prefix = (
        marked[0] if marked else shared[: min(len(shared), 1)] if len(samples) >= 5 and shared[:1].isalpha() else ""
    )
    tails = [sample[len(prefix) :].rstrip("=") for sample in samples]
    if UUID.fullmatch(tails[0]):
        return op("text", prefix, op("uuid"))
    if not _looks_random(tails):
        return None
    letters = "".join(tails)
    hexadecimal = next((name for name in ("0-9", "0-9a-f", "0-9A-F") if re.fullmatch(f"[{name}]+", letters)), "")
    alphabet = hexadecimal or "".join(
        name for name, pattern in _CLASSES[:3] if re.search(pattern, letters) or name == "0-9"
    )
    made = op("token", alphabet, len(tails[0]), *([prefix] if prefix else []))
    padding = first[len(first.rstrip("=")) :]
    return op("text", made, padding) if padding else made


def _looks_random(tails: list[str]) -> bool:
    if len(tails[0]) < 4 or any(read_clock(tail) for tail in tails):
        return False
    if all(tail.isdecimal() for tail in tails):
        return len(tails[0]) >= 12
    wordy = re.compile(r"(?:[A-Z]?[a-z]{2,}|[A-Z]{2,})(?:[_-]?(?:[A-Z]?[a-z]{2,}|\d+))*")
    plain_words = sum(bool(wordy.fullmatch(tail)) and not is_opaque(tail) for tail in tails)
    unspoken = all(re.search(r"[^aeiouy\d_-]{5}", tail.lower()) for tail in tails)
    return 2 * plain_words <= len(tails) or unspoken or bool(re.fullmatch(r"[0-9a-f]+", "".join(tails)))


def _token_in_text(problem: Problem, solve: Solve) -> Expr | None:
    """A token in a fixed frame, such as a link."""
    parts = [re.fullmatch(r"(.*?[/=:\"])([\w-]{12,})(\W.*)?", value, re.ASCII) for value in problem.wanted]
    frames = {(match[1], match[3] or "") for match in parts if match and is_opaque(match[2])}
    inner = [match[2] for match in parts if match and is_opaque(match[2])]
    earlier = as_text(
        [
            step.answer
            for step in problem.cases[0].step.tape.steps[:200]
            if step.t < problem.cases[0].step.t and step.is_json
        ]
    )
    if (
        len(frames) != 1
        or len(inner) < len(parts)
        or not problem.taken.isdisjoint(map(str.lower, inner))
        or inner[0] in earlier
    ):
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
    made = op("jwt", match[0], -(-lifetime // 60) * 60 if lifetime >= 60 else 3600)
    return made if match[0] == first else op("text", first[: match.start()], made, first[match.end() :])


def _differences(old: Json, new: Json, at: str = "") -> Iterator[tuple[str, Json, Json]]:
    if type(old) is dict and type(new) is dict and old.keys() == new.keys():
        for name in old:
            yield from _differences(old[name], new[name], f"{at}/{name}")
    elif type(old) is list and type(new) is list and len(old) == len(new):
        for one, other in zip(old, new):
            yield from _differences(one, other, f"{at}/*")
    else:
        yield at[1:], old, new


def renewed(problem: Problem, solve: Solve) -> Expr | None:
    """The old value, with every UUID at certain pointers replaced by a fresh one."""
    if problem.keep is None or not problem.generates or problem.target:
        return None
    pointers: dict[str, None] = {}
    untouched: set[str] = set()
    for case, old, new in zip(problem.cases, problem.values(problem.keep), problem.wanted):
        replaced: dict[str, str] = {}
        for pointer, before, after in _differences(old, new) if old is not UNKNOWN else ():
            uuids = type(before) is str and type(after) is str and UUID.fullmatch(before) and UUID.fullmatch(after)
            if equal(before, after) or (uuids and before.lower() == after.lower()):
                untouched |= {pointer} if uuids else set()
            elif (
                not (uuids and pointer and problem.bench.novelty.is_fresh(after, case.step))
                or replaced.setdefault(before.lower(), after.lower()) != after.lower()
            ):
                return None
            else:
                pointers[pointer] = None
        if len(set(replaced.values())) < len(replaced):
            return None
    return op("renew", problem.keep, *pointers) if pointers and untouched.isdisjoint(pointers) else None


def cursor(problem: Problem, solve: Solve) -> Expr | None:
    """An opaque token that leads to the next page."""
    onward = next((atom.expr for atom in problem.atoms if atom.name == ONWARD), None)
    named = re.search("next|cursor|after|continu|token", "".join((*problem.inside, problem.name)).lower())
    opaque = all(type(value) is str and re.fullmatch(r"[\w+/=.~:-]{8,}", value) for value in problem.wanted)
    return op("cursor", onward, len(problem.wanted[0])) if onward and named and opaque else None


def noise(problem: Problem, solve: Solve) -> Expr | None:
    """A number outside any entity that is named like a duration, or a decoration that each new entity is dealt."""
    dealt = all(type(value) is int for value in problem.wanted) and problem.distinct == len(problem.cases) > 1
    if problem.generates and problem.keep is None and dealt and _DECORATION.search(snake(problem.name)):
        return op("noise", Lit(problem.wanted[0]))
    measured = all(re.fullmatch(r"[\d.]+ ?[mµn]?s?", as_text(value)) for value in problem.wanted)
    if problem.generates and measured and problem.cases[0].entity is None and NOISE.search(snake(problem.name)):
        return op("noise", Lit(problem.wanted[0]))
    return None
