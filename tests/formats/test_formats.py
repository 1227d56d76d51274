"""Files as each format's own code wrote them, with the answers that it gave. Never write these folders again.

Format 1 is that of commit 5aa2378. A new format gets a new folder: `rules/` from `playact learn`, `session.json` from
the export after `FROM_THE_START`, and `answered.json` from `transcript`.
"""

import json
from pathlib import Path

import pytest

from playact.engine import Engine
from playact.model.document import FORMAT
from playact.model.files import has_edited_state
from playact.model.statefile import load_state
from tests.engine.library import Caller
from tests.fidelity.corpus import learned
from tests.formats.transcript import FROM_THE_SESSION, FROM_THE_START, transcript


@pytest.fixture(params=range(1, FORMAT + 1), ids="format {}".format)
def folder(request):
    folder = Path(__file__).parent / str(request.param)
    assert f"\nformat: {request.param}\n" in (folder / "rules" / "rules.yaml").read_text()
    return folder


def kept(folder, name):
    return json.loads((folder / name).read_bytes())


def test_a_rule_set_answers_as_it_did(folder):
    answers, _ = transcript(folder / "rules", FROM_THE_START)

    assert answers == kept(folder, "answered.json")["from the start"]


def test_an_exported_session_goes_on_as_it_did(folder):
    answers, _ = transcript(folder / "rules", FROM_THE_SESSION, state=folder / "session.json")

    assert answers == kept(folder, "answered.json")["from the session"]


def test_an_exported_session_loses_nothing_when_it_is_exported_again(folder):
    _, exported = transcript(folder / "rules", FROM_THE_SESSION[:1], state=folder / "session.json")

    assert exported.items() >= kept(folder, "session.json").items()


def test_a_starting_state_is_known_to_be_as_learned(folder):
    assert not has_edited_state(folder / "rules")


@pytest.mark.parametrize("path", ["tasks", "tasks/1", "projects", "labels", "user", "projects/2/views/9/tasks"])
def test_a_state_of_the_shipped_vikunja_of_format_1_loads_into_todays(path):
    stored = load_state(Path(__file__).parent / "1" / "vikunja-state.json")

    then, now = (Caller(Engine(learned("vikunja"), state=state)) for state in (stored, None))

    assert then.json(f"GET /api/v1/{path}") == now.json(f"GET /api/v1/{path}")
