"""Finds out how a list is paged."""

from __future__ import annotations

from itertools import product

from playact.explore.actor import Actor
from playact.explore.client import Client, Plan
from playact.explore.inventory import Entity
from playact.explore.operations import Operation, Sample
from playact.model.exchange import Answer
from playact.model.jsontext import Json

_PAGE_SIZES = ("limit", "per_page", "page_size", "pageSize", "perPage", "size", "_limit")
_PAGE_STARTS = (("page", "2"), ("offset", "1"), ("skip", "1"))
# Past the usual default sizes of a page, which are 10 to 50.
_CROWD = 52


class Paging:
    def __init__(self, client: Client, actor: Actor) -> None:
        self._client, self._actor = client, actor
        self._catalogue, self._inventory = client.catalogue, client.inventory

    def find_parameters(self, operation: Operation, member: str) -> None:
        """Tries the usual names of paging parameters. Those that do nothing stay out of the recording.

        A list that was always paged is read without them.
        """
        sent = {name for sample in operation.samples for name, _ in sample.query}
        if all(set(dict(sample.query)) & set(_PAGE_SIZES) for sample in operation.samples):
            query = tuple(it for it in operation.samples[0].query if it[0] not in (*_PAGE_SIZES, *dict(_PAGE_STARTS)))
            self._actor.paged[operation] = [Sample(query)]
            self._client.read(self._actor.planner.plan(operation, Sample(query)))
        if sent & set(_PAGE_SIZES) or operation.extras or not (plan := self._longest(operation)):
            return
        path, whole = self._client.path_of(plan) or "", self._rows(plan, self._client.read(plan))

        def gives(*query: tuple[str, str]) -> list[Json]:
            return self._rows(plan, self._client.peek(operation, path, (*plan.sample.query, *query)))

        for size in _PAGE_SIZES:
            if gives((size, "1"), ("page", "1")) == whole[:1]:
                start = next((it for it in _PAGE_STARTS if gives((size, "1"), it) == whole[1:2]), None)
                added = ((size, "1"), *filter(None, [start]))
                plain = [it for it in operation.samples if len(it.query) <= len(plan.sample.query) + 1][:2]
                self._actor.paged[operation] = [Sample((*sample.query, *added)) for sample in plain]
                for sample in self._actor.paged[operation] * 3:
                    self._client.read(self._actor.planner.plan(operation, sample, plan.context))
                for sample, count, at in product(plain, "23", "12"):
                    query = (*sample.query, (size, count), *([(start[0], at)] if start else []))
                    self._client.read(self._actor.planner.plan(operation, Sample(query), plan.context, tame=True))
                return

    def _longest(self, operation: Operation) -> Plan | None:
        plainest = min(operation.samples, key=lambda sample: len(sample.query))
        plans = [self._actor.planner.plan(operation, plainest, tame=True) for _ in range(3)]
        plan = max(plans, key=lambda it: len(self._rows(it, self._client.read(it))))
        return plan if len(self._rows(plan, self._client.read(plan))) > 1 else None

    def find_limit(self, operation: Operation, member: str) -> None:
        """Adds entities until the list stops growing, and removes them again."""
        client, type = self._client, operation.type
        paged = any(name in _PAGE_SIZES for sample in operation.samples for name, _ in sample.query)
        create = next((it for it in self._catalogue.doing("create", type) if it.path == operation.path), None)
        delete = next((it for it in self._catalogue.doing("delete", type) if client.succeeded[it]), None)
        if not (paged and create and delete and client.succeeded[create]):
            return
        context = self._actor.plan(create, create.samples[0]).context
        listing = self._actor.planner.plan(
            operation, min(operation.samples, key=lambda it: len(it.query)), context, True
        )
        crowd: list[Entity] = []
        length = -1
        while len(crowd) < _CROWD and length < (length := len(self._rows(listing, client.read(listing)))):
            for _ in range(6):
                if (
                    not (sent := client.write(self._actor.planner.plan(create, create.samples[0], context, tame=True)))
                    or not sent[1]
                ):
                    return
                crowd += sent[1]
        for sample in self._actor.samples(operation):
            client.read(self._actor.planner.plan(operation, sample, context))
        for entity in crowd:
            self._actor.delete(self._actor.planner.plan(delete, delete.samples[0], entity.family))
        client.read(listing)

    def _rows(self, plan: Plan, answer: Answer | None) -> list[Json]:
        rows = self._inventory.rows_in(plan.operation.type, answer) if answer and answer.status == 200 else []
        return [row.get(self._inventory.key_field(plan.operation.type, row)) for row in rows]
