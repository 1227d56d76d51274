"""Settings of Python's cycle collector, for the commands that build many objects and keep them."""

from __future__ import annotations

import atexit
import gc

# Rules, recordings and entities are seldom garbage, so the usual collection after 700 new objects would find nothing.
_YOUNG_OBJECTS = 50_000


def collect_rarely() -> None:
    gc.set_threshold(_YOUNG_OBJECTS)
    # The process gives all its memory back when it ends, without a last walk over every object.
    atexit.register(gc.freeze)
