"""A task's own page. All but `open_task` act on the task that is open."""

import re

from playwright.sync_api import expect

from tests.real.vikunja import views
from tests.real.vikunja.interface import gone, reads, shown


def _field(ui, button, title):
    """A field is hidden until it has a value or its button is pressed."""
    field = ui.task.locator(".details > .column, .labels-list", has=ui.page.locator(".detail-title", has_text=title))
    if not field.count():
        ui.press(button, ui.task.locator(".action-buttons"))
        ui.settle()
    return field


def _heading(ui):
    return ui.task.locator("h1.title")


def _comment(ui, text):
    return ui.task.locator(".comment[id]", has_text=text)


def _related(ui, title):
    return ui.task.locator(".related-tasks .task", has_text=title)


def open_task(ui, project, title, view="List"):
    views.show(ui, project, view)
    ui.content.get_by_text(title, exact=True).first.click()
    return reads(_heading(ui), title)


def rename(ui, title):
    _heading(ui).fill(title)
    _heading(ui).press("Enter")
    return reads(_heading(ui), title)


def describe(ui, text):
    description = ui.task.locator(".description")
    if description.locator(".ProseMirror").get_attribute("contenteditable") != "true":
        ui.press("Edit", description)
    ui.write(description, text)
    ui.press("Save", description)
    return reads(description.locator(".ProseMirror"), text)


def mark(ui, done):
    button = ui.task.locator(".button--mark-done")
    button.click()
    return reads(button, re.compile("Mark as undone" if done else "Mark task done"))


def prioritise(ui, priority):
    choice = _field(ui, "Set Priority", "Priority").locator("select")
    choice.select_option(str(priority))
    return lambda: expect(choice).to_have_value(str(priority))


def set_date(ui, which, when):
    date = _field(ui, f"Set {which} Date", f"{which} Date").locator(".datepicker .show")
    popup = ui.page.locator(".datepicker-popup")
    if not popup.count():
        date.click()
    popup.get_by_role("button", name=when).first.click()
    ui.page.locator(".datepicker__close-button").click()
    return reads(date, re.compile(r"\bin (an?|\d+) (day|hour)"))


def remind(ui, when):
    field = _field(ui, "Set Reminders", "Reminders")
    before = field.locator(".reminder-input").count()
    field.get_by_role("button", name="Add a").click()
    popup = field.locator(".reminder-options-popup").last
    if popup.get_by_text("Date and time").count():
        popup.get_by_text("Date and time").click()
    popup.get_by_role("button", name=when).first.click()
    ui.press("Confirm", popup)
    return lambda: expect(field.locator(".reminder-input")).to_have_count(before + 1)


def assign(ui):
    field = _field(ui, "Assign to User", "Assignees")
    ui.pick(field, "demo", shows="")
    return shown(field.locator(".assignee"))


def unassign(ui):
    ui.task.locator(".assignee").hover()
    ui.task.locator(".remove-assignee").click()
    return gone(ui.task.locator(".assignee"), beside=_heading(ui))


def _label(ui, title):
    return ui.task.locator(".labels-list .tag:not(.search-result)", has_text=title)


def label(ui, title):
    """A title that no label has makes one."""
    ui.pick(_field(ui, "Add Labels", "Labels"), title)
    return shown(_label(ui, title))


def unlabel(ui, title):
    _label(ui, title).locator(".delete").click()
    return gone(_label(ui, title), beside=_heading(ui))


def relate(ui, kind, title):
    ui.press("Add Relation", ui.task.locator(".action-buttons"))
    form = ui.task.locator(".task-relations")
    form.locator("select").select_option(label=kind)
    ui.pick(form.locator(".task-relation-search-field"), title)
    ui.settle()
    if not _related(ui, title).count():
        ui.press("Add a New Task Relation", form.locator(".has-addons"))
    return shown(_related(ui, title))


def unrelate(ui, title):
    _related(ui, title).hover()
    _related(ui, title).locator(".remove").click()
    ui.confirm()
    return gone(_related(ui, title), beside=_heading(ui))


def comment(ui, text):
    form = ui.task.locator(".comments .form")
    ui.write(form, text)
    ui.press("Comment", form)
    return shown(_comment(ui, text))


def edit_comment(ui, text, new):
    edited = ui.task.locator("#" + _comment(ui, text).get_attribute("id"))
    ui.press("Edit", edited)
    ui.write(edited, new)
    ui.press("Save", edited)
    return gone(_comment(ui, text), beside=_comment(ui, new))


def delete_comment(ui, text):
    ui.press("Delete", _comment(ui, text))
    ui.confirm()
    return gone(_comment(ui, text), beside=_heading(ui))


def move(ui, project):
    ui.press("Move", ui.task.locator(".action-buttons"))
    ui.pick(ui.task.locator(".content.details", has=ui.page.locator("h2", has_text="Move")), project)
    return shown(ui.task.locator("nav.subtitle").get_by_text(project))


def delete(ui):
    title = _heading(ui).inner_text().strip()
    ui.press("Delete", ui.task.locator(".action-buttons"))
    ui.confirm()
    return gone(ui.content.get_by_text(title, exact=True), beside=ui.page.locator(".switch-view"))
