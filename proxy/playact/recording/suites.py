"""The HAR file of a test suite. Each entry names its test, and each test is a recording of its own."""

from __future__ import annotations

import shutil
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from playact.errors import RecordingError
from playact.model.exchange import Exchange
from playact.model.limits import Limits
from playact.recording.entries import TEST, Entry, read_entry
from playact.recording.files import open_hars
from playact.recording.origins import moved
from playact.recording.scrubbing import Scrubber
from playact.recording.stream import Interrupted, entries_of
from playact.recording.writer import entry_of, write_har, writing


def replace_tests(path: Path, origin: str, tests: Mapping[str, Sequence[Exchange]]) -> list[str]:
    """Writes these tests' exchanges, without credentials, and keeps the other tests'. Returns notes for people."""
    earlier = _tests_in(path, origin) if path.exists() else {}
    merged = {**(earlier or {}), **tests}
    scrubber = Scrubber()
    for exchanges in merged.values():
        for exchange in exchanges:
            scrubber.study(exchange)
    entries = [entry_of(scrubber.clean(each), origin) | {TEST: test} for test in merged for each in merged[test]]
    notes = list(scrubber.notes())
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if earlier is None:
            names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
            aside = next(name for name in names if not name.exists())
            shutil.copy2(path, aside)
            notes.append(f"The file held something else than recorded tests, which is now in {aside}.")
        write_har(path, entries)
    return notes


def _tests_in(path: Path, origin: str) -> dict[str, list[Exchange]] | None:
    """None if the file was made in another way, or is damaged."""
    tests: dict[str, list[Exchange]] = {}
    try:
        for har in open_hars([path], Limits().decompressed_bytes):
            for index, stored in enumerate(entries_of(har.read, har.where)):
                entry = read_entry(stored, index, har)
                if not stored.get(TEST):
                    return None
                if isinstance(entry, Entry):
                    tests.setdefault(entry.test, []).append(moved(entry.exchange, entry.origin, origin))
    except (RecordingError, Interrupted):
        return None
    return tests
