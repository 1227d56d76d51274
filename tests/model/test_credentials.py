import pytest

from playact.model.credentials import credentials_of, is_secret_name
from playact.model.exchange import Call


@pytest.mark.parametrize(
    "name", ["password", "user[password]", "newPassword2", "X-API-KEY", "apikey", "client_secret", "idToken", "_csrf"]
)
def test_names_of_secrets(name):
    assert is_secret_name(name)


@pytest.mark.parametrize(
    "name", ["key", "author", "passenger", "nextPageToken", "token_type", "Idempotency-Key", "has_password", "bypass"]
)
def test_names_of_ordinary_data(name):
    assert not is_secret_name(name)


def test_credentials_are_named_by_where_they_are():
    headers = {"authorization": "Bearer a", "x-api-key": "b", "cookie": "sid=c; _ga=d; XSRF-TOKEN=e; theme=dark"}
    call = Call("GET", "/notes", (("api_key", "f"), ("page_token", "g")), headers)
    assert credentials_of(call) == ("authorization", "cookie:sid", "query:api_key", "x-api-key")


def test_empty_values_and_other_tokens_are_no_credentials():
    headers = {"authorization": "", "x-csrf-token": "a", "x-playact-session": "b", "postman-token": "c"}
    assert credentials_of(Call("GET", "/notes", (), headers)) == ()
