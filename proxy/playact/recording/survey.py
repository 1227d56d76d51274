"""The reads that `--survey` adds: each listed entity by its key, and each write's entity straight after it.

Only GETs are sent, with the caller's own credentials. A guess at an address that misses is not recorded.
"""

from __future__ import annotations

import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable

from playact.model.bodies import is_json
from playact.model.credentials import credentials_of
from playact.model.exchange import Call, Exchange
from playact.model.jsontext import Json, loads
from playact.recording.addresses import Address, Entity, addresses, entities_in, key_members, path_of, shows

PER_COLLECTION = 10
_MISSES = 6
_NOT_FOR_READS = re.compile(r"^(?:content-|if-|range$|prefer$|digest$)|idempotency|method")
_KEY_SEGMENT = re.compile(r"(?!v\d+$|oauth2$)(?!\dfa$).*\d")


class Survey:
    def __init__(
        self, origin: str, read: Callable[[Call], Awaitable[Exchange | None]], keep: Callable[[Exchange], None]
    ) -> None:
        self._origin = origin
        self._read = read
        self._keep = keep
        self._busy = asyncio.Lock()
        self._seen: set[str] = set()
        self._surveyed: dict[str, set[str]] = {}
        self._misses: Counter[str] = Counter()
        self._proven: dict[str, Address] = {}

    async def caught_up(self) -> None:
        """Waits for the reads that must come before the next write."""
        async with self._busy:
            pass

    async def follow(self, exchange: Exchange) -> None:
        call = exchange.call
        if not 200 <= exchange.answer.status < 400 or call.method in ("HEAD", "OPTIONS"):
            return
        entities, listed = entities_in(_json(exchange))
        if call.method == "GET" and is_json(exchange.answer.header("content-type")):
            self._seen.add(call.path)
        if call.method != "GET":
            async with self._busy:
                await self._read_back(exchange, entities)
        elif listed:
            async with self._busy:
                await self._read_listed(call, entities)

    async def _read_listed(self, call: Call, entities: list[Entity]) -> None:
        done = self._surveyed.setdefault(call.path, set())
        for entity in entities:
            identity = repr([entity[name] for name in key_members(entity)] or entity)
            if identity not in done and len(done) < PER_COLLECTION:
                done.add(identity)
                await self._read_entity(call, entity)

    async def _read_back(self, write: Exchange, entities: list[Entity]) -> None:
        call = write.call
        location = write.answer.header("location") if write.answer.status == 201 else ""
        if location and await self._try(call, path_of(location, self._origin + call.path)):
            return
        own = self._entity_path(call, entities)
        if not own and call.method != "DELETE":
            found = [await self._read_entity(call, entity) for entity in entities[:PER_COLLECTION]]
            if any(found):
                return
        # Only what is known to be readable, or ends in a key, is tried: a GET of `/logout` may be a write.
        for path in dict.fromkeys([own, *_upward(call.path)]):
            readable = path == own or path in self._seen or _KEY_SEGMENT.match(path.rstrip("/").rpartition("/")[2])
            if readable and await self._try(call, path, gone=call.method == "DELETE" and path == call.path):
                return

    def _entity_path(self, call: Call, entities: list[Entity]) -> str:
        """The written path, if it ends in the key of the entity that the answer shows or names one in a list."""
        parent, _, last = call.path.rstrip("/").rpartition("/")
        keys = {str(entity[name]) for entity in entities[:1] for name in key_members(entity)}
        in_list = call.method in ("PATCH", "DELETE") and (parent in self._seen or f"{parent}/" in self._seen)
        return call.path if in_list or last.removesuffix(".json") in keys else ""

    async def _read_entity(self, call: Call, entity: Entity) -> bool:
        collection = re.sub(r"/\d+(?=/|$)", "/*", call.path)
        proven = self._proven.get(call.path)
        tried = {""}
        for address in [*([proven] if proven else []), *addresses(call.path, entity)]:
            path = address.path(entity, self._origin)
            if path in tried or (address != proven and self._misses[collection] >= _MISSES):
                continue
            tried.add(path)
            if await self._try(call, path, entity=entity):
                self._proven[call.path] = address
                self._misses[collection] = 0
                return True
            self._misses[collection] += 1
        return False

    async def _try(self, like: Call, path: str, entity: Entity | None = None, gone: bool = False) -> bool:
        """Reads a path, and keeps the exchange if it is what was looked for."""
        if not path:
            return False
        headers = {name: value for name, value in like.headers.items() if not _NOT_FOR_READS.search(name)}
        signing = credentials_of(like)
        call = Call("GET", path, tuple(pair for pair in like.query if f"query:{pair[0]}" in signing), headers)
        exchange = await self._read(call)
        if exchange is None:
            return False
        body, status = _json(exchange), exchange.answer.status
        found = status == 200 and body is not None and (entity is None or shows(body, entity))
        # A 404 says that the entity went only where entities can be read at all.
        if not found and not (gone and status in (404, 410) and self._reads_beside(path)):
            return False
        self._seen.add(path)
        self._keep(exchange)
        return True

    def _reads_beside(self, path: str) -> bool:
        parent = path.rstrip("/").rpartition("/")[0]
        return any(seen.rstrip("/").rpartition("/")[0] == parent for seen in self._seen)


def _upward(path: str) -> list[str]:
    """A path and the two above it, ending as it does."""
    ending = "/" if path.endswith("/") else ""
    parts = path.rstrip("/").split("/")
    return ["/".join(parts[: len(parts) - up]) + ending for up in range(min(3, len(parts) - 1))]


def _json(exchange: Exchange) -> Json:
    try:
        return loads(exchange.answer.body) if is_json(exchange.answer.header("content-type")) else None
    except ValueError:
        return None
