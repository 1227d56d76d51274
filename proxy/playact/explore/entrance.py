"""The first calls: whether the application is there, and lets the explorer in."""

from __future__ import annotations

from playact.errors import PlayactError
from playact.explore.client import Client
from playact.model.exchange import Call

_MOST_TRIED = 12


def enter(client: Client) -> None:
    """Finds the instance's witness: a read that succeeds, and if possible only with the credential."""
    instance = client.instance
    reads = [it for it in client.catalogue.operations if it.method == "GET" and not it.places]
    reads.sort(key=lambda it: it.known_from != "recording")
    if not client.catalogue.operations:
        raise PlayactError(f"{instance.origin}: the recordings have no route under URL that is safe to call")
    turned_away = None
    for operation in reads[:_MOST_TRIED]:
        query = min((sample.query for sample in operation.samples), key=len)
        call = Call("GET", operation.path, query, {"accept": "application/json", **operation.headers})
        exchange = instance.send(call)
        status = exchange.answer.status
        if 200 <= status < 300:
            instance.witness = instance.witness or call
            if instance.credentials and (anonymous := instance.send(call, anonymous=True)).answer.status >= 300:
                instance.witness, instance.refusal = call, anonymous
                return
        elif status != 404 and (operation.known_from == "recording" or status == 401 or not instance.witness):
            turned_away = turned_away or exchange
            if status == 0:
                break
    # Reads that are open to all say nothing for a credential that another read has rejected.
    if turned_away:
        instance.demand(turned_away)
    if reads and not instance.witness:
        raise PlayactError(f"{instance.origin}: no recorded read succeeds there, such as GET {reads[0].path}")
