"""Learns everything under one reading of the recordings, and replays them through the result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playact.learning.changes.arrivals import find_arrivals
from playact.learning.changes.cascades import confirm_cascades
from playact.learning.changes.derived import derive_columns, mark_settable
from playact.learning.changes.effects import learn_writes
from playact.learning.changes.sequences import Sequences
from playact.learning.changes.writes import Write
from playact.learning.evidence import Endpoint, Trace
from playact.learning.reading import Reading
from playact.learning.reads.lists import learn_listings
from playact.learning.reads.views import Views
from playact.learning.routing.assembly import Assembled, Assembly
from playact.learning.search.own_orders import add_own_orders
from playact.learning.search.past import PastStates
from playact.learning.search.problem import Context, Novelty
from playact.learning.structure.bindings import Directory, bind_paths
from playact.learning.structure.cascades import learn_cascades
from playact.learning.structure.columns import find_columns
from playact.learning.structure.groups import find_groups
from playact.learning.structure.inputs import widen_calls
from playact.learning.structure.kinds import note_kinds
from playact.learning.structure.lifecycles import follow_lifecycles
from playact.learning.structure.links import infer_links
from playact.learning.structure.paths import find_endpoints
from playact.learning.structure.ranks import rank_entities
from playact.learning.structure.relations import (
    EntityIndex,
    add_hidden_links,
    complete_hidden_links,
    find_side_creations,
    resolve_references,
)
from playact.learning.structure.resources import find_resources
from playact.learning.structure.sharing import share_starts
from playact.learning.structure.slots import SlotFinder
from playact.learning.structure.slugs import learn_slugs
from playact.learning.structure.spacings import find_spacings
from playact.learning.structure.stamps import note_kept_stamps
from playact.learning.structure.timeline import Timeline, assign_roles, lay_out
from playact.learning.structure.traces import read_traces
from playact.learning.structure.unshown import add_unshown
from playact.learning.structure.variants import variants_of
from playact.model.exchange import Recording


@dataclass(frozen=True)
class Interpretation:
    """What the recordings show under one reading. Each has records of its own, which nothing changes afterwards."""

    reading: Reading
    traces: list[Trace]
    endpoints: list[Endpoint]
    directory: Directory
    timeline: Timeline
    history: PastStates
    writes: list[Write]
    views: Views
    assembled: Assembled


def interpret(recordings: Sequence[Recording], reading: Reading, tell: Callable[[str], None]) -> Interpretation:
    tell("Finding routes")
    traces = read_traces(recordings)
    steps = [step for trace in traces for step in trace.steps]
    endpoints = find_endpoints(steps, reading)
    for endpoint in endpoints:
        widen_calls(endpoint, reading)
    endpoints = [variant for endpoint in endpoints for variant in variants_of(endpoint, reading)]

    tell("Finding entities")
    resources = find_resources(SlotFinder(endpoints, reading).find(), steps, reading)
    directory = Directory(resources)
    bind_paths(endpoints, directory)
    follow_lifecycles(traces, endpoints, directory)
    note_kinds(endpoints)
    find_groups(resources)
    find_columns(resources, reading)
    note_kept_stamps(endpoints)
    entity_index = EntityIndex(resources)
    resolve_references(resources, directory, entity_index)
    add_hidden_links(resources, endpoints)
    find_side_creations(traces, resources)
    complete_hidden_links(resources, endpoints)
    share_starts(traces, resources, entity_index)
    add_unshown(resources, entity_index)
    resolve_references(resources, directory, entity_index)
    learn_cascades(resources)

    tell("Laying out the timeline")
    for resource in resources:
        rank_entities(resource)
    timeline = assign_roles(traces, resources, directory, entity_index)
    lay_out(timeline, resources)
    if infer_links(resources, timeline):
        lay_out(timeline, resources)
    find_spacings(resources, timeline)
    mark_settable(resources, timeline)
    context = Context(
        PastStates(resources, entity_index, reading.hints.functions), Novelty(traces), learn_slugs(resources)
    )

    tell("Explaining fields and writes")
    add_own_orders(resources, context)
    derive_columns(resources, endpoints, context, reading)
    confirm_cascades(resources)
    sequences = Sequences(resources)
    writes = learn_writes(endpoints, context, timeline, sequences)

    tell("Explaining views and lists")
    arrivals = find_arrivals(resources, writes, context.history)
    listings = learn_listings(endpoints, resources, context)
    for slot in arrivals.keys() & listings.keys():
        listings[slot].effect = arrivals[slot].effect(listings[slot].matching, context)
    views = Views(resources, context, timeline, listings)

    tell("Replaying the recordings")
    assembly = Assembly(traces, directory, context, views, writes, listings, sequences)
    assembled = assembly.rule_set(recordings[0].origin, endpoints)
    return Interpretation(reading, traces, endpoints, directory, timeline, context.history, writes, views, assembled)
