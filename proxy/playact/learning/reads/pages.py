"""The ways in which a list's calls may choose a page, and the totals that its answers show."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from playact.engine.operators.values import from_base64
from playact.learning.evidence import BODY, QUERY, Entity, Resource, Slot, Step, leaves, nodes, reach
from playact.learning.reads.nests import Nest
from playact.learning.search.problem import Case
from playact.model.expression import ABSENT, Arr, Expr, Lit, Name, op
from playact.model.jsontext import Json
from playact.model.names import OFFSET, PAGE_NUMBER, PAGE_SIZE, plain, snake
from playact.model.ruleset import Member
from playact.model.shapes import as_text

TOTAL = r"(?:total|count|found|hits|total(?:items?|elements|records|results|entries|size|docs|rows|hits))$"
_CURSOR = "cursor|after|token|marker|since|next|continu|page|from|start"
_SIZES = (10, 15, 20, 25, 30, 50, 100, 250, 500, 1000)
FOUND, PAGE, NUMBER, SKIP, LIMIT = map(Name, ("found", "page", "number", "skip", "size"))


@dataclass(frozen=True, eq=False)
class Parameter:
    """A query parameter, or a member of the body of a read that is sent as POST."""

    name: str
    pointer: str
    expr: Expr


@dataclass(eq=False)
class Listed:
    """One recorded list, with the values of its call and the numbers around it.

    In a list that is `nested`, the `entities` are those of its page, without the ones below them.
    """

    case: Case
    entities: list[Entity]
    sent: dict[Parameter, Json] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    nested: Nest | None = None


@dataclass(frozen=True)
class Paging:
    """`usual` is the size of a page where the call gives none. `position` counts from `base` in its `style`.

    If it `is_capped`, no call gets more than the usual size.
    """

    limit: Parameter | None = None
    usual: int | None = None
    position: Parameter | None = None
    style: str = ""
    base: int = 0
    reader: Expr | None = None
    is_capped: bool = False

    @property
    def parameters(self) -> list[Parameter]:
        return [parameter for parameter in (self.limit, self.position) if parameter]

    @property
    def accepts(self) -> dict[str, Member]:
        accepts = {self.limit.pointer: Member(format="positive")} if self.limit else {}
        if self.position and self.style == "cursor":
            accepts[self.position.pointer] = Member()
        elif self.position:
            accepts[self.position.pointer] = Member(format="positive" if self.base else "whole")
        return accepts

    def size(self, listed: Listed) -> int | None:
        given = whole(listed.sent.get(self.limit)) if self.limit else None
        return self.usual if given is None or (self.is_capped and given > (self.usual or 0)) else given

    def bindings(self, usual: Expr) -> dict[str, Expr]:
        """`size` and `skip`, and for numbered pages `number`."""
        size = op("default", op("number", self.limit.expr), usual) if self.limit else usual
        size = op("min", Arr((size, usual))) if self.is_capped else size
        if self.position is None:
            return {"size": size, "skip": Lit(0)}
        if self.style == "cursor":
            assert self.reader
            return {"size": size, "skip": self.reader}
        place = op("default", op("number", self.position.expr), self.base)
        if self.style == "offset":
            return {"size": size, "skip": op("-", place, 1) if self.base else place}
        before = op("-", NUMBER, 1) if self.base else NUMBER
        return {
            "size": size,
            "number": place,
            "skip": op("*", before, op("filled", LIMIT, 0) if usual == Lit(None) else LIMIT),
        }


def whole(value: Json) -> int | None:
    text = as_text(value) if type(value) in (str, int) else ""
    return int(text) if text.isdecimal() and text.isascii() and len(text) < 18 else None


def pointer_of(*steps: str) -> str:
    return "/".join(step.replace("~", "~0").replace("/", "~1") for step in steps)


def parameters_of(steps: list[Step]) -> list[Parameter]:
    names = dict.fromkeys(name for step in steps for name in step.query)
    # One client repeats `sort`, and another writes `sort[]`.
    found = [
        Parameter(
            n, pointer_of("query", n), op("default", QUERY[n], QUERY[f"{n}[]"]) if f"{n}[]" in names else QUERY[n]
        )
        for n in names
        if not (n.endswith("[]") and n[:-2] in names)
    ]
    places = (at for s in steps for at, value in nodes(s.body) if at and "*" not in at and type(value) is not dict)
    return found + [Parameter(".".join(at), pointer_of("body", *at), reach(BODY, at)) for at in dict.fromkeys(places)]


def numbers_around(step: Step, slot: Slot) -> dict[str, int]:
    """The whole numbers in an answer's envelope and headers."""
    found = {".".join(at): whole(leaf) for at, leaf in leaves(step.answer) if "*" not in at and at and not slot.keyed}
    for name, value in step.exchange.answer.headers:
        found[name] = whole(value.rpartition("/")[2] if name == "content-range" else value)
    if found.get("content-range") is not None:
        found["total"] = found["content-range"]
    return {
        name: number for name, number in found.items() if number is not None and name not in ("content-length", "age")
    }


def total_of(lists: list[Listed]) -> str:
    """The name of the number that counts the whole list, if there is one."""
    names = [n for n in dict.fromkeys(n for listed in lists for n in listed.numbers) if re.search(TOTAL, plain(n))]
    names = [name for name in names if "page" not in plain(name)]
    fitting = [n for n in names if all(listed.numbers.get(n, 10**9) >= len(listed.entities) for listed in lists)]
    return max(fitting, key=lambda name: sum(listed.numbers.get(name, 0) for listed in lists), default="")


def surely_fits(longest: int) -> int:
    """A page that held so many is taken to hold as many as the next size that applications commonly choose."""
    return next((size for size in _SIZES if size >= longest), longest)


def pagings(lists: list[Listed], parameters: list[Parameter], resource: Resource) -> Iterator[Paging]:
    """The likeliest first."""
    values = {p: [(whole(x.sent[p]), len(x.entities)) for x in lists if p in x.sent] for p in parameters}
    numeric = [p for p in parameters if values[p] and all(number is not None for number, _ in values[p])]
    bounding = [p for p in numeric if all(number and length <= number for number, length in values[p])]
    named = [p for p in bounding if re.search(PAGE_SIZE + "|^count$", plain(p.name))]
    possible = [p for p in bounding if p not in named and not re.search(f"{PAGE_NUMBER}|id$", plain(p.name))]
    reached = [p for p in possible if any(number == length for number, length in values[p])]
    for limit in [*named[:1], *reached[:2], None]:
        others = [p for p in numeric if p is not limit]
        positions = [
            *_counted([p for p in others if re.search(PAGE_NUMBER, plain(p.name))], lists, "page"),
            *_counted([p for p in others if re.search(OFFSET, plain(p.name))], lists, "offset"),
        ]
        for parameter in (p for p in parameters if p is not limit):
            readers = _cursor_readers(parameter, lists, resource)
            positions += [Paging(position=parameter, style="cursor", reader=reader) for reader in readers]
        unnamed = [p for p in others if limit and "id" not in snake(p.name)]
        # Whatever its name, a number that gives the right later page is no coincidence.
        positions += _counted(
            [p for p in unnamed if any(n and n > 1 and length for n, length in values[p])], lists, "page", "offset"
        )
        positions += [Paging(), *_counted(unnamed, lists, "page", "offset")]
        for position in dict.fromkeys(positions):
            for usual in _usual_sizes(lists, limit):
                paging = replace(position, limit=limit, usual=usual)
                if _may_be_capped(paging, lists):
                    yield replace(paging, is_capped=True)
                yield paging


def _may_be_capped(paging: Paging, lists: list[Listed]) -> bool:
    """Whether a call asked for more than the usual size, and got just that many or a page that it should not reach."""
    limit, usual = paging.limit, paging.usual
    if limit is None or usual is None:
        return False
    greedy = [listed for listed in lists if (whole(listed.sent.get(limit)) or 0) > usual]
    later = (x for x in greedy if paging.position and (whole(x.sent.get(paging.position)) or 0) > paging.base)
    is_cut = any(len(x.entities) == usual for x in greedy) or any(x.entities for x in later)
    return is_cut and all(len(listed.entities) <= usual for listed in greedy)


def _counted(parameters: list[Parameter], lists: list[Listed], *styles: str) -> Iterator[Paging]:
    """Pages are likelier to count from 1 and offsets from 0. A parameter that was ever 0 counts from 0."""
    for parameter in parameters:
        zero = any(whole(listed.sent.get(parameter)) == 0 for listed in lists)
        for style in styles:
            bases = (1, 0) if style == "page" else (0, 1)
            yield from (Paging(position=parameter, style=style, base=base) for base in bases if not (zero and base))


def _usual_sizes(lists: list[Listed], limit: Parameter | None) -> list[int | None]:
    plain_lists = [listed for listed in lists if limit not in listed.sent]
    chosen = [listed for listed in lists if limit in listed.sent]
    if not plain_lists:
        return [None]
    for name in plain_lists[0].numbers:
        shown = {listed.numbers.get(name) for listed in plain_lists}
        echoed = all(limit and listed.numbers.get(name) == whole(listed.sent[limit]) for listed in chosen)
        size = min(shown, key=lambda number: number or 0)
        telling = re.search(PAGE_SIZE, plain(name).removeprefix("x").removeprefix("pagination")) and echoed
        if len(shown) == 1 and size and telling and all(len(listed.entities) <= size for listed in plain_lists):
            return [size]
    longest = max(len(listed.entities) for listed in plain_lists)
    return [None, longest] if longest > 1 else [None]


def _cursor_readers(parameter: Parameter, lists: list[Listed], resource: Resource) -> Iterator[Expr]:
    """A cursor holds the key of the last entity or an offset: bare, in a frame, or in base64."""
    texts = [as_text(listed.sent[parameter]) for listed in lists if as_text(listed.sent.get(parameter, ABSENT))]
    name = plain(parameter.name)
    if not texts or not re.search(_CURSOR, name):
        return
    keys = {as_text(key) for entity in resource.entities for _, key in entity.keys}
    sources = [(parameter.expr, texts[0])]
    with suppress(ValueError):
        sources.append((op("unbase64", parameter.expr), from_base64(texts[0])))
    for source, text in sources:
        if not text.isprintable():
            continue
        # A bare number under any other name is an offset or a page, and is proposed as one.
        may_count = source != parameter.expr or "cursor" in name or "token" in name
        for match in list(re.finditer(r"[\w-]+", text, re.ASCII))[:8]:
            before, after = text[max(0, match.start() - 12) : match.start()], text[match.end() : match.end() + 1]
            part = op("between", source, re.sub(r".*\d", "", before), after) if before or after else source
            if match[0].isdecimal() and may_count:
                yield op("filled", op("number", op("filled", part, None)), 0)
            if match[0] in keys:
                yield op("past", FOUND, resource.key, part)
    if offsets := _given_cursors(parameter, lists):
        yield op("offset_of", parameter.expr, offsets)


def _given_cursors(parameter: Parameter, lists: list[Listed]) -> dict[str, int]:
    """Where each cursor came with an earlier page, the offset at which it goes on."""
    offsets: dict[str, int] = {}
    for place, listed in enumerate(lists):
        if text := as_text(listed.sent.get(parameter, ABSENT)):
            giver = next((other for other in reversed(lists[:place]) if text in _said(other.case.step)), None)
            if giver is None:
                return {}
            offsets[text] = offsets.get(as_text(giver.sent.get(parameter, ABSENT)), 0) + len(giver.entities)
    return offsets


def _said(step: Step) -> str:
    return unquote(as_text([step.answer, [value for _, value in step.exchange.answer.headers]]))
