"""A test as a small story: these calls were recorded, this call is made, this is the answer.

    story = Story()
    story.survey("/notes", [{"id": 1, "title": "Milk"}])
    story.post("/notes", {"title": "Eggs"}, gives={"id": 2, "title": "Eggs"}, read_back="/notes/2")
    app = story.serve()
    assert app.post("/notes", {"title": "Rye"}).json == {"id": 3, "title": "Rye"}

A story with an application (see `tests/toy.py`) asks it for each answer that `gives` does not spell out.
"""

import json
import random
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import formatdate
from functools import partialmethod
from urllib.parse import parse_qsl, urlencode

from playact.model.exchange import Answer, Call, Exchange, Recording

ORIGIN = "http://app.test"
RECORDED_AT = datetime(2024, 3, 4, 10, tzinfo=UTC).timestamp()
SERVED_AT = datetime(2024, 5, 6, 12, tzinfo=UTC).timestamp()
NOW = "2024-05-06T12:00:00Z"
LONG_AGO = "2023-01-09T08:00:00Z"
PAUSE = 3.137219
ASK = object()


def iso(instant):
    return datetime.fromtimestamp(instant, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def uuid_of(name):
    """A random-looking UUID that is always the same for one name."""
    return str(uuid.UUID(int=random.Random(name).getrandbits(128), version=4))


def is_uuid(value):
    try:
        return str(uuid.UUID(value)) == value.lower()
    except (ValueError, AttributeError, TypeError):
        return False


class Form(dict):
    """A body that is sent as a form."""


class Multipart(dict):
    """A body that is sent in parts. A `(filename, text)` value is a file."""


def _encode(body):
    if isinstance(body, Form):
        return "application/x-www-form-urlencoded", urlencode(body, doseq=True)
    if isinstance(body, Multipart):
        text = ""
        for name, value in body.items():
            text += f'--edge\r\nContent-Disposition: form-data; name="{name}"'
            if isinstance(value, tuple):
                text += f'; filename="{value[0]}"\r\nContent-Type: text/plain\r\n\r\n{value[1]}\r\n'
            else:
                text += f"\r\n\r\n{value}\r\n"
        return "multipart/form-data; boundary=edge", text + "--edge--\r\n"
    return "application/json", json.dumps(body)


def make_call(method, target, body=None, headers=None):
    """A call with a credential. A header given as None is left out."""
    path, _, query = target.partition("?")
    named, text = {"accept": "application/json", "authorization": "Bearer example-credential"}, ""
    if body is not None:
        named["content-type"], text = _encode(body)
    named = {name: value for name, value in (named | (headers or {})).items() if value is not None}
    return Call(method, path, tuple(parse_qsl(query, keep_blank_values=True)), named, text.encode())


def make_answer(status, body=None, headers=None):
    named = {} if body is None else {"content-type": "application/json"}
    text = "" if body is None else json.dumps(body)
    return Answer(status, tuple((named | (headers or {})).items()), text.encode())


@dataclass(frozen=True)
class Reply:
    """What a call got. Asking a refusal for its status or body fails the test with the refusal's detail."""

    answer: Answer

    @property
    def source(self):
        return self.answer.source

    @property
    def refused(self):
        return self.answer.source == "refused"

    @property
    def problem(self):
        assert self.refused, f"served: {self.answer.status} {self.answer.body.decode()}"
        return json.loads(self.answer.body)

    @property
    def reason(self):
        return self.problem["reason"]

    def refused_for(self, reason):
        """For a call that may be either refused or answered rightly. A refusal for another reason fails the test."""
        assert not self.refused or self.reason == reason, self.answer.body.decode()
        return self.refused

    @property
    def status(self):
        assert not self.refused, f"refused: {self.answer.body.decode()}"
        return self.answer.status

    @property
    def json(self):
        assert not self.refused, f"refused: {self.answer.body.decode()}"
        return json.loads(self.answer.body) if self.answer.body else None

    def header(self, name):
        assert not self.refused, f"refused: {self.answer.body.decode()}"
        return self.answer.header(name)

    def column(self, name, inside=None):
        """One member of each row of a list, which may lie `inside` an envelope."""
        return [row[name] for row in (self.json[inside] if inside else self.json)]


class _Verbs:
    def _verb(self, method, *args, **options):
        return self.send(method, *args, **options)

    get = partialmethod(_verb, "GET")
    post = partialmethod(_verb, "POST")
    put = partialmethod(_verb, "PUT")
    patch = partialmethod(_verb, "PATCH")
    delete = partialmethod(_verb, "DELETE")


class Story(_Verbs):
    """A recording in the making. Calls are a few seconds apart, and `now` is the time of the next one."""

    def __init__(self, application=None, *, name="story.har", start=RECORDED_AT):
        self.application, self.name, self.now = application, name, start + 0.250317
        self.exchanges = []

    @property
    def stamp(self):
        return iso(self.now)

    def send(self, method, target, body=None, *, gives=ASK, status=None, headers=None, shows=None, read_back=None):
        """Record one call. `shows` are the answer's headers; `read_back` is a path that then gives the same body."""
        call = make_call(method, target, body, headers)
        if gives is ASK:
            answer = self.application(call, body, self.now)
        else:
            usual = 204 if gives is None else 201 if method == "POST" else 200
            answer = make_answer(status or usual, gives, shows)
        answer = answer._replace(headers=(*answer.headers, ("date", formatdate(self.now, usegmt=True))))
        self.exchanges.append(Exchange(call, answer, self.now - 0.004, 0.01, len(self.exchanges)))
        self.now += PAUSE
        if read_back:
            self.get(read_back, gives=gives)
        return Reply(answer)

    def survey(self, path, rows, key="id"):
        """Record a list, and a read of each of its rows."""
        self.get(path, gives=rows)
        for row in rows:
            self.get(f"{path}/{row[key]}", gives=row)

    def read(self, *targets):
        for target in targets:
            self.get(target)

    @property
    def recording(self):
        return Recording(self.name, ORIGIN, tuple(self.exchanges))

    def learn(self, *others):
        from playact.learning import learn_rules

        return learn_rules([story.recording for story in (self, *others)])

    def serve(self, *others, best_effort=False, seed=0):
        """Learn from this story and the others, and stand in for the application."""
        from playact.engine import Engine

        return StandIn(Engine(self.learn(*others), best_effort=best_effort, seed=seed, clock=SERVED_AT))


class StandIn(_Verbs):
    """One session of an engine. Its clock stands at `NOW` until the test waits."""

    def __init__(self, engine):
        self.engine, self.session = engine, engine.session()

    def send(self, method, target, body=None, *, headers=None):
        return Reply(self.engine.answer(make_call(method, target, body, headers), self.session))

    def wait(self, seconds):
        self.session.set_clock(self.session.now() + seconds, True)

    def new_session(self):
        return StandIn(self.engine)
