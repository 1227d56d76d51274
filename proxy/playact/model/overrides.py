"""overrides.yaml: the user's own rules, merged over the learned ones.

Keys merge, and anything else replaces. `!remove` takes a key out, `!replace` puts a value in whole, and keys that are
numbers reach the items of a list. An override is one entry under `types`, `views` or `routes`.

YAML reads a key with nothing under it as null. Mostly its lines were commented out, so over rules it changes nothing.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from playact.model.document import content_of, digest
from playact.model.expression import ABSENT
from playact.model.hints import STRUCTURE, Structure
from playact.model.jsontext import Json
from playact.model.plain import Converter, Mistake, unknown_key, within
from playact.model.ruleset import Finding
from playact.model.rulesfile import SECTIONS
from playact.model.yamlreader import Tagged, read_yaml

_REMOVE, _REPLACE = "!remove", "!replace"
_INDEX = re.compile(r"[0-9]{1,6}")
_TEMPLATE = re.compile(r"(?:/(?:\{[^{}/]+\})?[^{}/]*)+")
_UNKNOWN = re.compile(r'\bunknown\("([^"]*)"')
_SERVE_IT = "Nothing: overrides.yaml has the rule. Add `verdict: served` to the route there, and learn again."
WITHHELD_BY_OVERRIDE = "withheld-by-override"
CONTRADICTED = "override-contradicted"


@dataclass(frozen=True)
class Override:
    """One entry, such as `routes > POST /tasks`. A section without entries, such as `origin`, has no `key`."""

    section: str
    key: str | None
    patch: Json

    @property
    def name(self) -> str:
        return self.section if self.key is None else f"{self.section} > {self.key}"

    @property
    def digest(self) -> str:
        return digest(repr(self.patch))


@dataclass(frozen=True)
class Contradiction:
    """What `learn` found against an override. It holds until that override is edited, which changes its `digest`."""

    digest: str
    routes: tuple[str, ...]
    finding: Finding


def read_overrides(text: str) -> tuple[Override, ...]:
    document = read_yaml(text, tags=(_REMOVE, _REPLACE), blank=ABSENT)
    if isinstance(document, Tagged):
        raise Mistake(f"`{document.tag}` belongs after a key")
    overrides = []
    for section, entries in content_of({} if document is None else document, by_hand=True).items():
        if section not in (*SECTIONS, STRUCTURE):
            raise unknown_key(section, ("format", STRUCTURE, *SECTIONS))
        if section == STRUCTURE:
            overrides.append(Override(section, None, within(section, _read_structure, entries)))
        elif isinstance(entries, dict):
            overrides += [Override(section, key, patch) for key, patch in entries.items() if patch is not ABSENT]
        elif entries not in (None, ABSENT):
            overrides.append(Override(section, None, entries))
    return tuple(overrides)


def _read_structure(entries: Json) -> Structure:
    if isinstance(entries, dict):
        entries = {key: entry for key, entry in entries.items() if entry is not ABSENT}
    structure: Structure = Converter().read(Structure, _merge(None, entries) or {})
    for at, path in enumerate(structure.paths):
        if not _TEMPLATE.fullmatch(path):
            raise Mistake(
                "a path has no method, and each parameter starts a segment, as in /files/{name}", ("paths", at)
            )
    return structure


def apply_overrides(
    learned: dict[str, Json], overrides: tuple[Override, ...], contradictions: Mapping[str, Contradiction] = {}
) -> dict[str, Json]:
    """The content of rules.yaml with the overrides in it. Raises Mistake.

    The routes that contradicted an override are withheld. Such an override of a type or a view is also left out,
    because routes that the recordings did not catch may show it too.
    """
    content, standing = learned, []
    for override in (override for override in overrides if override.section != STRUCTURE):
        against = contradictions.get(override.name)
        if against and against.digest == override.digest:
            standing.append(against)
            if override.section != "routes":
                continue
        patch = override.patch if override.key is None else {override.key: override.patch}
        content = _merge(content, {override.section: patch})
        if override.section == "routes" and override.key is not None and override.key in content["routes"]:
            content["routes"][override.key] = _settle(content["routes"][override.key], override.patch)
    if not isinstance(content.get("routes"), dict):
        return content
    content = content | {"routes": _close_findings(learned, content)}
    for against in standing:
        withheld = {"verdict": "withheld", "withheld": Tagged(_REPLACE, Converter().write_fields(against.finding))}
        content = _merge(content, {"routes": {r: withheld for r in against.routes if r in content["routes"]}})
    return content


def _merge(base: Json, patch: Json) -> Json:
    if isinstance(patch, Tagged):
        if patch.tag == _REMOVE:
            raise Mistake(f"`{_REMOVE}` belongs after the key that it takes out")
        return _merge(None, patch.value)
    if isinstance(patch, list):
        return [within(at, lambda item: _merge(None, item), item) for at, item in enumerate(patch)]
    if not isinstance(patch, dict):
        return None if patch is ABSENT else patch
    if isinstance(base, list) and patch and all(map(_INDEX.fullmatch, patch)):
        return _merge_items(base, patch)
    merged = dict(base) if isinstance(base, dict) else {}
    for key, member in patch.items():
        if isinstance(member, Tagged) and member.tag == _REMOVE:
            merged.pop(key, None)
        elif member is not ABSENT or not _holds_rules(key, merged.get(key)):
            merged[key] = within(key, lambda both: _merge(*both), (merged.get(key), member))
    return merged


def _holds_rules(key: str, learned: Json) -> bool:
    """A body may be written as one expression, and is no single value for all that."""
    return isinstance(learned, dict | list) or (key == "body" and learned is not None)


def _merge_items(items: list[Json], patch: dict[str, Json]) -> list[Json]:
    numbered = {str(at): item for at, item in enumerate(items)}
    for key in patch:
        if key not in numbered and key != str(len(items)):
            raise Mistake(f"the list has {len(items)} items, counted from 0; {len(items)} adds one", (key,))
    return list(_merge(numbered, patch).values())


def _settle(route: Json, patch: Json) -> Json:
    """Makes a merged route's verdict and gaps follow from what the user wrote."""
    if not (isinstance(route, dict) and isinstance(patch, dict)):
        return route
    route = dict(route)
    patch = {key: member for key, member in patch.items() if member is not ABSENT}
    if patch.get("verdict") == "served" and "withheld" not in patch:
        route.pop("withheld", None)
    elif patch.get("verdict") == "withheld":
        route.setdefault("withheld", {"reason": WITHHELD_BY_OVERRIDE, "detail": "overrides.yaml withholds this route."})
    elif "withheld" in patch and "verdict" not in patch:
        route.pop("verdict", None)
    accepts = patch.get("accepts")
    if isinstance(pointers := accepts.value if isinstance(accepts, Tagged) else accepts, dict):
        route = _without_gaps(route, set(pointers))
    if "otherwise" in route:
        route["otherwise"] = _settle(route["otherwise"], patch.get("otherwise"))
    return route


def _close_findings(learned: dict[str, Json], merged: dict[str, Json]) -> Json:
    """The merged routes, without the gaps about fields for which the overrides replaced every `unknown` rule."""

    def shared(content: dict[str, Json]) -> set[str]:
        return _unexplained([content.get("types"), content.get("views")])

    def close(route: Json, closed: set[str]) -> Json:
        if not (closed and isinstance(route, dict)):
            return route
        route = _without_gaps(route, closed)
        if _is_about(finding := route.get("withheld"), closed):
            route["withheld"] = finding | {"record": _SERVE_IT}
        return route | {"otherwise": close(route["otherwise"], closed)} if "otherwise" in route else route

    elsewhere = shared(learned) - shared(merged)
    return {
        name: close(route, (elsewhere | _unexplained(learned.get("routes", {}).get(name))) - _unexplained(route))
        for name, route in merged["routes"].items()
    }


def _unexplained(rules: Json) -> set[str]:
    if isinstance(rules, dict | list):
        return {name for part in (rules.values() if isinstance(rules, dict) else rules) for name in _unexplained(part)}
    return set(_UNKNOWN.findall(rules)) if isinstance(rules, str) and rules.startswith("=") else set()


def _without_gaps(route: dict[str, Json], fields: set[str]) -> dict[str, Json]:
    if not isinstance(route.get("gaps"), list):
        return dict(route)
    return route | {"gaps": [gap for gap in route["gaps"] if not _is_about(gap, fields)]}


def _is_about(finding: Json, fields: set[str]) -> bool:
    return isinstance(finding, dict) and isinstance(finding.get("field"), str) and finding["field"] in fields
