"""Calls that are too large to read."""

from __future__ import annotations

from playact.server.problems import ProblemError

LONGEST_HEAD = 2**20
# Each part takes some 70 bytes once read, so a body of nothing but `{},` would fill the memory well within its limit.
_PART_MARKS = (b"{", b"[", b"&")
_BYTES_TO_A_PART = 32
_PARTS_ALWAYS_READ = 2**20
_HINT = "Raise it with --limit body-bytes=N."


def too_large(limit: int) -> ProblemError:
    return ProblemError(413, "body-too-large", f"The body is past the limit of {limit} bytes.", _HINT)


def out_of_memory() -> ProblemError:
    return ProblemError(413, "limit", "The call needs more memory than this process may use.", "Send less at once.")


def surely_read(limit: int) -> int:
    """The length up to which a body has no `excess`."""
    return min(limit, _PARTS_ALWAYS_READ)


def excess(body: bytes, limit: int) -> ProblemError | None:
    if len(body) > limit:
        return too_large(limit)
    if len(body) > _PARTS_ALWAYS_READ:
        most = max(_PARTS_ALWAYS_READ, limit // _BYTES_TO_A_PART)
        if sum(map(body.count, _PART_MARKS)) > most:
            detail = f"The body is past the limit of {most} objects, arrays and fields, which follows that on its size."
            return ProblemError(413, "body-too-large", detail, _HINT)
    return None
