"""state.json: the starting entities. An exported session has the same form."""

from __future__ import annotations

from pathlib import Path

from playact.errors import StateError
from playact.model import jsontext
from playact.model.document import STATE_FORMAT, content_of, digest, read_json, reading
from playact.model.jsontext import Json
from playact.model.plain import Converter, Mistake
from playact.model.ruleset import State

_CONVERTER = Converter()
_SEAL = "as_learned"


def state_to_json(state: State) -> dict[str, Json]:
    return {"format": STATE_FORMAT, "entities": {}, **_CONVERTER.write_fields(state)}


def state_from_json(document: Json, where: str) -> State:
    """Raises StateError, which starts with `where`."""
    try:
        return _read(document)
    except Mistake as mistake:
        raise StateError(mistake.told(where)) from None


def load_state(path: str | Path) -> State:
    with reading(Path(path), StateError) as text:
        return _read(read_json(text))


def _read(document: Json) -> State:
    content = content_of(document, by_hand=True)
    content.pop(_SEAL, None)
    state: State = _CONVERTER.read(State, content)
    if "entities" not in content:
        raise Mistake("`entities` is missing")
    return state


def state_file(state: State) -> bytes:
    """The file as `learn` writes it, sealed with a digest by which a later edit shows."""
    document = state_to_json(state)
    return jsontext.dumps(document | {_SEAL: digest(document)}, indent=True) + b"\n"


def is_edited(path: Path) -> bool:
    """Whether a file is there that differs from what `learn` wrote."""
    if not path.exists():
        return False
    try:
        with reading(path, StateError) as text:
            document = read_json(text)
    except StateError:
        return True
    return not isinstance(document, dict) or document.pop(_SEAL, None) != digest(document)
