"""Draw the tables of an application: a parent, its children, and perhaps grandchildren and labels."""

from tests.generated import traits
from tests.generated.fields import EXTRAS, Choice, Flag, Number, Text, Title
from tests.generated.model import Filter, Table
from tests.generated.words import ALPHABETS, LABEL_NOUNS, NOUNS


def draw_tables(rng, style):
    """Tables in an order in which each comes after those that it refers to."""
    nouns = rng.sample(NOUNS, 3)
    chain = [plain_table(rng, style, nouns[0], rng.randint(1, 3))]
    for noun in nouns[1 : rng.choice((2, 2, 3))]:
        chain.append(_child(rng, style, noun, chain[-1]))
    labels = [_labels(rng, style, chain[1])] if rng.random() < 0.4 else []
    for table in chain:
        _add_traits(rng, style, table, is_leaf=table is chain[-1])
        _add_queries(rng, style, table)
        table.replaces = style.may_replace and not table.labels and not table.movable and rng.random() < 0.3
    leaf = chain[-1]
    leaf.restores = style.custom_routes and not leaf.labels and rng.random() < 0.2
    leaf.bulk = style.may_bulk and not leaf.labels and leaf.key_kind != "chosen" and rng.random() < 0.25
    return labels + chain


def plain_table(rng, style, noun, extras=0):
    fields = [Title(rng, rng.choice(Title.names))]
    for kind in [Text] * (extras > 0) + rng.sample(EXTRAS, extras):
        fields.append(kind(rng, rng.choice([name for name in kind.names if name not in {it.name for it in fields}])))
    table = Table(noun, fields, style.key_kind, order=("created", style.newest_first))
    table.token_shape = (f"{noun[:3]}_" * style.prefixes_keys, rng.choice(ALPHABETS), rng.choice((12, 16, 24)))
    table.first_key = rng.choice((1, 1, 1, 101, rng.randint(20, 5000)))
    if style.stamps:
        table.traits.append(traits.Stamps(*style.stamps))
    return table


def _child(rng, style, noun, parent):
    table = plain_table(rng, style, noun, rng.randint(2, 4))
    table.parent = parent
    table.nested = style.custom_routes and rng.random() < style.nesting
    table.on_parent_delete = rng.choice(("cascade", "cascade", "restrict", "clear"))
    if parent.parent and table.on_parent_delete == "restrict" and parent.on_parent_delete == "cascade":
        table.on_parent_delete = "cascade"
    table.movable = not table.nested and rng.random() < 0.4
    if rng.random() < 0.5:
        parent.traits.append(traits.Tally(table))
    if table.all_of(Number) and rng.random() < 0.35:
        parent.traits.append(traits.Tally(table, table.all_of(Number)[0].name))
    return table


def _labels(rng, style, holder):
    table = holder.labels = plain_table(rng, style, rng.choice(LABEL_NOUNS))
    table.fields[0].unique = True
    holder.linking = rng.choice(style.linkings)
    if rng.random() < 0.4:
        table.traits.append(traits.Tally(holder))
    return table


def _add_traits(rng, style, table, is_leaf):
    fitting = [kind for kind in traits.OPTIONAL if kind.fits(table)]
    chosen = rng.sample(fitting, rng.randint(1, 3))
    for kind in (traits.ParentCopy, traits.NumberInParent, traits.Arithmetic):
        if kind in fitting and kind not in chosen and rng.random() < 0.25:
            chosen.append(kind)
    table.traits += [kind(rng, table) for kind in chosen]
    if not style.custom_routes:
        return
    if traits.Slug in chosen and rng.random() < 0.6:
        table.address = "slug"
    elif traits.NumberInParent in chosen and is_leaf:
        table.address = "number"
    elif table.parent is None and rng.random() < 0.1:
        table.key_kind = "chosen"
        table.traits = [it for it in table.traits if not isinstance(it, traits.PaddedNumber)]


def _add_queries(rng, style, table):
    numbers = [field.name for field in table.all_of(Number)]
    filters = [Filter("equals", field.name) for field in table.all_of(Choice | Flag)]
    filters += [Filter("least", name) for name in numbers[:1]] + [Filter("search", table.title)]
    table.filters = rng.sample(filters, rng.randint(0, min(2, len(filters))))
    if table.parent and not table.nested:
        table.filters.append(Filter("parent", "parent"))
    if style.sorts:
        sorts = [table.title, *numbers[:1], *(style.stamps or ())[:1]]
        table.sorts = rng.sample(sorts, rng.randint(0, min(2, len(sorts))))
        table.order = rng.choice((table.order, table.order, ("created", True), (table.title, False)))
    if rng.random() < 0.2 and style.custom_routes:
        table.unlisted = (table.fields[1].name,)
    closing = [it for it in table.traits if isinstance(it, traits.Closing) and it.name != "published"]
    if closing and style.custom_routes and rng.random() < 0.5:
        table.hides = closing[0].name
