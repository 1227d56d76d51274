"""Shlink's real web interface in Chromium, against rules that come from a model of Shlink.

With PLAYACT_SCREENSHOT set to a path, the test saves the picture that the README shows.
"""

import os
import shutil
from pathlib import Path

import pytest

from tests.recording.programs import running

BUILT = Path(__file__).parents[2] / "build" / "shlink-ui"
LINKS = {"harvest-fair": "Harvest fair programme", "q4": "Fourth quarter plan"}
LINK = "quarterly-pantry"
ANSWERED = {
    "/overview": "Recently created URLs",
    "/list-short-urls/1": "Orchard harbour summit",
    "/create-short-url": "Customize the short URL",
    f"/short-code/{LINK}/edit": "Limit access to the short URL",
    "/manage-tags": "canal-backlog",
    "/manage-domains": "s.test",
}
# No recording of the model has these calls.
UNRECORDED = {
    f"/short-code/{LINK}/visits": f"/short-urls/{LINK}/visits",
    f"/short-code/{LINK}/redirect-rules": f"/short-urls/{LINK}/redirect-rules",
    "/tag/canal-backlog/visits": "/tags/canal-backlog/visits",
    "/domain/s.test/visits": "/domains/s.test/visits",
    "/orphan-visits": "/visits/orphan",
    "/non-orphan-visits": "/visits/non-orphan",
}


class Interface:
    def __init__(self, page):
        self.page = page

    def go(self, section):
        self.page.locator("aside").get_by_text(section).click()

    def fill_in(self, fields):
        for hint, value in fields.items():
            self.page.locator(f"input[placeholder='{hint}']").fill(value)
        with self.page.expect_response(lambda response: response.request.method in ("POST", "PATCH")) as saved:
            self.page.locator("form button", has_text="Save").click()
        assert saved.value.ok, saved.value.text()

    def row(self, slug):
        return self.page.locator("tbody tr", has=self.page.locator(f"a[href$='/{slug}']"))

    def choose(self, slug, action):
        self.row(slug).locator("button[aria-haspopup]").click()
        self.row(slug).get_by_text(action).click()

    def choose_for_tag(self, tag, action):
        row = self.page.locator("tbody tr", has=self.page.locator(f"a[href*='/tag/{tag}/']"))
        row.locator("button[aria-haspopup]").click()
        row.get_by_role("menuitem", name=action).click()


@pytest.fixture
def page():
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        yield browser.new_page(viewport={"width": 1360, "height": 680})


@pytest.mark.browser
@pytest.mark.parametrize("api", ["beside the page", "on another site"])
def test_links_that_were_never_recorded_are_made_listed_edited_and_deleted(page, api):
    from playwright.sync_api import expect

    assert BUILT.is_dir(), "run .ci/programs first"
    shlink = Interface(page)
    with running("serve", "shlink", "--ui", BUILT) as standin:
        elsewhere = f"{standin.url.replace('127.0.0.1', 'localhost')}/overview?server={standin.url}"
        page.goto(f"{standin.url}/overview" if api == "beside the page" else elsewhere)
        for slug, title in LINKS.items():
            shlink.go("Create short URL")
            # The overview has a shorter form without a title, so that field shows that the page has turned.
            shlink.fill_in({"Title": title, "URL to be shortened": f"https://example.org/{slug}/", "Custom slug": slug})
            shlink.go("List short URLs")
            expect(shlink.row(slug)).to_contain_text(title)
        if api == "beside the page":
            page.reload()
            expect(shlink.row("q4")).to_be_visible()
            if picture := os.environ.get("PLAYACT_SCREENSHOT"):
                page.screenshot(path=picture)

        shlink.choose("harvest-fair", "Edit short URL")
        expect(page.locator("input[placeholder='Title']")).to_have_value(LINKS["harvest-fair"])
        shlink.fill_in({"Title": "Stalls and times"})
        shlink.go("List short URLs")
        expect(shlink.row("harvest-fair")).to_contain_text("Stalls and times")

        shlink.choose("q4", "Delete short URL")
        page.locator("dialog input").fill("delete")
        page.locator("dialog button", has_text="Delete").click()
        expect(shlink.row("q4")).to_have_count(0)
        expect(shlink.row("harvest-fair")).to_be_visible()

        shlink.go("Manage tags")
        expect(page.locator("tbody a[href*='/tag/']").first).to_be_visible()
        assert standin.refusals() == []
        changes = standin.client.get("/_playact/sessions/default/changes").text
    assert "Stalls and times" in changes
    assert LINKS["q4"] not in changes


@pytest.mark.browser
def test_each_page_is_answered_or_refused_for_its_own_route(page):
    from playwright.sync_api import expect

    with running("serve", "shlink", "--ui", BUILT) as standin:
        for path, text in ANSWERED.items():
            page.goto(standin.url + path, wait_until="networkidle")
            expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
        assert standin.refusals() == []

        for path, route in UNRECORDED.items():
            with page.expect_response(lambda response, route=route: f"/rest/v3{route}" in response.url):
                page.goto(standin.url + path)
        assert set(standin.refusals()) == {f"GET /rest/v3{route}: unknown-route" for route in UNRECORDED.values()}


@pytest.mark.browser
def test_links_are_sorted_and_filtered_by_tag_and_tags_are_renamed_and_deleted(page):
    from playwright.sync_api import expect

    shlink, links = Interface(page), page.locator("tbody tr")
    with running("serve", "shlink", "--ui", BUILT) as standin:
        page.goto(f"{standin.url}/list-short-urls/1?orderBy=longUrl-ASC&tags=canal-backlog")
        expect(links).to_contain_text(["Canal archive", "Orchard harbour summit"])
        expect(links).to_have_count(2)

        shlink.go("Manage tags")
        shlink.choose_for_tag("canal-backlog", "Edit")
        page.locator("dialog[open] input[placeholder='Tag']").fill("waterways")
        page.locator("dialog[open] button", has_text="Save").click()
        expect(links.filter(has_text="waterways")).to_be_visible()
        shlink.choose_for_tag("harbour-budget", "Delete tag")
        page.locator("dialog[open] button", has_text="Delete tag").click()
        expect(links.filter(has_text="harbour-budget")).to_have_count(0)

        page.reload()
        expect(links.filter(has_text="waterways")).to_be_visible()
        expect(links.filter(has_text="harbour-budget")).to_have_count(0)
        assert standin.refusals() == []
