"""Doubts, the stable reasons for them, and the refusals that they become."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from playact.model.exchange import Answer
from playact.model.jsontext import dumps

REASONS = {
    "unknown-route": "No recording has this method and path.",
    "unrecorded-call": "The route is answered as recorded, and no recording has this very call.",
    "unknown-parameter": "No recording explains this query parameter.",
    "unknown-member": "No recording explains this member of the body.",
    "missing-member": "Every recorded call has this member or parameter, and the error for its lack is not recorded.",
    "unseen-type": "No recorded call has a value of this JSON type or format here.",
    "fixed-value": "The recordings do not show what another value does here.",
    "unknown-reference": "The call names an entity that does not exist, and the error for that is not recorded.",
    "duplicate-key": "Another entity has this key or unique value, and the error for that is not recorded.",
    "unrecorded-error": "The application may reject this call, and the recordings do not show how.",
    "unknown-cascade": "The recordings do not show what a delete does to the entities that refer to this one.",
    "unseen-entities": "The answer depends on entities that no recording lists.",
    "unknown-field": "The answer shows a field of an entity whose value no recording shows.",
    "unexplained-field": "No rule gives this field its recorded values.",
    "unexplained-list": "No filter, order and paging give the recorded lists.",
    "unexplained-write": "The recordings do not show what this write does.",
    "unread-write": "An earlier write may have changed this answer, and no recording reads it after that write.",
    "ambiguous": "Two rules fit the recordings equally well, and they differ on this call.",
    "gate-failed": "Replaying the recordings through the rules gave another answer than was recorded.",
    "function-failed": "A function of --functions raised, or returned what is no JSON.",
    "bad-body": "The body cannot be read as its content type says.",
    "withheld-by-override": "overrides.yaml withholds this route.",
    "override-contradicted": "A rule of overrides.yaml disagrees with the recordings.",
    "bad-session-name": "A session's name is 1 to 63 of a-z, 0-9 and -.",
    "unknown-session": "The control API was asked about a session that no call has made.",
    "session-exists": "A fork was given the name of a live session.",
    "too-many-sessions": "The limit on live sessions is reached.",
    "body-too-large": "The body is past the limit on its size.",
    "bad-request": "A call to the control API is malformed.",
    "foreign-host": "The Host header is not a local or allowed name.",
    "foreign-origin": "The call comes from a page whose origin is not local or allowed.",
    "control-token": "The control API needs its token.",
    "control-closed": "The control API is closed, because the server listens beyond loopback without a token.",
    "internal-error": "playact itself failed on this call.",
    "limit": "The call is past a limit of the stand-in.",
}


class Doubt(NamedTuple):
    """Something that an answer depends on and the recordings do not settle."""

    reason: str
    field: str
    detail: str
    hint: str = ""


def refusal(reason: str, detail: str, hint: str = "", status: int = 501, nearest: Sequence[str] = ()) -> Answer:
    problem = {
        "title": "playact refuses this call",
        "status": status,
        "reason": reason,
        "detail": detail.encode(errors="replace").decode(),
        "hint": hint.encode(errors="replace").decode(),
        "nearest": list(nearest),
        # Many interfaces show an error's `message`, and only the status where it has none.
        "message": f"playact refuses this call. {REASONS.get(reason, reason)}",
    }
    return Answer(status, (("content-type", "application/problem+json"),), dumps(problem), "refused", reason=reason)
