"""Files that were recorded in pieces, as browsers fetch audio, video and PDFs."""

from __future__ import annotations

import re

from playact.engine import refusal
from playact.engine.replay import Replay, likeness
from playact.model.exchange import Answer, Call

_SENT = re.compile(r"bytes (\d{1,18})-(\d{1,18})/(\d{1,18}|\*)")
_ASKED = re.compile(r"bytes=(\d{0,18})-(\d{0,18})")


def is_piece(answer: Answer) -> bool:
    """Some APIs answer 206 for a page of a list. They count items, and are asked without `Range`."""
    return answer.status == 206 and (
        answer.header("content-range").startswith("bytes") or "byteranges" in answer.header("content-type")
    )


def as_asked(call: Call, piece: Answer, replay: Replay) -> Answer:
    """The whole file or the range that the call asks for, out of all that was recorded of it."""
    recorded = replay.at(call)
    asked_alike = next((likeness(e.call) for e in recorded if e.answer.body is piece.body), None)
    answers = [e.answer for e in recorded if likeness(e.call) == asked_alike] or [piece]
    stretches, length = _stretches(answers)
    headers = tuple(pair for pair in piece.headers if pair[0] != "content-range")
    if span := _span(call.headers.get("range", ""), length):
        first, last = span
        for start, content in stretches.items():
            if start <= first < start + len(content):
                body = content[first - start : None if last is None else last + 1 - start]
                told = f"bytes {first}-{first + len(body) - 1}/{'*' if length is None else length}"
                return piece._replace(headers=(*headers, ("content-range", told)), body=body)
    if 0 in stretches and len(stretches[0]) == length:
        return piece._replace(status=200, headers=headers, body=stretches[0])
    held = ", ".join(f"{start}-{start + len(content) - 1}" for start, content in list(stretches.items())[:10])
    detail = f"This file was recorded only in part (bytes {held or 'unknown'}), and the call asks for more."
    hint = f"Record GET {call.path[:200]} without a Range header."
    return refusal("unrecorded-call", detail, hint)._replace(route=piece.route)


def _stretches(answers: list[Answer]) -> tuple[dict[int, bytes], int | None]:
    """The runs of known bytes by where they start, and the file's length."""
    pieces, length = [], None
    for answer in answers:
        if answer.status == 200:
            return {0: answer.body}, len(answer.body)
        if (sent := _SENT.fullmatch(answer.header("content-range"))) and answer.body:
            pieces.append((int(sent[1]), answer.body))
            length = length if sent[3] == "*" else int(sent[3])
    stretches: dict[int, bytes] = {}
    run, end = 0, -1
    for start, body in sorted(pieces):
        if start > end:
            run, stretches[start] = start, body
        else:
            stretches[run] += body[end - start :]
        end = run + len(stretches[run])
    return stretches, length


def _span(header: str, length: int | None) -> tuple[int, int | None] | None:
    """The first and last byte of one range. A server may pass over any other `Range`."""
    if not (asked := _ASKED.fullmatch(header.strip())):
        return None
    first, last = (int(number) if number else None for number in asked.groups())
    if first is None:
        return (max(0, length - last), None) if last and length else None
    return (first, last) if last is None or first <= last else None
