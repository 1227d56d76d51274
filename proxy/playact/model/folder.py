"""Replaces several files of a folder at once, so that no failure leaves a mix of old and new.

The new files are written to a hidden folder, whose renaming is the one step that decides. Then they are moved to their
places. If that is cut short, readers find the rest through `locate`, and the next writer finishes the move.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

_WRITING, _WRITTEN = ".playact-writing", ".playact-written"


def locate(folder: Path, name: str) -> Path:
    waiting = folder / _WRITTEN / name
    return waiting if waiting.exists() else folder / name


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Raises OSError. Other files in the folder stay as they are."""
    folder.mkdir(parents=True, exist_ok=True)
    _move_in(folder)
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
    draft = folder / f"{_WRITING}-{os.getpid()}"
    try:
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            with (draft / name).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        draft.rename(folder / _WRITTEN)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _move_in(folder)


def _move_in(folder: Path) -> None:
    written = folder / _WRITTEN
    if written.is_dir():
        for path in sorted(written.rglob("*")):
            if path.is_file():
                path.replace(folder / path.relative_to(written))
        shutil.rmtree(written)
