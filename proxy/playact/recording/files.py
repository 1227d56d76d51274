"""Finding HAR files in folders and archives, and opening them and the bodies that lie beside them."""

from __future__ import annotations

import gzip
import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from playact.errors import LimitError, RecordingError

GZIP_MAGIC = b"\x1f\x8b"
_LEAST_PIECE = 128 * 2**20
# Deflate cannot unpack to more than 1,032 times its size, and real recordings stay far below 100.
_MOST_SWELLING, _BOMB_SWELLING, _USUAL_SWELLING = 1032, 500, 100
_SUFFIXES = (".har", ".har.gz", ".har.zip")
# zipfile raises RuntimeError for an encrypted member or an unknown method, and ValueError for a bad offset.
_UNREADABLE = (OSError, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError, ValueError)


class Allowance:
    """How many more bytes one file may unpack to, its bodies included.

    One entry or body must be in memory whole, so it has a lower bound: a bomb is stopped before it fills memory.
    """

    def __init__(self, where: str, limit: int) -> None:
        self._where = where
        self._limit = limit
        self._piece = max(limit // 16, _LEAST_PIECE)
        self.left = limit

    def spend(self, size: int, of_one_piece: int) -> None:
        self.left -= size
        if self.left < 0 or of_one_piece > self._piece:
            what, most = ("", self._limit) if self.left < 0 else ("one entry ", self._piece)
            larger = 2 * (most if self.left < 0 else most * 16)
            raise LimitError(
                f"{self._where}: {what}unpacks to more than {most:,} bytes. "
                f"If that is expected, raise the limit: --limit decompressed-bytes={larger}"
            )

    def gather(self, chunks: Iterable[bytes]) -> bytes:
        gathered = io.BytesIO()
        for chunk in chunks:
            self.spend(len(chunk), gathered.tell() + len(chunk))
            gathered.write(chunk)
        return gathered.getvalue()

    def read_all(self, stream: IO[bytes]) -> bytes:
        return self.gather(iter(partial(stream.read, 2**20), b""))


@dataclass(frozen=True)
class HarFile:
    """An open HAR. `where` is for messages; `side_file` gives a body stored beside it, or None if it is not there."""

    name: str
    where: str
    read: Callable[[int], bytes]
    side_file: Callable[[str], bytes | None]
    allowance: Allowance


def open_hars(paths: Sequence[Path], limit: int) -> Iterator[HarFile]:
    """Each HAR in turn. One stays open until the next is asked for."""
    for given in paths:
        for path in _hars_in(Path(given)):
            with _reading(str(path)), path.open("rb") as stream:
                magic = stream.peek(4)[:4]
                allowance = Allowance(str(path), limit)
                if magic in (b"PK\x03\x04", b"PK\x05\x06"):
                    yield from _zipped(path, stream, allowance)
                    continue
                read = _reader(str(path), stream)
                if magic.startswith(GZIP_MAGIC):
                    _measure(path, limit)
                    read = _reader(str(path), gzip.GzipFile(fileobj=stream), allowance)
                yield HarFile(_printable(path.name), str(path), read, partial(_beside, path, allowance), allowance)


def _measure(path: Path, limit: int) -> None:
    """Unpacking is far quicker than parsing, so a file that swells like a bomb is measured before it is read."""
    if not path.is_file() or (size := path.stat().st_size) * _MOST_SWELLING < limit:
        return
    allowance = Allowance(str(path), limit)
    with path.open("rb") as packed, gzip.GzipFile(fileobj=packed) as stream:
        while chunk := stream.read(8 * 2**20):
            allowance.spend(len(chunk), 0)
            unpacked = limit - allowance.left
            if unpacked < packed.tell() * _USUAL_SWELLING:
                return
            swelling = unpacked // packed.tell()
            if unpacked > _LEAST_PIECE and swelling > _BOMB_SWELLING and swelling * size > limit:
                raise LimitError(
                    f"{path}: swells {swelling} times, and at that rate unpacks to more than {limit:,} bytes. "
                    f"If that is expected, raise the limit: --limit decompressed-bytes={2 * size * _MOST_SWELLING}"
                )


def _hars_in(path: Path) -> list[Path]:
    with _reading(str(path)):
        if not path.is_dir():
            return [path]
        found = [child for child in path.iterdir() if _is_har(child.name) and child.is_file()]
        # Polly.JS keeps each recording in a folder of its own.
        found = found or [child for child in path.rglob("*") if _is_har(child.name) and child.is_file()]
    if not found:
        raise RecordingError(f"{path}: this folder holds no .har, .har.gz or .har.zip file")
    return sorted(found, key=lambda child: _natural(child.as_posix()))


def _is_har(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not name.startswith(".")


def _natural(name: str) -> list[str]:
    """Puts part-2 before part-10."""
    return [piece.zfill(20) if piece.isdigit() else piece for piece in re.split(r"(\d+)", name)]


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _zipped(path: Path, stream: IO[bytes], allowance: Allowance) -> Iterator[HarFile]:
    with zipfile.ZipFile(stream) as archive:
        visible = [name for name in archive.namelist() if not posixpath.basename(name).startswith(".")]
        members = [name for name in visible if name.lower().endswith(".har")]
        members = members or (visible if len(visible) == 1 else [])
        if not members:
            raise RecordingError(f"{path}: this zip archive holds no .har file")
        for member in sorted(members, key=_natural):
            where = f"{path} ({_printable(member)})"
            name = _printable(path.name if len(members) == 1 else posixpath.basename(member))
            side_file = partial(_within, archive, where, posixpath.dirname(member), allowance)
            if (declared := archive.getinfo(member).file_size) > allowance.left:
                allowance.spend(declared, 0)
            with archive.open(member) as unpacked:
                yield HarFile(name, where, _reader(where, unpacked, allowance), side_file, allowance)


def _reader(
    where: str, stream: IO[bytes] | io.BufferedIOBase, allowance: Allowance | None = None
) -> Callable[[int], bytes]:
    def read(size: int) -> bytes:
        """The parser asks for as much again as it holds of one value."""
        if allowance:
            allowance.spend(0, size * 2)
        with _reading(where):
            chunk = stream.read(min(size, allowance.left + 1) if allowance else size)
        if allowance:
            allowance.spend(len(chunk), 0)
        return chunk

    return read


def _beside(har: Path, allowance: Allowance, name: str) -> bytes | None:
    """A HAR may come from anyone, so it names no hidden file and nothing outside its own folder."""
    try:
        folder = har.parent.resolve()
        for candidate in (folder / name, folder / "resources" / name):
            path = candidate.resolve()
            if not path.is_relative_to(folder) or any(part[0] == "." for part in path.relative_to(folder).parts):
                raise RecordingError(f"the body's file {name!r} is hidden or lies outside the HAR's folder")
            if path.is_file():
                with path.open("rb") as stream:
                    return allowance.read_all(stream)
    except (OSError, ValueError) as error:
        raise RecordingError(f"the body's file {name!r} cannot be read: {error}") from None
    return None


def _within(archive: zipfile.ZipFile, where: str, folder: str, allowance: Allowance, name: str) -> bytes | None:
    for candidate in (posixpath.join(folder, name), posixpath.join(folder, "resources", name)):
        try:
            with _reading(where), archive.open(posixpath.normpath(candidate)) as stream:
                return allowance.read_all(stream)
        except KeyError:
            continue
    return None


@contextmanager
def _reading(where: str) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise RecordingError(f"{where}: no such file") from None
    except _UNREADABLE as error:
        if isinstance(error, OSError) and error.strerror:
            raise RecordingError(f"{where}: cannot be read: {error.strerror.lower()}") from None
        raise RecordingError(f"{where}: the archive is damaged, cut off or locked: {error}") from None
