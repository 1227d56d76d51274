"""docs/rule-language.md says what the engine does."""

import dataclasses
import re
import shutil

import pytest

from playact.engine import OPERATORS, Engine
from playact.model import ruleset
from playact.model.clocks import SECOND, speller
from playact.model.files import load_rules
from playact.model.shapes import FORMATS
from scripts.relearn import ROOT
from tests.engine.library import NOON, Caller

MANUAL = (ROOT / "docs/rule-language.md").read_text("utf-8")


def section(heading):
    return re.search(rf"^## {heading}\n(.*?)(?=^## |\Z)", MANUAL, re.MULTILINE | re.DOTALL)[1]


def written(name):
    if name == "not":
        return "not a"
    infix = name in ("and", "or") or not name.isidentifier()
    return f"a {name} b" if infix else f"{name}({', '.join(OPERATORS[name].parameters)})"


def test_it_lists_every_operator_with_its_arguments():
    assert set(re.findall(r"^\| `(.+?)` \|", section("Operators"), re.MULTILINE)) == set(map(written, OPERATORS))


def test_it_lists_every_format():
    assert [name for name in FORMATS if f"| `{name}` |" not in section("Routes")] == []


@pytest.mark.parametrize("part", ["EntityType", "Reference", "Member", "Reply", "Check", "Effect", "Route"])
def test_it_names_every_key(part):
    keys = {field.name for field in dataclasses.fields(getattr(ruleset, part))} - {"method"}
    assert [key for key in keys if not re.search(f"`{key}[`:]", MANUAL)] == []


def test_its_clocks_are_spelled_as_shown():
    shown = dict(re.findall(r"^\| `(.+?)` \| `(.+?)` \|", section("Clock spellings"), re.MULTILINE))
    assert shown
    assert {spelling: str(speller(spelling)(int(NOON) * SECOND)) for spelling in shown} == shown


def test_its_override_works(tmp_path):
    folder = shutil.copytree(ROOT / "rules/vikunja", tmp_path / "vikunja")
    (folder / "overrides.yaml").write_text(re.search(r"```yaml\n(.*?)```", section("Overrides"), re.DOTALL)[1])
    caller = Caller(Engine(load_rules(folder)))
    caller.json("POST /api/v1/labels/1", {"title": "Home", "hex_color": "00ffaa", "description": "Chores"})
    assert caller.json("GET /api/v1/labels/1")["description"] == "Chores"
    open_tasks = [task["title"] for task in caller.json("GET /api/v1/tasks") if not task["done"]]
    assert caller.json("GET /api/v1/tasks/open") == sorted(open_tasks, key=str.lower) != []
