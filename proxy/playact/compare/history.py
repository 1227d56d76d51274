"""What a recording shows about its own values: where each first appears, and which members are noise."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from urllib.parse import unquote

from playact.model import jsontext
from playact.model.bodies import read_body
from playact.model.exchange import Answer, Call, Exchange
from playact.model.expression import ABSENT
from playact.model.jsontext import Json
from playact.model.names import KEY_NAMES, snake

_WORD = re.compile(r"[^\W_]+")
_LONGEST_TEXT = 2**18
_NOISY_NAME = re.compile(
    r"(?:request|trace|correlation|span)_?id|took|elapsed\w*|(?:response|processing|query|execution)_?time_?(?:ms)?",
    re.IGNORECASE,
)
_ERROR_ID = re.compile(rf"(?:(?:errors?|incident|event|log|debug)_)*(?:{'|'.join(KEY_NAMES)}|ref|reference|instance)")


def is_write(call: Call) -> bool:
    return call.method not in ("GET", "HEAD", "OPTIONS")


def body_of(answer: Answer) -> Json:
    """JSON as a value, other text as a string, anything else as bytes, and ABSENT for no body."""
    if not answer.body.strip():
        return ABSENT
    with suppress(ValueError):
        value = jsontext.loads(answer.body)
        if not jsontext.deeper_than(value, 150):
            return value
    with suppress(UnicodeDecodeError):
        return answer.body.decode()
    return answer.body


def leaves(value: Json, at: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Json]]:
    if isinstance(value, dict):
        for name, member in value.items():
            yield from leaves(member, (*at, name))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from leaves(item, (*at, index))
    else:
        yield at, value


def _words(value: Json) -> set[str]:
    texts: set[str] = set()
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, dict):
            texts.update(item)
            waiting += item.values()
        elif isinstance(item, list | tuple):
            waiting += item
        elif isinstance(item, int) or (isinstance(item, str) and len(item) < _LONGEST_TEXT):
            texts.add(str(item))
    return set(_WORD.findall(" ".join(texts).lower()))


def sent_in(call: Call) -> Json:
    query = [list(pair) for pair in call.query]
    try:
        return [unquote(call.path), query, read_body(call)]
    except ValueError:
        return [unquote(call.path), query]


def _error_ids(answer: Answer) -> Iterator[str]:
    """What an error calls itself, so that it can be found in a log."""
    for at, value in leaves(body_of(answer)) if answer.status >= 400 else ():
        names = [snake(part) for part in at if isinstance(part, str)]
        if isinstance(value, str) and _ERROR_ID.fullmatch("_".join(names)):
            yield value


class History:
    """`step` is the exchange that is being compared. A text is as new as the newest of its words."""

    def __init__(self, exchanges: Sequence[Exchange]) -> None:
        self.step = 0
        self.exchanges = exchanges
        self._first_write = next((at for at, e in enumerate(exchanges) if is_write(e.call)), len(exchanges))
        self._first: dict[str, tuple[int, bool]] = {}  # the step, and whether the word came in its answer
        self._uses: Counter[str] = Counter()
        self._segments = {unquote(part) for exchange in exchanges for part in exchange.call.path.split("/")}
        for step, exchange in enumerate(exchanges):
            sent = _words(sent_in(exchange.call))
            answered = _words([body_of(exchange.answer), exchange.answer.header("location")])
            for word in sent | answered:
                self._first.setdefault(word, (step, word not in sent))
            self._uses.update(sent | answered)
        self._error_ids = {text for exchange in exchanges for text in _error_ids(exchange.answer)}
        self._varied = self._variations()

    @property
    def call(self) -> Call:
        return self.exchanges[self.step].call

    @property
    def written(self) -> bool:
        """Whether the application has had a chance to make anything yet."""
        return self.step >= self._first_write

    def holds(self, text: str) -> bool:
        return all(word in self._first for word in _words(text))

    def made(self, text: str) -> bool:
        """Whether the text first came from the application, in or after a write, or as the id of one error."""
        step, answered = max((self._first.get(word, (0, False)) for word in _words(text)), default=(0, False))
        return answered and (step >= self._first_write or (text in self._error_ids and not self.recurs(text)))

    def is_new(self, text: str) -> bool:
        """Whether the text first comes up in this step, and is more than a number."""
        steps = [self._first.get(word, (0, False))[0] for word in _words(text)]
        return not text.isdigit() and max(steps, default=-1) == self.step and text not in self.call.path.split("/")

    def recurs(self, text: str) -> bool:
        return all(self._uses[word] > 1 for word in _words(text))

    def is_key(self, text: str) -> bool:
        return text in self._segments

    def is_noise(self, member: str, served: Json) -> bool:
        """Whether a member differs between equal reads. One odd value alone may be an edit, and proves nothing."""
        groups = self._varied.get(member, [])
        if len(groups) == 1 and len(groups[0]) == 2:
            return served not in groups[0]
        return bool(groups or _NOISY_NAME.fullmatch(member))

    def _variations(self) -> dict[str, list[set[Json]]]:
        """For each member outside lists, the values that it had in equal reads with no write between."""
        repeats: dict[tuple[int, str, int], list[Answer]] = defaultdict(list)
        writes = 0
        for exchange in self.exchanges:
            writes += is_write(exchange.call)
            if exchange.call.method == "GET":
                repeats[writes, exchange.call.target, exchange.answer.status].append(exchange.answer)
        varied: dict[str, list[set[Json]]] = defaultdict(list)
        for answers in repeats.values():
            values: dict[tuple[str | int, ...], set[Json]] = defaultdict(set)
            for answer in answers if len({answer.body for answer in answers}) > 1 else ():
                for at, value in leaves(body_of(answer)):
                    values[at].add(value)
            for at, seen in values.items():
                if len(seen) > 1 and at and all(isinstance(part, str) for part in at):
                    varied[str(at[-1])].append(seen)
        return varied
