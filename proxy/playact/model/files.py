"""A rule set's folder: rules.yaml, state.json, answers.json and the user's overrides.yaml."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from playact.errors import RuleSetError
from playact.model.answersfile import BODIES, OWN_BODY, answers_files, load_answers
from playact.model.document import FORMAT, content_of, reading
from playact.model.folder import locate, replace_files
from playact.model.jsontext import Json
from playact.model.overrides import Contradiction, Override, apply_overrides, read_overrides
from playact.model.plain import Converter, Mistake, within
from playact.model.ruleset import RuleSet
from playact.model.rulesfile import rules_from_json, rules_to_json
from playact.model.statefile import is_edited, load_state, state_file, state_from_json, state_to_json
from playact.model.yamlreader import read_yaml

__all__ = ["load_rules", "load_state", "save_rules", "state_from_json", "state_to_json"]

RULES, STATE, ANSWERS, OVERRIDES = "rules.yaml", "state.json", "answers.json", "overrides.yaml"

_HEADING = "# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.\n"
_CONTRADICTIONS = "contradicted_overrides"
_CONVERTER = Converter()
# Loose enough to know a file of our own that was damaged, or left with the marks of a merge conflict.
_MARKS = {
    RULES: re.compile(rb"Written by playact|^format: \d+\s+origin:|\A\s*\Z", re.MULTILINE),
    STATE: re.compile(rb'"entities"|"as_learned"|\A\s*(\{\s*"format"|\Z)'),
    ANSWERS: re.compile(rb'"format": *\d+,\s*"exchanges"|\A\s*\Z'),
}
_VERSION = re.compile(rb'^ {0,2}"?format"?: *(\d{1,9})', re.MULTILINE)


def is_rule_set(folder: Path) -> bool:
    return locate(folder, RULES).is_file()


def load_rules(folder: str | Path, *, overrides: bool = True) -> RuleSet:
    """Raises RuleSetError or StateError. What expressions mean is checked later, when an engine compiles them."""
    folder = Path(folder)
    if not is_rule_set(folder):
        raise RuleSetError(f"{folder}: not a rule set, because it has no {RULES}")
    with reading(locate(folder, RULES), RuleSetError) as text:
        content = content_of(read_yaml(text))
        noted = content.pop(_CONTRADICTIONS, {})
        contradictions = within(_CONTRADICTIONS, lambda v: _CONVERTER.read(dict[str, Contradiction], v), noted)
        rules = rules_from_json(content)
    if overrides and (own := load_overrides(folder)):
        rules = _overridden(content, folder, own, contradictions)
    state = load_state(locate(folder, STATE))
    if has_edited_state(folder):  # so that the engine does not take recorded answers to be true of it
        state = dataclasses.replace(state, session=state.session | {"edited": True})
    recorded, paths = load_answers(locate(folder, ANSWERS), lambda name: locate(folder, name))
    return dataclasses.replace(rules, state=state, recorded=recorded, paths=paths)


def load_overrides(folder: Path) -> tuple[Override, ...]:
    if not (folder / OVERRIDES).exists():
        if (misnamed := folder / "overrides.yml").exists():
            raise RuleSetError(f"{misnamed}: rename it to {OVERRIDES}, the only name that is read")
        return ()
    with reading(folder / OVERRIDES, RuleSetError) as text:
        return read_overrides(text)


def with_overrides(
    rules: RuleSet, folder: Path, overrides: tuple[Override, ...], contradictions: Mapping[str, Contradiction] = {}
) -> RuleSet:
    """Learned rules under some of the folder's overrides."""
    merged = _overridden(rules_to_json(rules), folder, overrides, contradictions)
    return dataclasses.replace(
        merged, state=rules.state, recorded=rules.recorded, paths=rules.paths, functions=rules.functions
    )


def _overridden(
    content: dict[str, Json], folder: Path, overrides: tuple[Override, ...], contradictions: Mapping[str, Contradiction]
) -> RuleSet:
    with reading(folder / OVERRIDES, RuleSetError):
        return rules_from_json(apply_overrides(content, overrides, contradictions))


def has_edited_state(folder: Path) -> bool:
    return is_edited(locate(folder, STATE))


def check_destination(folder: Path, force: bool = False) -> None:
    """Raises RuleSetError if saving here would destroy a file that is not ours, or is from a newer version."""
    try:
        if folder.exists() and not folder.is_dir():
            raise RuleSetError(f"{folder}: this is a file, and a rule set needs a folder")
        for name, mark in _MARKS.items():
            if (path := locate(folder, name)).exists():
                content = path.read_bytes().replace(b"\0", b"")
                if not mark.search(content):
                    raise RuleSetError(f"{path}: playact did not write this file; move it, or choose another folder")
                if not force and (version := _VERSION.search(content)) and int(version[1]) > FORMAT:
                    raise RuleSetError(f"{path}: it comes from a newer playact; upgrade, or replace it with --force")
    except OSError as error:
        raise RuleSetError(f"{error.filename or folder}: {error.strerror}") from None


def save_rules(
    rules: RuleSet, folder: str | Path, force: bool = False, *, contradictions: Mapping[str, Contradiction] = {}
) -> None:
    """Writes all of a rule set or none of it. An edited state.json is kept unless `force` is set."""
    from playact.model.yamlwriter import write_yaml

    folder = Path(folder)
    check_destination(folder, force)
    content = rules_to_json(rules)
    try:
        rules_from_json(content)
    except Mistake as mistake:
        raise RuleSetError(mistake.told(f"{folder}: nothing was written, because the rules would not load")) from None
    document = {"format": FORMAT, **content}
    if contradictions:
        document[_CONTRADICTIONS] = _CONVERTER.write(dict[str, Contradiction], contradictions)
    answers, bodies = answers_files(rules.recorded, rules.paths)
    files = {RULES: (_HEADING + write_yaml(document)).encode(), ANSWERS: answers, **bodies}
    if force or not has_edited_state(folder):
        files[STATE] = state_file(rules.state)
    try:
        before = locate(folder, ANSWERS)
        stale = set(OWN_BODY.findall(before.read_text("latin-1"))) - set(bodies) if before.exists() else set()
        replace_files(folder, files)
    except OSError as error:
        raise RuleSetError(f"{folder}: cannot write the rule set: {error.strerror}") from None
    with suppress(OSError):
        for name in stale:
            (folder / name).unlink(missing_ok=True)
        if stale:
            (folder / BODIES).rmdir()
