import json
import os
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from playact.errors import RuleSetError, StateError
from playact.model.expression import Name
from playact.model.files import load_rules, load_state, save_rules, state_from_json, state_to_json
from playact.model.ruleset import State
from tests.model.sample import PNG, RULES

OTHER = replace(RULES, origin="https://other.example", state=State({"note": []}), recorded=())


@pytest.fixture
def folder(tmp_path):
    save_rules(RULES, tmp_path / "notes")
    return tmp_path / "notes"


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def edit(path, old, new):
    """Returns the line on which the edit ends."""
    before, found, after = path.read_text("utf-8").partition(old)
    assert found
    path.write_text(before + new + after, "utf-8")
    return (before + new).count("\n") + 1


def test_what_is_saved_loads_as_it_was(folder):
    assert load_rules(folder) == RULES


def test_the_same_rules_give_the_same_bytes(folder, tmp_path):
    save_rules(load_rules(folder), tmp_path / "again")
    assert contents(tmp_path / "again") == contents(folder)


def test_any_yaml_reader_sees_the_format_and_each_verdict(folder):
    document = yaml.safe_load((folder / "rules.yaml").read_text("utf-8"))
    assert document["format"] == 2
    verdicts = {name: route["verdict"] for name, route in document["routes"].items()}
    assert verdicts == {"POST /notes": "served", "POST /notes/{note}/archive": "withheld"}


def test_large_and_binary_bodies_lie_beside_the_answers(folder):
    assert sorted(contents(folder / "bodies").values()) == [b"x;" * 50_000, PNG]
    assert (folder / "answers.json").stat().st_size < 2000


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("entity: note", "entitty: note", "unknown key `entitty`; did you mean `entity`?"),
        ("required: true", "required: yes", 'body/title > required: expected true or false, found "yes"'),
        ("action: create", "action: make", "expected one of read, list"),
        ("=it.title", "=it.title +", "at views > note > title: invalid syntax"),
        ("=it.title", "=__import__('os').system('x')", "not part of the rule language"),
        ("entity: note", "entity: note\n    entity: task", "the key `entity` is given twice"),
        ("format: 2", "format: 3", "format 3 is newer than this playact reads (2)"),
        ("verdict: withheld", "verdict: served", "yet `withheld` gives a reason"),
        ("POST /notes:", "post notes:", "a route is named by its method"),
        ("    entity: note", "\tentity: note", "a tab where YAML needs spaces"),
        ("    entity: note", "    entity:\xa0note: x: y", "a no-break space where YAML needs spaces"),
        ("entity: note", "entity: !!python/name:os.system", "has no meaning here"),
        ("{status: 204}", "{}", "`status` is missing"),
    ],
)
def test_a_mistake_in_the_rules_names_file_line_and_cause(folder, old, new, told):
    line = edit(folder / "rules.yaml", old, new)
    with pytest.raises(RuleSetError) as raised:
        load_rules(folder)
    assert str(raised.value).startswith(f"{folder / 'rules.yaml'}, line {line}")
    assert told in str(raised.value)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"id": 1,', '"id": 1, "id": 2,', "the key `id` is given twice"),
        ('"id": 1,', '"id": 1,,', "not valid JSON"),
        ('"id": 1,', '"id": [1,],', "comma before"),
        ('"id": 1,', '"id": 1, // first', "JSON has no comments"),
        ('"id": 1,', '"id": NaN,', "not valid JSON"),
        ('"note": [', '"note": [7,', "at entities > note > 0: expected keys with values, found 7"),
        ('"entities"', '"entites"', "did you mean `entities`?"),
        ('"format": 1', '"format": 9', "format 9 is newer"),
    ],
)
def test_a_mistake_in_the_state_names_file_line_and_cause(folder, old, new, told):
    line = edit(folder / "state.json", old, new)
    with pytest.raises(StateError, match=rf"state\.json.*line {line}\b") as raised:
        load_rules(folder)
    assert told in str(raised.value)


@pytest.mark.parametrize("name", ["rules.yaml", "state.json", "answers.json"])
def test_a_missing_or_empty_file_is_named(folder, name):
    (folder / name).write_bytes(b"")
    with pytest.raises((RuleSetError, StateError), match=f"{name}.*empty"):
        load_rules(folder)
    (folder / name).unlink()
    with pytest.raises((RuleSetError, StateError), match=name):
        load_rules(folder)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_saved_on_windows_read_the_same(folder, encoding):
    for name in ("rules.yaml", "state.json", "answers.json"):
        (folder / name).write_text((folder / name).read_text("utf-8"), encoding, newline="\r\n")
    assert load_rules(folder) == RULES
    save_rules(OTHER, folder)
    assert load_rules(folder) == OTHER


def test_a_legacy_encoding_is_not_guessed(folder):
    (folder / "state.json").write_text((folder / "state.json").read_text("utf-8"), "cp1252")
    with pytest.raises(StateError, match=r"line 7: the byte 0xe8 is not UTF-8"):
        load_state(folder / "state.json")


def test_a_body_cannot_name_a_file_outside_the_rule_set(folder):
    edit(folder / "answers.json", '"file": "bodies/', '"file": "bodies/../../')
    with pytest.raises(RuleSetError, match="a path such as bodies/NAME"):
        load_rules(folder)


def test_a_state_passes_through_json():
    assert state_from_json(state_to_json(RULES.state), "the body") == RULES.state
    with pytest.raises(StateError, match="the body: `entities` is missing"):
        state_from_json({}, "the body")


def test_an_edited_state_is_replaced_only_by_force(folder):
    edit(folder / "state.json", "Première", "Mine")
    for _ in range(2):
        save_rules(OTHER, folder)
        assert load_rules(folder).origin == OTHER.origin
        assert load_rules(folder).state.entities["note"][0]["title"] == "Mine"
    save_rules(OTHER, folder, force=True)
    assert load_rules(folder) == OTHER


def test_saving_removes_its_own_old_bodies_and_nothing_else(folder):
    for name in ("notes.txt", "overrides.yaml", "bodies/" + "0" * 32):
        (folder / name).write_text("# mine")
    save_rules(OTHER, folder, force=True)
    assert sorted(contents(folder)) == [
        "answers.json", "bodies/" + "0" * 32, "notes.txt", "overrides.yaml", "rules.yaml", "state.json",
    ]  # fmt: skip


@pytest.mark.parametrize("name", ["rules.yaml", "state.json", "answers.json"])
def test_another_programs_file_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text(json.dumps({"groups": []}))
    with pytest.raises(RuleSetError, match=f"{name}: playact did not write this file"):
        save_rules(RULES, tmp_path, force=True)
    assert contents(tmp_path) == {name: b'{"groups": []}'}


def test_a_newer_rule_set_is_replaced_only_by_force(folder):
    edit(folder / "rules.yaml", "format: 2", "format: 3")
    with pytest.raises(RuleSetError, match="newer playact"):
        save_rules(OTHER, folder)
    save_rules(OTHER, folder, force=True)
    assert load_rules(folder) == OTHER


def test_rules_that_would_not_load_are_not_saved(folder):
    with pytest.raises(RuleSetError, match=r"nothing was written.*views > broken"):
        save_rules(replace(RULES, views={"broken": Name("no name")}), folder)
    assert load_rules(folder) == RULES


def fail_on_call(monkeypatch, owner, name, number, error):
    real, calls = getattr(owner, name), []

    def failing(*args):
        calls.append(args)
        if len(calls) == number:
            raise error
        return real(*args)

    monkeypatch.setattr(owner, name, failing)


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_save_that_stops_while_writing_leaves_the_previous_rule_set(folder, monkeypatch, number, error):
    before = contents(folder)
    fail_on_call(monkeypatch, os, "fsync", number, error)
    with pytest.raises((RuleSetError, KeyboardInterrupt)):
        save_rules(OTHER, folder)
    assert contents(folder) == before


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_save_that_stops_while_moving_files_is_never_a_mix(folder, monkeypatch, number):
    fail_on_call(monkeypatch, Path, "replace", number, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        save_rules(OTHER, folder)
    assert load_rules(folder) == OTHER
    save_rules(RULES, folder)
    assert load_rules(folder) == RULES
    assert not list(folder.glob(".*"))
