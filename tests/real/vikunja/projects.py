"""Making, nesting, renaming, archiving and deleting projects."""

from tests.real.vikunja.interface import exactly, gone, shown


def _entry(within, title):
    return within.locator(".project-menu-title", has_text=exactly(title))


def _nested(ui, title, parent):
    return _entry(ui.menu.locator("li.list-menu", has=_entry(ui.page, parent)).locator("li.list-menu"), title)


def _choose(ui, title, item):
    if title:
        _entry(ui.menu, title).click()
        ui.settle()
    ui.page.locator(".project-title-dropdown button").first.click()
    ui.follow(item, ui.page.locator(".project-title-dropdown"))


def make(ui, title, parent=None):
    ui.follow("Projects")
    ui.follow("New project", ui.content)
    ui.page.locator("input[name=projectTitle]").fill(title)
    if parent:
        ui.pick(ui.dialog, parent)
    ui.press("Create")
    return shown(_nested(ui, title, parent) if parent else _entry(ui.menu, title))


def rename(ui, title, new):
    _choose(ui, title, "Edit")
    ui.dialog.locator("#title").fill(new)
    ui.press("Save", ui.dialog)
    return gone(_entry(ui.menu, title), beside=_entry(ui.menu, new))


def nest(ui, title, parent):
    _choose(ui, title, "Edit")
    ui.pick(ui.dialog, parent)
    ui.press("Save", ui.dialog)
    return shown(_nested(ui, title, parent))


def archive(ui, title):
    _choose(ui, title, "Archive")
    ui.confirm()
    return gone(_entry(ui.menu, title), beside=ui.content.get_by_text("This project is archived"))


def unarchive(ui, title):
    ui.follow("Projects")
    if not ui.content.get_by_role("checkbox").is_checked():
        ui.content.get_by_text("Show Archived").click()
    ui.content.locator(".project-card", has_text=title).locator("a").first.click()
    ui.settle()
    _choose(ui, None, "Un-Archive")
    ui.confirm()
    return shown(_entry(ui.menu, title))


def delete(ui, title):
    _choose(ui, title, "Delete")
    ui.confirm()
    return gone(_entry(ui.menu, title), beside=_entry(ui.menu, "Inbox"))
