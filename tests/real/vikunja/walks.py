"""Passes whose actions and entities are drawn from a seed, so that nobody chose their order."""

import random
from dataclasses import dataclass, field

from tests.real.vikunja import pages, projects, tasks, views

STARTING = {
    "Website": ["Backlog festival saffron", "Lantern studio r&d", "Ledger kitchen velvet", "Quarterly saffron"],
    "Household": ["Invoice compass", "Rollout invoice ledger", "Pepper ledger studio", "Orchard onboarding signal"],
    "Inbox": [],
}
FINISHED = {"Harbour ticket budget": "Website", "Harbour travel": "Household"}
VERBS = ["Air", "Clean", "Count", "Fetch", "Grease", "Mend", "Pack", "Polish", "Sand", "Wrap"]
NOUNS = ["apron", "barrel", "cradle", "drum", "easel", "funnel", "gate", "hammock", "jug", "kite", "loom", "mast"]
PLACES = ["Annex", "Barn", "Cabin", "Dock", "Forge", "Grove", "Hangar", "Kiosk", "Lodge", "Mill", "Nursery", "Quarry"]
NAMES = ["Ada", "bo", "Cy Rowe", "Eve", "Flo", "Gus", "Ida", "Jo"]
RELATIONS = ["Subtask", "Parent Task", "Related Task", "Blocking", "Precedes"]


@dataclass
class Task:
    title: str
    project: str
    done: bool = False
    assigned: bool = False
    column: str = "To-Do"
    tried: set = field(default_factory=set)


class Walk:
    """Keeps enough of the state to choose only actions that the page offers."""

    def __init__(self, seed):
        self.draw = draw = random.Random(seed)
        self.titles = draw.sample([f"{verb} the {noun}" for verb in VERBS for noun in NOUNS], 100)
        self.places, self.words = draw.sample(PLACES, len(PLACES)), draw.sample(NOUNS, len(NOUNS))
        self.projects, self.related, self.name = list(STARTING), [], ""
        self.tasks = [Task(title, project) for project, titles in STARTING.items() for title in titles]
        self.tasks += [Task(title, project, done=True, column="Done") for title, project in FINISHED.items()]

    def chapters(self, count):
        kinds = [self.edit] * 4 + [self.listed, self.listed, self.board, self.board, self.chart, self.tree, self.menu]
        return [list(self.draw.choice(kinds)()) for _ in range(count)]

    def _new(self, project, column="To-Do"):
        self.tasks.append(Task(self.titles.pop(), project, column=column))
        return self.tasks[-1].title

    def _finish(self, task, done):
        task.done, task.column = done, "Done" if done else "To-Do"

    def edit(self):
        task = self.draw.choice(self.tasks)
        yield tasks.open_task, task.project, task.title, "Table"
        left = [change for change in (self._text, self._dates, self._label, self._comment) if change not in task.tried]
        for change in self.draw.sample([*left, self._assign, self._relate, self._mark, self._move], 3):
            task.tried.add(change)
            yield from change(task)
        if self.draw.random() < 0.15:
            self.tasks.remove(task)
            self.related = [pair for pair in self.related if task not in pair]
            yield (tasks.delete,)
        else:
            yield views.show, task.project, "List"

    def _text(self, task):
        task.title = self.titles.pop()
        yield tasks.rename, task.title
        yield tasks.describe, f"Notes on {self.draw.choice(NOUNS)}s"

    def _dates(self, task):
        yield self.draw.choice([(tasks.prioritise, self.draw.randint(1, 5)), (tasks.remind, "Tomorrow")])
        yield tasks.set_date, "Start", "Tomorrow"

    def _label(self, task):
        yield tasks.label, f"{self.words.pop()}s"

    def _comment(self, task):
        yield tasks.comment, f"Asked about the {self.draw.choice(NOUNS)}"

    def _assign(self, task):
        task.assigned = not task.assigned
        yield (tasks.assign,) if task.assigned else (tasks.unassign,)

    def _relate(self, task):
        """Only between tasks that have no relation yet, which rules out circles."""
        if pair := next((pair for pair in self.related if task in pair), None):
            self.related.remove(pair)
            yield tasks.unrelate, next(other for other in pair if other is not task).title
        elif free := [t for t in self.tasks if t is not task and not any(t in pair for pair in self.related)]:
            self.related.append((task, other := self.draw.choice(free)))
            yield tasks.relate, self.draw.choice(RELATIONS), other.title

    def _mark(self, task):
        self._finish(task, not task.done)
        yield tasks.mark, task.done

    def _move(self, task):
        task.project = self.draw.choice([project for project in self.projects if project != task.project])
        self._finish(task, task.done)
        yield tasks.move, task.project

    def _open_in(self, project):
        alone = (task for task in self.tasks if not any(task in pair for pair in self.related))
        return [task for task in alone if task.project == project and not task.done]

    def listed(self):
        project = self.draw.choice(self.projects)
        older = self._open_in(project)
        yield views.show, project, "List"
        yield views.add, *(self._new(project) for _ in range(self.draw.randint(1, 3)))
        if older:
            yield views.drag_to_top, self.draw.choice(older).title
        if self.draw.random() < 0.5:
            self._finish(task := self.draw.choice(self._open_in(project)), True)
            yield views.tick, task.title

    def board(self):
        project, column = self.draw.choice(self.projects), self.draw.choice(["To-Do", "Doing"])
        yield views.show, project, "Kanban"
        yield views.add_card, column, self._new(project, column)
        task = self.draw.choice([task for task in self.tasks if task.project == project])
        task.column = self.draw.choice([other for other in ("To-Do", "Doing", "Done") if other != task.column])
        task.done = task.column == "Done"
        yield views.drag_card, task.title, task.column

    def chart(self):
        project = self.draw.choice(self.projects)
        yield views.show, project, "Gantt"
        yield views.add_bar, (title := self._new(project))
        self.tasks[-1].tried.add(self._dates)
        yield views.drag_bar, title, self.draw.randint(1, 4)

    def tree(self):
        title, new = self.places.pop(), self.places.pop()
        yield projects.make, title, self.draw.choice([None, *self.projects])
        yield projects.rename, title, new
        if self.draw.random() < 0.5:
            yield projects.archive, new
            yield projects.unarchive, new
        self.projects.append(new)

    def menu(self):
        # The page offers to save only a name that differs.
        self.name = self.draw.choice([name for name in NAMES if name != self.name])
        yield pages.set_name, self.name
        mine = [task.title for task in self.tasks if task.assigned and not task.done]
        yield views.show, "My Open Tasks", "List", *mine[:1]
        yield pages.search, (title := self.draw.choice(self.tasks).title), title


def walk(seed, count=12):
    return Walk(seed).chapters(count)
