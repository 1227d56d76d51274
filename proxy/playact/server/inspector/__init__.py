"""The inspector: one page that holds no data and reads the control API. Its style and scripts are put inline."""

from __future__ import annotations

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files


def _read(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


_STYLE = _read("style.css")
_SCRIPT = "\n".join(map(_read, ("elements.js", "list.js", "call.js", "views.js", "page.js")))

# Should a caller's text ever be taken for markup, it could still neither run nor load anything.
POLICY = (
    f"default-src 'none'; connect-src 'self'; img-src data:; style-src {_digest(_STYLE)}; "
    f"script-src {_digest(_SCRIPT)}; require-trusted-types-for 'script'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def page() -> str:
    return _read("page.html").replace("/*style*/", _STYLE).replace("/*script*/", _SCRIPT)
