"""What a session keeps of its earlier work, so that a call after a write redoes only what that write changed.

A memo is never needed: any of them may be dropped at any time, and is then made again.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Mapping
from weakref import ref

from playact.engine.scope import Row

# Each write is shown to all of a session's memos.
_MOST_PER_SESSION = 32
# Past so many writes without a look, making a memo anew is hardly slower than catching up.
_MOST_BEHIND = 1000
_BYTES = 128 * 2**20
# So many are kept whatever they weigh, or those of one call would push each other out.
_ALWAYS_KEPT = 8


class Memo:
    """It holds while the fields that it `reads` stay as they are. Of the `table` that it follows, it notes the keys."""

    def __init__(self, reads: Mapping[str, frozenset[str] | None], table: str | None = None) -> None:
        self.reads, self.table = reads, table
        self.behind: set[str] = set()

    def follow(self, key: str, old: Row | None, new: Row | None) -> bool:
        """Takes note of a write to its table. False once it is not worth keeping."""
        self.behind.add(key)
        return len(self.behind) <= _MOST_BEHIND

    def is_spoilt_by(self, table: str, old: Row | None, new: Row | None) -> bool:
        if (fields := self.reads[table]) is None or old is None or new is None:
            return True
        for field in fields:  # noqa: SIM110 (a generator would cost more than the tests)
            if old.get(field, old) is not new.get(field, new):
                return True
        return False


class Memos(dict[Hashable, Memo]):
    """One session's."""

    def notice(self, table: str, key: str, old: Row | None, new: Row | None) -> None:
        spoilt: tuple[Memo, ...] = ()
        for memo in self.values():
            if (table == memo.table and not memo.follow(key, old, new)) or (
                table in memo.reads and memo.is_spoilt_by(table, old, new)
            ):
                spoilt += (memo,)
        if spoilt:
            for name in [name for name, memo in self.items() if memo in spoilt]:
                del self[name]


class Room:
    """Bounds the memos of all sessions together, by dropping the oldest. It keeps no session's memory alive."""

    def __init__(self) -> None:
        self._kept: deque[tuple[ref[Memos], Hashable, ref[Memo], int]] = deque()
        self._bytes = 0

    def keep(self, memos: Memos, name: Hashable, memo: Memo, weight: int) -> None:
        if len(memos) >= _MOST_PER_SESSION:
            del memos[next(iter(memos))]
        memos[name] = memo
        self._kept.append((ref(memos), name, ref(memo), weight))
        self._bytes += weight
        while self._bytes > _BYTES and len(self._kept) > _ALWAYS_KEPT:
            home, oldest, alive, freed = self._kept.popleft()
            self._bytes -= freed
            if (owner := home()) and owner.get(oldest) is alive():
                owner.pop(oldest, None)
