"""Logging in, the pages of the menu, settings and labels."""

from playwright.sync_api import expect

from tests.real.vikunja.interface import gone, shown


def log_in(ui):
    ui.load(ui.url)
    ui.page.locator("#username").fill("demo")
    ui.page.locator("#password").fill("example-credential")
    ui.press("Login")
    return shown(ui.menu.get_by_role("link", name="Inbox"))


def visit(ui, entry, text):
    ui.follow(entry)
    return shown(ui.content.get_by_text(text))


def upcoming(ui, title):
    ui.follow("Upcoming")
    return shown(ui.content.get_by_role("link", name=title, exact=True))


def settings(ui, section):
    if "/user/settings" not in ui.page.url:
        ui.page.locator(".username-dropdown-trigger").click()
        ui.follow("Settings", ui.page.locator(".navbar"))
    ui.follow(section, ui.content)
    return shown(ui.content.locator("section .card, section h1, section h2"))


def set_name(ui, name):
    settings(ui, "General Settings")
    ui.content.get_by_placeholder("The new name").fill(name)
    ui.press("Save")
    return lambda: expect(ui.page.locator(".navbar .username")).to_have_text(name)


def search(ui, words, title):
    """The search of the title bar, whose result opens the task."""
    ui.page.locator(".navbar").get_by_title("Open the search").click()
    ui.page.locator(".quick-actions input").press_sequentially(words)
    ui.settle()
    ui.page.locator(".result-item-button", has_text=title).first.click()
    return shown(ui.task.locator("h1", has_text=title))


def _label(ui, title):
    return ui.content.locator(".labels-list .tag", has_text=title)


def make_label(ui, title):
    ui.follow("Labels")
    ui.follow("New label", ui.content)
    ui.page.get_by_placeholder("The label title goes here").fill(title)
    ui.press("Create")
    return shown(_label(ui, title))


def rename_label(ui, title, new):
    ui.follow("Labels")
    _label(ui, title).locator(".label-edit-button").click()
    ui.content.locator("form input[type=text]").first.fill(new)
    ui.content.locator("form button[type=submit]").click()
    return gone(_label(ui, title), beside=_label(ui, new))


def delete_label(ui, title):
    ui.follow("Labels")
    _label(ui, title).locator(".label-edit-button").click()
    ui.content.locator("form .has-addons button").last.click()
    ui.confirm()
    return gone(_label(ui, title), beside=_label(ui, ""))
