"""Lists: filters, order and pages."""

from tests.generated.model import Page


def list_page(app, ask):
    table = ask.table
    route = (ask.name, ask.under is not None)
    rows = app.rows(table) if ask.under is None else app.children(app.find(table.parent, ask.under), table)
    if table.hides and not any(it.test == "include" for it in ask.filters):
        visible = [row for row in rows if not row.values[table.hides]]
        if len(visible) < len(rows):
            app.relies_on(table, route, "hides", [it.name for it in ask.filters] == [])
        rows = visible
    for chosen in ask.filters:
        kept = [row for row in rows if _passes(app, row, chosen)]
        telling = chosen.test == "include" or 0 < len(kept) < len(rows)
        app.relies_on(table, route, chosen.test, chosen.name, telling=telling, times=2)
        rows = kept
    rows = _ordered(app, ask, route, rows)
    size, number = ask.size or app.style.page_size, ask.page or 1
    shown = rows[(number - 1) * size : number * size]
    page = Page([app.show(row, table.unlisted) for row in shown], shown and shown[-1].key, number, size, len(rows))
    app.relies_on(table, route, "page", min(number, 3), page.more, not shown)
    if page.more:
        app.relies_on(table, route, "more", bool(ask.size), bool(ask.sort), *(it.name for it in ask.filters))
    elif len(shown) == size:
        app.relies_on(table, route, "the last page is full")
    return page


def _passes(app, row, chosen):
    match chosen.test:
        case "equals":
            return row.values[chosen.name] == chosen.value
        case "least":
            return row.values[chosen.name] >= chosen.value
        case "parent":
            return row.parent is not None and row.parent.key == chosen.value
        case "search":
            texts = [row.values[field.name] or "" for field in row.table.fields[: app.style.searched_fields]]
            hits = [chosen.value in text.lower() for text in texts]
            if any(hits):
                app.relies_on(row.table, "found in", hits.index(True))
                app.relies_on(row.table, "found as sent", any(chosen.value in text for text in texts))
            return any(hits)
    return True


def _ordered(app, ask, route, rows):
    if ask.name:
        return sorted(rows, key=next(it for it in ask.table.traits if it.name == ask.name).rank)
    name, descending = ask.sort or ask.table.order
    by_age = name == "created" or name in (app.style.stamps or ())
    values = [row.serial if by_age else row.values[name] for row in rows]
    app.relies_on(ask.table, route, "order", ask.sort, telling=len(rows) > 2)
    if len(set(values)) < len(values):
        app.relies_on(ask.table, route, "ties", ask.sort)
    ordered = sorted(zip(values, rows), key=lambda pair: (pair[0], pair[1].serial), reverse=descending)
    return [row for _, row in ordered]
