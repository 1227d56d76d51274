import pytest

from tests.server.sockets import exchange

BROWSER = {"accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.fixture
def built(tmp_path):
    folder = tmp_path / "dist"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<title>Built</title>")
    (folder / "assets" / "main app.mjs").write_text("export {}")
    (folder / ".env").write_text("private")
    (tmp_path / "outside.txt").write_text("private")
    (folder / "link.txt").symlink_to(tmp_path / "outside.txt")
    return folder


@pytest.mark.parametrize("path", ["/boards/7?tab=open", "/?from=mail"])
def test_a_reload_anywhere_gets_the_recorded_page(notes, path):
    page = notes.get(path, headers=BROWSER)

    assert f'<script src="{notes.base_url}/app.js">' in page.text
    assert page.headers["x-playact-source"] == "recording"


def test_only_a_page_load_falls_back(notes):
    assert notes.get("/boards/7").status_code == 501
    assert notes.get("/boards/7", headers={"accept": "text/html, application/json"}).status_code == 501
    java = "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2"
    assert notes.get("/boards/7", headers={"accept": java}).status_code == 501
    assert notes.post("/boards/7", headers=BROWSER).status_code == 501
    assert notes.get("/notes?unknown=1", headers=BROWSER).status_code == 501
    assert notes.get("/notes/9", headers=BROWSER).status_code == 404


def test_a_built_front_end_is_served_beside_the_api(serve, built):
    notes = serve(ui=built)

    script = notes.get("/assets/main app.mjs?v=2")

    assert (script.text, script.headers["content-type"]) == ("export {}", "text/javascript; charset=utf-8")
    assert notes.get("/").text == notes.get("/boards/7", headers=BROWSER).text == "<title>Built</title>"
    assert notes.get("/notes/1").json()["title"] == "Milk"
    assert notes.get("/assets/missing.js").status_code == 501


@pytest.mark.parametrize(
    "path", ["/../outside.txt", "/%2e%2e%2foutside.txt", "/.env", "/link.txt", "/%00", "/" + "x" * 5000], ids=range(6)
)
def test_nothing_hidden_or_outside_the_folder_is_served(serve, built, path):
    answer = exchange(serve(ui=built), f"GET {path} HTTP/1.0\r\n\r\n".encode())

    assert answer.startswith(b"HTTP/1.1 501")
    assert b"private" not in answer
