"""answers.json: what is answered as recorded. Large and binary bodies lie beside it, in `bodies/`."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from playact.errors import RuleSetError
from playact.model import jsontext
from playact.model.document import FORMAT, content_of, read_json, reading
from playact.model.exchange import Exchange, Pairs
from playact.model.jsontext import Json
from playact.model.plain import Converter, Mistake, expect, unknown_key, within
from playact.model.ruleset import RecordedPath

BODIES = "bodies"
OWN_BODY = re.compile(rf"{BODIES}/[0-9a-f]{{32}}")

_LARGE = 32 * 1024
_BODY_FILE = re.compile(rf"{BODIES}/\w[\w.-]*")
_PLAIN = Converter()


def answers_files(exchanges: Sequence[Exchange], paths: Sequence[RecordedPath]) -> tuple[bytes, dict[str, bytes]]:
    """The file itself, and the bodies beside it by their paths."""
    beside: dict[str, bytes] = {}

    def write_body(body: bytes) -> Json:
        if len(body) <= _LARGE and (inline := _inline(body)):
            return inline
        name = f"{BODIES}/{hashlib.sha256(body).hexdigest()[:32]}"
        beside[name] = body
        return {"file": name}

    converter = Converter(writers={bytes: write_body, Pairs: _write_pairs})
    document = {"format": FORMAT, "exchanges": converter.write(tuple[Exchange, ...], exchanges)}
    document["paths"] = converter.write(tuple[RecordedPath, ...], paths)
    return jsontext.dumps(document, indent=True) + b"\n", beside


def _inline(body: bytes) -> dict[str, Json]:
    """A body is kept as JSON only where writing that JSON gives back the same bytes."""
    with suppress(ValueError):
        value = jsontext.loads(body)
        if not jsontext.deeper_than(value, 50) and jsontext.dumps(value) == body:
            return {"json": value}
    with suppress(UnicodeDecodeError):
        if b"\0" not in body:
            return {"text": body.decode()}
    return {}


def _write_pairs(pairs: Pairs) -> Json:
    return dict(pairs) if len(dict(pairs)) == len(pairs) else [list(pair) for pair in pairs]


def _read_pairs(value: Json) -> Pairs:
    pairs: Pairs = (
        tuple(_PLAIN.read(dict[str, str], value).items()) if isinstance(value, dict) else _PLAIN.read(Pairs, value)
    )
    return pairs


def load_answers(path: Path, locate: Callable[[str], Path]) -> tuple[tuple[Exchange, ...], tuple[RecordedPath, ...]]:
    """`locate` finds a body by its path within the rule set."""

    def read_body(value: Json) -> bytes:
        match list(expect(dict, value).items()):
            case [("json", content)]:
                return jsontext.dumps(content)
            case [("text", str() as text)]:
                return text.encode()
            case [("file", str() as name)] if _BODY_FILE.fullmatch(name):
                try:
                    return locate(name).read_bytes()
                except OSError as error:
                    raise Mistake(f"cannot read {name}: {error.strerror}") from None
        raise Mistake(f"a body is one of `json`, `text`, or `file` with a path such as {BODIES}/NAME")

    converter = Converter(readers={bytes: read_body, Pairs: _read_pairs})
    with reading(path, RuleSetError) as text:
        content = content_of(read_json(text))
        listed, followed = content.pop("exchanges", []), content.pop("paths", [])
        for name in content:
            raise unknown_key(name, ("format", "exchanges", "paths"))
        exchanges: tuple[Exchange, ...] = within("exchanges", lambda v: converter.read(tuple[Exchange, ...], v), listed)
        return exchanges, within("paths", lambda v: converter.read(tuple[RecordedPath, ...], v), followed)
