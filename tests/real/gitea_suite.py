"""A suite as a user of py-gitea writes it. test_gitea_suite.py runs it in a pytest of its own.

Only the marker and the `with` in the first fixture are there for playact. WORDS changes the values that it uses.
"""

import base64
import os
import uuid

import pytest
from gitea import Gitea, Issue, NotFoundException, Repository

pytestmark = pytest.mark.playact("gitea.har")
URL = "https://git.example.com"
ONE, TWO = os.environ.get("WORDS", "parsnip fennel").split()


@pytest.fixture
def client(playact):
    with playact.mock(URL):
        yield Gitea(URL, auth=("owner", os.environ.get("GITEA_PASSWORD", "any")))


@pytest.fixture
def repo(client):
    name = client.get_user().create_repo(f"repo-{uuid.uuid4().hex[:8]}", description=f"About {ONE}").name
    # What py-gitea's create_repo returns cannot make calls of its own.
    made = Repository.request(client, "owner", name)
    yield made
    made.delete()


def path(repo, rest):
    return f"/repos/owner/{repo.name}/{rest}"


def test_the_user_is_known(client):
    assert client.get_user().username == "owner"


def test_an_unknown_repository_is_not_found(client):
    with pytest.raises(NotFoundException):
        Repository.request(client, "owner", f"no-{ONE}")


def test_a_repository_is_read_back(client, repo):
    assert Repository.request(client, "owner", repo.name).description == f"About {ONE}"


def test_a_repository_is_listed(client, repo):
    assert [each.name for each in client.get_user().get_repositories()] == [repo.name]


def test_a_description_is_edited(client, repo):
    repo.description = f"About {TWO}"
    repo.commit()
    assert Repository.request(client, "owner", repo.name).description == f"About {TWO}"


def test_an_issue_is_read_back(client, repo):
    repo.create_issue(f"Sow {ONE}", [], description=f"Beside the {TWO}")
    issue = Issue.request(client, "owner", repo.name, "1")
    assert (issue.title, issue.body) == (f"Sow {ONE}", f"Beside the {TWO}")


def test_issues_are_listed(repo):
    for word in (ONE, TWO):
        repo.create_issue(f"Water {word}", [])
    assert {issue.title for issue in repo.get_issues()} == {f"Water {ONE}", f"Water {TWO}"}


def test_an_issue_is_closed(client, repo):
    repo.create_issue(f"Pick {TWO}", [])
    client.requests_patch(path(repo, "issues/1"), {"state": "closed"})
    assert [issue.title for issue in repo.get_issues_state(Issue.CLOSED)] == [f"Pick {TWO}"]


def test_a_comment_is_listed(client, repo):
    repo.create_issue(f"Weed {ONE}", [])
    client.requests_post(path(repo, "issues/1/comments"), {"body": f"And {TWO}"})
    assert [comment["body"] for comment in client.requests_get(path(repo, "issues/1/comments"))] == [f"And {TWO}"]


def test_a_milestone_is_listed(client, repo):
    repo.create_milestone(f"First {ONE}", f"Before the {TWO}")
    assert [each["title"] for each in client.requests_get(path(repo, "milestones"))] == [f"First {ONE}"]


def test_a_topic_is_added(repo):
    repo.add_topic(TWO)
    assert repo.get_topics() == [TWO]


def test_a_file_is_read_back(client, repo):
    content = base64.b64encode(ONE.encode()).decode()
    repo.create_file("seeds.txt", content)
    assert client.requests_get(path(repo, "contents/seeds.txt"))["content"] == content
