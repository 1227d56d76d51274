"""Replays a recording through an engine's session, with its clock at each call's recorded time."""

from __future__ import annotations

from collections.abc import Iterator

from playact.compare import ComparedCall, Numbering, compare
from playact.engine import Engine, Session
from playact.model.exchange import Recording


def replay(engine: Engine, session: Session, recording: Recording, numbering: Numbering) -> Iterator[ComparedCall]:
    return compare(
        recording,
        lambda call: engine.answer(call, session),
        base=engine.rules.origin,
        numbering=numbering,
        set_clock=lambda now: session.set_clock(now, True),
    )
