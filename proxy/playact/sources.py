"""What a SOURCE names: a shipped application, a rule-set folder, or HAR files to learn on the spot."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from playact.errors import PlayactError, RuleSetError, StateError
from playact.model import files
from playact.model.document import where_in
from playact.model.exchange import Recording
from playact.model.hints import NO_HINTS, Hints
from playact.model.limits import Limits
from playact.model.ruleset import RuleSet

_PACKAGE = Path(__file__).resolve().parent
# The wheel carries the shipped rule sets inside the package. A checkout has them beside the source root.
_SHIPPED = _PACKAGE / "rules" if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent.parent / "rules"
_DEFAULT_LIMITS = Limits()
# How the engine starts a message about an entity.
_ENTITY = re.compile(r"entities\.(.+?)\[(\d+)\]")

# What people should know about their recordings. The command line prints it on standard error.
notes = logging.getLogger(__name__)


def shipped_names() -> list[str]:
    return sorted(path.parent.name for path in _SHIPPED.glob(f"*/{files.RULES}"))


def resolve(
    sources: Sequence[str | Path],
    origin: str | None = None,
    limits: Limits = _DEFAULT_LIMITS,
    progress: Callable[[str], None] | None = None,
    hints: Hints = NO_HINTS,
    *,
    to_run: bool = True,
) -> RuleSet:
    """Raises PlayactError. A rule set in the current folder wins over a shipped one of the same name.

    Unless it is `to_run`, a rule set may lack the functions that it calls.
    """
    if not sources:
        raise PlayactError(f"no source was given; {_choices()}")
    folders = [_folder_of(source) for source in sources]
    if folder := next(filter(None, folders), None):
        if len(sources) > 1:
            raise PlayactError(f"{sources[folders.index(folder)]}: a rule set cannot be combined with other sources")
        if hints.description:
            raise PlayactError(f"{sources[0]}: a rule set is learned already; give the OpenAPI file to playact learn")
        rules = replace(files.load_rules(folder), functions=hints.functions)
        if folder.parent != _SHIPPED:
            check(replace(rules, functions=replace(hints.functions, needed=to_run)), folder, limits)
        return rules
    return learn_once(read_sources(sources, origin, limits, progress), origin, limits, progress, hints)


def names_a_rule_set(sources: Sequence[str | Path]) -> bool:
    return any(map(_folder_of, sources))


def read_sources(
    sources: Sequence[str | Path],
    origin: str | None = None,
    limits: Limits = _DEFAULT_LIMITS,
    progress: Callable[[str], None] | None = None,
) -> list[Recording]:
    """The recordings in HAR files, with their credentials still in them."""
    from playact.recording import read_recordings

    for source in sources:
        if not Path(source).suffix and not Path(source).exists():
            raise PlayactError(f"{source}: there is no such file, folder or shipped application; {_choices()}")
    return read_recordings(list(map(Path, sources)), origin=origin, limits=limits, progress=progress, scrub=False)


def learn_once(
    recordings: Sequence[Recording],
    origin: str | None = None,
    limits: Limits = _DEFAULT_LIMITS,
    progress: Callable[[str], None] | None = None,
    hints: Hints = NO_HINTS,
) -> RuleSet:
    """Removes the credentials from what `read_sources` gave and learns it, unless the cache has the result."""
    from playact import cache
    from playact.recording.scrubbing import scrub_recordings

    # Every option that bears on what is learned belongs in the key.
    key = cache.key_of(recordings, origin, limits, hints.digests)
    if earlier := cache.find(key):
        _tell(earlier.notes)
        return replace(earlier.rules, functions=hints.functions)

    from playact.learning import learn_rules

    if progress:
        progress("Removing credentials")
    recordings = scrub_recordings(recordings)
    tell_notes(recordings)
    rules = learn_rules(recordings, progress, hints)
    cache.keep(key, cache.Learned(rules, _notes_of(recordings)))
    return rules


def tell_notes(recordings: Sequence[Recording]) -> None:
    _tell(_notes_of(recordings))


def _notes_of(recordings: Sequence[Recording]) -> list[str]:
    return [f"{recording.name}: {note}" for recording in recordings for note in recording.notes]


def _tell(lines: Sequence[str]) -> None:
    for line in lines:
        notes.info("%s", line)


def _choices() -> str:
    return f"give HAR files, a rule-set folder, or one of {', '.join(shipped_names())}"


def _folder_of(source: str | Path) -> Path | None:
    path = Path(source)
    try:
        if files.is_rule_set(path):
            return path
        if path.name == files.RULES and path.is_file():
            return path.parent
        if isinstance(source, str) and source in shipped_names():
            return _SHIPPED / source
        return path if (path / files.STATE).is_file() and (path / files.ANSWERS).is_file() else None
    except OSError as error:
        raise PlayactError(f"{source}: {error.strerror}") from None


def check(rules: RuleSet, folder: Path, limits: Limits = _DEFAULT_LIMITS, learned: RuleSet | None = None) -> None:
    """Compiles a folder's rules, so that an error names the file at fault. `learned` is them without overrides."""
    from playact.engine import Engine

    try:
        Engine(rules, limits=limits)
    except StateError as error:
        place = ("entities", *entity.groups()) if (entity := _ENTITY.match(str(error))) else ()
        raise StateError(f"{where_in(folder / files.STATE, place)}: {error}") from None
    except RuleSetError as error:
        at_fault = files.RULES
        if (folder / files.OVERRIDES).exists():
            try:
                Engine(
                    learned or replace(files.load_rules(folder, overrides=False), functions=rules.functions),
                    limits=limits,
                )
                at_fault = files.OVERRIDES
            except PlayactError:
                pass
        place = tuple(str(error).partition(": ")[0].split(" > "))
        raise RuleSetError(f"{where_in(folder / at_fault, place)}, at {error}") from None
