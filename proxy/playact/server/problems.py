"""Calls that the server turns away before the engine sees them."""

from __future__ import annotations

from playact.engine import refusal
from playact.errors import PlayactError
from playact.model.exchange import Answer, Pairs


class ProblemError(PlayactError):
    """A call that cannot be served, with the status and the stable reason that its answer carries."""

    def __init__(self, status: int, reason: str, detail: str, hint: str = "", headers: Pairs = ()) -> None:
        super().__init__(f"{detail} {hint}".strip())
        self.status, self.reason, self.detail, self.hint, self.headers = status, reason, detail, hint, headers

    def answer(self) -> Answer:
        answer = refusal(self.reason, self.detail, self.hint, status=self.status)
        return answer._replace(headers=answer.headers + self.headers)


def quoted(text: object) -> str:
    """A client's text for a message: short, on one line, and free of characters that JSON cannot carry."""
    spelled = repr(text)
    return spelled if len(spelled) <= 100 else f"{spelled[:100]}..."
