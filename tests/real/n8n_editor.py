"""What a person does in n8n's editor. Each action checks what the page shows, reloads it, and checks again."""

import re
import shutil
from contextlib import contextmanager, suppress

from playwright.sync_api import Error as PageError
from playwright.sync_api import expect, sync_playwright

# A reload takes many seconds on a busy machine.
PATIENCE_MS, RETRY_MS = 60_000, 6_000
WORKFLOW = r"/rest/workflows/\w+$"
LIST = r"/rest/workflows\?.*sortBy"


class Screen:
    def __init__(self, page):
        self.page, self.part, self.dialog = page, page.get_by_test_id, page.get_by_role("dialog")
        self.reloaded = False

    @contextmanager
    def sending(self, method, path):
        """Waits for the call that an action ends in, so that no reload cuts it off."""
        with self.page.expect_response(lambda r: r.request.method == method and re.search(path, r.url)) as sent:
            yield
        assert sent.value.ok, f"{method} {sent.value.url}: {sent.value.text()}"

    def twice(self):
        """The body of a loop over this runs before a reload and after it."""
        yield
        self.reload()
        yield

    def reload(self):
        self.reloaded = True
        self.page.reload()

    def confirm(self, button, method, path):
        with self.sending(method, path):
            self.dialog.get_by_role("button", name=button).click()

    def retitle(self, field, name):
        self.part(field).click()
        self.part(field).locator("input").fill(name)
        self.page.keyboard.press("Enter")

    def home(self, tab):
        if not self.page.url.endswith(f"/home/{tab.lower()}"):
            self.part("project-home-menu-item").click()
            self.part(f"tab-{tab}View").click()


class Overview(Screen):
    def log_in(self, email, password):
        self.page.locator("input[type=email]").fill(email)
        self.page.locator("input[type=password]").fill(password)
        with self.sending("POST", "/rest/login"):
            self.part("form-submit-button").click()
        for _ in self.twice():
            expect(self.part("workflow-card-name").first).to_be_visible()

    def card(self, name):
        return self.part("resources-list-item-workflow").filter(has=self.page.get_by_text(name, exact=True))

    def choose(self, name, action):
        self.card(name).get_by_test_id("workflow-card-actions").click()
        self.part(f"action-{action}").click()

    def lists(self, names):
        for _ in self.twice():
            expect(self.part("workflow-card-name")).to_have_text(names)

    def lacks(self, name):
        for _ in self.twice():
            expect(self.part("workflow-card-name").first).to_be_visible()
            expect(self.card(name)).to_have_count(0)

    def search(self, text, names):
        self.home("Workflows")
        self.part("resources-list-search").fill(text)
        self.page.wait_for_url(re.compile("search="))
        self.lists(names)
        with self.sending("GET", LIST):
            self.part("resources-list-search").fill("")

    def sort(self, order, names):
        self.home("Workflows")
        self.part("resources-list-sort").click()
        with self.sending("GET", LIST):
            self.part("resources-list-sort-item").filter(has_text=order).click()
        self.lists(names)

    @contextmanager
    def filtered(self, *controls):
        self.home("Workflows")
        self.part("resources-list-filters-trigger").click()
        with self.sending("GET", LIST):
            for control in controls:
                control.click()
        self.part("project-name").click()
        yield
        with self.sending("GET", LIST):
            self.part("workflows-filter-reset").click()

    def filter_by_tag(self, tag, names):
        with self.filtered(self.part("tags-dropdown"), self.page.get_by_role("option", name=tag)):
            self.lists(names)

    def duplicate(self, name, copy):
        self.home("Workflows")
        self.choose(name, "duplicate")
        field = self.dialog.get_by_placeholder("Enter workflow name")
        expect(field).to_have_value(re.compile("copy"))
        field.fill(copy)
        with self.page.context.expect_page() as opened:
            self.confirm("Duplicate", "POST", "/rest/workflows$")
        expect(opened.value.get_by_test_id("workflow-name-input")).to_have_attribute("title", copy)
        opened.value.close()
        self.reload()
        expect(self.card(copy)).to_be_visible()

    def archive(self, name):
        self.home("Workflows")
        expect(self.card(name)).to_be_visible()
        is_published = self.card(name).get_by_test_id("workflow-card-publish-indicator").count()
        with self.sending("POST", "/archive$"):
            self.choose(name, "archive")
            if is_published:
                self.dialog.get_by_role("button", name=re.compile("archive", re.IGNORECASE)).click()
        self.lacks(name)

    def unarchive(self, name):
        with self.filtered(self.part("show-archived-checkbox")), self.sending("POST", "/unarchive$"):
            self.choose(name, "unarchive")
        for _ in self.twice():
            expect(self.card(name)).to_be_visible()

    def delete(self, name):
        with self.filtered(self.part("show-archived-checkbox")):
            self.choose(name, "delete")
            self.confirm("Yes, delete", "DELETE", WORKFLOW)
            self.lacks(name)


class Canvas(Overview):
    """`make` and `open` choose the workflow that the other actions work on."""

    def node(self, name):
        return self.page.locator(f'[data-test-id=canvas-node][data-node-name="{name}"]')

    def titled(self, name):
        for _ in self.twice():
            expect(self.part("workflow-name-input")).to_have_attribute("title", name)

    def make(self, name):
        self.home("Workflows")
        self.part("add-resource-workflow").click()
        expect(self.part("canvas-plus-button")).to_be_visible()
        with self.sending("POST", "/rest/workflows$"):
            self.retitle("workflow-name-input", name)
        self.page.wait_for_url(lambda url: "new=true" not in url)
        self.titled(name)

    def open(self, name):
        self.home("Workflows")
        self.card(name).get_by_test_id("workflow-card-name").click()
        for _ in self.twice():
            expect(self.part("canvas-node").first).to_be_visible()

    def rename(self, name):
        with self.sending("PATCH", WORKFLOW):
            self.retitle("workflow-name-input", name)
        self.titled(name)

    def edit_tags(self):
        self.part("workflow-menu").first.click()
        self.page.get_by_role("menuitem", name="Edit description and tags").click()
        return self.dialog.get_by_test_id("tags-dropdown")

    def tag(self, tag):
        """Makes the tag, if there is none of this name."""
        tags = self.edit_tags()
        option = self.page.get_by_role("option", name=tag)
        for _ in range(PATIENCE_MS // RETRY_MS):  # the dialog may still take the focus for its first field
            tags.click()
            tags.locator("input").first.fill(tag)
            with suppress(PageError):
                option.click(timeout=RETRY_MS)
                break
        expect(tags.locator(".el-tag", has_text=tag)).to_be_visible()
        self.dialog.get_by_role("heading").first.click()
        self.confirm("Save", "PATCH", WORKFLOW)
        for _ in self.twice():
            expect(self.edit_tags()).to_contain_text(tag)
            self.part("workflow-description-cancel-button").click()

    def add_node(self, kind):
        """The editor saves by itself, once the node's settings are closed."""
        self.part("node-creator-plus-button").click()
        self.part("node-creator-search-bar").fill(kind)
        with self.sending("PATCH", WORKFLOW):
            self.part("node-creator-item-name").get_by_text(kind).first.click()
            self.part("ndv-close-button").click()
        for _ in self.twice():
            expect(self.node(kind)).to_be_visible()

    def connect(self, source, target):
        edge = f'[data-test-id=edge][data-source-node-name="{source}"][data-target-node-name="{target}"]'
        expect(self.page.locator(edge)).to_have_count(0)
        with self.sending("PATCH", WORKFLOW):
            output = self.node(source).get_by_test_id("canvas-node-output-handle").first
            output.drag_to(self.node(target).get_by_test_id("canvas-node-input-handle"))
        for _ in self.twice():
            expect(self.page.locator(edge)).to_have_count(1)

    def publish(self, version):
        self.part("workflow-open-publish-modal-button").click()
        self.part("workflow-publish-version-name-input").fill(version)
        self.confirm("Publish", "POST", "/activate$")
        for _ in self.twice():
            expect(self.part("workflow-open-publish-modal-button")).to_have_text("Published")

    def unpublish(self):
        self.part("version-menu-button").click()
        self.page.get_by_role("menuitem", name="Unpublish").click()
        self.confirm("Unpublish", "POST", "/deactivate$")
        for _ in self.twice():
            expect(self.part("canvas-node").first).to_be_visible()
            expect(self.part("workflow-open-publish-modal-button")).to_have_text("Publish")

    def run(self):
        """No workflow runs, so this checks what the page says about that."""
        self.part("execute-workflow-button").click()
        told = self.page.get_by_role("alert").filter(has_text="Problem running workflow")
        expect(told).to_contain_text("playact refuses this call. No recording has this method and path.")


class Credentials(Screen):
    def credential(self, name):
        return self.part("resources-list-item").filter(has=self.page.get_by_text(name, exact=True))

    def save_credential(self, name, fields, method):
        for field, value in fields.items():
            self.part(f"parameter-input-{field}").locator("input").fill(value)
        self.retitle("credential-name", name)
        self.confirm("Save", method, r"/rest/credentials(/\w+)?$")
        expect(self.part("credential-delete-button")).to_be_visible()
        expect(self.dialog.get_by_role("button", name="Save", disabled=False)).to_have_count(0)
        self.dialog.get_by_role("button", name="Close").click()
        for _ in self.twice():
            expect(self.credential(name)).to_be_visible()

    def make_credential(self, kind, name, fields):
        self.home("Credentials")
        self.part("add-resource-credential").click()
        self.part("new-credential-type-select").locator("input").fill(kind)
        self.page.get_by_role("option", name=kind, exact=True).click()
        self.part("new-credential-type-button").click()
        expect(self.part("credential-name")).to_contain_text(re.compile("account|Unnamed"))
        self.save_credential(name, fields, "POST")

    def edit_credential(self, name, stored, new_name, fields):
        self.home("Credentials")
        self.credential(name).get_by_text(name).click()
        for field, value in stored.items():
            expect(self.part(f"parameter-input-{field}").locator("input")).to_have_value(value)
        self.save_credential(new_name, fields, "PATCH")

    def delete_credential(self, name):
        self.home("Credentials")
        self.credential(name).get_by_test_id("credential-card-actions").click()
        self.part("action-delete").click()
        self.confirm("Yes, delete", "DELETE", r"/rest/credentials/\w+$")
        for _ in self.twice():
            expect(self.part("resources-list-item").or_(self.part("empty-resources-list")).first).to_be_visible()
            expect(self.credential(name)).to_have_count(0)


class Editor(Canvas, Credentials):
    def attempt(self, action, *values):
        """What went wrong, if anything. A failure leaves the page reloaded, with no dialog in the next action's way."""
        self.reloaded = False
        try:
            getattr(self, action)(*values)
        except (AssertionError, PageError) as error:
            self.page.reload()
            return f"{'after' if self.reloaded else 'before'} the reload: {' '.join(str(error).split()):.300}"
        return ""


@contextmanager
def editor_at(url):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-gpu", "--disable-quic"]
    quiet.append("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    with sync_playwright() as playwright:
        playwright.selectors.set_test_id_attribute("data-test-id")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        context = browser.new_context(viewport={"width": 1360, "height": 800}, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        try:
            page = context.new_page()
            page.add_locator_handler(page.get_by_role("button", name="Got it"), lambda button: button.click())
            page.goto(f"{url}/signin")
            yield Editor(page)
        finally:
            expect.set_options(timeout=None)
