"""Confirms the cascades that show only indirectly: in a count, or in a list that no longer has the entity."""

from __future__ import annotations

from dataclasses import replace

from playact.learning.evidence import Column, Entity, Kind, entities_in
from playact.learning.structure.relations import nearest
from playact.model.expression import Lit, Op


def confirm_cascades(kinds: list[Kind]) -> None:
    """Entities that were not seen after their parent's delete were taken for dead, and derived fields fit that."""
    for link in (column for kind in kinds for column in kind.columns.values()):
        if link.reference and link.reference.on_delete == "unknown" and not link.many:
            pairs = ((child, nearest(link, child, child.death.t)) for child in link.seen if child.death)
            dead = [child for child, parent in pairs if type(parent) is Entity and parent.death is child.death]
            if any(_is_missed(child) for child in dead):
                link.reference = replace(link.reference, on_delete="cascade")


def _is_missed(child: Entity) -> bool:
    """Whether something that counts or lists the entity under another of its parents was read after it was gone."""
    assert child.death
    t = child.death.t
    for link in (column for column in child.kind.columns.values() if column.target):
        for parent in entities_in([nearest(link, child, t)]):
            tallies = (column for column in parent.kind.columns.values() if _tallies(column, link))
            if any(at > t for column in tallies for at in column.seen.get(parent, ())):
                return True
            lists = (site.endpoint for site in child.kind.sites if site.many and site.parent is None)
            reads = (step for endpoint in lists for step in endpoint.successes if step.tape is child.tape)
            earlier = {s.step.exchange.call.target for s in child.sightings if s.site.many and not s.step.writes}
            if any(step.t > t and not step.writes and step.exchange.call.target in earlier for step in reads):
                return True
    return False


def _tallies(column: Column, link: Column) -> bool:
    wanted = (Lit(link.kind.name), Lit(link.name))
    parts = column.derived.walk() if column.derived else ()
    return any(isinstance(part, Op) and part.name == "related" and part.args[:2] == wanted for part in parts)
