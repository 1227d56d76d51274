"""What only a real browser can tell: which cookies it keeps, and what CORS lets a page do."""

import shutil

import pytest

pytestmark = pytest.mark.browser

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LOG_IN_AND_OUT = """async (base) => {
    const call = (method, path) => fetch(base + path, {method, credentials: "include"});
    const statuses = [(await call("GET", "/me")).status];
    for (const step of ["/login", "/logout"]) {
        await call("POST", step);
        statuses.push((await call("GET", "/me")).status);
    }
    return statuses;
}"""
RENAME = """async (base) => {
    const total = async () => (await fetch(base + "/notes", {credentials: "include"})).headers.get("x-total");
    const title = async () => (await (await fetch(base + "/notes/1")).json()).title;
    const before = await title();
    const headers = {"content-type": "application/json", "authorization": "Bearer any"};
    await fetch(base + "/notes/1", {method: "PUT", headers, body: '{"title": "Oat milk"}', credentials: "include"});
    return [before, await title(), await total()];
}"""


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.mark.parametrize("api", ["localhost:{}", "127.0.0.1:{}", "127.0.0.1:{}/_playact/s/a", "a.localhost:{}"])
def test_chromium_keeps_the_cookie_from_the_same_site_and_from_another(notes, page, api):
    page.goto(f"http://localhost:{notes.base_url.port}/")

    assert page.evaluate(LOG_IN_AND_OUT, f"http://{api.format(notes.base_url.port)}") == [401, 200, 401]


def test_a_separate_front_end_writes_reads_fresh_answers_and_sees_headers(notes, page):
    page.goto(f"http://localhost:{notes.base_url.port}/")

    assert page.evaluate(RENAME, f"{notes.base_url}/_playact/s/a") == ["Milk", "Oat milk", "1"]


def test_a_served_page_survives_a_reload_in_the_session_of_its_host(notes, page):
    page.goto(f"http://shop.localhost:{notes.base_url.port}/boards/7")

    assert page.title() == "Notes, started"
    assert "/app.js" in [entry["path"] for entry in notes.get("/_playact/sessions/shop/journal").json()]
