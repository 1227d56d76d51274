"""How often the learner's assumptions hold where recordings can tell: `python -m tests.fidelity.assumptions`."""

from collections import Counter
from itertools import pairwise

from playact.learning.finishing.unread import nature_of
from playact.learning.hinted.outset import first_reading
from playact.learning.readings import best_interpretation
from playact.learning.structure.timeline import SUBJECT
from playact.model.hints import NO_HINTS
from playact.model.names import mentions
from tests.fidelity.corpus import APPLICATIONS, FIRST_CONTACT, RECORDINGS, Material, first_scores
from tests.fidelity.tables import print_head, print_row

OWN, NEAR, FAR = "Of its own entity, not sent", "Of a parent or a named entity", "Of a linked entity or a child"
# Up to this distance a role is an entity that the call names, a parent or a grandparent.
_NEAR_DISTANCE = 4
FIELDS = {
    "text": "Plain text",
    "link": "Reference",
    "flag": "Flag, or one of a few words",
    "empty": "Always empty",
    "clock": "Other clock",
    "stamp": "Stamp of the last change",
    "number": "Number",
    "named number": "Number named after the written type",
    "list": "List",
    "named list": "List of, or named after, the written type",
}
NOT_REUSED = "A key does not come again after the newest entity is deleted"
NOT_USED_UP = "A rejected create uses up no number"


def interpretation_of(recordings):
    def tell(stage):
        pass

    return best_interpretation(recordings, tell, first_reading(recordings, NO_HINTS, tell))


def _field(column, written):
    nature = nature_of(column)
    if nature not in ("number", "list") or written in (None, column.resource):
        return nature
    return f"named {nature}" if mentions(column.name, written.name) or column.target is written else nature


def fields_left_alone(found):
    """For each route, role and field that a later read showed: its kind, whose it is, and whether it stayed."""
    timeline, written = found.timeline, {write.endpoint: write.resource for write in found.writes}
    for cause in timeline.keepers | timeline.changes.keys():
        endpoint, role, column = cause
        stayed = cause not in timeline.changes
        is_sent = role == SUBJECT and any(timeline.sends(step, column) for step in endpoint.steps)
        # Between two reads, a create and a delete may cancel out in a count or a list.
        may_cancel = role != SUBJECT and nature_of(column) in ("number", "list") and cause not in timeline.alone
        if not (column.hidden or column.name == column.resource.key or is_sent or (stayed and may_cancel)):
            whose = OWN if role == SUBJECT else NEAR if role.distance <= _NEAR_DISTANCE else FAR
            yield _field(column, written.get(endpoint)), whose, stayed


def numbering(found):
    """For each type with counted keys that met the situation: the assumption, and whether it held every time."""
    for resource in dict.fromkeys(write.resource for write in found.writes if write.resource):
        born = [
            it
            for it in resource.entities
            if it.created_by and it.trace is found.traces[0] and type(it.first_key) is int
        ]
        after_delete, after_rejection, plain = [], [], []
        for last, new in pairwise(sorted(born, key=lambda it: it.created_by.t)):
            between, rise = new.trace.between(last.created_by.t, new.created_by.t), new.first_key - last.first_key
            if not last.alive(new.created_by.t - 1):
                after_delete.append(rise > 0)
            if any(step.endpoint is new.created_by.endpoint and not step.ok for step in between):
                after_rejection.append(rise <= 1)
            else:
                plain.append(rise == 1)
        if after_delete:
            yield NOT_REUSED, all(after_delete)
        # A gap says nothing where keys have gaps anyway.
        if after_rejection and plain and all(plain):
            yield NOT_USED_UP, all(after_rejection)


def _share(counts, *key):
    held, total = counts[*key, True], counts[*key, True] + counts[*key, False]
    return f"{100 * held / total:.1f} % of {total}" if total else "no case"


def main():
    folders = [RECORDINGS / name for name in APPLICATIONS] + [FIRST_CONTACT / name for name in first_scores()]
    counts = Counter()
    for folder in folders:
        found = interpretation_of(Material.read(folder).as_read())
        counts.update([*fields_left_alone(found), *numbering(found)])
    print_head(f"Fields that a write left alone, in {len(folders)} applications", "Field", OWN, NEAR, FAR)
    for field, label in FIELDS.items():
        print_row(label, *(_share(counts, field, whose) for whose in (OWN, NEAR, FAR)))
    print_head("Numbering", "Assumption", "Types for which it held")
    for assumption in (NOT_REUSED, NOT_USED_UP):
        print_row(assumption, _share(counts, assumption))


if __name__ == "__main__":
    main()
