"""HAR files in, one application's recordings out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from playact.errors import RecordingError
from playact.model.exchange import Exchange, Recording
from playact.model.limits import Limits
from playact.recording.browser import without_cache, without_loops
from playact.recording.entries import Entry, Skipped, SocketEntry, read_entry
from playact.recording.files import HarFile, open_hars
from playact.recording.omissions import (
    with_filled_uploads,
    without_bare_304s,
    without_lost_answers,
    without_unexplained_401s,
)
from playact.recording.openings import before_events
from playact.recording.order import in_order
from playact.recording.origins import host_of, likeliest_host, listing, moved, named_host, share_a_path, siblings_of
from playact.recording.scrubbing import scrub_recordings
from playact.recording.stream import Interrupted, entries_of
from playact.recording.workers import without_twins

Progress = Callable[[str], None]
_DEFAULT_LIMITS = Limits()
# Each reason completes "Skipped 3 entries: ...".
_OMISSIONS = (
    (without_bare_304s, "a 304 whose body is nowhere in the file. Record again with the browser's cache turned off"),
    (without_lost_answers, "the answer's body is missing, and the same call is also recorded whole"),
    (
        without_unexplained_401s,
        "a 401 for a call that also succeeds, in an export without credentials. "
        "The stand-in will ask for none; to teach it the 401, export with sensitive data",
    ),
)


@dataclass
class _File:
    name: str
    where: str
    hosts: dict[str, list[Entry]] = field(default_factory=dict)
    skipped: Counter[Skipped] = field(default_factory=Counter)
    test: str = ""
    sockets: list[SocketEntry] = field(default_factory=list)


def read_recordings(
    paths: Sequence[Path],
    *,
    origin: str | None = None,
    limits: Limits = _DEFAULT_LIMITS,
    progress: Progress | None = None,
    scrub: bool = True,
) -> list[Recording]:
    """One recording for each HAR in `paths`, which may be plain, gzipped, zipped or in a folder.

    All have one origin: the one named, or else the likeliest. Without `scrub`, credentials stay as recorded.
    """
    files = [part for har in open_hars(paths, limits.decompressed_bytes) for part in _by_test(_read(har, progress))]
    if not files:
        raise RecordingError("no HAR file was given")
    if origin:
        try:
            host = named_host(origin, {host for file in files for host in file.hosts})
        except RecordingError as error:
            raise RecordingError(f"{listing(list(dict.fromkeys(file.where for file in files)))}: {error}") from None
    else:
        host = likeliest_host([_exchanges_by_host(file) for file in files])
    recordings = list(_recordings(files, host, chosen=not origin))
    if not scrub:
        return recordings
    if progress:
        progress("Removing credentials")
    return scrub_recordings(recordings)


def _read(har: HarFile, progress: Progress | None) -> _File:
    file = _File(har.name, har.where)
    done = 0

    def read(size: int) -> bytes:
        nonlocal done
        if progress:
            progress(f"Reading {har.name}" + (f": {done // 10**6} MB" if done > 10**6 else ""))
        chunk = har.read(size)
        done += len(chunk)
        return chunk

    try:
        for index, stored in enumerate(entries_of(read, har.where)):
            try:
                entry = read_entry(stored, index, har)
            except RecordingError as error:
                raise RecordingError(f"{har.where}, entry {index}: {error}") from None
            if isinstance(entry, Skipped):
                file.skipped[entry] += 1
            elif isinstance(entry, SocketEntry):
                file.sockets.append(entry)
            else:
                file.hosts.setdefault(host_of(entry.origin), []).append(entry)
    except Interrupted:
        file.skipped[Skipped.INTERRUPTED] += 1
    if not file.hosts:
        why = (
            " ".join(_skipped(file)) or ("It has only WebSockets." if file.sockets else "") or "`log.entries` is empty."
        )
        raise RecordingError(f"{har.where}: holds no answered HTTP call. {why}")
    return file


def _by_test(file: _File) -> list[_File]:
    """Each test of a suite began in a state of its own, as each file does."""
    parts: dict[str, _File] = {}
    for host, entries in file.hosts.items():
        for entry in entries:
            if entry.test not in parts:
                name = f"{file.name}#{entry.test}" if entry.test else file.name
                parts[entry.test] = _File(name, file.where, {}, Counter() if parts else file.skipped, entry.test)
            parts[entry.test].hosts.setdefault(host, []).append(entry)
    next(iter(parts.values())).sockets = file.sockets
    return list(parts.values())


def _exchanges_by_host(file: _File) -> dict[str, list[Exchange]]:
    return {host: [entry.exchange for entry in entries] for host, entries in file.hosts.items()}


def _recordings(files: Sequence[_File], host: str, chosen: bool) -> Iterator[Recording]:
    ours = [entry for file in files for entry in file.hosts.get(host, ())]
    origin = f"{'https' if any(entry.origin.startswith('https') for entry in ours) else 'http'}://{host}"
    for file, name in zip(files, _distinct_names(files)):
        own = host if host in file.hosts else _other_instance(file, ours, origin)
        siblings = siblings_of(own, _exchanges_by_host(file)) if chosen else []
        gathered = (entry for other in (own, *siblings) for entry in file.hosts.pop(other))
        file.hosts[own] = sorted(gathered, key=lambda entry: entry.exchange.entry)
        entries = without_twins(file.hosts[own])
        direct = without_loops(entries) or entries
        ordered = in_order([moved(entry.exchange, entry.origin, origin) for entry in direct])
        exchanges = list(without_cache(ordered, {entry.exchange.entry for entry in direct if entry.cached}))
        sockets = tuple(before_events(it.socket, exchanges) for it in file.sockets if host_of(it.origin) == own)
        file.skipped += Counter({Skipped.WEBSOCKET: len(file.sockets) - len(sockets)})
        notes = [*_other_hosts(file, own, origin, chosen), *_skipped(file)]
        if siblings:
            notes.append(f"Took {listing(siblings)} for a part of {origin}; --origin keeps one host alone.")
        if own != host:
            notes.append(f"Took {own} for another instance of {origin}.")
        if twins := len(file.hosts[own]) - len(entries):
            notes.append(f"Skipped {_entries(twins)}: a service worker passing on a call that is already listed.")
        if loops := len(entries) - len(direct):
            notes.append(f"Skipped {_entries(loops)}: redirects to the same path, which would loop on localhost.")
        if cached := len(direct) - len(exchanges):
            notes.append(f"Skipped {_entries(cached)}: repeats from the browser's cache.")
        for without, why in _OMISSIONS:
            before, exchanges = len(exchanges), without(exchanges)
            if len(exchanges) < before:
                notes.append(f"Skipped {_entries(before - len(exchanges))}: {why}.")
        notes += [*_missing_bodies(exchanges), *_missing_uploads(exchanges)]
        yield Recording(
            name, origin, tuple(with_filled_uploads(exchanges)), tuple(notes), test=file.test, sockets=sockets
        )


def _other_instance(file: _File, ours: Sequence[Entry], origin: str) -> str:
    alike = {
        host: exchanges
        for host, exchanges in _exchanges_by_host(file).items()
        if share_a_path((entry.exchange for entry in ours), exchanges)
    }
    if not alike:
        raise RecordingError(
            f"{file.where}: holds no call to {origin}, and its hosts ({listing(list(file.hosts))}) have no path in "
            "common with it. Give the recordings of one application at a time, or name it with --origin."
        )
    return likeliest_host([alike])


def _distinct_names(files: Sequence[_File]) -> Iterator[str]:
    """Rules cite calls by file name and entry, so two files named alike are told apart."""
    seen: Counter[str] = Counter()
    for file in files:
        seen[file.name] += 1
        yield file.name if seen[file.name] == 1 else f"{file.name}~{seen[file.name]}"


def _other_hosts(file: _File, host: str, origin: str, chosen: bool) -> Iterator[str]:
    others = sorted((other for other in file.hosts if other != host), key=lambda other: -len(file.hosts[other]))
    if others:
        count = sum(len(file.hosts[other]) for other in others)
        skipped = f"Skipped {_entries(count)} for other hosts: {listing(others)}."
        yield f"Chose {origin} as the application; --origin names another. {skipped}" if chosen else skipped


def _skipped(file: _File) -> Iterator[str]:
    for why, count in file.skipped.items():
        yield f"Skipped {_entries(count)}: {why.value}."


def _missing_bodies(exchanges: Sequence[Exchange]) -> Iterator[str]:
    missing = [str(exchange.entry) for exchange in exchanges if exchange.body_missing]
    if missing and not any(exchange.answer.body for exchange in exchanges):
        yield f"The file holds no bodies ({len(missing)} missing). Export the HAR again, with content."
    elif missing:
        yield f"The answer's body is missing in {_entries(len(missing))}: {listing(missing)}."


def _missing_uploads(exchanges: Sequence[Exchange]) -> Iterator[str]:
    if missing := [str(exchange.entry) for exchange in exchanges if exchange.bytes_unseen]:
        yield (
            f"The uploaded bytes are missing in {_entries(len(missing))}: {listing(missing)}. "
            "Browsers leave them out of a HAR; playact record keeps them."
        )


def _entries(count: int) -> str:
    return f"{count} {'entry' if count == 1 else 'entries'}"
