import pytest

from playact.errors import RecordingError
from playact.recording import read_recordings
from tests.recording.hars import calls, entry, notes, read, write

PAGE = {"mimeType": "text/html", "text": "<h1>Notes</h1>"}
VISIT = [
    entry("GET https://www.notes.test/", content=PAGE),
    *(
        entry(f"GET https://cdn.other.test/{n}.js", content={"mimeType": "text/javascript", "text": ";"})
        for n in range(9)
    ),
    *(entry(f"POST https://in.stats.test/collect/{n}", {"ok": True}, sends={"event": n}) for n in range(9)),
    entry("GET https://flags.other.test/flags", {"dark": True}),
    entry("GET https://api.notes.test/notes", [{"id": 1}]),
]


def test_the_api_is_chosen_over_busier_hosts_and_the_choice_is_told(tmp_path):
    recording = read(tmp_path, *VISIT)
    assert (recording.origin, calls(recording)) == ("https://api.notes.test", ["GET /notes"])
    assert "Chose https://api.notes.test" in notes(recording)
    assert "Skipped 20 entries for other hosts: cdn.other.test" in notes(recording)


@pytest.mark.parametrize("origin", ["https://flags.other.test", "flags.other.test", "https://FLAGS.other.test:443/x"])
def test_origin_overrides_the_choice(tmp_path, origin):
    assert calls(read(tmp_path, *VISIT, origin=origin)) == ["GET /flags"]


def test_an_origin_that_was_not_recorded_lists_those_that_were(tmp_path):
    with pytest.raises(RecordingError, match=r"app\.har: .*--origin https://typo\.test.*api\.notes\.test"):
        read(tmp_path, *VISIT, origin="https://typo.test")


def test_all_files_get_the_same_origin(tmp_path):
    first = write(tmp_path / "a.har", entry("GET /notes", []), entry("GET /tags", []))
    second = write(tmp_path / "b.har", entry("GET https://ads.test/a", [1]), entry("GET /notes/1", status=404))
    assert [calls(each) for each in read_recordings([first, second])] == [["GET /notes", "GET /tags"], ["GET /notes/1"]]


def test_another_instance_of_the_application_is_moved_to_the_first(tmp_path):
    first = write(tmp_path / "a.har", entry("GET /notes/1", {"id": 1}))
    links = ["http://localhost:300/notes/7", "http://localhost:3000/"]
    _, second = read_recordings([first, write(tmp_path / "b.har", entry("GET http://localhost:300/notes/7", links))])
    assert second.origin == "https://app.test"
    assert second.exchanges[0].answer.body == b'["https://app.test/notes/7", "http://localhost:3000/"]'


def test_recordings_of_two_applications_are_not_mixed(tmp_path):
    first = write(tmp_path / "a.har", entry("GET /notes", []))
    with pytest.raises(RecordingError, match=r"b\.har: holds no call to https://app\.test.*shop\.test"):
        read_recordings([first, write(tmp_path / "b.har", entry("GET https://shop.test/orders", []))])


def test_the_move_to_https_does_not_become_a_loop(tmp_path):
    recording = read(
        tmp_path,
        entry("GET http://app.test/", status=301, shows={"Location": "https://app.test"}),
        entry("GET /", status=302, shows={"Location": "/"}),
        entry("GET /", content=PAGE),
        entry("GET http://app.test/plain", []),
    )
    assert recording.origin == "https://app.test"
    assert [(each.call.path, each.answer.status) for each in recording.exchanges] == [("/", 200), ("/plain", 200)]


def test_other_redirects_stay(tmp_path):
    recording = read(
        tmp_path,
        entry("POST /notes", status=303, shows={"Location": "/notes"}),
        entry("GET /notes", status=302, shows={"Location": "/notes?page=1"}),
        entry("GET /notes?page=1", status=302, shows={"Location": "/never-recorded"}),
    )
    assert len(recording.exchanges) == 3
