import json
import random

import pytest

from playact.engine import Engine
from playact.model.exchange import Call
from playact.model.expression import Lit, parse
from playact.model.ruleset import Effect, EntityType, Member, Reply, Route, RuleSet, State

ANYTHING = {"body": Member()}
FIELDS = {"list": parse("body.list"), "rank": parse("body.rank")}
NAMED = parse('row("card", body.id)')
MADE = Effect("create", "card", set={"id": parse('next("card.id")'), **FIELDS})


def write(path, *effects, answer="true"):
    return Route("POST", path, "act", accepts=ANYTHING, effects=effects, answer=Reply(Lit(200), body=parse(answer)))


@pytest.mark.parametrize("word", ["min", "max"])
def test_a_running_extreme_is_always_what_a_fresh_look_gives(word):
    siblings = 'related("card", "list", body.list)'
    both = f"[{word}(each(seen({siblings}), known(it.rank))), {word}(each({siblings}, it.rank))]"
    routes = (
        write("/make", MADE),
        write("/move", Effect("update", "card", target=NAMED, set=FIELDS)),
        write("/drop", Effect("delete", "card", target=NAMED)),
        write("/refused", MADE, answer=f'[{both}, unknown("rank")]'),
        write("/look", answer=both),
    )
    types = {"card": EntityType("id", ("id", "list", "rank"), counters={"id": ""})}
    cards = [{"id": number, "list": 1, "rank": number} for number in (1, 2, 3)]
    engine = Engine(RuleSet("http://app.test", types, routes=routes, state=State({"card": cards})))
    session, dice, seen = engine.session(), random.Random(1), set()

    def post(path):
        rank = dice.choice([None, dice.randrange(-999, 999)])
        body = json.dumps({"id": dice.randrange(1, 12), "list": dice.choice([1, 2]), "rank": rank}).encode()
        return engine.answer(Call("POST", path, (), {"content-type": "application/json"}, body), session)

    for turn in range(600):
        post(dice.choice(["/make", "/make", "/move", "/drop", "/refused"]))
        running, afresh = json.loads(post("/look").body)
        assert running == afresh
        seen.add(running)
        if turn % 30 == 29:
            session.reset()

    assert len(seen) > 30
