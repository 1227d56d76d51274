"""Giving freed memory back to the system."""

from __future__ import annotations

import gc
import sys
from contextlib import suppress
from functools import cache
from typing import Protocol
from weakref import WeakSet

_CACHED = type(cache(print))
# glibc keeps the free pages in the middle of its heap until it is asked. This is looked up at the start, because what
# an import makes later would lie scattered over the very memory that is to go.
_TRIM = None
with suppress(ImportError, OSError, TypeError, AttributeError):
    import ctypes

    _TRIM = ctypes.CDLL(None).malloc_trim


class Cache(Protocol):
    def cache_clear(self) -> None: ...


# Those that belong to an object, and so cannot be found in a module.
CACHES: WeakSet[Cache] = WeakSet()


def release_memory() -> None:
    """Python returns an arena of 1 MiB only when nothing in it is alive, so a few small objects can hold them all.

    playact's caches gain such objects all along. So do Python's cache of attribute names, and its lists of spare
    objects, which a full collection empties.
    """
    for name, module in list(sys.modules.items()):
        for member in list(vars(module).values()) if name.startswith("playact.") else ():
            if isinstance(member, _CACHED):
                member.cache_clear()
    for owned in list(CACHES):
        owned.cache_clear()
    if sys.version_info >= (3, 13):
        sys._clear_internal_caches()
    else:
        sys._clear_type_cache()
    gc.collect()
    if _TRIM:
        _TRIM(0)
