"""A small live application that generates what real ones do, and a client that uses it."""

import json
import random
import string
import uuid
from datetime import UTC, datetime
from email.utils import formatdate

from playact.model.exchange import Answer, Call, Exchange, Recording

ORIGIN = "https://library.example"
RECORDED_AT = 1_700_000_000.25


class Library:
    def __init__(self, seed, now, next_id=3):
        self.random, self.now, self.next_id = random.Random(seed), now, next_id
        self.token, self.calls = None, []
        self.books = {
            1: self.book(1, "Emma", "Xk29fjQ1", "7c9e6679-7425-40de-944b-e07fc1f90ae7", "2020-01-01T00:00:00.100Z"),
            2: self.book(
                2, "Persuasion", "b81LqzT0", "16fd2706-8baf-433b-82eb-8c7fada847da", "2020-01-02T00:00:00.100Z"
            ),
        }

    def book(self, number, title, code, version, made):
        return {
            "id": number,
            "title": title,
            "code": code,
            "url": f"{ORIGIN}/b/{code}",
            "version": version,
            "made": made,
        }

    def text(self, length):
        return "".join(self.random.choices(string.ascii_letters + string.digits, k=length))

    def uuid(self):
        return str(uuid.UUID(int=self.random.getrandbits(128), version=4))

    def stamp(self, ahead=0):
        return datetime.fromtimestamp(self.now + ahead, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"

    def __call__(self, call):
        self.now += 5
        self.calls.append(call)
        status, body, *headers = self.answer(call, json.loads(call.body or "{}"))
        headers += [("content-type", "application/json"), ("date", formatdate(self.now, usegmt=True))]
        return Answer(status, tuple(headers), json.dumps(body).encode())

    def answer(self, call, sent):
        match call.method, call.path.split("/")[1:]:
            case "POST", ["login"]:
                self.token = self.text(24)
                return (
                    200,
                    {"token": self.token, "expires": self.stamp(3600)},
                    ("set-cookie", f"sid={self.token[::-1]}"),
                )
            case "GET", ["me"]:
                known = (f"Bearer {self.token}", f"sid={(self.token or '')[::-1]}")
                sent = (call.headers.get("authorization"), call.headers.get("cookie"))
                return (200, {"name": "Ann"}) if sent == known else (401, {})
            case "GET", ["books"]:
                books = sorted(self.books.values(), key=lambda book: book[dict(call.query).get("sort", "id")])
                return 200, {"books": books, "request_id": self.uuid()}, ("x-total", str(len(books)))
            case "POST", ["books"]:
                book = self.book(self.next_id, sent["title"], self.text(8), self.uuid(), self.stamp())
                self.books[book["id"]], self.next_id = book, self.next_id + 1
                return 201, book, ("location", f"/books/{book['id']}")
            case "PUT", ["books", key] if self.books.get(int(key), {}).get("version") == sent["version"]:
                self.books[int(key)] |= {"title": sent["title"], "version": self.uuid()}
                return 200, self.books[int(key)]
            case "GET", ["b", code] if found := [book for book in self.books.values() if book["code"] == code]:
                return 200, found[0]
            case "DELETE", ["books", key] if self.books.pop(int(key), None):
                return 200, {"message": "Successfully deleted."}
        return 404, {"message": f"Nothing at {call.path}"}


def record(application=None):
    application, exchanges = application or Library(seed=1, now=RECORDED_AT), []

    def send(method, path, body=None, query=(), **headers):
        headers = {"content-type": "application/json"} | headers
        call = Call(method, path, query, headers, json.dumps(body).encode() if body else b"")
        answer = application(call)
        exchanges.append(Exchange(call, answer, application.now - 0.01, 0.02, len(exchanges)))
        return json.loads(answer.body)

    send("GET", "/books")
    token = send("POST", "/login", {"password": "open sesame"})["token"]
    send("GET", "/me", authorization=f"Bearer {token}", cookie=f"sid={token[::-1]}")
    first, second = send("POST", "/books", {"title": "Dune"}), send("POST", "/books", {"title": "Ubik"})
    send("PUT", f"/books/{first['id']}", {"title": "Dune II", "version": first["version"]})
    send("GET", f"/b/{second['code']}")
    send("GET", "/books")
    send("GET", "/books", query=(("sort", "version"),))
    send("DELETE", f"/books/{second['id']}")
    send("GET", f"/b/{second['code']}")
    return Recording("library.har", ORIGIN, tuple(exchanges))
