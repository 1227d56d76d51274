import random
import re

import pytest

from playact.explore.values import Inventor


@pytest.mark.parametrize(
    ("name", "recorded", "shape"),
    [
        ("title", "Buy some milk", r"[A-Z][a-z]+( [a-z]+)+"),
        ("slug", "next_week", r"[a-z]+_[a-z]+"),
        ("color", "#00aabb", r"#[0-9a-f]{6}"),
        ("due", "2031-02-03T10:00:00Z", r"2031-\d\d-\d\dT10:00:00Z"),
        ("to", "ann@acme.test", r"[a-z]+@example\.com"),
        ("feed", "http://intranet:8080/rss", r"https://example\.com/[a-z]+"),
        ("site", "shop.acme.test/sale", r"[a-z]+\.example\.com"),
        ("smtp_host", "mailer", r"[a-z]+\.example\.com"),
        ("target", "10.1.2.3", r"192\.0\.2\.\d+"),
        ("config", '{"hook": "https://acme.test/x"}', r'\{"hook": "https://example\.com/[a-z]+"\}'),
    ],
)
def test_an_invented_value_keeps_the_shape_and_no_address(name, recorded, shape):
    invented = Inventor(random.Random(1), set()).like(name, recorded)
    assert invented != recorded and re.fullmatch(shape, invented)
