"""A write that leaves rows in a history on some calls only, and that counts the steps of a document by their kind."""

import pytest

from tests.story import Story, iso, make_answer

STARTERS = ("timer", "hook")


def steps(*kinds, **more):
    return [
        {"type": kind, "name": f"{kind.title()} {number}", "settings": {}, **more} for number, kind in enumerate(kinds)
    ]


class Flows:
    def __init__(self):
        self.flows, self.log = {}, []
        for title in "Backups", "Invoices":
            self._make({"title": title, "steps": steps("mail")})

    def __call__(self, call, body, now):
        match call.method, call.path.split("/")[2:]:
            case "GET", []:
                return make_answer(200, [self._shown(key) for key in self.flows])
            case "POST", []:
                return make_answer(201, self._shown(self._make(body)))
            case "PATCH", [key]:
                self.flows[int(key)] |= body
            case "POST", [key, "start"]:
                if not any(step["type"] in STARTERS for step in self.flows[int(key)]["steps"]):
                    return make_answer(400, {"message": "Nothing sets this flow off"})
                self._stop(self.flows[int(key)], now)
                self._start(self.flows[int(key)], now)
            case "POST", [key, "stop"]:
                self._stop(self.flows[int(key)], now)
        return make_answer(200, self._shown(int(call.path.split("/")[2])))

    def _make(self, body):
        key = 101 + len(self.flows)
        self.flows[key] = {"id": key, **body, "live": False, "starter_count": 0, "memory": None}
        return key

    def _start(self, flow, now):
        timers = {f"step:{step['name']}": {"runs": 0} for step in flow["steps"] if step["type"] == "timer"}
        flow["memory"] = ((flow["memory"] or {}) | timers) or None
        flow |= {"live": True, "starter_count": sum(step["type"] in STARTERS for step in flow["steps"])}
        self._note(flow, "started", now)

    def _stop(self, flow, now):
        if flow["live"]:
            flow["live"] = False
            self._note(flow, "stopped", now)

    def _note(self, flow, event, now):
        self.log.append({"id": len(self.log) + 1, "flow_id": flow["id"], "event": event, "created": iso(now)})

    def _shown(self, key):
        return self.flows[key] | {"entries": [row for row in self.log if row["flow_id"] == key]}


@pytest.fixture(scope="module")
def story():
    story = Story(Flows())
    story.read("/flows", "/flows/101", "/flows/102")
    story.post("/flows/101/start")
    drafts = [steps("hook"), steps("mail", "timer"), steps("hook", "mail", "hook", "timer"), steps("timer")]
    for key, draft in enumerate(drafts, 103):
        story.post("/flows", {"title": f"Flow {key}", "steps": draft})
        for action in "start", "stop", "stop", "start", "start":
            story.post(f"/flows/{key}/{action}")
            story.get(f"/flows/{key}")
        story.patch(f"/flows/{key}", {"steps": steps("mail", "mail", "timer")})
        story.post(f"/flows/{key}/start")
        story.get("/flows")
    return story


@pytest.fixture
def app(story):
    return story.serve()


def started(app, draft):
    app.patch("/flows/102", {"steps": draft})
    return app.post("/flows/102/start")


def test_a_row_is_left_only_where_the_state_calls_for_one(app):
    app.post("/flows/102/stop")
    started(app, steps("hook"))
    app.post("/flows/102/start")
    entries = app.post("/flows/102/stop").json["entries"]

    assert [(row["id"], row["event"]) for row in entries] == [*enumerate(["started", "stopped"] * 2, 1)]


def test_steps_are_counted_by_their_kind(app):
    assert started(app, steps("timer", "timer", "mail", "hook", "hook")).json["starter_count"] == 4


def test_an_object_gains_a_member_for_each_step_of_one_kind(app):
    started(app, steps("timer"))

    assert started(app, steps("hook", "timer")).json["memory"] == {
        "step:Timer 0": {"runs": 0},
        "step:Timer 1": {"runs": 0},
    }


def test_a_flow_with_none_of_the_counted_steps_is_rejected(app):
    assert started(app, steps("mail", "mail")).status == 400


@pytest.mark.parametrize(
    "draft",
    [steps("hook", "poll"), steps("hook", disabled=True), steps("timer", settings={"every": 2})],
    ids=["another kind", "a flag", "other settings"],
)
def test_a_step_unlike_the_recorded_ones_is_refused(app, draft):
    assert started(app, draft).reason == "fixed-value"
