"""From a seed to an application's recording and probes."""

import contextlib
import copy
import random
from dataclasses import dataclass

from playact.model.exchange import Exchange, Recording
from tests.fidelity.agreement import outline, scalars
from tests.fidelity.probes import Probe
from tests.generated.application import Application
from tests.generated.client import EVERYTHING, NOTHING, SOME, Client, NothingToDo
from tests.generated.fields import Choice, Flag
from tests.generated.model import about
from tests.generated.plants import PLANTS, Plant
from tests.generated.scenes import act, create, link, scenes_of, survey, update
from tests.generated.schema import draw_tables
from tests.generated.styles import STYLES
from tests.story import ORIGIN, RECORDED_AT

PROBES, STEPS_IN_A_PROBE, SHARE_PLANTED = 3, 45, 0.3
PROBED_AT = RECORDED_AT + 7200


@dataclass(frozen=True)
class Generated:
    seed: int
    style: str
    plant: str
    summary: str
    recording: Recording
    probes: tuple[Probe, ...]


def generate(seed, run=0):
    """Another `run` has the same recording and probes, but makes up other tokens and clocks while it is probed."""
    rng = random.Random(seed)
    style = STYLES[seed % len(STYLES)](rng)
    tables = draw_tables(rng, style)
    scenes = scenes_of(tables)
    plant = rng.choice(PLANTS)(rng, style, tables) if rng.random() < SHARE_PLANTED else None
    app, used = Application(rng, style, tables), set()
    _populate(Client(app, rng, used, pace=3000))
    start = app.store
    # With whole seconds, a stamp shows that it was set again only if the calls are far enough apart.
    pace = rng.choice((0.01, 0.2, 1.5) if style.digits else (0.5, 1.5))

    def client_at(now):
        app.store, app.now, app.since, app.generated = copy.deepcopy(start), now, now, set()
        return Client(app, rng, used, pace)

    app.shown.clear()
    recording = _record(client_at(RECORDED_AT), scenes, plant)
    shown, probed_at = app.shown.copy(), PROBED_AT + run * 1000
    app.rng = random.Random(f"{seed}/{run}")
    probes = [_probe(f"probe-{number + 1}", client_at(probed_at), scenes, shown) for number in range(PROBES)]
    for number in range(2 if plant else 0):
        probes.append(_planted_probe(f"planted-{number + 1}", client_at(probed_at), plant, shown))
    plant_name = type(plant).__name__ if plant else ""
    return Generated(seed, type(style).__name__, plant_name, _summary(tables), recording, tuple(probes))


def _populate(client):
    """Make the starting state through the application's own writes. Each flag and choice takes each of its values."""
    app, rng = client.app, client.rng
    app.now = RECORDED_AT - 90 * 86400
    for table in app.tables:
        for number in range(rng.randint(8, 10) if table.parent else rng.randint(6, 7)):
            ask = client.creation(table, table.parent and rng.choice(app.rows(table.parent)[:5]))
            for place, member in enumerate(table.all_of(Choice | Flag)):
                options = getattr(member, "options", (False, True))
                ask.sent[member.name] = options[number // (place + 1) % len(options)] if number < 6 else options[0]
            client.do(ask)
        for row in rng.sample(app.rows(table), 2):
            sent = {name: value for name, value in client.members(table, row).items() if name != "parent"}
            sent |= {member.name: row.values[member.name] for member in table.all_of(Choice | Flag)}
            client.do(about(row, "update", sent=sent))
        for action, trait in table.actions.items():
            for _ in range(3 if action == trait.actions[0] and not isinstance(trait, Plant) else 0):
                act(client, table, action)
        for _ in range(8 if table.linking == "routes" else 0):
            link(client, table)


def _record(client, scenes, plant):
    survey(client)
    for client.round in (EVERYTHING, NOTHING, SOME):
        for scene in [plant.scene, *scenes] if plant else scenes:
            with contextlib.suppress(NothingToDo):
                scene(client)
    exchanges = [
        Exchange(step.call, step.answer, time - 0.002, 0.005, entry)
        for entry, (step, time) in enumerate(zip(client.steps, client.times))
    ]
    return Recording("recording.har", ORIGIN, tuple(exchanges))


def _try(client, scene, shown):
    """Play a scene, and take it back if it relies on something that the recording did not show."""
    app = client.app
    store, length, app.relied_on = copy.deepcopy(app.store), len(client.steps), {}
    with contextlib.suppress(NothingToDo):
        scene(client)
        if all(shown[situation] >= times for situation, times in app.relied_on.items()):
            return True
    app.store = store
    del client.steps[length:]
    return False


def _probe(name, client, scenes, shown):
    scenes = scenes + [scene for scene in scenes if scene.func in (create, update)]
    for _ in range(100):
        if len(client.steps) < STEPS_IN_A_PROBE:
            _try(client, client.rng.choice(scenes), shown)
    return _finish(name, client)


def _planted_probe(name, client, plant, shown):
    any(_try(client, plant.scene, shown) for _ in range(20))
    return _finish(name, client)


def _finish(name, client):
    made_up = client.app.generated
    texts = [value for value in made_up if isinstance(value, str)]
    generated = {
        value
        for value in scalars([outline(step.answer) for step in client.steps])
        if value in made_up or (isinstance(value, str) and any(text in value for text in texts))
    }
    return Probe(name, tuple(client.steps), frozenset(generated), RECORDED_AT)


def _summary(tables):
    lines = []
    for table in tables:
        facts = [f"{table.key_kind} key", f"addressed by {table.address}"]
        if table.parent:
            facts.append(f"{'under' if table.nested else 'refers to'} {table.parent.noun} ({table.on_parent_delete})")
        if table.labels:
            facts.append(f"{table.labels.plural} by {table.linking}")
        facts += [flag for flag in ("movable", "replaces", "restores", "bulk", "hides") if getattr(table, flag)]
        facts += [f"{member.name}: {type(member).__name__}" for member in table.fields]
        lines.append(f"{table.noun}: {', '.join([*facts, *(type(trait).__name__ for trait in table.traits)])}")
    return "\n".join(lines)
