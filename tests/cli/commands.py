"""Runs the command line in this process, on HAR files that a test writes."""

import json
from datetime import UTC, datetime

from click.testing import CliRunner

from playact.cli import main
from tests.story import Story


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def write_har(path, recording):
    def named(pairs):
        return [{"name": name, "value": value} for name, value in pairs]

    entries = [
        {
            "startedDateTime": datetime.fromtimestamp(exchange.started, UTC).isoformat(),
            "time": exchange.duration * 1000,
            "request": {
                "method": exchange.call.method,
                "url": recording.origin + exchange.call.target,
                "headers": named(exchange.call.headers.items()),
                "postData": {"mimeType": "application/json", "text": exchange.call.body.decode()},
            },
            "response": {
                "status": exchange.answer.status,
                "headers": named(exchange.answer.headers),
                "content": {"mimeType": exchange.answer.header("content-type"), "text": exchange.answer.body.decode()},
            },
        }
        for exchange in recording.exchanges
    ]
    path.write_text(json.dumps({"log": {"version": "1.2", "entries": entries}}))
    return path


def notes_story(score=lambda title: 0):
    """Notes are listed, made and renamed. `score` gives each new note a field that a test can make hard to explain."""
    story = Story(name="notes.har")
    notes = [{"id": 1, "title": "Milk", "score": score("Milk")}, {"id": 2, "title": "Bread", "score": score("Bread")}]
    story.survey("/notes", notes)
    for title in ("Eggs", "Marmalade", "Sourdough flour"):
        notes.append({"id": len(notes) + 1, "title": title, "score": score(title)})
        story.post("/notes", {"title": title}, gives=notes[-1], read_back=f"/notes/{len(notes)}")
    story.get("/notes", gives=notes)
    story.get("/notes/99", gives={"error": "no such note"}, status=404)
    return story
