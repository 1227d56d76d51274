import asyncio
from dataclasses import replace

import httpx
import pytest

from playact.server import create_app
from tests.server.notes import RULES

EVERYWHERE = ["/notes", "/_playact/s/shop/notes", "/_playact/", "/_playact/sessions", "/_playact/mcp"]
PREFLIGHT = {"access-control-request-method": "PUT", "access-control-request-headers": "authorization, x-odd"}


def reason(answer):
    return answer.status_code, answer.json()["reason"]


@pytest.mark.parametrize("host", ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example", 'a"b.localhost'])
def test_a_foreign_host_reads_and_changes_nothing(notes, host):
    for path in EVERYWHERE:
        assert reason(notes.get(path, headers={"host": host})) == (403, "foreign-host")
    assert reason(notes.post("/notes", json={"title": "Eggs"}, headers={"host": host})) == (403, "foreign-host")
    assert notes.get("/_playact/sessions").json() == []


def test_local_and_allowed_hosts_are_served(serve):
    notes = serve(allow_hosts=("Tasks",))

    for host in "localhost", "LOCALHOST.:1", "[::1]:8080", "127.0.0.2", "a.localhost", "tasks:8080":
        assert notes.get("/notes", headers={"host": host}).status_code == 200


@pytest.mark.parametrize(
    "origin", ["https://evil.example", "null", "http://localhost.evil.example", "http://a@localhost"]
)
def test_a_foreign_origin_reads_and_changes_nothing(notes, origin):
    for path in EVERYWHERE:
        for answer in (
            notes.post(path, content='{"title": "Eggs"}', headers={"origin": origin}),
            notes.options(path, headers={"origin": origin, **PREFLIGHT}),
        ):
            assert reason(answer) == (403, "foreign-origin")
            assert "access-control-allow-origin" not in answer.headers
    assert notes.get("/_playact/sessions").json() == []


def test_a_foreign_page_may_link_to_the_stand_in_but_not_embed_it(notes):
    def get(destination, referer):
        headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": destination, "referer": referer}
        return notes.get("/app.js", headers=headers).status_code

    assert get("script", "https://evil.example/") == get("iframe", "") == 403
    assert get("script", "http://localhost:3000/") == get("document", "https://evil.example/") == 200


def test_a_foreign_link_is_refused_where_a_get_can_write(serve):
    delete = next(route for route in RULES.routes if route.method == "DELETE")
    notes = serve(replace(RULES, routes=(replace(delete, method="GET"),)))

    answer = notes.get("/notes/1", headers={"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"})

    assert reason(answer) == (403, "foreign-origin")


@pytest.mark.parametrize("origin", ["http://localhost:5173", "http://127.0.0.1:3000", "https://app.example"])
def test_local_and_allowed_origins_get_cors_with_credentials(serve, origin):
    notes = serve(allow_origins=("https://App.example:443/",))

    preflight = notes.options("/notes/1", headers={"origin": origin, **PREFLIGHT}).headers
    listed = notes.get("/notes", headers={"origin": origin}).headers

    assert preflight["access-control-allow-methods"] == "PUT"
    assert preflight["access-control-allow-headers"] == "authorization, x-odd"
    assert {"x-total", "link", "x-playact-source"} <= set(listed["access-control-expose-headers"].split(", "))
    for path in "/logo.png", "/unknown", "/_playact/sessions", "/_playact/s/Bad/notes":
        headers = notes.get(path, headers={"origin": origin}).headers
        assert (headers["access-control-allow-origin"], headers["access-control-allow-credentials"]) == (origin, "true")


def test_the_control_token_guards_all_but_health_and_mcp(serve):
    notes = serve(control_token="letmein")

    assert notes.get("/notes").status_code == notes.get("/_playact/health").status_code == 200
    assert notes.post("/_playact/mcp").status_code not in (401, 403)
    for path in "/", "/routes", "/openapi.json", "/sessions/default/state", "/s/a/_playact/sessions":
        for wrong in {}, {"authorization": "Bearer nope"}, {"authorization": b"Bearer \xe9"}:
            assert reason(notes.get(f"/_playact{path}", headers=wrong)) == (401, "control-token")
        assert notes.get(f"/_playact{path}", headers={"authorization": "Bearer letmein"}).status_code == 200
    assert notes.get("/_playact/sessions").headers["www-authenticate"] == "Bearer"
    assert notes.post("/_playact/sessions/default/reset").status_code == 401


def test_a_browser_without_the_token_gets_the_page_that_asks_for_it(serve):
    page = serve(control_token="letmein").get("/_playact/", headers={"accept": "text/html"})

    assert (page.status_code, page.headers["content-type"]) == (401, "text/html; charset=utf-8")


def test_beyond_loopback_the_control_api_is_closed_without_a_token(serve):
    notes = serve(exposed=True)

    assert reason(notes.get("/_playact/sessions")) == (403, "control-closed")
    assert notes.get("/notes").status_code == notes.get("/_playact/health").status_code == 200


@pytest.mark.parametrize(("url", "control"), [("http://testserver", 200), ("http://192.0.2.1", 403)])
def test_another_server_may_run_the_app_and_its_address_decides_the_control_api(url, control):
    async def statuses():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(create_app(RULES)), base_url=url) as in_process:
            return [(await in_process.get(path)).status_code for path in ("/notes", "/_playact/sessions")]

    assert asyncio.run(statuses()) == [200, control]
