"""A small rule set that uses every part of the files."""

from playact.model.exchange import Answer, Call, Exchange
from playact.model.expression import Lit, from_template, parse
from playact.model.ruleset import Check, Effect, EntityType, Finding, Member, Reference, Reply, Route, RuleSet, State

PNG = b"\x89PNG\r\n\x1a\n\x00\xff"
CREATE = Route(
    "POST",
    "/notes",
    action="create",
    entity="note",
    credentials=("authorization",),
    unauthorized=Reply(Lit(401), body=Lit(None)),
    checks=(Check(parse('body.title == ""'), Reply(Lit(400), body=Lit({"error": "no"}))),),
    accepts={"body/title": Member(("string",), required=True), "body/colour": Member(values=("red",))},
    effects=(Effect("create", "note", "made", set={"title": parse("body.title"), "colour": Lit("red")}),),
    answer=Reply(Lit(201), {"content-type": Lit("application/json")}, parse("made")),
    gaps=(Finding("fixed-member", "body/colour"), Finding("fixed-member", "body/size")),
    evidence=("notes.har#2",),
    example={"body": {"title": "on", "when": "2024-01-02", "big": 2**70, "sum": "=1e3"}},
)
ARCHIVE = Route(
    "POST",
    "/notes/{note}/archive",
    answer=Reply(Lit(204)),
    withheld=Finding("unexplained-field", "rank", "It changes.", ("notes.har#3", "notes.har#4"), "Archive again."),
    otherwise=Route("POST", "/notes/{note}/archive"),
)
RULES = RuleSet(
    "https://notes.example",
    types={"note": EntityType("id", ("id", "title"), {"parent": Reference("note")}, unique=(("title",),))},
    views={"note": from_template({"id": "=it.id", "title": "=it.title", "on": True})},
    routes=(CREATE, ARCHIVE),
    state=State({"note": [{"id": 1, "title": "Première", "big": 2**70}]}, {"note.id": {"": 2}}),
    recorded=(
        Exchange(Call("GET", "/logo.png"), Answer(200, (("content-type", "image/png"),), PNG), 1.7e9, 0.25, 7),
        Exchange(Call("GET", "/a", (("x", "1"), ("x", "2")), {"accept": "*/*"}), Answer(200, (), b'{"a":1}')),
        Exchange(Call("POST", "/b", body=b"q=1"), Answer(200, (), b'{ "spaced": 1.10 }\r\n')),
        Exchange(Call("GET", "/app.js"), Answer(200, (), b"x;" * 50_000)),
    ),
)
