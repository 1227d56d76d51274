import pytest

from playact.model.ruleset import Member, Route, RuleSet
from playact.server.operations import operations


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
