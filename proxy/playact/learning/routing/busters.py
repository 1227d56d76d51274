"""Parameters that have a new value in every call, only so that no cache answers it."""

from __future__ import annotations

import re

from playact.learning.evidence import Endpoint
from playact.model.shapes import as_text
from playact.model.tokens import is_opaque

_DRAWN = re.compile(r"\d{9,}|0\.\d{6,}")
_NAMED = re.compile(r"_+|t|ts|v|cb|r|rand|random|nonce|nocache|cachebust(?:er)?|timestamp|dc")


def cache_busters(endpoint: Endpoint) -> list[str]:
    """A time or a random number must come twice or be named so. Any other token must do both: it may be a key."""
    found = []
    for name in dict.fromkeys(name for step in endpoint.steps for name in step.query):
        sent = [as_text(step.query[name]) for step in endpoint.steps if name in step.query]
        signs = (len(sent) > 1) + bool(_NAMED.fullmatch(name))
        needed = 1 if all(map(_DRAWN.fullmatch, sent)) else 2 if all(map(is_opaque, sent)) else None
        if needed and signs >= needed and len(set(sent)) == len(sent):
            found.append(name)
    return found
