"""The kinds of call that a client makes, each with its read-backs. Recordings and probes share them."""

from dataclasses import replace
from functools import partial

from tests.generated.client import EVERYTHING, NOTHING, SOME, NothingToDo
from tests.generated.model import Ask, Filter, about
from tests.generated.traits import Adding, Closing


def survey(client):
    """Read everything once."""
    for table in client.app.tables:
        anonymous(client, table)
        client.list(table, whole=True)
        for parent in client.app.rows(table.parent) if table.nested else ():
            client.list(table, parent)
        for row in client.app.rows(table):
            client.do(about(row, "read"))


def _read_back(client, row, *, gone=False):
    """Read the row, its list, and whatever else its write may have changed."""
    app, table = client.app, row.table
    client.do(about(row, "read"))
    client.list(table, row.parent if table.nested else None)
    if (gone and table.nested) or app.style.page_size < 10 or table.hides:
        client.list(table, whole=True)
    if row.parent:
        client.do(about(row.parent, "read"))


def _read_relatives(client, table):
    """List the tables that refer to this one, however indirectly, and the labels of each."""
    if table.labels:
        client.list(table.labels, whole=True)
    for other in client.app.tables:
        if table in (other.parent, other.labels):
            client.list(other, whole=True)
            _read_relatives(client, other)


def create(client, table):
    row = client.do(client.creation(table))
    _read_back(client, row)
    if table.labels:
        client.list(table.labels, whole=True)
    for child in client.app.tables:
        if child.parent is table and client.round != SOME:
            client.list(child, row)


def update(client, table):
    def telling(row):
        filled = all(row.values[member.name] != member.default for member in table.fields)
        return filled and (not table.labels or row.labels)

    row = client.row(table, telling)
    former, title = about(row, "read"), row.title
    moved_from = row.parent
    client.do(about(row, "update", sent=client.members(table, row)))
    _read_back(client, row)
    if row.address != former.address:
        client.do(former)
    if moved_from and moved_from is not row.parent:
        client.do(about(moved_from, "read"))
    if row.title != title or table.labels:
        _read_relatives(client, table)


def _is_held(client, row):
    return any(child.table.on_parent_delete == "restrict" for child in client.app.children(row))


def delete(client, table):
    app = client.app
    free = [row for row in app.rows(table) if not _is_held(client, row)]
    if len(app.rows(table)) < 5:
        raise NothingToDo

    def telling(row):
        return row is free[-1] if client.round == NOTHING else app.children(row) or app.holders(row)

    row = client.pick(free, telling)
    children = app.children(row)
    client.do(about(row, "delete"))
    _read_back(client, row, gone=True)
    _read_relatives(client, table)
    for child in children[:1]:
        client.do(about(child, "read"))


def delete_in_use(client, table):
    client.do(about(client.pick([row for row in client.app.rows(table) if _is_held(client, row)]), "delete"))


def delete_and_restore(client, table):
    row = client.row(table)
    for verb in ("delete", "restore"):
        client.do(about(row, verb))
        _read_back(client, row)


def create_many(client, table):
    asks = [client.creation(table) for _ in range(client.rng.randint(2, 3))]
    client.do(replace(asks[0], verb="create_many", sent=[ask.sent for ask in asks]))
    _read_back(client, client.app.rows(table)[-1])
    for row in client.app.rows(table)[-len(asks) : -1]:
        client.do(about(row, "read"))
    client.list(table.parent, whole=True)


def delete_many(client, table):
    if len(client.app.rows(table)) < 7:
        raise NothingToDo
    rows = client.rng.sample(client.app.rows(table), 3 if client.round == SOME else 2)
    client.do(Ask("delete_many", table, sent=[row.key for row in rows]))
    _read_back(client, rows[0], gone=True)
    client.list(table.parent, whole=True)


def act(client, table, action):
    trait, rows = table.actions[action], client.app.rows(table)
    if isinstance(trait, Closing):
        rows = [row for row in rows if trait.allows(row, action)]
    row = client.pick(rows, lambda it: bool(it.values[trait.name]) == (client.round != NOTHING))
    sent = {"amount": client.rng.randint(2, 60)} if isinstance(trait, Adding) and trait.variant else None
    client.do(about(row, "act", name=action, sent=sent))
    _read_back(client, row)
    if isinstance(trait, Closing) and (client.round is not None or client.rng.random() < 0.4):
        client.do(about(row, "act", name=action))


def link(client, table):
    row = client.row(table, lambda it: it.labels)
    unlinked = [label for label in client.app.rows(table.labels) if label not in row.labels]
    label = client.pick(unlinked, lambda it: (it is unlinked[0]) == (client.round != NOTHING))
    client.do(about(row, "link", sent=label.key))
    _read_back(client, row)
    client.do(about(label, "read"))


def unlink(client, table):
    row = client.pick([row for row in client.app.rows(table) if row.labels], lambda it: len(it.labels) > 1)
    label = client.pick(row.labels)
    client.do(about(row, "unlink", sent=label.key))
    _read_back(client, row)
    client.do(about(label, "read"))


def pages(client, table):
    """Walk a list from its first page to its last."""
    total = len(client.app.rows(table))
    size = max(2, total // 3 + client.rng.randint(0, 1) + (client.round == SOME))
    ask = Ask("list", table, page=1, size=size)
    if table.sorts and client.round != EVERYTHING:
        ask = replace(ask, sort=(table.sorts[0], client.rng.random() < 0.5))
    while (page := client.do(ask)).more:
        ask = replace(ask, page=ask.page + 1, after=page.last_key)


def sort(client, table, name):
    descending = client.rng.random() < 0.5 if client.round in (None, SOME) else client.round == NOTHING
    client.do(Ask("list", table, sort=(name, descending)))


def narrow(client, table, offered):
    """Filter a list by a value that one of its rows has."""
    row = client.pick([row for row in client.app.rows(table) if offered.test != "parent" or row.parent])
    if offered.test == "search":
        text = row.values[table.fields[1].name] if client.round == NOTHING else None
        words = (text or row.title).lower().rstrip(".").split()
        value = words[0] if client.round == EVERYTHING else client.rng.choice(words[1:] if client.round else words)
    else:
        value = row.parent.key if offered.test == "parent" else row.values[offered.name]
    client.do(Ask("list", table, filters=(Filter(offered.test, offered.name, value),)))


def anonymous(client, table):
    client.do(Ask("list", table, anonymous=True))


def unknown(client, table):
    for verb in ("read", "update", "delete") if table.parent else ("read",):
        row = client.row(table)
        ask = about(row, verb, sent=client.members(table, row) if verb == "update" else None)
        address = client.unknown_address(table)
        client.do(replace(ask, address=address, key=address if table.address == "key" else row.key))


def missing(client, table):
    ask = client.creation(table)
    ask.sent.pop(table.title)
    ask.sent.setdefault(table.fields[1].name, client.value(table.fields[1], None))
    client.do(ask)


def duplicate(client, table, name):
    ask, row = client.creation(table), client.row(table)
    ask.sent[name] = row.key if name == "key" else row.values[name]
    client.do(ask)


def scenes_of(tables):
    """Every scene that fits, as functions of a client, in the order of a recording's round. Deletes come last."""
    first, last = [], []
    for table in tables:
        unique = [member.name for member in table.fields if member.unique] + ["key"] * (table.key_kind == "chosen")
        held = any(other.parent is table and other.on_parent_delete == "restrict" for other in tables)
        scenes = [create, update, *[create_many] * table.bulk, *[link, unlink] * (table.linking == "routes")]
        scenes += [partial(act, action=action) for action in table.actions]
        scenes += [pages, *(partial(sort, name=name) for name in table.sorts)]
        scenes += [partial(narrow, offered=offered) for offered in table.filters]
        scenes += [unknown, *[missing] * (len(table.fields) > 1), *(partial(duplicate, name=name) for name in unique)]
        deletes = [*[delete_in_use] * held, *[delete_and_restore] * table.restores, *[delete_many] * table.bulk, delete]
        first += [partial(scene, table=table) for scene in scenes]
        last = [partial(scene, table=table) for scene in deletes] + last
    return [partial(anonymous, table=tables[0]), *first, *last]
