import pytest

from playact.model.clocks import SECOND, read_clock, same_instant, speller

MIDNIGHT = 1_704_153_600 * SECOND


@pytest.mark.parametrize(
    ("value", "spelling"),
    [
        ("2024-01-02", "YYYY-MM-DD"),
        ("2024-01-02T00:00:00Z", "YYYY-MM-DDThh:mm:ssZ"),
        ("2024-01-02 00:00:00", "YYYY-MM-DD hh:mm:ss"),
        ("2024-01-02 00:00:00 UTC", "YYYY-MM-DD hh:mm:ss UTC"),
        ("2024-01-02T05:30:00.000+05:30", "YYYY-MM-DDThh:mm:ss.fff+05:30"),
        ("2024-01-01T16:00:00.000000000-0800", "YYYY-MM-DDThh:mm:ss.fffffffff-0800"),
        ("Tue, 02 Jan 2024 00:00:00 GMT", "http"),
        (1704153600, "epoch-s"),
        (1704153600000, "epoch-ms"),
        (1704153600000000, "epoch-us"),
        (1704153600.0, "epoch-s.0"),
    ],
)
def test_a_clock_is_read_and_spelled_back(value, spelling):
    assert read_clock(value)[:2] == (MIDNIGHT, spelling)
    assert speller(spelling)(MIDNIGHT) == value


@pytest.mark.parametrize(
    "value", ["2024-13-01", "2024-01-02T25:00:00Z", "yesterday noon", "", 7, 10**30, True, None, []]
)
def test_other_values_are_no_clocks(value):
    assert read_clock(value) is None


def test_a_fraction_is_cut_and_not_rounded():
    assert speller("YYYY-MM-DDThh:mm:ss.ffZ")(MIDNIGHT + SECOND - 1) == "2024-01-02T00:00:00.99Z"


@pytest.mark.parametrize(
    ("nanoseconds", "time"), [(0, "00"), (10 * SECOND, "10"), (15_000_000, "00.015"), (1, "00.000000001")]
)
def test_a_fraction_may_be_only_as_long_as_it_must(nanoseconds, time):
    assert speller("YYYY-MM-DDThh:mm:ss.f*+00:00")(MIDNIGHT + nanoseconds) == f"2024-01-02T00:00:{time}+00:00"


def test_an_unknown_spelling_is_named():
    with pytest.raises(ValueError, match="'DD/MM' is no spelling"):
        speller("DD/MM")


def test_two_clocks_agree_at_the_coarser_precision():
    assert same_instant("2024-01-02T00:00:00Z", "2024-01-02T01:00:00.900+01:00")
    assert not same_instant("2024-01-02T00:00:00.100Z", "2024-01-02T00:00:00.900Z")
    assert not same_instant("noon", "noon")
