"""What `learn` made of the user's hints."""

from __future__ import annotations

from collections.abc import Iterator

from playact.cli.terminal import counted
from playact.model.coverage import coverage_of
from playact.model.hints import Hints
from playact.model.jsontext import Json
from playact.model.ruleset import RuleSet
from playact.model.rulesfile import rules_to_json

_NAMED = 10


def hints_json(rules: RuleSet, hints: Hints) -> dict[str, Json]:
    told: dict[str, Json] = {"functions": _uses(rules)} if rules.functions.by_name else {}
    if document := hints.description:
        told["openapi"] = coverage_of(document, rules.routes)._asdict() | {"unfollowed": sorted(document.unfollowed)}
    return told


def hint_lines(rules: RuleSet, hints: Hints) -> Iterator[str]:
    if document := hints.description:
        covered = coverage_of(document, rules.routes)
        yield (
            f"{document.where} describes {counted(len(document.operations), 'operation')}: "
            f"{len(covered.served)} served, {len(covered.withheld)} withheld, {len(covered.unrecorded)} not recorded."
        )
        yield from _some("Not recorded", covered.unrecorded)
        yield from _some("Recorded, but not described", covered.undescribed)
        yield from _some("References that lead outside the file or nowhere", sorted(document.unfollowed))
    if settled := [*hints.structure.paths, *(f"{name} by {key}" for name, key in hints.structure.keys.items())]:
        yield f"Settled by overrides.yaml: {', '.join(settled)}."
    for name, places in _uses(rules).items():
        if places:
            yield f"The function {name} gives {'; '.join(places)}."
        else:
            yield f"The function {name} is not used. `playact explain --json` has the values that are wanted."


def _some(label: str, names: list[str]) -> Iterator[str]:
    if names:
        more = f", and {len(names) - _NAMED} more, which --json lists" if len(names) > _NAMED else ""
        yield f"{label}: {', '.join(names[:_NAMED])}{more}."


def _uses(rules: RuleSet) -> dict[str, list[str]]:
    """For each function, the places in rules.yaml whose rules call it."""
    written = list(_rules_in(rules_to_json(rules), ())) if rules.functions.by_name else []
    return {name: [at for at, rule in written if f'call("{name}"' in rule] for name in rules.functions.by_name}


def _rules_in(value: Json, place: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _rules_in(member, (*place, str(key)))
    elif isinstance(value, str) and value.startswith("="):
        yield " > ".join(place), value
