"""A JSON Patch (RFC 6902) as the object of the members that it sets, which is how rules read any other edit."""

from __future__ import annotations

import re

import orjson

from playact.model.exchange import Call
from playact.model.jsontext import Json, loads

# An element of an array is not a member: adding one there moves the others.
_TO_MEMBER = re.compile(r"(?:/(?!(?:\d+|-)(?:/|$))[^/]+)+")


def merged(call: Call) -> Call:
    """The call stays as it is unless each of its operations adds, replaces or removes another member."""
    try:
        operations = loads(call.body)
    except ValueError:
        return call
    members: dict[str, Json] = {}
    if type(operations) is list and operations and all(_set(members, operation) for operation in operations):
        return call._replace(body=orjson.dumps(members))
    return call


def _set(members: dict[str, Json], operation: Json) -> bool:
    if type(operation) is not dict or not _TO_MEMBER.fullmatch(str(operation.get("path"))):
        return False
    *outer, name = (part.replace("~1", "/").replace("~0", "~") for part in operation["path"].split("/")[1:])
    for step in outer:
        members = members.setdefault(step, {})
        if type(members) is not dict:
            return False
    removes = operation.get("op") == "remove"
    if name in members or not (removes or (operation.get("op") in ("add", "replace") and "value" in operation)):
        return False
    members[name] = None if removes else operation["value"]
    return True
