"""Thin cuts of a thorough recording, which are nearer to what people record."""

_SESSION_WORDS = ("login", "signin", "auth", "token")
_ROUNDS = 3


def _is_write(entry):
    request = entry["request"]
    return request["method"] != "GET" and not any(word in request["url"] for word in _SESSION_WORDS)


def _cut(material, rounds):
    """The opening survey, and then only the writes of so many rounds."""
    log = material.recordings["recording.har"]
    start = next(place for place, entry in enumerate(log["entries"]) if _is_write(entry))
    survey, rest = log["entries"][:start], log["entries"][start:]
    writes = filter(_is_write, rest[: len(rest) * rounds // _ROUNDS])
    return material._replace(recordings={"recording.har": log | {"entries": [*survey, *writes]}})


def unread(material):
    return _cut(material, _ROUNDS)


def once(material):
    return _cut(material, 1)
