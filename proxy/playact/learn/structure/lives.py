"""Follows entities through each recording: which write makes, renames, acts on or deletes which."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from playact.learn.evidence import Binding, Endpoint, Entity, Kind, Sighting, Site, Step, Tape, leaves
from playact.learn.names import CREATED, READING, REMOVING, SIGNING_IN, WRITING, is_opaque, mentions, plain, snake, stem
from playact.learn.structure.bindings import (
    Directory,
    collection_kind,
    outer_sites,
    references_sent,
    request_values,
    sent_values,
)
from playact.learn.structure.sites import PATH_KEY, elements, identity
from playact.model.clocks import read_clock
from playact.model.expression import Expr, Lit
from playact.model.jsontext import Json
from playact.model.shapes import as_text, is_blank

Place = tuple[Kind, str]


def follow_lives(tapes: list[Tape], endpoints: list[Endpoint], directory: Directory) -> None:
    for endpoint in endpoints:
        sites = outer_sites(endpoint, directory.kinds)
        for step in endpoint.successes:
            for site in sites:
                for value in elements(site, step.answer, site.location):
                    _sight(step, site, value, None)
            step.writes = _may_write(endpoint)
    indexes = {tape: _Index(tape) for tape in tapes}
    for endpoint in endpoints:
        if endpoint.method == "GET" and _changes_its_subject(endpoint, indexes):
            for step in endpoint.successes:
                step.writes = True
    for endpoint in endpoints:
        endpoint.subject = endpoint.subject or _subject(endpoint, directory, indexes)
    for endpoint in endpoints:
        _mark_misses(endpoint, indexes)
    for endpoint in endpoints:
        endpoint.restores = _restores(endpoint, indexes)
    for endpoint in endpoints:
        endpoint.deletes = _deletes(endpoint, indexes)
    for tape in tapes:
        _Follower(tape, indexes[tape], directory).follow()


def _sight(step: Step, site: Site, value: Json, owner: Sighting | None) -> Sighting:
    sighting = Sighting(step, site, value, identity(site, step, value), owner)
    step.sightings.append(sighting)
    for at, inner in site.inner.items():
        sighting.inner[at] = [_sight(step, inner, item, sighting) for item in elements(inner, value, at)]
    return sighting


def _verb(endpoint: Endpoint) -> str:
    return snake("".join(endpoint.literals[-1:]) + endpoint.pattern.rpartition("}:")[2] * ("}:" in endpoint.pattern))


def _may_write(endpoint: Endpoint) -> bool:
    if endpoint.method in ("GET", "OPTIONS"):
        return (
            bool(WRITING.match(_verb(endpoint)))
            and all(step.is_json or step.status != 200 for step in endpoint.successes)
            and _verb(endpoint) not in ("new", "edit", "archive")
        )
    return True


def place_of(sighting: Sighting) -> Place:
    kind = sighting.site.kind
    return kind, as_text(sighting.identity[kind.key])


def _telling(value: Json) -> set[str]:
    """The texts in a value that are unlikely to recur by chance."""
    return {leaf for _, leaf in leaves(value) if type(leaf) is str and len(leaf) > 2 and not read_clock(leaf)}


def own_leaves(sighting: Sighting) -> list[tuple[str, Json]]:
    """An entity's scalars by name, without those of the entities that it embeds."""
    embedded = list(sighting.site.inner)
    return [
        (at[-1] if at else "", leaf)
        for at, leaf in leaves(sighting.value)
        if not any(at[: len(inner)] == inner for inner in embedded)
    ]


class _Index:
    """One recording's sightings by key, and by the other members that paths use."""

    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.by_key: dict[Place, list[Sighting]] = defaultdict(list)
        self.by_member: dict[tuple[Kind, str, str], list[Sighting]] = defaultdict(list)
        self.by_text: dict[str, list[Sighting]] = defaultdict(list)
        self.missing: dict[str, list[int]] = defaultdict(list)
        self.listed: dict[Kind, int] = {}
        for step in tape.steps:
            if step.status in (404, 410):
                self.missing[step.exchange.call.path].append(step.t)
            for sighting in step.sightings:
                if place_of(sighting) not in self.by_key:
                    texts = {as_text(key) for key in sighting.identity.values()}
                    for text in sorted(texts | _telling([leaf for _, leaf in own_leaves(sighting)])):
                        self.by_text[text].append(sighting)
                self.by_key[place_of(sighting)].append(sighting)
                for member, value in sighting.identity.items():
                    self.by_member[sighting.site.kind, member, as_text(value)].append(sighting)
                if sighting.owner is None and sighting.site.many and not step.writes:
                    self.listed.setdefault(sighting.site.kind, step.t)

    def next_sighting(self, place: Place, t: int) -> Sighting | None:
        found = self.by_key.get(place, [])
        at = bisect_right(found, t, key=lambda sighting: sighting.step.t)
        return found[at] if at < len(found) else None

    def places(self, step: Step, binding: Binding) -> list[Place]:
        """The entities that a call names through a binding."""
        kind = binding.kind
        if binding.member == PATH_KEY:
            return [(kind, "/".join(step.path.values()) or "only")]
        if isinstance(binding.source, Lit):
            return [(kind, as_text(binding.source.value))]
        name = next((name for name, other in step.endpoint.bindings.items() if other is binding), "")
        value = step.path[name] if name else next((v for e, _, v in request_values(step) if e == binding.source), [])
        texts = [as_text(item) for item in (value if type(value) is list else [value]) if not is_blank(item)]
        if binding.also and texts and (named := self.by_member.get((kind, binding.also, texts[0]))):
            return [place_of(min(named, key=lambda sighting: abs(sighting.step.t - step.t)))]
        if binding.member == kind.key:
            return [(kind, text) for text in texts]
        path = unquote(step.exchange.call.path)
        home = path.rpartition(f"/{texts[0]}")[0] if texts else ""

        parents = {value for other, value in step.path.items() if other != name}

        def distance(sighting: Sighting) -> tuple[bool, bool, int]:
            at_home = sighting.owner is None and unquote(sighting.step.exchange.call.path).startswith(f"{home}")
            held = {
                as_text(leaf)
                for member, leaf in own_leaves(sighting)
                if member != binding.member and plain(member) != "id"
            }
            return not (at_home or parents <= held), sighting.step.t > step.t, abs(sighting.step.t - step.t)

        found = (self.by_member.get((kind, binding.member, text), [])[-400:] for text in texts)
        nearest = [min(sightings, key=distance) for sightings in found if sightings]
        return [place_of(sighting) for sighting in nearest if step.ok or not any(distance(sighting)[:2])]

    def subjects(self, step: Step) -> list[Place]:
        binding = subject_of(step.endpoint)
        return self.places(step, binding) if binding else []

    def vanishes(self, place: Place, t: int) -> bool:
        """Whether an entity is never seen again, unless a later write makes one with its key."""
        later = self.next_sighting(place, t)
        if later is None:
            return True
        steps = self.tape.steps[t - self.tape.start : later.step.t - self.tape.start]
        if any(step.endpoint.restores and step.ok and place in self.subjects(step) for step in steps):
            return True
        return any(
            step.writes
            and (step.endpoint.method == "PUT" or (step.endpoint.method == "POST" and not step.endpoint.on_item))
            and (step.endpoint.on_item or place not in self.subjects(step))
            and (step is later.step or _telling(step.body) & _telling(later.value))
            for step in steps
        )


def _changes_its_subject(endpoint: Endpoint, indexes: dict[Tape, _Index]) -> bool:
    """A write sent as GET: the entity that it names is another afterwards, with no other write in between."""
    verdicts = []
    for step in endpoint.successes[:20] if not endpoint.on_item and not _verb(endpoint).endswith("s") else ():
        for place in indexes[step.tape].subjects(step):
            shown = [s for s in indexes[step.tape].by_key.get(place, ()) if s.owner is None and s.step is not step]
            after = next((s for s in shown if s.step.t > step.t), None)
            before = next((s for s in reversed(shown) if after and s.step.t < step.t and s.site is after.site), None)
            between = (
                step.tape.steps[before.step.t - step.tape.start : after.step.t - step.tape.start]
                if before and after
                else []
            )
            if before and after and not any(other.writes for other in between):
                verdicts.append(before.value != after.value)
    return bool(verdicts) and all(verdicts)


def subject_of(endpoint: Endpoint) -> Binding | None:
    """What a route acts on, unless it creates something."""
    return endpoint.subject or (endpoint.bindings.get(endpoint.parameters[-1]) if endpoint.parameters else None)


def _subject(endpoint: Endpoint, directory: Directory, indexes: dict[Tape, _Index]) -> Binding | None:
    """The entity that a route without a key at its end names in its query or body, or that it always shows."""
    steps = endpoint.successes
    sites = outer_sites(endpoint, directory.kinds)
    writes = any(step.writes for step in steps)
    if (
        not steps
        or (endpoint.on_item and subject_of(endpoint))
        or (not writes and sites and all(site.many for site in sites))
    ):
        return None
    if endpoint.parameters and not (REMOVING.search(_verb(endpoint)) and not endpoint.bindings):
        own = (
            None
            if endpoint.method in ("POST", "GET") or not endpoint.on_item
            else collection_kind(endpoint, directory.kinds)
        )
        if own is None:
            return None
    own = sites[0].kind if sites else collection_kind(endpoint, directory.kinds)
    if own is None:
        return None
    candidates = [expr for expr, kind in references_sent(endpoint, directory).items() if kind is own]
    candidates += [
        expr
        for expr, (_, values) in sent_values(steps).items()
        if all(type(v) is str and not v.isdecimal() and v in directory.values[own, own.key] for v in values)
    ]
    for expr in candidates:
        binding = Binding(own, own.key, expr)
        hits = [step for step in steps if not _misses(step, binding, indexes[step.tape])]
        if hits and all(_names_existing(step, binding, indexes[step.tape]) for step in hits):
            return binding
    shown = {place_of(s) for step in steps for s in step.sightings if s.owner is None and s.site is sites[0]}
    if (
        len(shown) == 1
        and not sites[0].many
        and writes
        and endpoint.method in ("PUT", "PATCH")
        and steps[0].status == 200
    ):
        first = indexes[steps[0].tape].by_key[next(iter(shown))][0]
        if first.step is not steps[0] or len(steps) > 1:
            return Binding(own, own.key, Lit(first.identity[own.key]))
    return None


def _misses(step: Step, binding: Binding, index: _Index) -> bool:
    """Whether a call that shows nothing names a key that the kind's list, read earlier, does not have."""
    places = index.places(step, binding)
    if step.answer == [] and step.writes:
        return True
    empty = not step.sightings and (step.answer == [] or step.endpoint.method == "DELETE")
    listed = index.listed.get(binding.kind, step.t) < step.t
    return empty and listed and bool(places) and not any(place in index.by_key for place in places)


def _mark_misses(endpoint: Endpoint, indexes: dict[Tape, _Index]) -> None:
    binding, steps = subject_of(endpoint), endpoint.successes
    if binding and (endpoint.on_item or endpoint.subject) and not any(step.status == 404 for step in endpoint.steps):
        missed = [step for step in steps if _misses(step, binding, indexes[step.tape])]
        for step in missed if len(missed) < len(steps) else ():
            step.missed, step.writes = True, False


def _restores(endpoint: Endpoint, indexes: dict[Tape, _Index]) -> bool:
    """Whether every call of a route acts on an entity that was deleted and has not been shown since."""

    def was_deleted(step: Step, place: Place) -> bool:
        index = indexes[step.tape]
        shown = max((s.step.t for s in index.by_key.get(place, ()) if s.step.t < step.t), default=step.tape.start + 1)
        since = step.tape.steps[shown - step.tape.start - 1 : step.t - step.tape.start - 1]
        removing = (s for s in since if s.writes and (s.endpoint.on_item or s.endpoint.subject))
        return any(
            (s.endpoint.method == "DELETE" or REMOVING.search(_verb(s.endpoint))) and place in index.subjects(s)
            for s in removing
        )

    if endpoint.on_item or endpoint.method not in ("POST", "PUT", "PATCH"):
        return False
    acts = [(step, indexes[step.tape].subjects(step)) for step in endpoint.successes]
    return bool(acts) and all(places and all(was_deleted(step, place) for place in places) for step, places in acts)


def _names_existing(step: Step, binding: Binding, index: _Index) -> bool:
    places = index.places(step, binding)
    shown = [place_of(s) for s in step.sightings if s.owner is None and s.site.kind is binding.kind]
    if not places or step.status == 201 or (shown and not set(shown) & set(places) and step.endpoint.method == "POST"):
        return False
    earlier = all(place in index.by_key and index.by_key[place][0].step.t < step.t for place in places)
    return (
        earlier
        or not step.writes
        or step.endpoint.method == "DELETE"
        or (binding.kind not in index.listed and step.endpoint.method == "PATCH")
    )


def _deletes(endpoint: Endpoint, indexes: dict[Tape, _Index]) -> bool:
    binding, steps = subject_of(endpoint), endpoint.successes
    if binding is None or not steps or not steps[0].writes:
        return False
    if not all(indexes[s.tape].vanishes(place, s.t) for s in steps for place in indexes[s.tape].places(s, binding)):
        return False
    if REMOVING.search(_verb(endpoint)) and (not endpoint.on_item or endpoint.method != "DELETE"):
        return not any(mentions(_verb(endpoint), s.kind.name) for s in _embedded_lists(binding.kind))
    if endpoint.method == "DELETE" and (endpoint.on_item or endpoint.subject):
        parents = [other.kind for other in endpoint.bindings.values() if other is not binding]
        linked = any(site.kind is binding.kind for kind in parents for site in _embedded_lists(kind))
        own_home = any(site.parent is None and not site.endpoint.parameters for site in binding.kind.sites)
        return not (linked and own_home)
    return not any(step.body or step.sightings for step in steps) and any(
        _found_missing(step, place, indexes[step.tape])
        for step in steps
        for place in indexes[step.tape].places(step, binding)
    )


def _embedded_lists(kind: Kind) -> Iterator[Site]:
    return (inner for site in kind.sites for inner in site.inner.values() if inner.many)


def _found_missing(step: Step, place: Place, index: _Index) -> bool:
    """Whether a read that showed the entity is made again after the step."""
    targets = {
        s.step.exchange.call.target for s in index.by_key.get(place, []) if s.owner is None and not s.step.writes
    }
    return any(later.t > step.t and later.exchange.call.target in targets for later in step.tape.steps)


class _Follower:
    def __init__(self, tape: Tape, index: _Index, directory: Directory) -> None:
        self.tape, self.index, self.directory = tape, index, directory
        self.live: dict[Place, Entity] = {}
        self.gone: dict[Place, Entity] = {}

    def follow(self) -> None:
        epoch = self.tape.start
        for step in self.tape.steps:
            places = {name: self.index.places(step, binding) for name, binding in step.endpoint.bindings.items()}
            subject = step.endpoint.subject
            acted_on = (
                self.index.places(step, subject) if subject else places.get("".join(step.endpoint.parameters[-1:]), [])
            )
            if step.writes and step.endpoint.restores:
                self._restore(step, acted_on)
            elif step.writes:
                self._write(step, acted_on, {place for found in places.values() for place in found})
            for name, found in places.items():
                if found and (found[0] in self.live or (step.ok and found[0] not in self.gone)):
                    step.named.setdefault(name, self._entity(found[0]))
            for sighting in step.sightings:
                sighting.entity = self._entity(place_of(sighting))
                sighting.entity.sightings.append(sighting)
            if not step.subjects:
                step.subjects = [
                    self._entity(p) for p in acted_on if p in self.live or (step.ok and p not in self.gone)
                ]
            if step.writes and not step.subjects and _only_reads(step):
                step.writes = False
            if step.writes and step.endpoint.deletes:
                for entity in step.subjects:
                    entity.death = step
                    self._forget(entity, step.t)
            step.epoch = epoch = step.t if step.writes and not SIGNING_IN.search(_verb(step.endpoint)) else epoch

    def _restore(self, step: Step, places: list[Place]) -> None:
        for place in places:
            if (entity := self.gone.pop(place, None)) and entity.death:
                entity.absences.append((entity.death.t, step.t))
                entity.death, self.live[place] = None, entity

    def _forget(self, entity: Entity, t: int) -> None:
        place = (entity.kind, as_text(entity.key_at(t)))
        self.live.pop(place, None)
        self.gone[place] = entity

    def _typed_key(self, place: Place) -> Json:
        kind, text = place
        if place in self.index.by_key:
            return self.index.by_key[place][0].identity[kind.key]
        sample = identity(kind.sites[0], *kind.sites[0].seen[0])[kind.key]
        return int(text) if type(sample) is int and text.isdecimal() else text

    def _entity(self, place: Place, birth: Step | None = None) -> Entity:
        if place not in self.live:
            self.live[place] = entity = Entity(place[0], self.tape, [(self.tape.start, self._typed_key(place))], birth)
            place[0].entities.append(entity)
            if birth:
                birth.born.append(entity)
        return self.live[place]

    def _write(self, step: Step, acted_on: list[Place], named: set[Place]) -> None:
        endpoint = step.endpoint
        if endpoint.deletes or endpoint.method == "DELETE":
            return
        outer = [s for s in step.sightings if s.owner is None and place_of(s) not in self.live]
        on_itself = endpoint.on_item or endpoint.subject is not None
        if on_itself and len(acted_on) == 1 and acted_on[0] not in self.live and self._makes_named(step, acted_on[0]):
            step.subjects = [self._entity(acted_on[0], step)]
        elif on_itself and len(acted_on) == 1:
            self._rename(step, acted_on[0], outer)
        elif not on_itself or not acted_on:
            fresh = [s for s in outer if place_of(s) not in named and self._is_new(step, s)]
            places = [place_of(s) for s in fresh if s.site is fresh[0].site]
            if not fresh and not any(s.owner is None and place_of(s) not in named for s in step.sightings):
                places = self._made_unseen(step, named)
            step.subjects = [self._entity(place, step) for place in places]
        self._mentioned(step, {*named, *acted_on})

    def _makes_named(self, step: Step, place: Place) -> bool:
        """Whether a write to a key that is not in use makes the entity."""
        missing = any(t < step.t for t in self.index.missing.get(step.exchange.call.path, ()))
        shown = self.index.next_sighting(place, step.t - 1)
        unlisted = step.endpoint.method == "PUT" and self.index.listed.get(place[0], step.t) < step.t
        born = _born_then(step, shown) if shown else None
        return place[0].key != PATH_KEY and (
            place in self.gone
            or missing
            or (
                born is not False and step.endpoint.method != "PATCH" and (bool(born) or unlisted or step.status == 201)
            )
        )

    def _rename(self, step: Step, old: Place, outer: list[Sighting]) -> None:
        kind = old[0]
        later = self.index.next_sighting(old, step.t - 1)
        if kind.key == PATH_KEY or old[1].isdecimal() or (later and not self.index.vanishes(old, step.t - 1)):
            return
        sent = [(kind, text) for text in sorted(_telling(step.body)) if (kind, text) in self.index.by_key]
        for new in [*(place_of(s) for s in outer if s.site.kind is kind and not s.site.many), *sent]:
            if new != old and new not in self.live:
                step.subjects = [entity := self._entity(old)]
                if step.endpoint.on_item:
                    step.named[step.endpoint.parameters[-1]] = entity
                self._forget(entity, step.t)
                entity.keys.append((step.t, self._typed_key(new)))
                self.live[new] = entity
                return

    def _is_new(self, step: Step, sighting: Sighting) -> bool:
        born = _born_then(step, sighting)
        if born or step.status == 201:
            return born is not False or step.status == 201
        verb = _verb(step.endpoint)
        if SIGNING_IN.search(verb) or READING.search(verb) or step.endpoint.method == "PATCH":
            return False
        echoed = bool(_telling(step.body) & _telling(sighting.value))
        listed = self.index.listed.get(sighting.site.kind, step.t) < step.t
        if sighting.site.many:
            return echoed and born is None and any(type(v) is list for _, _, v in request_values(step))
        if born is False:
            return echoed and listed
        return (
            echoed
            or listed
            or (
                step.endpoint.method == "POST"
                and sighting.site.kind is collection_kind(step.endpoint, self.directory.kinds)
            )
        )

    def _first_seen_later(self, step: Step, texts: set[str]) -> list[Sighting]:
        found = {s: None for text in sorted(texts) for s in self.index.by_text.get(text, ())}
        return sorted((s for s in found if s.step.t >= step.t and place_of(s) not in self.live), key=lambda s: s.step.t)

    def _made_unseen(self, step: Step, named: set[Place]) -> list[Place]:
        """What a write made, where its answer shows no entity: at most a key, bare or in a Location."""
        kind = collection_kind(step.endpoint, self.directory.kinds)
        location = unquote(urlsplit(step.exchange.answer.header("location")).path).rstrip("/").rpartition("/")[2]
        given = {as_text(leaf) for _, leaf in leaves(step.answer) if type(leaf) in (str, int)} | {location}
        sent = _telling(step.body) | _telling(step.query)
        if SIGNING_IN.search(_verb(step.endpoint)) or step.endpoint.method == "PATCH":
            return []
        scored = []
        for sighting in self._first_seen_later(step, given | sent):
            keys = {as_text(key) for key in sighting.identity.values()}
            own = sighting.site.kind is kind
            shared = len(sent & _telling([leaf for _, leaf in own_leaves(sighting)]))
            keyed = bool(keys & given) and (own or shared > 0 or any(map(is_opaque, keys & given)))
            fits = (keyed and (shared or not sent or location in keys or len(given) <= 3)) or (shared and own)
            if fits and place_of(sighting) not in named and _born_then(step, sighting) is not False:
                scored.append(((keyed, shared), place_of(sighting)))
        batch = max(
            (len(v) for _, at, v in request_values(step) if "*" in at and at.count("*") == 1 and len(at) <= 4),
            default=1,
        )
        bulk = batch if type(step.body) is list or (type(step.body) is dict and len(step.body) == 1) else 1
        best = sorted(scored, key=lambda pair: pair[0], reverse=True)[:bulk]
        return [place for pair in scored if pair in best and (place := pair[1])[0] is best[0][1][0]]

    def _mentioned(self, step: Step, named: set[Place]) -> None:
        """Entities that come into being because a write names them, as tags do."""
        if not step.subjects and not named:
            return
        own = {step.subjects[0].kind} if step.subjects else {kind for kind, _ in named}
        for _, at, value in request_values(step):
            for sighting in self._first_seen_later(step, _telling(value)):
                kind, born = sighting.site.kind, _born_then(step, sighting)
                names = [part for part in at[1:] if part != "*"][-2 if "*" in at else -1 :]
                about = any(stem(part) == stem(kind.name) for part in names) and plain(at[-1]) != "id"
                listed = self.index.listed.get(kind, step.t) < step.t and not any(map(is_opaque, _telling(value)))
                if kind not in own and about and born is not False and (born or listed):
                    self._entity(place_of(sighting), step)


def _born_then(step: Step, sighting: Sighting) -> bool | None:
    """What an entity's own time of creation says, if it shows one."""
    stamps = [leaf for name, leaf in own_leaves(sighting) if CREATED.search(snake(name)) and read_clock(leaf)]
    stamps = [stamp for stamp in stamps if not is_blank(stamp)]
    if not stamps or not step.window[0]:
        return None
    if any(
        (step.stamped(stamp, 2) and len(as_text(stamp)) != 10) or (type(stamp) is int and step.stamped(stamp, 2))
        for stamp in stamps
    ):
        return True
    return (
        None
        if any(step.stamped(stamp, 15 * 3600) for stamp in stamps)
        and not any("Z" in as_text(s) or "+" in as_text(s) for s in stamps)
        else False
    )


def _only_reads(step: Step) -> bool:
    """A read sent as POST."""
    return step.endpoint.method == "POST" and (
        bool(READING.search(_verb(step.endpoint))) or any(s.owner is None and s.site.many for s in step.sightings)
    )


def subject_source(endpoint: Endpoint) -> Expr | None:
    binding = subject_of(endpoint)
    return binding.source if binding else None
