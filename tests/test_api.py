"""The public Python API, as a user meets it."""

import asyncio
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

import httpx
import pytest

import playact
from playact.model.files import save_rules
from tests.server.notes import RULES

HAR = Path(__file__).parents[1] / "recordings" / "shlink" / "ui.har"


def send(app, method, path, **options):
    async def once():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test") as client:
            return await client.request(method, path, **options)

    return asyncio.run(once())


def test_a_shipped_application_is_served_by_an_asgi_app():
    app = playact.create_app(playact.load("vikunja"))
    made = send(app, "PUT", "/api/v1/projects/2/tasks", json={"title": "Buy milk"}, headers={"authorization": "x"})
    assert (made.status_code, made.json()["identifier"]) == (201, "WEB-8")


def test_a_folder_is_loaded_and_served_with_options(tmp_path):
    save_rules(RULES, tmp_path / "notes")
    rules = playact.load(tmp_path / "notes")
    app = playact.create_app(rules, clock="2030-01-31T12:00:00Z", state={"format": 1, "entities": {"note": []}})

    assert isinstance(rules, playact.RuleSet)
    assert send(app, "GET", "/notes").json() == []
    assert send(app, "POST", "/notes", json={"title": "Eggs"}).json()["made"] == "2030-01-31T12:00:00Z"


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: playact.load("vikunya"), playact.PlayactError, "vikunja"),
        (lambda: playact.learn("missing.har"), playact.RecordingError, "missing.har"),
        (lambda: playact.create_app("vikunja"), TypeError, "playact.load"),
        (lambda: playact.create_app(RULES, clock="noon"), playact.PlayactError, "ISO 8601"),
        (lambda: playact.create_app(RULES, state="missing.json"), playact.StateError, "missing.json"),
    ],
)
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()


@pytest.mark.parametrize("before", ["", "from playact.learning import learn_rules", "import playact.learning"])
def test_learn_is_the_function_whatever_was_imported(before):
    script = f"""
        {before}
        import playact
        first = playact.learn({str(HAR)!r})
        from playact.learning import learn_rules
        from playact import learn
        assert learn is playact.learn and callable(learn_rules)
        assert first.routes and learn({str(HAR)!r}) == first
    """
    done = subprocess.run([sys.executable, "-c", dedent(script)], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(not find_spec("mypy"), reason="needs mypy")
def test_the_api_type_checks_for_users(tmp_path):
    script = """
        from typing import assert_type

        import httpx
        from starlette.types import ASGIApp

        import playact
        from playact import learn
        from playact.learning import learn_rules
        from playact.testing import Changes, Playact

        assert_type(playact.learn("app.har", origin="https://app.example.com"), playact.RuleSet)
        assert_type(learn("one.har", "two.har"), playact.RuleSet)
        assert_type(learn_rules([]), playact.RuleSet)
        app: ASGIApp = playact.create_app(playact.load("vikunja"), seed=1)
        playact.learn(1)  # type: ignore[arg-type]

        def test_it(playact: Playact) -> None:
            with playact.mock("https://app.example.com"):
                assert_type(playact.client, httpx.Client)
            assert_type(playact.changes(), Changes)
    """
    (tmp_path / "user.py").write_text(dedent(script))
    command = [sys.executable, "-m", "mypy", "--strict", "user.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout
