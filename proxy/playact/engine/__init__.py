"""A call and a session in, an answer out."""

from playact.engine.answering import Engine
from playact.engine.operators import OPERATORS
from playact.engine.refusals import REASONS, refusal
from playact.engine.session import Session

__all__ = ["OPERATORS", "REASONS", "Engine", "Session", "refusal"]
