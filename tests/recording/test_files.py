import base64
import gzip
import zipfile

import brotli
import pytest

from playact.errors import LimitError, RecordingError
from playact.model.limits import Limits
from playact.recording import files, read_recordings, stream
from tests.recording.hars import calls, entry, har, notes, read, read_file, write

NOTE = entry("GET /notes/1", content={"mimeType": "application/json", "text": '{"title":"Café €"}'})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_the_file_may_be_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "a.har").write_bytes(har(NOTE, ensure_ascii=False).encode(encoding))
    assert read_file(tmp_path / "a.har").exchanges[0].answer.body.decode() == '{"title":"Café €"}'


@pytest.mark.parametrize("chunk", [5, 64, 2**20])
def test_stray_bytes_leave_the_utf_8_around_them_whole(tmp_path, monkeypatch, chunk):
    monkeypatch.setattr(stream, "_CHUNK", chunk)
    note = entry("GET /notes/1", content={"mimeType": "text/csv", "text": "\ufeff日本語 Zoë, STRAY"})
    (tmp_path / "a.har").write_bytes(har(note, ensure_ascii=False).encode().replace(b"STRAY", b"Caf\xe9 \x80"))
    assert read_file(tmp_path / "a.har").exchanges[0].answer.body.decode() == "\ufeff日本語 Zoë, Café €"


def test_gzip_is_known_by_its_bytes_and_not_its_name(tmp_path):
    (tmp_path / "a.har").write_bytes(gzip.compress(har(NOTE).encode()))
    assert calls(read_file(tmp_path / "a.har")) == ["GET /notes/1"]


@pytest.mark.parametrize("member", ["_file", "_sha1"])
def test_a_zip_holds_a_har_with_its_side_files(tmp_path, member):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("har.har", har(entry("POST /say", post={member: "q.txt"}, content={member: "a.txt"})))
        archive.writestr("__MACOSX/._har.har", "junk")
        archive.writestr("q.txt", "Well?")
        archive.writestr("resources/a.txt", "Hello")
    [exchange] = read_file(tmp_path / "a.zip").exchanges
    assert (exchange.call.body, exchange.answer.body) == (b"Well?", b"Hello")


def test_a_side_file_is_read_beside_the_har_and_a_lost_one_is_reported(tmp_path):
    (tmp_path / "a.txt").write_text("Hello")
    recording = read(tmp_path, entry(content={"_file": "a.txt"}), entry("GET /b", content={"_sha1": "gone.txt"}))
    assert [(each.answer.body, each.body_missing) for each in recording.exchanges] == [(b"Hello", False), (b"", True)]
    assert "missing in 1 entry: 1" in notes(recording)


@pytest.mark.parametrize("name", ["../private.txt", "link.txt", ".env"])
def test_a_har_names_no_hidden_file_and_none_outside_its_folder(tmp_path, name):
    (tmp_path / "private.txt").write_text("mine")
    path = write(tmp_path / "in" / "a.har", entry(content={"_file": name}))
    (tmp_path / "in" / "link.txt").symlink_to(tmp_path / "private.txt")
    (tmp_path / "in" / ".env").write_text("mine")
    with pytest.raises(RecordingError, match=r"a\.har, entry 0: .*outside"):
        read_file(path)


def test_a_folder_gives_its_hars_in_natural_order_without_its_subfolders(tmp_path):
    for name in ("part-10.har", "part-2.HAR", "probes/other.har", "notes.txt"):
        write(tmp_path / name, NOTE)
    assert [recording.name for recording in read_recordings([tmp_path])] == ["part-2.HAR", "part-10.har"]


def test_a_folder_of_folders_is_searched_and_equal_names_are_told_apart(tmp_path):
    for name in ("create/recording.har", "delete/recording.har"):
        write(tmp_path / name, NOTE)
    assert [recording.name for recording in read_recordings([tmp_path])] == ["recording.har", "recording.har~2"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", ": the file is empty"),
        (b"[1, 2]", ": this is JSON but no HAR"),
        (b'{"log": {"pages": []}}', ": this is JSON but no HAR"),
        (b'{"log": {"entries": 4}}', ", line 1, column 21: `log.entries` is not an array"),
        (b'{"log": {"entries": []}}', ": holds no answered HTTP call"),
        (b'{"log": {"entries": [7]}}', ", entry 0: it is not an object"),
        (b'{"log": {"entries": [{"request": {"method": "GET"}}]}}', ", entry 0: `request.url` is missing"),
        (b'{"log": {"entries": [\n{"a": oops}]}}', ", line 2, column 7 (entry 0): this is not valid JSON"),
        (b'{"log": {"entries": [' + b"[" * 100_000, "nested too deeply"),
        (b"<html>", ", line 1, column 1: this is not valid JSON"),
        (har(NOTE).encode() + b" {}", "more text follows"),
        (har(entry("GET notes")).encode(), ", entry 0: `request.url` is not a URL"),
        (har(entry(status="fine")).encode(), ", entry 0: `response.status` is not an HTTP status: 'fine'"),
        (gzip.compress(har(NOTE).encode(), mtime=0)[:-20], ": the archive is damaged, cut off"),
        (b"PK\x03\x04 and no more", ": the archive is damaged"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_bad_input_is_named_with_its_place_and_cause(tmp_path, data, message):
    (tmp_path / "bad.har").write_bytes(data)
    with pytest.raises(RecordingError) as raised:
        read_file(tmp_path / "bad.har")
    assert str(raised.value).startswith(str(tmp_path / "bad.har"))
    assert message in str(raised.value)


def test_a_missing_file_and_an_empty_folder_are_named(tmp_path):
    with pytest.raises(RecordingError, match=r"gone\.har: no such file"):
        read_file(tmp_path / "gone.har")
    with pytest.raises(RecordingError, match=r"holds no \.har"):
        read_file(tmp_path)


def test_a_file_cut_off_anywhere_says_so(tmp_path):
    text = har(entry(gives={"é": 1}, flag=True, size=-1.5e-7))
    for length in range(1, len(text)):
        (tmp_path / "cut.har").write_text(text[:length])
        with pytest.raises(RecordingError, match="cut off"):
            read_file(tmp_path / "cut.har")


@pytest.mark.parametrize("chunk", [4, 7, 64])
def test_where_the_chunks_fall_changes_nothing(tmp_path, monkeypatch, chunk):
    text = har(NOTE, entry("GET /b", [1], at=1), ensure_ascii=False, indent=1)
    (tmp_path / "a.har").write_bytes(text.encode())
    (tmp_path / "bad.har").write_bytes(text.replace('"https://app.test/b"', "?").encode())
    whole = read_file(tmp_path / "a.har")
    with pytest.raises(RecordingError) as expected:
        read_file(tmp_path / "bad.har")
    monkeypatch.setattr(stream, "_CHUNK", chunk)
    assert read_file(tmp_path / "a.har") == whole
    with pytest.raises(RecordingError) as raised:
        read_file(tmp_path / "bad.har")
    assert str(raised.value) == str(expected.value)


def packed_body(coding, compress):
    content = {"encoding": "base64", "text": base64.b64encode(compress(b" " * 600_000)).decode()}
    return entry(shows={"Content-Encoding": coding}, content=content)


@pytest.mark.parametrize("kind", ["gzip file", "zip file", "gzip bodies", "brotli bodies"])
def test_nothing_unpacks_past_the_limit(tmp_path, kind):
    path, padded = tmp_path / "a.har", (har(NOTE) + " " * 1_200_000).encode()
    if kind == "gzip file":
        path.write_bytes(gzip.compress(padded))
    elif kind == "zip file":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("a.har", padded)
    else:
        body = packed_body("gzip", gzip.compress) if kind == "gzip bodies" else packed_body("br", brotli.compress)
        write(path, body, body)
    with pytest.raises(LimitError, match=r"a\.har: unpacks to more than 1,000,000 bytes"):
        read_file(path, limits=Limits(decompressed_bytes=1_000_000))
    assert read_file(path, limits=Limits(decompressed_bytes=2_000_000)).exchanges


def test_one_entry_has_a_lower_limit_so_that_a_bomb_cannot_fill_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_LEAST_PIECE", 0)
    monkeypatch.setattr(stream, "_CHUNK", 4096)
    (tmp_path / "a.har.gz").write_bytes(gzip.compress(har(entry(padding="A" * 600_000)).encode()))
    for path in (tmp_path / "a.har.gz", write(tmp_path / "b.har", packed_body("gzip", gzip.compress))):
        with pytest.raises(LimitError, match="one entry unpacks to more than 500,000 bytes"):
            read_file(path, limits=Limits(decompressed_bytes=8_000_000))


def test_a_file_that_swells_like_a_bomb_is_refused_before_it_reaches_the_limit(tmp_path):
    path = tmp_path / "a.har.gz"
    path.write_bytes(gzip.compress(har(NOTE).encode()) + gzip.compress(b" " * 2**20) * 4096)
    with pytest.raises(LimitError, match=r"swells \d+ times, and at that rate .* 2,147,483,648 bytes") as refused:
        read_file(path)
    assert int(str(refused.value).rpartition("decompressed-bytes=")[2]) > 4096 * 2**20


def test_a_long_file_reports_progress(tmp_path):
    told = []
    read(tmp_path, entry(padding=" " * 5_000_000), progress=told.append)
    assert "Reading app.har: 4 MB" in told
