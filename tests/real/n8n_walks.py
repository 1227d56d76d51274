"""Visits to n8n's editor whose actions and workflows are drawn from a seed, so that nobody chose their order."""

import random
from dataclasses import dataclass, field, replace

STARTING = ["Rollout kitchen", "Rollout ledger", "Quarterly onboarding", "Backlog copper timber"]
WORDS = ["Alder", "Birch", "Coral", "Dusk", "Elm", "Fjord", "Gorse", "Holly", "Islet", "Juno", "Knoll", "Lichen"]
TRIGGERS, OTHERS = ["Schedule Trigger", "Webhook"], ["Edit Fields", "Limit", "Merge"]


@dataclass
class Workflow:
    name: str
    nodes: list = field(default_factory=list)
    published: bool = False
    is_copy: bool = False


class Walk:
    """Keeps enough of the state to choose only actions that the page offers."""

    def __init__(self, seed):
        self.draw = random.Random(seed)
        self.names = self.draw.sample([f"{one} {other.lower()}" for one in WORDS for other in WORDS], 60)
        self.workflows = [Workflow(name) for name in STARTING]

    def steps(self, count):
        kinds = [self.edit] * 4 + [self.copy, self.copy, self.put_away]
        return [step for _ in range(count) for step in self.draw.choice(kinds)()]

    def _recent(self):
        self.workflows.append(self.workflows.pop(self.draw.choice([-1, -1, 0])))
        return self.workflows[-1]

    def edit(self):
        if self.draw.random() < 0.3:
            self.workflows.append(workflow := Workflow(self.names.pop()))
            yield "make", workflow.name
        else:
            yield "open", (workflow := self._recent()).name
        has_trigger = any(kind in workflow.nodes for kind in TRIGGERS)
        if fresh := [kind for kind in TRIGGERS + OTHERS * has_trigger if kind not in workflow.nodes]:
            workflow.nodes.append(self.draw.choice(fresh))
            yield "add_node", workflow.nodes[-1]
            # A copy has its original's webhook path, which only one of them may publish.
            if self.draw.random() < 0.8 and not workflow.is_copy:
                workflow.published = True
                yield "publish", self.names.pop()
        yield from self.draw.choice([self._rename, self._tag, self._unpublish])(workflow)

    def _rename(self, workflow):
        workflow.name = self.names.pop()
        yield "rename", workflow.name

    def _tag(self, workflow):
        yield "tag", self.names.pop().replace(" ", "-").lower()

    def _unpublish(self, workflow):
        if workflow.published:
            workflow.published = False
            yield ("unpublish",)

    def copy(self):
        original = self._recent()
        is_copy = "Webhook" in original.nodes
        self.workflows.insert(
            0, replace(original, name=self.names.pop(), nodes=[*original.nodes], published=False, is_copy=is_copy)
        )
        yield "duplicate", original.name, self.workflows[0].name

    def put_away(self):
        workflow = self._recent()
        workflow.published = False
        yield "archive", workflow.name
        if self.draw.random() < 0.5 and len(self.workflows) > 2:
            yield "delete", self.workflows.pop().name
        else:
            yield "unarchive", workflow.name


def walk(seed, count=8):
    return Walk(seed).steps(count)
