"""What `learn` made of the user's hints."""

from __future__ import annotations

from collections.abc import Iterator

from playact.model.jsontext import Json
from playact.model.ruleset import RuleSet
from playact.model.rulesfile import rules_to_json


def hints_json(rules: RuleSet) -> dict[str, Json]:
    return {"functions": _uses(rules)} if rules.functions.by_name else {}


def function_lines(rules: RuleSet) -> Iterator[str]:
    for name, places in _uses(rules).items():
        if places:
            yield f"The function {name} gives {'; '.join(places)}."
        else:
            yield f"The function {name} is not used. `playact explain --json` has the values that are wanted."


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
