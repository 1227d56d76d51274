"""Whether a served answer agrees with the application's. It shares no code with `playact.compare`, which it checks."""

import copy
import json
import re
import time
from datetime import UTC, datetime
from typing import NamedTuple

from playact.model.exchange import media_type

HEADERS = ("location", "x-total", "x-total-count", "x-count", "x-limit", "x-offset", "total-records")
HEADER_FAMILIES = ("x-pagination-", "x-wp-total")
UUID_TEXT = re.compile("-".join(f"[0-9a-fA-F]{{{length}}}" for length in (8, 4, 4, 4, 12)))
ISO_TEXT = re.compile(
    r"\d{4}-\d{2}-\d{2}((?P<gap>[ T])\d{2}:\d{2}:\d{2}(\.(?P<digits>\d+))?(?P<zone>Z|[-+]\d{2}:?\d{2})?)?"
)
DAY = 24 * 3600


class Moment(NamedTuple):
    seconds: float
    spelling: tuple


class Difference(NamedTuple):
    """`values` is how many of the answer's values it makes wrong."""

    text: str
    values: int


def size(value):
    """How many values a JSON value holds. An empty object or array counts as one."""
    match value:
        case dict():
            return size(list(value.values()))
        case [_, *_]:
            return sum(map(size, value))
    return 1


def is_near(real, served, differences):
    """Whether an answer has the right status, and four in five of its values are right."""
    return served.status == real.status and 5 * sum(it.values for it in differences) <= size(outline(real)["body"])


def moment_of(value):
    """The time that a value spells, if it does. A date stands for its end, and precision counts in threes."""
    if isinstance(value, str):
        parts = ISO_TEXT.fullmatch(value)
        try:
            parsed = parts and datetime.fromisoformat(value)
        except ValueError:
            parsed = None
        if not parsed:
            return None
        seconds = (parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)).timestamp()
        precision = (len(parts["digits"] or "") + 2) // 3
        return Moment(seconds + (0 if parts["gap"] else DAY), (parts["gap"], precision, parts["zone"]))
    if isinstance(value, int | float) and not isinstance(value, bool):
        scales = [scale for scale in (1, 10**3, 10**6) if 10**9 * scale < value < 4 * 10**9 * scale]
        return Moment(value / scales[0], (type(value), scales[0])) if scales else None
    return None


def outline(answer):
    """What is compared of an answer, as one JSON value."""
    text = answer.body.decode(errors="replace")
    try:
        body = json.loads(text)
    except ValueError:
        body = text if text.strip() else None
    headers = {name: value for name, value in answer.headers if name in HEADERS or name.startswith(HEADER_FAMILIES)}
    kind = media_type(answer.header("content-type")) if text else ""
    return {"status": answer.status, "type": kind, "headers": headers, "body": body}


def scalars(value):
    """The set of all scalars and member names in a JSON value."""
    found, waiting = set(), [value]
    while waiting:
        match waiting.pop():
            case dict() as members:
                waiting += [*members, *members.values()]
            case list() as items:
                waiting += items
            case scalar:
                found.add(scalar)
    return found


def look_alike(real, served):
    if UUID_TEXT.fullmatch(real):
        return UUID_TEXT.fullmatch(served) is not None
    return abs(len(served) - len(real)) * 20 <= len(real)


class Agreement:
    """Follows one probe, and remembers which served value stands for which generated value of the application."""

    def __init__(self, probe):
        self.generated = probe.generated
        self.not_before = min(probe.recording_started, time.time()) - 1
        self.old_values = scalars([outline(step.answer) for step in probe.steps]) - probe.generated
        texts = [text for text in probe.generated if isinstance(text, str) and len(text) > 4 and not moment_of(text)]
        tokens = sorted(text for text in texts if sum(other in text for other in texts) == 1)
        self.token = re.compile(f"({'|'.join(map(re.escape, tokens)) or '(?!)'})")
        self.twins, self.clock_twins, self.fine_clocks = {}, {}, {}

    def as_sent(self, call):
        """The call that a client of the stand-in would make, with the stand-in's own tokens and clocks."""
        body = call.body
        if body and "json" in call.headers.get("content-type", ""):
            body = json.dumps(self._served_value(json.loads(body))).encode()
        elif "urlencoded" in call.headers.get("content-type", ""):
            body = self._served_text(body.decode()).encode()
        query = tuple((self._served_text(name), self._served_text(value)) for name, value in call.query)
        return call._replace(path=self._served_text(call.path), query=query, body=body)

    def differences(self, step, served):
        return self._compare(outline(step.answer), outline(served), "", step.unordered)

    def _served_text(self, text):
        return self.token.sub(lambda found: self.twins.get(found[0], found[0]), text)

    def _served_value(self, value):
        match value:
            case dict():
                return {self._served_value(name): self._served_value(member) for name, member in value.items()}
            case list():
                return list(map(self._served_value, value))
            case str() if value not in self.clock_twins:
                return self._served_text(value)
        return self.clock_twins.get(value, value)

    def _compare(self, real, served, pointer, unordered):
        match real, served:
            case dict(), dict():
                return self._compare_objects(real, served, pointer, unordered)
            case list(), list():
                return self._compare_arrays(real, served, pointer, unordered)
            case (dict() | list(), _) | (_, dict() | list()):
                pass
            case _ if self._same_scalar(real, served, pointer.rsplit("/", 1)[-1]):
                return []
        return [
            Difference(f"{pointer}: expected {json.dumps(real):.100}, served {json.dumps(served):.100}", size(real))
        ]

    def _compare_objects(self, real, served, pointer, unordered):
        expected = {self._served_value(name): member for name, member in real.items()}
        found = [
            Difference(f"{pointer}/{name}: not expected", size(served[name])) for name in served if name not in expected
        ]
        for name, member in expected.items():
            if name in served:
                found += self._compare(member, served[name], f"{pointer}/{name}", unordered)
            else:
                found.append(Difference(f"{pointer}/{name}: not served", size(member)))
        return found

    def _compare_arrays(self, real, served, pointer, unordered):
        if len(real) != len(served):
            return [Difference(f"{pointer}: expected {len(real)} elements, served {len(served)}", size(real))]
        found, unmatched = [], list(served)
        for place, element in enumerate(real):
            costs = [len(self._trial()._compare(element, other, "", True)) for other in unmatched] if unordered else [0]
            found += self._compare(element, unmatched.pop(costs.index(min(costs))), f"{pointer}/{place}", unordered)
        return found

    def _trial(self):
        trial = copy.copy(self)
        trial.twins, trial.clock_twins, trial.fine_clocks = map(dict, (self.twins, self.clock_twins, self.fine_clocks))
        return trial

    def _same_scalar(self, real, served, name):
        if isinstance(real, bool) or real not in self.generated:
            return (real, isinstance(real, bool)) == (served, isinstance(served, bool))
        if moment_of(real):
            return self._same_clock(real, served, name)
        if isinstance(real, str) and isinstance(served, str):
            return self._same_text(real, served)
        return type(real) is type(served)

    def _same_clock(self, real, served, name):
        self.clock_twins[real] = served
        expected, given = moment_of(real), moment_of(served)
        steady = expected.seconds % 1 == 0 or self.fine_clocks.setdefault((name, real), served) == served
        return steady and given is not None and given.spelling == expected.spelling and given.seconds >= self.not_before

    def _same_text(self, real, served):
        pieces = self.token.split(real)
        fixed, tokens = pieces[::2], pieces[1::2]
        if not tokens:
            return look_alike(real, served)
        holes = re.fullmatch("(.+)".join(map(re.escape, fixed)), served, re.DOTALL)
        return bool(holes) and all(self._same_token(*pair) for pair in zip(tokens, holes.groups()))

    def _same_token(self, real, served):
        is_new = served not in self.old_values and served not in self.twins.values()
        if is_new and look_alike(real, served):
            self.twins.setdefault(real, served)
        return self.twins.get(real) == served
