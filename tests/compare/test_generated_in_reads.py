"""Values that an application generates without any write: the id of an error, and page cursors."""

import pytest

from playact.compare import compare
from tests.story import Story, make_answer, uuid_of

ONE, OTHER = uuid_of("one"), uuid_of("other")
PAGES = ([{"id": "k7Qx2mWp", "title": "Milk"}], [{"id": "Zr81vT0c", "title": "Eggs"}], [])


def served(story, *answers):
    """The fields that differ when a recording's calls get these answers, and the calls that were sent."""
    calls = []

    def send(call):
        calls.append(call)
        return answers[len(calls) - 1]

    steps = list(compare(story.recording, send))
    return [(step.entry, difference.field) for step in steps for difference in step.differences], calls


def once(recorded, given, status):
    story = Story()
    story.get("/notes", gives=recorded, status=status)
    return [field for _, field in served(story, make_answer(status, given))[0]]


@pytest.mark.parametrize(
    "error",
    [lambda key: {"id": key}, lambda key: {"errors": [{"id": key}]}, lambda key: {"instance": f"urn:uuid:{key}"}],
)
def test_an_error_before_any_write_may_have_an_id_of_its_own(error):
    assert once(error(ONE), error(OTHER), 401) == []


def test_the_rest_of_an_error_must_be_the_same():
    assert once({"id": ONE, "detail": "Log in"}, {"id": OTHER, "detail": "Go away"}, 401) == ["body/detail"]
    assert once({"id": "not_found"}, {"id": "forbidden"}, 404) == ["body/id"]
    assert once({"id": ONE}, {"id": "unknown"}, 404) == ["body/id"]
    assert once({"locked_by": {"id": ONE}}, {"locked_by": {"id": OTHER}}, 423) == ["body/locked_by/id"]


def test_the_id_in_a_success_before_any_write_must_be_the_same():
    assert once({"id": ONE}, {"id": OTHER}, 200) == ["body/id"]


def test_an_id_that_two_errors_share_names_their_kind_and_must_be_the_same():
    story = Story()
    story.get("/notes", gives={"id": ONE}, status=401)
    story.get("/tags", gives={"id": ONE}, status=401)

    assert served(story, *[make_answer(401, {"id": OTHER})] * 2)[0] == [(0, "body/id"), (1, "body/id")]


def paged(member, first="CAIQAg==", second="CAIQBA=="):
    story = Story()
    story.get("/notes", gives={"notes": PAGES[0], member: first})
    story.get(f"/notes?from={first}", gives={"notes": PAGES[1], member: second})
    story.get(f"/notes?from={second}", gives={"notes": PAGES[2], member: ""})
    return story


def pages(member, *cursors):
    return [make_answer(200, {"notes": page, member: cursor}) for page, cursor in zip(PAGES, cursors)]


@pytest.mark.parametrize("member", ["nextPageToken", "more"])
def test_a_cursor_may_differ_and_the_served_one_is_sent_on(member):
    found, calls = served(paged(member), *pages(member, "c1xfapww", "c2xpyrn6", ""))

    assert found == []
    assert [dict(call.query).get("from") for call in calls] == [None, "c1xfapww", "c2xpyrn6"]


@pytest.mark.parametrize(
    ("cursors", "entry"),
    [
        pytest.param(("c1xfapww", "", ""), 1, id="ends early"),
        pytest.param(("c1xfapww", None, ""), 1, id="null"),
        pytest.param(("c1xfapww", "none", ""), 1, id="a word"),
        pytest.param(("c1xfapww", "c2xpyrn6", "c3xvkktl"), 2, id="does not end"),
        pytest.param(("c1xfapww", "c1xfapww", ""), 1, id="stands still"),
        pytest.param(("CAIQBA==", "c2xpyrn6", ""), 0, id="that of another page"),
    ],
)
def test_a_cursor_that_misleads_differs(cursors, entry):
    assert served(paged("cursor"), *pages("cursor", *cursors))[0] == [(entry, "body/cursor")]


@pytest.mark.parametrize(("recorded", "given"), [(("1000", "2000"), "1001"), (("k7Qx2mWp", "Zr81vT0c"), "Hh40sLq9")])
def test_a_cursor_that_is_a_number_or_the_key_of_a_row_must_be_the_same(recorded, given):
    assert served(paged("cursor", *recorded), *pages("cursor", given, recorded[1], ""))[0] == [(0, "body/cursor")]


def test_a_token_beside_a_list_that_no_call_sends_back_is_no_cursor():
    assert once({"notes": [1], "head": "9fc2a81b"}, {"notes": [1], "head": "07de44c3"}, 200) == ["body/head"]


def test_where_one_recorded_cursor_is_served_as_two_the_last_is_sent():
    story = Story()
    for _ in range(2):
        story.get("/notes", gives={"notes": PAGES[0], "cursor": "CAIQAg=="})
    story.get("/notes?from=CAIQAg==", gives={"notes": PAGES[1], "cursor": ""})
    answers = [*pages("cursor", "c1xfapww"), *pages("cursor", "c1xpyrn6", "")]

    found, calls = served(story, *answers)

    assert (found, calls[-1].query) == ([], (("from", "c1xpyrn6"),))


@pytest.mark.parametrize(("size", "expected"), [(1, []), (2, [(0, "headers/link")])])
def test_a_cursor_in_a_link_may_differ_and_the_rest_of_the_link_may_not(size, expected):
    story = Story()
    story.get("/notes", gives=PAGES[0], shows={"link": '</notes?size=1&cursor=CAIQAg%3D%3D>; rel="next"'})
    story.get("/notes?size=1&cursor=CAIQAg%3D%3D", gives=PAGES[1])
    first = make_answer(200, PAGES[0], {"link": f'</notes?size={size}&cursor=c1xfapww>; rel="next"'})

    found, calls = served(story, first, make_answer(200, PAGES[1]))

    assert (found, dict(calls[1].query)["cursor"]) == (expected, "c1xfapww")
