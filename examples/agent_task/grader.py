"""Grades by what changed in the session, whichever calls led there."""

HOUSEHOLD = 3
DONE_IN_HOUSEHOLD = [9]


def grade(changes):
    """Takes what `GET /_playact/sessions/NAME/changes` gives, and says for each criterion whether it is met."""
    created, changed, deleted = changes["created"], changes["changed"], changes["deleted"]
    added = [(task["title"], task["priority"], task["project_id"]) for task in created.get("task", [])]
    removed = [task["id"] for task in deleted.get("task", [])]
    return {
        "the task was added, once": added == [("Descale the kettle", 3, HOUSEHOLD)],
        "the done tasks were deleted, and no others": removed == DONE_IN_HOUSEHOLD,
        "no other task was edited": "task" not in changed,
        "no project or label was made or deleted": not {"project", "label"} & {*created, *deleted},
    }
