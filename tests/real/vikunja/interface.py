"""Vikunja's page: where things are, and the gestures that its actions share.

An action takes an `Interface`, does one thing, and returns a function that checks what the page then shows.
"""

import re
import time
from urllib.parse import unquote

from playwright.sync_api import expect

# The page holds back searches and saves for up to 300 ms.
QUIET = 0.4


class Interface:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.menu, self.content = page.locator(".menu-container"), page.locator(".app-content")
        self.task, self.dialog = page.locator(".task-view"), page.locator("dialog[open]").last
        self._waiting, self._last = set(), 0
        page.on("request", lambda request: self._note(self._waiting.add, request))
        for end in ("requestfinished", "requestfailed"):
            page.on(end, lambda request: self._note(self._waiting.discard, request))
        self.refusals = []
        page.on("response", self._note_refusal)

    def _note_refusal(self, response):
        if response.headers.get("x-playact-source") == "refused":
            self.refusals.append(f"{response.request.method} {unquote(response.url.removeprefix(self.url))}")

    def _note(self, change, request):
        if request.resource_type in ("xhr", "fetch", "script"):
            change(request)
            self._last = time.monotonic()

    def settle(self):
        start = time.monotonic()
        while self._waiting or time.monotonic() - max(start, self._last) < QUIET:
            assert time.monotonic() - start < 60, self._waiting
            self.page.wait_for_timeout(50)

    def load(self, url):
        self._waiting.clear()
        self.page.goto(url)
        expect(self.menu.or_(self.page.locator("#username"))).to_be_attached()
        self.settle()

    def perform(self, action, *values):
        check = action(self, *values)
        self.settle()
        self.verify(check)
        return check

    def verify(self, check):
        check()
        expect(self.page.locator(".vue-notification.error")).to_have_count(0)

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).first.click()

    def follow(self, name, within=None):
        (within or self.menu).get_by_role("link", name=name, exact=True).first.click()
        self.settle()

    def confirm(self):
        self.press("Do it!")

    def pick(self, within, text, shows=None):
        """Types into a search box and takes the first result that shows this text, or another."""
        within.get_by_role("combobox").first.press_sequentially(text)
        self.settle()
        within.locator(".search-results").get_by_role("option").filter(
            has_text=text if shows is None else shows
        ).first.click()

    def write(self, within, text):
        within.locator(".ProseMirror[contenteditable=true]").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)
        # The editor hands on its text after half a second.
        self.page.wait_for_timeout(700)

    def drag(self, source, target, height=0.5):
        source.hover()
        start, end = source.bounding_box(), target.bounding_box()
        self.page.mouse.down()
        self.page.mouse.move(start["x"] + start["width"] / 2 + 6, start["y"] + start["height"] / 2, steps=3)
        for nudge in (0, 1):
            self.page.mouse.move(end["x"] + end["width"] / 2 + nudge, end["y"] + end["height"] * height, steps=6)
            self.page.wait_for_timeout(300)
        self.page.mouse.up()


def shown(locator):
    return lambda: expect(locator.first).to_be_visible()


def gone(locator, beside):
    """`beside` tells a page that has loaded from an empty one."""

    def check():
        expect(beside.first).to_be_visible()
        expect(locator).to_have_count(0)

    return check


def reads(locator, texts):
    return lambda: expect(locator).to_have_text(texts)


def exactly(text):
    return re.compile(rf"^\s*{re.escape(text)}\s*$")
