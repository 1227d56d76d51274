"""What the report of `learn` leads a user to expect."""

import json

import pytest

from tests.cli.commands import run, write_har
from tests.story import Story
from tests.toy import Table, Toy, projects, rows


def notes_in_projects(**options):
    notes = Table(rows(project_id=[41, 42, 41, 43]))
    parents = Table(
        projects(),
        derive=lambda row: {"note_count": len(notes.where(project_id=row["id"]))},
    )
    return Toy(notes=notes, projects=parents, **options)


def thorough():
    story = notes_in_projects().surveyed()
    story.create("/notes", project_id=[42, 44, 41])
    story.update("/notes")
    story.remove("/notes", 6, 2, 4)
    return story


def thin():
    """One note is opened and one made, and the list shows less of a note than its own page does."""
    story = Story()
    story.get("/notes", gives=rows())
    story.get("/notes/1", gives={"id": 1, "title": "Pay rent", "text": "By the third"})
    story.post("/notes", {"title": "Fix bike"}, gives={"id": 5, "title": "Fix bike", "text": ""})
    return story


@pytest.fixture
def learn(tmp_path):
    def learn(story, *options):
        result = run("learn", write_har(tmp_path / "app.har", story.recording), "-o", tmp_path / "rules", *options)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if options else " ".join(result.stdout.split())

    return learn


def test_the_forecast_is_high_for_a_thorough_recording(learn):
    forecast = learn(thorough(), "--json")["forecast"]

    assert forecast.keys() == {"strict", "best_effort"}
    assert 85 <= forecast["strict"] <= forecast["best_effort"] <= 100


def test_the_forecast_is_lower_for_a_thin_recording_and_best_effort_raises_it(learn):
    low, high = (learn(story, "--json")["forecast"] for story in (thin(), thorough()))

    assert low["strict"] <= high["strict"] - 15
    assert low["strict"] < low["best_effort"]


def test_the_report_gives_both_figures_and_the_routes_that_best_effort_adds(learn):
    found, text = learn(thin(), "--json"), learn(thin())

    assert f"{found['forecast']['strict']} % answered rightly" in text
    assert f"--best-effort brings that to {found['forecast']['best_effort']} %" in text
    assert "DELETE /notes/{note}" in found["guessed_routes"]
    assert f"guesses {len(found['guessed_routes'])} routes more" in text


def with_files(story):
    for path, media in (("/", "text/html"), ("/app.js", "text/javascript"), ("/app.css", "text/css")):
        story.get(path, gives=f"the text of {path}", shows={"content-type": media})
    return story


def test_pages_and_scripts_are_counted_apart_from_routes(learn):
    text = learn(with_files(thin()))

    assert "3 routes served, 0 withheld, beside 3 pages and files" in text
    assert "/app.js" not in text
    assert learn(with_files(thin()), "--json")["files"] == 3


def test_pages_and_scripts_do_not_raise_the_forecast(learn):
    assert learn(with_files(thin()), "--json")["forecast"] == learn(thin(), "--json")["forecast"]
