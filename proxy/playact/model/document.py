"""One stored file: its text, its format version, and the message for a mistake in it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playact.errors import PlayactError
from playact.model import jsontext
from playact.model.jsontext import Json
from playact.model.plain import Mistake, Place, expect
from playact.model.yamlreader import line_of, read_yaml

FORMAT = 2
# The form of a state is the same in every format so far, so the first release can read an exported session.
STATE_FORMAT = 1


@contextmanager
def reading(path: Path, error: type[PlayactError]) -> Iterator[str]:
    """Gives a file's text, and turns a mistake found in it into an error that names the file and the line."""
    text = ""
    try:
        text = _decode(path.read_bytes())
        yield text
    except OSError as failure:
        raise error(f"{path}: {failure.strerror or failure}") from None
    except RecursionError:
        raise error(f"{path}: it is nested too deeply") from None
    except Mistake as mistake:
        mistake.line = mistake.line or line_of(text, mistake.place)
        raise error(mistake.told(str(path))) from None


def where_in(path: Path, place: Place) -> str:
    """The file's name, with the line of a place in it if that can be found."""
    try:
        line = line_of(_decode(path.read_bytes()), place)
    except (OSError, Mistake):
        line = 0
    return f"{path}, line {line}" if line else str(path)


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Mistake(f"the byte 0x{data[error.start]:02x} is not UTF-8; save the file as UTF-8", line=line) from None


def read_json(text: str) -> Json:
    if not text.strip():
        raise Mistake("the file is empty")
    try:
        json.loads(text, object_pairs_hook=_refuse_repeats)
        return jsontext.loads(text.encode())
    except Mistake as repeat:
        raise Mistake(repeat.cause, line=_line_of_repeat(text, repeat.cause)) from None
    except json.JSONDecodeError as error:
        raise Mistake(f"not valid JSON: {_cause(text, error)}", line=error.lineno) from None
    except ValueError as error:
        raise Mistake(f"not valid JSON: {error}") from None


def _cause(text: str, error: json.JSONDecodeError) -> str:
    before, after = text[: error.pos].rstrip(), text[error.pos :].strip()
    if not after or error.msg.startswith("Unterminated"):
        return "it ends too early"
    if before.endswith(",") and after[0] in "]}":
        return f"a comma before the closing {after[0]}"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    return f"{error.msg} at column {error.colno}, where it reads {after.splitlines()[0][:20]!r}"


def _refuse_repeats(members: list[tuple[str, Json]]) -> None:
    if len(dict(members)) < len(members):
        seen = set()
        for name, _ in members:
            if name in seen:
                raise Mistake(f"the key `{name}` is given twice")
            seen.add(name)


def _line_of_repeat(text: str, cause: str) -> int:
    """The JSON reader keeps no lines, but JSON is YAML too."""
    try:
        read_yaml(text)
    except Mistake as mistake:
        return mistake.line if mistake.cause == cause else 0
    return 0


def content_of(document: Json, *, by_hand: bool = False) -> dict[str, Json]:
    """A document's members, once its format is known to be readable. Written `by_hand`, it is format 1 unless told."""
    if document is None:
        raise Mistake("it is empty")
    content = dict(expect(dict, document))
    if "format" not in content and not by_hand:
        raise Mistake("`format` is missing, so this is not a file of a playact rule set")
    version = content.pop("format", 1)
    if type(version) is not int or version < 1:
        raise Mistake(
            f"expected a whole number such as {FORMAT}, found {json.dumps(version, default=str)[:40]}", ("format",)
        )
    if version > FORMAT:
        raise Mistake(f"format {version} is newer than this playact reads ({FORMAT}); upgrade playact", ("format",))
    return content


def digest(value: Json) -> str:
    """Tells whether a value was edited. The layout of its file does not count."""
    return hashlib.sha256(jsontext.dumps(value)).hexdigest()[:16]
