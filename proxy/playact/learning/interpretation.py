"""Learns everything under one reading of the recordings, and replays them through the result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playact.learning.changes.cascades import confirm_cascades
from playact.learning.changes.derived import derive_columns, mark_settable
from playact.learning.changes.effects import learn_writes
from playact.learning.changes.sequences import Sequences
from playact.learning.changes.writes import Write
from playact.learning.evidence import Endpoint, Tape
from playact.learning.reading import Reading
from playact.learning.reads.lists import learn_listings
from playact.learning.reads.views import Views
from playact.learning.routing.assembly import Assembled, Assembly
from playact.learning.search.past import History
from playact.learning.search.problem import Bench, Novelty
from playact.learning.structure.bindings import Directory, bind_paths
from playact.learning.structure.cascades import learn_cascades
from playact.learning.structure.columns import find_columns
from playact.learning.structure.inputs import widen_calls
from playact.learning.structure.kinds import find_kinds
from playact.learning.structure.links import infer_links
from playact.learning.structure.lives import follow_lives
from playact.learning.structure.paths import find_endpoints
from playact.learning.structure.ranks import rank_entities
from playact.learning.structure.relations import Census, add_hidden_links, find_side_births, resolve_references
from playact.learning.structure.sharing import share_starts
from playact.learning.structure.sites import SiteFinder
from playact.learning.structure.slugs import learn_slugs
from playact.learning.structure.tapes import read_tapes
from playact.learning.structure.timeline import Timeline, assign_roles, lay_out
from playact.learning.structure.variants import variants_of
from playact.model.exchange import Recording


@dataclass(frozen=True)
class Interpretation:
    """What the recordings show under one reading. Each has records of its own, which nothing changes afterwards."""

    reading: Reading
    tapes: list[Tape]
    endpoints: list[Endpoint]
    directory: Directory
    timeline: Timeline
    history: History
    writes: list[Write]
    views: Views
    assembled: Assembled


def interpret(recordings: Sequence[Recording], reading: Reading, tell: Callable[[str], None]) -> Interpretation:
    tell("Finding routes")
    tapes = read_tapes(recordings)
    steps = [step for tape in tapes for step in tape.steps]
    endpoints = find_endpoints(steps, reading)
    for endpoint in endpoints:
        widen_calls(endpoint, reading)
    endpoints = [variant for endpoint in endpoints for variant in variants_of(endpoint, reading)]

    tell("Finding entities")
    kinds = find_kinds(SiteFinder(endpoints, reading).find(), steps, reading)
    directory = Directory(kinds)
    bind_paths(endpoints, directory)
    follow_lives(tapes, endpoints, directory)
    find_columns(kinds, reading)
    census = Census(kinds)
    resolve_references(kinds, directory, census)
    add_hidden_links(kinds, endpoints)
    find_side_births(tapes, kinds)
    share_starts(tapes, kinds, census)
    resolve_references(kinds, directory, census)
    learn_cascades(kinds)

    tell("Laying out the timeline")
    for kind in kinds:
        rank_entities(kind)
    timeline = assign_roles(tapes, kinds, directory, census)
    lay_out(timeline, kinds)
    if infer_links(kinds, timeline):
        lay_out(timeline, kinds)
    mark_settable(kinds, timeline)
    bench = Bench(History(kinds, census, reading.hints.functions), Novelty(tapes), learn_slugs(kinds))

    tell("Explaining fields and writes")
    derive_columns(kinds, endpoints, bench)
    confirm_cascades(kinds)
    sequences = Sequences(kinds)
    writes = learn_writes(endpoints, bench, timeline, sequences)

    tell("Explaining views and lists")
    views = Views(kinds, bench, timeline)
    listings = learn_listings(endpoints, kinds, bench)

    tell("Replaying the recordings")
    assembly = Assembly(tapes, directory, bench, views, writes, listings, sequences)
    assembled = assembly.rule_set(recordings[0].origin, endpoints)
    return Interpretation(reading, tapes, endpoints, directory, timeline, bench.history, writes, views, assembled)
