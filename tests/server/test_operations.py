from pathlib import Path

import pytest

import playact
from playact.engine.routing import Router
from playact.model.ruleset import Member, Route, RuleSet
from playact.server.operations import aliases, operations
from playact.sources import shipped_names


def names(*routes):
    return [operation.name for operation in operations(RuleSet("https://shop.example", routes=routes))]


@pytest.mark.parametrize(
    ("route", "name"),
    [
        (Route("GET", "/api/v1/orders", "list", "order"), "list_orders"),
        (Route("GET", "/categories/{category}.json", "read", "category"), "get_category"),
        (Route("PUT", "/orders/{order}/lineItems", "create", "line_item"), "create_order_line_item"),
        (Route("POST", "/orders/{order}", "update", "order"), "update_order"),
        (Route("POST", "/orders/{order}/cancel", "act", "order"), "cancel_order"),
        (Route("POST", "/orders/{order}/coupons", "act", "order"), "add_order_coupons"),
        (Route("PUT", "/orders/{order}/tags", "act", accepts={"body/id": Member(refers="tag")}), "add_order_tag"),
        (Route("DELETE", "/short-urls/{short_url}", "delete", "short_url"), "delete_short_url"),
        (Route("GET", "/"), "get_root"),
    ],
)
def test_a_name_says_what_the_route_does(route, name):
    assert names(route) == [name]


def test_routes_that_would_share_a_name_are_told_apart():
    assert names(
        Route("GET", "/api/v1/orders", "list"),
        Route("GET", "/api/v2/orders", "list"),
        Route("PUT", "/orders/{order}", "update"),
        Route("PATCH", "/orders/{order}", "update"),
        Route("GET", "/best-sellers"),
        Route("GET", "/bestSellers"),
    ) == [
        "list_orders_v1",
        "list_orders_v2",
        "update_order_put",
        "update_order_patch",
        "get_best_sellers",
        "get_best_sellers_2",
    ]


def test_long_names_stay_within_what_models_allow_and_stay_apart():
    one, other = names(Route("GET", "/very-long" * 10 + "/one"), Route("GET", "/very-long" * 10 + "/other"))
    assert one != other
    assert max(len(one), len(other)) <= 64


def recorded_in(*recordings):
    return tuple(f"{name}.har entry 1: GET /" for name in recordings)


def answering(*routes):
    known = aliases(operations(RuleSet("https://shop.example", routes=routes)))
    return {name: (operation.route.path, fixed) for name, (operation, fixed) in known.items()}


def test_a_twin_from_a_later_recording_leaves_the_name_to_the_older_route():
    assert names(
        Route("GET", "/api/v1/orders", "list", evidence=recorded_in("more")),
        Route("GET", "/api/v2/orders", "list", evidence=recorded_in("first")),
        Route("GET", "/orders", "list", evidence=recorded_in("most")),
        Route("GET", "/status", evidence=recorded_in("first", "more", "most")),
    ) == ["list_orders_v1", "list_orders", "list_orders_2", "get_status"]


def test_a_name_from_fewer_recordings_still_leads_to_its_route():
    known = answering(
        Route("GET", "/api/v1/orders", "list"),
        Route("GET", "/api/v2/orders", "list"),
        Route("GET", "/notices", "list"),
        Route("GET", "/avatars/{user}", example={"path": "/avatars/demo"}),
    )

    assert known["list_orders"] == ("/api/v1/orders", {})
    assert known["get_notices"] == ("/notices", {})
    assert known["get_avatars_demo"] == ("/avatars/{user}", {"user": "demo"})
    assert "delete_orders" not in known


@pytest.mark.parametrize("application", shipped_names())
def test_the_released_tools_of_a_shipped_application_keep_their_routes(application):
    rules, router = playact.load(application), Router()
    for route in rules.routes:
        router.add(route.method, route.path, route)
    known = aliases(operations(rules))
    lines = Path(__file__).with_name("released_tools.tsv").read_text().splitlines()

    for _, name, method, path in (line.split("\t") for line in lines if line.startswith(f"{application}\t")):
        assert name in known, f"{name} is gone"
        assert known[name][0].route is router.find(method, path)[0], name
