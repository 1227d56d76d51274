"""Passes through the interface. A pass is a list of chapters, and a chapter a list of (action, values...).

Each chapter has entities of its own, so the chapters of a pass can be played in any order.
"""

from tests.real.vikunja import pages, projects, tasks, views

SETTINGS = (
    "General Settings",
    "Update Your Password",
    "Update Your Email Address",
    "Avatar",
    "Two Factor Authentication",
    "Export your Vikunja data",
    "Import from other services",
    "Atom Feed",
    "API Tokens",
    "Sessions",
    "Bot Users",
    "Delete your Vikunja Account",
)


def menu(name, task):
    return [
        (pages.visit, "Overview", task),
        (pages.visit, "Projects", "Inbox"),
        (pages.visit, "Labels", "Manage labels"),
        (pages.visit, "Teams", "You are currently not part of any teams"),
        *((pages.settings, section) for section in SETTINGS),
        (pages.set_name, name),
    ]


def details(project, task, title, priority, when, label, other, kind):
    return [
        (tasks.open_task, project, task),
        (tasks.rename, title),
        (tasks.describe, f"Notes on {title}"),
        (tasks.prioritise, priority),
        (tasks.remind, when),
        (tasks.set_date, "Due", when),
        (tasks.label, label),
        (tasks.assign,),
        (tasks.relate, kind, other),
        (tasks.comment, f"Asked about {title}"),
        (pages.upcoming, title),
        (views.show, "My Open Tasks", "List", title),
        (pages.search, title.split()[-1], title),
        (tasks.edit_comment, f"Asked about {title}", f"Heard back on {title}"),
        (tasks.delete_comment, f"Heard back on {title}"),
        (tasks.unrelate, other),
        (tasks.unassign,),
        (tasks.unlabel, label),
    ]


def boards(project, old, finished, new, card, bar, days):
    return [
        (views.show, project, "List", old),
        (views.add, new),
        (views.drag_to_top, old),
        (views.tick, new),
        (views.show, project, "Kanban", finished),
        (views.add_card, "To-Do", card),
        (views.drag_card, old, "Doing"),
        (views.drag_card, card, "Done"),
        (views.show, project, "Gantt"),
        (views.add_bar, bar),
        (views.drag_bar, bar, days),
        (tasks.open_task, project, finished, "Table"),
        (tasks.mark, False),
        (tasks.move, "Inbox"),
        (tasks.delete,),
    ]


def finding(project, first, second, third, low, high):
    """The three titles are in alphabetical order."""
    return [
        (projects.make, project),
        (views.add, f"{second} !{high}", third, f"{first} !{low}"),
        (views.sort_list, "Title (A\N{EN DASH}Z)", first, second, third),
        (views.sort_list, "Priority (Highest first)", second, first, third),
        (views.narrow, f"priority >= {low} && priority < {high}", first),
        (views.narrow, second.split()[-1], second),
        (views.narrow, "", first, second, third),
        (views.show, project, "Table", first),
        (views.sort_table, "Title", third),
        (views.narrow, f"done = false && priority > {low}", second),
    ]


def tree(parent, child, title, other):
    return [
        (projects.make, child, parent),
        (projects.rename, child, title),
        (projects.make, other),
        (projects.nest, other, title),
        (projects.archive, other),
        (projects.unarchive, other),
        (projects.delete, other),
    ]


def labels(new, old, title):
    return [(pages.make_label, new), (pages.rename_label, old, title), (pages.delete_label, title)]


def paging(project, word, count):
    return [
        (projects.make, project),
        (views.add, *(f"{word} {number}" for number in range(1, count + 1))),
        (views.show, project, "Table"),
        (views.turn_page, 2, count - 50),
        (projects.delete, project),
    ]


def new_task(project, title):
    return [(views.show, project, "List"), (views.add, title)]


PASSES = {
    "website first": [
        menu("Demo Owner", "Invoice compass"),
        details(
            "Website",
            "Ledger kitchen velvet",
            "Draft the sitemap",
            4,
            "Tomorrow",
            "winter-pantry",
            "Invoice compass",
            "Blocking",
        ),
        boards(
            "Household",
            "Rollout invoice ledger",
            "Harbour travel",
            "Oil the hinges",
            "Sort the shed",
            "Paint the porch",
            3,
        ),
        finding("Reading", "Atlas of rivers", "Book of knots", "Coastal walks", 2, 4),
        tree("Website", "Blog", "Journal", "Drafts"),
        labels("someday", "ledger-signal", "paperwork"),
        paging("Stocktake", "Shelf", 53),
    ],
    "household first": [
        labels("weekend", "lantern-compass", "outdoors"),
        tree("Household", "Cellar", "Basement", "Racks"),
        boards(
            "Website",
            "Lantern studio r&d",
            "Harbour ticket budget",
            "Check the links",
            "Resize the logo",
            "Plan the launch",
            2,
        ),
        new_task("Inbox", "Ring the bank")
        + details(
            "Inbox",
            "Ring the bank",
            "Ask about the mortgage",
            2,
            "Tomorrow",
            "money",
            "Quarterly saffron",
            "Related Task",
        ),
        paging("Seedlings", "Tray", 56),
        finding("Recipes", "Apple cake", "Bean stew", "Corn bread", 1, 5),
        [(projects.rename, "Household", "Flat"), (projects.rename, "Flat", "Household")],
        menu("Dee", "Pepper ledger studio"),
    ],
}
