import hashlib

import pytest

from playact.model.bodies import FORM, read_body
from playact.model.exchange import Call
from playact.model.expression import ABSENT


def body_of(content_type, body):
    return read_body(Call("POST", "/notes", headers={"content-type": content_type}, body=body))


def test_no_body_is_absent():
    assert body_of("application/json", b"") is ABSENT


@pytest.mark.parametrize("media", ["application/json", "Application/vnd.api+JSON; charset=utf-8", "text/plain", FORM])
def test_json_is_read_under_the_labels_that_clients_give_it(media):
    assert body_of(media, b'{"id": 92233720368547758090}') == {"id": 92233720368547758090}


def test_malformed_json_is_an_error_only_where_it_is_labelled_json():
    assert body_of("text/plain", b"{caf\xe9") == "{café"
    with pytest.raises(ValueError):
        body_of("application/json", b"{oops")


@pytest.mark.parametrize(
    ("sent", "text"),
    [("Zoë €".encode(), "Zoë €"), (b"Zo\xeb \x80", "Zoë €"), (b"\xe9\x81", "é\x81"), (b"\xff\xfeab", "ÿþab")],
)
def test_no_byte_of_a_text_is_lost(sent, text):
    assert body_of("text/plain", sent) == text
    assert body_of(FORM, b"name=" + sent) == {"name": text}
    part = b'--x\r\nContent-Disposition: form-data; name="name"\r\n\r\n' + sent + b"\r\n--x--"
    assert body_of("multipart/form-data; boundary=x", part) == {"name": text}


def test_a_form_is_an_object_whose_repeated_names_are_arrays():
    assert body_of(FORM, b"a%5Bb%5D=x+y&tag=1&tag=2&empty=") == {"a[b]": "x y", "tag": ["1", "2"], "empty": ""}


@pytest.mark.parametrize(("boundary", "newline"), [("a", "\r\n"), ("----Other boundary", "\r\n"), ("a", "\n")])
def test_multipart_is_the_same_under_any_boundary(boundary, newline):
    lines = [
        *(f"--{boundary}", 'Content-Disposition: form-data; name="title"', "", "Café"),
        *(f"--{boundary}", "content-disposition: form-data; name=empty", "", ""),
        *(f"--{boundary}", 'Content-Disposition: form-data; name="file"; filename="a;b.gif"'),
        *("Content-Type: image/gif", "", "GIF\x00", f"--{boundary}--", ""),
    ]
    file = {"filename": "a;b.gif", "type": "image/gif", "size": 4, "sha256": hashlib.sha256(b"GIF\x00").hexdigest()}
    body = body_of(f'multipart/form-data; boundary="{boundary}"', newline.join(lines).encode())
    assert body == {"title": "Café", "empty": "", "file": file}
