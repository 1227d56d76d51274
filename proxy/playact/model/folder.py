"""Replaces several files of a folder at once, so that no failure leaves a mix of old and new.

The new files are written to a hidden folder, whose renaming is the one step that decides. Then they are moved to their
places. If that is cut short, readers find the rest through `locate`, and the next writer finishes the move.
It also clears away the hidden folder of a writer that was killed before that step.
"""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_WRITING, _WRITTEN = ".playact-writing", ".playact-written"


def locate(folder: Path, name: str) -> Path:
    waiting = folder / _WRITTEN / name
    return waiting if waiting.exists() else folder / name


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Raises OSError. Other files in the folder stay as they are."""
    folder.mkdir(parents=True, exist_ok=True)
    _move_in(folder)
    _clear_drafts(folder)
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
    draft = folder / f"{_WRITING}-{os.getpid()}"
    try:
        # The draft is made once. If another writer takes it away, this one fails and does not go on with a part.
        for directory in sorted({draft, *((draft / name).parent for name in files)}):
            directory.mkdir()
        for name, content in files.items():
            with (draft / name).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        draft.rename(folder / _WRITTEN)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _move_in(folder)


def _clear_drafts(folder: Path) -> None:
    """Each is renamed first, so that a writer which is still alive cannot put a half-deleted draft in place."""
    for draft in list(folder.glob(f"{_WRITING}-*")):
        with suppress(OSError):
            shutil.rmtree(draft.rename(folder / f"{_WRITING}-{secrets.token_hex(8)}"))


def _move_in(folder: Path) -> None:
    written = folder / _WRITTEN
    if written.is_dir():
        for path in sorted(written.rglob("*")):
            if path.is_file():
                path.replace(folder / path.relative_to(written))
        shutil.rmtree(written)
