import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import replace
from threading import Thread

import httpx
import pytest

import playact
from playact.model.exchange import Call
from playact.model.ruleset import Route, State
from playact.server.listener import Listener, listen
from tests.server.notes import RULES, reply

MARKUP = "<img src=x onerror=alert(1)>"
CREDENTIAL = {"authorization": "Bearer any"}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def inspect(browser):
    """Opens a stand-in's inspector. A dialog, a script error or a request to another path fails the test."""
    mishaps = []

    def open_page(client, fragment=""):
        url = str(client.base_url.join("/_playact/"))
        page = context.new_page()
        page.on("dialog", lambda dialog: mishaps.append(dialog.message))
        page.on("pageerror", mishaps.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and mishaps.append(message.text))
        page.on("request", lambda request: request.url.startswith(url) or mishaps.append(request.url))
        page.goto(url + fragment)
        return page

    with browser.new_context() as context:
        context.set_default_timeout(15_000)
        yield open_page
    assert not mishaps


def shows(page, place, text):
    page.locator(place).get_by_text(text).first.wait_for()


def test_the_page_may_load_nothing_from_elsewhere(notes):
    answer = notes.get("/_playact/")
    assert "default-src 'none'" in answer.headers["content-security-policy"]
    assert "://" not in answer.text


@pytest.mark.browser
def test_calls_changes_and_entities_show_live_and_text_stays_text(serve, inspect):
    vikunja = serve(playact.load("vikunja"))
    page = inspect(vikunja)
    shows(page, "#list", "No sessions yet")

    vikunja.put("/api/v1/projects/2/tasks", json={"title": MARKUP}, headers=CREDENTIAL)
    shows(page, "#list", "/api/v1/projects/2/tasks")
    shows(page, "#detail", "the sent title")
    vikunja.get("/api/v1/tasks", params={MARKUP: "1"}, headers=CREDENTIAL)
    shows(page, "#detail", "unknown-parameter")
    shows(page, "#detail", MARKUP)

    page.get_by_role("tab", name="Changes").click()
    shows(page, "#list", MARKUP)
    page.get_by_role("tab", name="Entities").click()
    page.locator(".types").get_by_text("task").first.click()
    page.locator("#list").get_by_text(MARKUP).click()
    shows(page, "#detail", MARKUP)
    assert page.locator("img").count() == 0


@pytest.mark.browser
def test_the_keyboard_reaches_a_withheld_route_and_resets_a_session(notes, inspect):
    notes.put("/_playact/s/one/notes/1", json={"title": "Oat milk"})
    notes.put("/_playact/s/two/notes/1", json={"title": "Rye milk"})
    page = inspect(notes, "#one/changes")
    shows(page, "#detail", '"Milk"')

    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    shows(page, "#list", "Rye milk")
    for key in ("Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    shows(page, "#detail", "Pin two notes.")
    for key in ("Tab", "Tab", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    shows(page, "#detail", "query/q")
    for key in ("Shift+Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    shows(page, "#sessions", "0 calls")

    assert notes.get("/_playact/s/two/notes/1").json()["title"] == "Milk"
    assert notes.get("/_playact/s/one/notes/1").json()["title"] == "Oat milk"


@pytest.mark.browser
def test_the_filter_finds_an_entity_whose_large_integer_stays_exact(notes, inspect):
    notes.post("/notes", json={"title": "Eggs", "data": 2**70 + 1})
    page = inspect(notes, "#default/entities")
    shows(page, "#list", "Milk")
    page.keyboard.type("/eggs")
    shows(page, "#detail", str(2**70 + 1))
    assert page.locator("#list tbody tr").count() == 1


@pytest.mark.browser
def test_the_page_asks_for_the_control_token(serve, inspect):
    notes = serve(control_token="secret")
    notes.get("/notes/1")
    page = inspect(notes)
    for token, place, text in (("wrong", "#sign-in", "That is not the token."), ("secret", "#list", "/notes/1")):
        page.get_by_label("Token", exact=True).fill(token)
        page.keyboard.press("Enter")
        shows(page, place, text)


@pytest.mark.browser
def test_the_page_follows_the_colour_scheme(notes, inspect):
    page = inspect(notes)
    backgrounds = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert backgrounds == ["rgb(255, 255, 255)", "rgb(20, 23, 28)"]


@contextmanager
def running(rules=RULES, port=0):
    """A stand-in that has stopped, and freed its port, by the end of the block."""
    sock, app = listen("127.0.0.1", port), playact.create_app(rules)
    url, listener = f"http://127.0.0.1:{sock.getsockname()[1]}", Listener(app, sock)
    thread = Thread(target=listener.run)
    thread.start()
    try:
        with httpx.Client(base_url=url, trust_env=False, verify=False) as client:
            yield client, app.standin
    finally:
        listener.stop()
        thread.join()


def row(page, text):
    return page.locator("#rows tr").filter(has_text=text).first


@pytest.mark.browser
def test_a_call_shows_what_was_sent_what_came_back_and_what_it_changed(notes, inspect):
    notes.post("/notes", json={"title": "Eggs"})
    notes.put("/notes/2", json={"title": "Six eggs"}, headers={"authorization": "Bearer hunter2", "x-trace": "t-1"})
    notes.delete("/notes/2")
    page = inspect(notes)

    row(page, "PUT").click()

    for text in ("x-trace: t-1", '"title": "Six eggs"', "x-playact-source: rules", "Changes the note"):
        shows(page, "#detail", text)
    assert [page.locator(f"#detail {tag}").inner_text() for tag in ("del", "ins")] == ['"Eggs"', '"Six eggs"']
    assert "hunter2" not in page.content()


@pytest.mark.browser
def test_the_check_that_fired_is_marked_and_a_mistyped_path_is_set_beside_the_recorded_one(notes, inspect):
    notes.get("/me")
    page = inspect(notes)
    shows(page, "#detail", "Answers 200")
    assert page.locator("#detail mark").all_inner_texts() == ["Needs a credential (cookie:sid); without one: 401."]

    notes.get("/ntes/1")
    shows(page, ".miss", "/notes/1")
    assert page.locator("#detail mark").all_inner_texts() == ["o"]


@pytest.mark.browser
@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@pytest.mark.parametrize("session", ["", "mine"])
def test_the_empty_page_offers_a_call_that_fills_it(notes, inspect, session):
    page = inspect(notes, f"#{session}")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy").click()
    shows(page, "#list", "Copied")

    subprocess.run(page.evaluate("navigator.clipboard.readText()") + " -fs --noproxy '*'", shell=True, check=True)

    shows(page, "#rows", "/notes")
    assert page.locator("#session").inner_text() == (session or "default")


@pytest.mark.browser
def test_nothing_old_is_shown_as_live_across_a_restart_with_other_rules(inspect):
    with running() as (notes, _):
        notes.get("/_playact/s/one/logo.png")
        notes.get("/_playact/s/two/settings")
        page = inspect(notes, "#two")
        shows(page, "#rows", "/settings")
    shows(page, "#status", "does not answer")

    page.locator("#sessions").get_by_text("one").click()
    shows(page, "#list", "Not read yet")
    assert "/settings" not in page.locator("main").inner_text()

    tags = replace(RULES, origin="https://tags.example", routes=(Route("GET", "/tags", answer=reply(200, [1])),))
    with running(tags, notes.base_url.port) as (notes, _):
        shows(page, "#notice", "restarted, and the session one is gone")
        notes.get("/_playact/s/three/tags")
        shows(page, "#rows", "/tags")
        assert [page.locator(part).inner_text() for part in ("#session", "#origin")] == ["three", tags.origin]
        page.get_by_role("tab", name="Routes").click()
        assert page.locator("#rows .call").all_inner_texts() == ["GET /tags"]


@pytest.mark.browser
def test_a_restart_between_two_reads_is_noticed(inspect):
    with running() as (notes, _):
        notes.get("/notes")
        page = inspect(notes)
        shows(page, "#detail", "Lists each note")
        held = []
        page.route("**/_playact/**", lambda route: held.append(route) if len(held) < 2 else route.continue_())
        while len(held) < 2:
            page.wait_for_timeout(50)

    with running(replace(RULES, routes=(Route("GET", "/notes", answer=reply(202)),)), notes.base_url.port) as (
        notes,
        _,
    ):
        notes.get("/notes")
        for route in held:
            route.continue_()
        shows(page, "#detail", "Answers 202")
        assert "Lists each note" not in page.locator("#detail").inner_text()


@pytest.mark.browser
def test_a_hung_server_is_not_live(inspect):
    with running() as (notes, standin):
        page = inspect(notes)
        shows(page, "#status", "Live")
        with standin.lock:
            shows(page, "#status", "does not answer")
        shows(page, "#status", "Live")


@pytest.mark.browser
@pytest.mark.parametrize(("earlier", "later"), [(4, 3), (100, 30), (1000, 1100)])
def test_new_calls_move_nothing_that_is_being_read(inspect, earlier, later):
    where = """() => [document.activeElement.innerText, document.activeElement.getBoundingClientRect().top,
        document.querySelector("#detail").scrollTop, String(getSelection())]"""
    with running() as (notes, standin):
        for number in range(earlier):
            standin.call(Call("GET", "/notes", (("q", f"old-{number}."),)))
        page = inspect(notes)
        page.set_viewport_size({"width": 1280, "height": 400})
        row(page, "old-1.").click()
        shows(page, "#detail", '"Milk"')
        page.locator("#detail").evaluate("d => { d.scrollTop = 90; getSelection().selectAllChildren(d.firstChild) }")
        before = page.evaluate(where)

        for number in range(later):
            standin.call(Call("GET", "/notes", (("q", f"new-{number}."),)))
        row(page, f"new-{later - 1}.").wait_for()

        assert page.evaluate(where) == [before[0], pytest.approx(before[1], abs=1), 90, before[3]]
        assert "old-1." in before[0] and "Milk" in before[3]
        page.get_by_role("button", name="newer call").click()
        shows(page, "#detail h2", f"new-{later - 1}.")


@pytest.mark.browser
def test_an_old_refusal_and_the_newest_entity_stay_in_long_lists(inspect):
    many = State({"note": [{"id": number, "title": f"Note {number}."} for number in range(1, 1200)]})
    with running(replace(RULES, state=many)) as (notes, standin):
        notes.get("/tags")
        for _ in range(1100):
            standin.call(Call("GET", "/logo.png"))
        notes.post("/notes/bulk", json={"notes": [{"title": f"Made {number}."} for number in range(1100)]})
        page = inspect(notes)

        page.locator("#refusals").click()
        shows(page, "#detail", "No recording has GET /tags")
        for view in ("Changes", "Entities"):
            page.get_by_role("tab", name=view).click()
            shows(page, "#rows", "Made 1099.")
            assert not row(page, "Made 0.").count()


@pytest.mark.browser
def test_back_returns_to_the_view_and_the_session_before(notes, inspect):
    notes.put("/_playact/s/one/notes/1", json={"title": "Oat milk"})
    notes.get("/_playact/s/two/logo.png")
    page = inspect(notes)
    shows(page, "#rows", "/logo.png")
    page.locator("#sessions").get_by_text("one").click()
    page.get_by_role("tab", name="Changes").click()
    shows(page, "#rows", "Oat milk")

    for session, text in (("one", "/notes/1"), ("two", "/logo.png")):
        page.go_back()
        shows(page, "#rows", text)
        assert page.locator("#session").inner_text() == session


@pytest.mark.browser
@pytest.mark.parametrize("size", [(375, 667), (640, 360)], ids=["phone", "zoomed"])
def test_a_small_window_shows_whole_paths_and_names_the_session(notes, inspect, size):
    name, path = "a-long-name-" * 5, "/api/v1/projects/2/views/14/buckets/3/tasks/"
    for last in "12":
        notes.get(f"/_playact/s/{name}{path}{last}")
    page = inspect(notes)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    shows(page, "#rows", f"{path}1")

    cut_off = (
        "nodes => nodes.filter(n => n.scrollWidth > n.clientWidth || n.getBoundingClientRect().right > innerWidth)"
    )
    assert page.locator("html, #list, #rows .call, #where").evaluate_all(cut_off) == []
    assert page.locator("#session").inner_text() == name
