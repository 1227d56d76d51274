import shutil

import pytest

import playact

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
    shows(page, "#detail", "body.title")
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
