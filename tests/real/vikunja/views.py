"""A project's list, table, kanban board and gantt chart. All but `show` act on the view that is open."""

from playwright.sync_api import expect

from tests.real.vikunja.interface import exactly, gone, reads, shown


def _title(ui, title):
    return ui.content.get_by_text(title, exact=True)


def _row(ui, title):
    return ui.content.locator(".single-task", has=ui.page.get_by_text(title, exact=True))


def _column(ui, name):
    return ui.content.locator(".bucket", has=ui.page.locator("h2", has_text=exactly(name)))


def _titles(ui):
    return ui.content.locator(".single-task .task-link, .project-table tbody td:nth-child(3) a")


def show(ui, project, view, title=None):
    ui.menu.locator(".project-menu-title", has_text=exactly(project)).click()
    ui.settle()
    ui.follow(view, ui.page.locator(".switch-view"))
    return shown(_title(ui, title) if title else ui.content.locator(f".project-{view.lower()}"))


def add(ui, *titles):
    ui.page.locator(".add-task-textarea").fill("\n".join(titles))
    ui.page.locator(".add-task-button").click()
    return shown(_title(ui, titles[len(titles) // 2]))


def tick(ui, title):
    _row(ui, title).locator(".fancy-checkbox label").click()
    expect(ui.page.get_by_text("marked as done").first).to_be_visible()
    return gone(_row(ui, title).locator(".tasktext:not(.done)"), beside=_titles(ui))


def drag_to_top(ui, title):
    ui.drag(_row(ui, title), ui.content.locator(".single-task").first, height=0.1)
    return reads(_titles(ui).first, title)


def sort_list(ui, order, *titles):
    ui.press("Sort")
    ui.page.locator(".sort-popup select").select_option(label=order)
    ui.press("Apply sort")
    return reads(_titles(ui), list(titles))


def sort_table(ui, column, first):
    ui.content.locator("th", has_text=column).get_by_role("button").click()
    return reads(_titles(ui).first, first)


def narrow(ui, query, *titles):
    """`query` is in the filter language, or else words to search for. An empty one clears the filter."""
    ui.press("Filters")
    if query:
        ui.write(ui.dialog, query)
    ui.press("Show results" if query else "Clear Filters", ui.dialog)

    def check():
        expect(_titles(ui)).to_have_count(len(titles))
        assert sorted(text.strip() for text in _titles(ui).all_inner_texts()) == sorted(titles)

    return check


def turn_page(ui, number, rows):
    ui.content.locator(".pagination-link", has_text=exactly(str(number))).click()
    return lambda: expect(_titles(ui)).to_have_count(rows)


def add_card(ui, column, title):
    footer = _column(ui, column).locator(".bucket-footer")
    footer.get_by_role("button").click()
    footer.locator("input").fill(title)
    footer.locator("input").press("Enter")
    return shown(_column(ui, column).get_by_text(title))


def drag_card(ui, title, column):
    ui.drag(ui.content.locator(".kanban-card", has_text=title), _column(ui, column).locator("ul").first, height=0.2)
    return shown(_column(ui, column).get_by_text(title))


def add_bar(ui, title):
    form = ui.content.locator(".add-new-task")
    form.get_by_role("button").click()
    form.locator("input").fill(title)
    form.locator("input").press("Enter")
    return shown(_title(ui, title))


def drag_bar(ui, title, days):
    bar = ui.content.locator(f".gantt-bar[aria-label^='Task: {title}.']")
    bar.hover()
    before, box = bar.get_attribute("aria-label"), bar.bounding_box()
    day = ui.content.locator(".timeunit").first.bounding_box()["width"]
    ui.page.mouse.down()
    ui.page.mouse.move(box["x"] + box["width"] / 2 + days * day, box["y"] + box["height"] / 2, steps=5)
    ui.page.mouse.up()
    expect(bar).not_to_have_attribute("aria-label", before)
    ui.settle()
    after = bar.get_attribute("aria-label")
    return lambda: expect(bar).to_have_attribute("aria-label", after)
