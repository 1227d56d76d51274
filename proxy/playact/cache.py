"""Rule sets that were learned on the spot, kept so that the same recordings are not learned twice.

An entry is an ordinary rule-set folder, named by a digest of all that went into it. It appears and goes by one
renaming, so processes need no lock. Whatever goes wrong here is a miss, and the caller learns anew.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from playact.errors import PlayactError
from playact.model import files, jsontext
from playact.model.exchange import Recording
from playact.model.ruleset import RuleSet

VARIABLE = "PLAYACT_CACHE"
MOST_BYTES = 512 * 2**20
MOST_ENTRIES = 256

_PACKAGE = Path(__file__).resolve().parent
_ENTRY = re.compile(r"[0-9a-f]{64}")
_PASSING = "passing-"
_ABANDONED_SECONDS = 3600
_NOTES, _SEAL = "notes.json", "seal"


class Learned(NamedTuple):
    """A rule set, and what people were told of its recordings."""

    rules: RuleSet
    notes: list[str]


def key_of(recordings: Sequence[Recording], *options: object) -> str:
    """Recordings are taken as read, so that the bodies beside a HAR count too. An option counts by its `repr`."""
    digest = hashlib.sha256(_program() + ascii(options).encode())
    for recording in recordings:
        digest.update(ascii((recording.name, recording.origin, recording.notes, recording.sockets)).encode())
        for exchange in recording.exchanges:
            digest.update(ascii(exchange).encode())
    return digest.hexdigest()


def find(key: str) -> Learned | None:
    with suppress(OSError):
        if (folder := _folder()) and (entry := folder / key).exists():
            with suppress(OSError, PlayactError):
                if (entry / _SEAL).read_bytes() == _seal_of(entry):
                    os.utime(entry)
                    return Learned(files.load_rules(entry), jsontext.loads((entry / _NOTES).read_bytes()))
            _remove(entry)
    return None


def keep(key: str, learned: Learned) -> None:
    # Renaming fails where another process was quicker, and its entry is as good.
    with suppress(OSError, PlayactError, ValueError):
        if not (folder := _folder()):
            return
        with tempfile.TemporaryDirectory(prefix=_PASSING, dir=folder) as passing:
            draft = Path(passing, key)
            draft.mkdir(0o700)
            files.save_rules(learned.rules, draft)
            (draft / _NOTES).write_bytes(jsontext.dumps(learned.notes))
            (draft / _SEAL).write_bytes(_seal_of(draft))
            for file in _files_in(draft):
                file.chmod(0o600)
            if _size(draft) <= MOST_BYTES:
                draft.rename(folder / key)
        _trim(folder)


def _folder() -> Path | None:
    """None if the cache is turned off, or if another user could read it or put rules into it."""
    setting = os.environ.get(VARIABLE, "")
    if setting.lower() == "off":
        return None
    folder = (Path(setting) if setting else user_cache_path("playact", appauthor=False)) / "learned"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if sys.platform != "win32" and ((found := folder.stat()).st_uid != os.getuid() or found.st_mode & 0o077):
        return None
    return folder


@cache
def _program() -> bytes:
    """The source itself and not the version, which stays the same while a checkout changes."""
    return sys.version.encode() + _digest(_PACKAGE, sorted(_PACKAGE.rglob("*.py")))


def _seal_of(entry: Path) -> bytes:
    return _digest(entry, [file for file in _files_in(entry) if file != entry / _SEAL])


def _digest(root: Path, paths: Sequence[Path]) -> bytes:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(os.fsencode(path.relative_to(root)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest().encode()


def _files_in(entry: Path) -> list[Path]:
    return sorted(path for path in entry.rglob("*") if path.is_file())


def _size(entry: Path) -> int:
    return sum(file.stat().st_size for file in _files_in(entry))


def _trim(folder: Path) -> None:
    """Keeps the entries that were used last, and clears away what killed processes left."""
    entries = []
    for path in folder.iterdir():
        with suppress(FileNotFoundError):
            used = path.stat().st_mtime
            if _ENTRY.fullmatch(path.name):
                entries.append((used, _size(path), path))
            elif path.name.startswith(_PASSING) and used < time.time() - _ABANDONED_SECONDS:
                shutil.rmtree(path, ignore_errors=True)
    total = 0
    for number, (_, size, entry) in enumerate(sorted(entries, reverse=True)):
        total += size
        if total > MOST_BYTES or number >= MOST_ENTRIES:
            _remove(entry)


def _remove(entry: Path) -> None:
    with suppress(FileNotFoundError), tempfile.TemporaryDirectory(prefix=_PASSING, dir=entry.parent) as passing:
        entry.rename(Path(passing, entry.name))
