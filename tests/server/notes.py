"""A small notes application as rules, so that the server is tested apart from the learner."""

from playact.model.exchange import Answer, Call, Exchange
from playact.model.expression import Lit, from_template, parse
from playact.model.ruleset import Check, Effect, EntityType, Finding, Member, Reply, Route, RuleSet, State

ORIGIN = "https://notes.example"
LOGO = b"\x89PNG\r\n\x1a\n\x00\xff" + ORIGIN.encode()
PAGE = f'<!doctype html><title>Notes</title><script src="{ORIGIN}/app.js"></script>'.encode()
SCRIPT = b"document.title = 'Notes, started'"
COOKIE = (
    "sid=abc; Domain=notes.example; Path=/; Expires=Tue, 05 Mar 2024 10:00:00 GMT; Secure; HttpOnly; SameSite=Strict"
)
RECORDED_DAY = "Mon, 04 Mar 2024 10:00:00 GMT"


def reply(status, body=None, **headers):
    named = {"content-type": "application/json", **{name.replace("_", "-"): value for name, value in headers.items()}}
    return Reply(Lit(status), {n: from_template(v) for n, v in named.items()}, body and from_template(body))


TITLE = Member(("string",), required=True)
NAMED = {
    "find": {"this": parse('row("note", path.note)')},
    "checks": (Check(parse("not this"), reply(404, {"no": 1})),),
}
NEW = {
    "data": parse("absent"),
    "id": parse('next("note.id")'),
    "key": parse("uuid()"),
    "made": parse('now("YYYY-MM-DDThh:mm:ssZ")'),
}
RULED = (
    Route(
        "GET",
        "/notes",
        "list",
        "note",
        accepts={"query/q": Member(("string",))},
        answer=reply(
            200,
            '=show("note", rows("note"))',
            x_total='=count(rows("note"))',
            link=f'<{ORIGIN}/notes?page=1>; rel="first", </notes?page=1>; rel="last"',
        ),
    ),
    Route(
        "GET",
        "/notes/{note}",
        "read",
        "note",
        answer=reply(200, '=show("note", this)', etag='"old"', last_modified=RECORDED_DAY, cache_control="max-age=600"),
        **NAMED,
    ),
    Route(
        "POST",
        "/notes",
        "create",
        "note",
        accepts={"body/title": TITLE, "body/data": Member(), "body/password": Member(values=("fixed",))},
        effects=(
            Effect("create", "note", "made", set=NEW | {"title": parse("body.title"), "data": parse("body.data")}),
        ),
        answer=reply(201, '=show("note", made)', location="=made.url", x_title="=made.title"),
    ),
    Route(
        "POST",
        "/notes/bulk",
        "create",
        "note",
        accepts={"body/notes": Member(("array",), required=True), "body/notes/*/title": TITLE},
        effects=(Effect("create", "note", "made", each=parse("body.notes"), set=NEW | {"title": parse("item.title")}),),
        answer=reply(201, '=show("note", made)'),
    ),
    Route(
        "PUT",
        "/notes/{note}",
        "update",
        "note",
        accepts={"body/title": TITLE, "body/url": Member(same=parse("this.url"))},
        effects=(Effect("update", "note", "changed", parse("this"), set={"title": parse("body.title")}),),
        answer=reply(200, '=show("note", row("note", path.note))'),
        **NAMED,
    ),
    Route(
        "DELETE",
        "/notes/{note}",
        "delete",
        "note",
        effects=(Effect("delete", "note", target=parse("this")),),
        answer=Reply(Lit(204)),
        **NAMED,
    ),
    Route(
        "POST",
        "/notes/{note}/pin",
        answer=reply(200, {"rank": 1}),
        withheld=Finding("unexplained-field", "rank", "It changes.", record="Pin two notes."),
    ),
    Route(
        "GET",
        "/me",
        "read",
        credentials=("cookie:sid",),
        unauthorized=reply(401, {"error": "log in"}),
        answer=reply(200, {"name": "me"}),
    ),
    Route("POST", "/login", "act", answer=reply(200, {"ok": True}, set_cookie=COOKIE)),
    Route("POST", "/logout", "act", answer=reply(200, {"ok": True}, set_cookie="sid=; Path=/; Max-Age=0")),
)


def recorded(path, body=b"", status=200, **headers):
    named = tuple((name.replace("_", "-"), value) for name, value in headers.items())
    return Exchange(Call("GET", path), Answer(status, named, body))


RECORDED = (
    recorded("/", PAGE, content_type="text/html", strict_transport_security="max-age=31536000"),
    recorded("/app.js", SCRIPT, content_type="text/javascript", etag='W/"v1"', last_modified=RECORDED_DAY),
    recorded("/logo.png", LOGO, content_type="image/png", content_length="3", access_control_allow_origin=ORIGIN),
    recorded("/settings", rb'{"home":"https:\/\/notes.example\/notes"}', content_type="application/json"),
    recorded("/old", status=302, location=f"{ORIGIN}/notes"),
    recorded("/older", status=301, location="/notes"),
    recorded("/away", status=302, location="https://notes.example.org/"),
)
RULES = RuleSet(
    ORIGIN,
    types={
        "note": EntityType(
            "id",
            ("id", "title", "key", "made", "data"),
            derived={"url": parse(f'text("{ORIGIN}/notes/", it.id)')},
            defaults={"data": parse("absent")},
            counters={"id": ""},
        )
    },
    views={"note": from_template({name: f"=it.{name}" for name in ("id", "title", "key", "made", "data", "url")})},
    routes=(*RULED, *(Route("GET", exchange.call.path) for exchange in RECORDED)),
    state=State({"note": [{"id": 1, "title": "Milk", "key": "first", "made": "2024-03-04T10:00:00Z"}]}),
    recorded=RECORDED,
)
