"""The calls whose answers are kept with each stored format, made through the public interface alone."""

import asyncio

import httpx

import playact

CLOCK = "2024-05-06T12:00:00Z"
STATE = "/_playact/sessions/default/state"
# These made the exported session.
FROM_THE_START = [
    ("GET", "/notes", None),
    ("POST", "/notes", {"title": "Wash car", "project_id": 42}),
    ("PATCH", "/notes/1", {"title": "Pay the rent"}),
    ("POST", "/notes", {"title": "Wax car", "project_id": 43}),
    ("DELETE", "/notes/6", None),
    ("DELETE", "/notes/2", None),
    ("GET", "/notes", None),
    ("GET", "/projects", None),
    ("GET", "/notes/2", None),
    ("GET", "/version", None),
    ("GET", "/notes?colour=red", None),
    ("POST", "/notes", {"title": 12, "project_id": 42}),
    ("GET", "/invoices", None),
]
FROM_THE_SESSION = [
    ("GET", "/notes", None),
    ("GET", "/notes/6", None),
    ("POST", "/notes", {"title": "Sort post", "project_id": 41}),
    ("PATCH", "/notes/5", {"title": "Wash the car"}),
    ("GET", "/projects", None),
]


def transcript(rules, calls, state=None):
    """Each call's answer, and the session's export after the last. Of a refusal, only the reason is promised."""

    async def ask():
        transport = httpx.ASGITransport(playact.create_app(playact.load(rules), clock=CLOCK, state=state))
        headers = {"authorization": "Bearer any"}
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost", headers=headers) as client:
            answers = [_kept(await client.request(method, target, json=body)) for method, target, body in calls]
            return answers, (await client.get(STATE)).json()

    return asyncio.run(ask())


def _kept(answer):
    source, body = answer.headers["x-playact-source"], answer.json() if answer.content else None
    return {
        "call": f"{answer.request.method} {answer.request.url.raw_path.decode()}",
        "status": answer.status_code,
        "source": source,
        "body": body["reason"] if source == "refused" else body,
    }
